/* A single result's partials travel in the ballot if they fit. Its `n` is the length of a line. */
#include "field.h"

#include "lib/calls/partials.h"

enum { PARTIALS };

static size_t parts_of_result(const collective *call) {
  prim_type type = call->local->views[OUT].type;
  return type && prim_is_complex(type) ? 2 : 1;
}

static void merge(const records *all, const void *higher, size_t n, void *lower) {
  prim_merge_partials(all->call->local, higher, n * parts_of_result(all->call), lower);
}

static void finish(const records *all, void *partials, size_t n, void *results) {
  prim_finish_partials(all->call->local, partials, n * parts_of_result(all->call), results);
}

/* The dimensions that are left must be alike. */
static void state_shapes(collective *call) {
  const prim_call *local = call->local;
  prim_shape shape = prim_steps_shape_of_field(local);
  size_t alike[1 + PRIM_MOST_DIMENSIONS] = {prim_has_one_result(local)}, n_alike = 1;
  call->votes.n = 1;
  for (int d = 0; d < shape.rank; d++)
    if (prim_is_inner(local->choices.dims, d))
      call->votes.n *= shape.extents[d];
    else
      alike[n_alike++] = shape.extents[d];
  prim_state_choice(call, SAME_RESULTS, alike, n_alike * sizeof *alike);
}

void prim_plan_partials(collective *call, void *job, prim_plan *plan) {
  const prim_call *local = call->local;
  prim_view out = local->views[OUT];
  size_t out_type[] = {out.type, out.item_size};
  STATE_CHOICE(call, SAME_TYPE, local->views[IN].type);
  STATE_CHOICE(call, SAME_OUT_TYPE, out_type);
  STATE_CHOICE(call, SAME_OP, local->choices.op);
  state_shapes(call);

  prim_partials_layout layout = prim_layout_of_partials(local);
  records *all = job;
  all->call = call;
  all->count = layout.count / parts_of_result(call);
  all->size = layout.size * parts_of_result(call);
  all->out = out.data;
  all->result_size = all->count ? out.count * out.item_size / all->count : 0;
  all->merge = merge;
  prim_want_piece(plan, PARTIALS, layout.count, layout.size);
  prim_steps_want_partials(call->ctx, plan, local);
}

prim_status prim_find_partials(collective *call, void *job) {
  records *all = job;
  all->own = call->plan->pieces[PARTIALS];
  PRIM_TRY(prim_reserve_slots(all));
  PRIM_TRY(prim_steps_find_partials(call->ctx, call->local, call->plan->pieces[PARTIALS]));
  if (!prim_has_one_result(call->local))
    return PRIM_OK;
  return prim_copy_to_host(call->ctx, all->own, all->size, all->slots);
}

typedef struct {
  records all;
  bool counts;
  bool is_in_ballot;
} field_job;

static prim_status prepare(collective *call, void *work) {
  field_job *job = work;
  PRIM_TRY(prim_find_partials(call, work));
  job->is_in_ballot = prim_has_one_result(call->local) && job->all.size <= sizeof(summary);
  if (job->is_in_ballot)
    memcpy(call->votes.items.partials, job->all.slots, job->all.size);
  return PRIM_OK;
}

static void join(const void *work, ballot *left, const ballot *right) {
  const field_job *job = work;
  if (job->is_in_ballot)
    merge(&job->all, right->items.partials, 1, left->items.partials);
}

static prim_status deliver(collective *call, void *work) {
  field_job *job = work;
  call->is_over = job->counts && prim_check_counts_to(call->ctx, call->local, OUT, call->votes.n);
  if (call->is_over)
    return PRIM_ERROR_ARGUMENT;
  if (!prim_has_one_result(call->local))
    return prim_merge_records(&job->all);
  if (!job->is_in_ballot)
    PRIM_TRY(prim_merge_piece(&job->all, 1));
  finish(&job->all, job->is_in_ballot ? call->votes.items.partials : job->all.slots, 1,
         job->all.out);
  return PRIM_OK;
}

prim_status prim_reduce_field_across(prim_context *ctx, MPI_Comm comm, const char *name,
                                     prim_call local) {
  collective_course course = {
      prim_plan_partials,    prepare, join, deliver, .writes_arrays = !prim_has_one_result(&local),
      .takes_sections = true};
  field_job job = {{.finish = finish},
                   .counts = local.description == &prim_count_over_call ||
                             local.description == &prim_count_along_call};
  return prim_run_collective(ctx, comm, name, &course, local, &job);
}
