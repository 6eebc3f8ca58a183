/* Minloc and maxloc. The agreement finds the extents of the whole array, so that each rank can give
 * its candidates their indices in that. The first of equals is then the same however it is split.
 */
#include "field.h"

#include "lib/backend/field_reduce.h"

/* Along the dimensions that are reduced. */
typedef struct {
  records all;
  const size_t *given_origin; /* for every dimension; or NULL */
  size_t n_dimensions;
  uint64_t own[PRIM_MOST_DIMENSIONS], origin[PRIM_MOST_DIMENSIONS], whole[PRIM_MOST_DIMENSIONS];
} locating;

static void place_in_whole(const records *all, void *candidates, size_t n) {
  const locating *job = (const locating *)all;
  for (prim_candidate *best = candidates; best < (prim_candidate *)candidates + n; best++) {
    uint64_t rest = best->index, index = 0, step = 1;
    if (rest == PRIM_NO_INDEX || all->call->votes.n == 0)
      continue;
    for (size_t d = 0; d < job->n_dimensions && job->own[d]; d++) {
      index += (job->origin[d] + rest % job->own[d]) * step;
      rest /= job->own[d];
      step *= job->whole[d];
    }
    best->index = index;
  }
}

static void write_subscripts(const records *all, void *candidates, size_t n, void *results) {
  const locating *job = (const locating *)all;
  prim_view out = all->call->local->views[OUT];
  prim_indices subscripts = prim_indices_at(results, out.type, out.base);
  for (size_t i = 0; i < n; i++) {
    uint64_t rest = ((const prim_candidate *)candidates)[i].index;
    bool is_found = rest != PRIM_NO_INDEX && all->call->votes.n > 0;
    for (size_t d = 0; d < job->n_dimensions; d++) {
      prim_set_index(subscripts, i * job->n_dimensions + d,
                     is_found ? rest % job->whole[d] : PRIM_NO_INDEX);
      rest /= is_found ? job->whole[d] : 1;
    }
  }
}

static prim_status prepare(collective *call, void *work) {
  locating *job = work;
  prim_shape shape = prim_steps_shape_of_field(call->local);
  uint64_t *ends = call->votes.items.ends;
  for (int d = 0; d < shape.rank; d++) {
    size_t at = job->n_dimensions;
    if (!prim_is_inner(call->local->choices.dims, d))
      continue;
    job->own[at] = shape.extents[d];
    job->origin[at] = job->given_origin ? job->given_origin[d] : 0;
    if (__builtin_add_overflow(job->origin[at], job->own[at], &ends[at]))
      return prim_call_fail(call->ctx, PRIM_ERROR_ARGUMENT, "origin[%d] is too large", d);
    job->n_dimensions++;
  }
  bool has_origin = job->given_origin;
  STATE_CHOICE(call, SAME_USE_OF_ORIGIN, has_origin);
  return prim_find_partials(call, work);
}

/* With no origins, the parts lie end to end along the last dimension. */
static void join_ends(const void *work, ballot *left, const ballot *right) {
  const locating *job = work;
  for (size_t d = 0; d < job->n_dimensions; d++) {
    uint64_t *end = &left->items.ends[d], other = right->items.ends[d];
    *end =
        !job->given_origin && d == job->n_dimensions - 1 ? *end + other : PRIM_GREATER(*end, other);
  }
}

/* All ranks come to the same answer. */
static prim_status measure_whole(collective *call, locating *job) {
  uint64_t items = 1;
  for (size_t d = 0; d < job->n_dimensions && call->votes.n > 0; d++) {
    job->whole[d] = call->votes.items.ends[d];
    PRIM_TRY(prim_check_counts_to(call->ctx, call->local, OUT, job->whole[d] - 1));
    if (__builtin_mul_overflow(items, job->whole[d], &items))
      return prim_call_fail(call->ctx, PRIM_ERROR_ARGUMENT,
                            "the origins give the whole array 2^64 items or more");
  }
  if (!job->given_origin && call->before.n > 0)
    job->origin[job->n_dimensions - 1] = call->before.items.ends[job->n_dimensions - 1];
  return PRIM_OK;
}

static prim_status deliver(collective *call, void *work) {
  locating *job = work;
  call->is_over = measure_whole(call, job) != PRIM_OK;
  if (call->is_over)
    return PRIM_ERROR_ARGUMENT;
  if (!prim_has_one_result(call->local))
    return prim_merge_records(&job->all);
  place_in_whole(&job->all, job->all.slots, 1);
  PRIM_TRY(prim_merge_piece(&job->all, 1));
  write_subscripts(&job->all, job->all.slots, 1, job->all.out);
  return PRIM_OK;
}

prim_status prim_locate_across(prim_context *ctx, MPI_Comm comm, const char *name,
                               prim_call local) {
  collective_course course = {prim_plan_partials,
                              prepare,
                              join_ends,
                              deliver,
                              .writes_arrays = !prim_has_one_result(&local),
                              .takes_sections = true};
  locating job = {{.open = place_in_whole, .finish = write_subscripts}, .given_origin = local.work};
  return prim_run_collective(ctx, comm, name, &course, local, &job);
}
