/* Each rank sorts a copy of its items, and the ranks find where to cut the copies. The parts land
 * in the callers' arrays in rank order, so merging them there keeps equal keys in order. */
#include "sort.h"

#include "places.h"

typedef struct {
  prim_sort_job own, copy;
  bool has_values;
  char *pinned; /* the tables, and then the slots */
} sort_job;

static prim_status sort_here(collective *call, const sort_job *job, const prim_sort_job *items) {
  if (!job->has_values)
    return prim_sort_raw(call->ctx, items->keys, items->key_type, items->n, items->direction);
  return prim_sort_pairs_raw(call->ctx, items->keys, items->key_type, items->values,
                             items->value_size, items->n, items->direction);
}

enum { COPIED_KEYS, COPIED_VALUES };

static prim_status get_memory(collective *call, sort_job *job) {
  size_t n = job->own.n, key_size = prim_size_of(job->own.key_type);
  job->copy = job->own;
  job->copy.keys = call->plan->pieces[COPIED_KEYS];
  job->copy.values = call->plan->pieces[COPIED_VALUES];
  size_t slot_bytes = prim_slot_bytes(call, n * PRIM_GREATER(key_size, job->own.value_size));
  return prim_steps_pin(call->ctx, prim_table_bytes(call->ranks) + slot_bytes, &job->pinned);
}

static prim_status copy_items(prim_context *ctx, const prim_sort_job *from,
                              const prim_sort_job *to) {
  PRIM_TRY(prim_steps_copy(ctx, from->keys, from->n * prim_size_of(from->key_type), to->keys));
  return prim_steps_copy(ctx, from->values, from->n * from->value_size, to->values);
}

static prim_status sort_copy(collective *call, const sort_job *job) {
  prim_context *ctx = call->ctx;
  const prim_sort_job *own = &job->own, *copy = &job->copy;
  PRIM_TRY(copy_items(ctx, own, copy));
  PRIM_TRY(sort_here(call, job, copy));
  summary *items = &call->votes.items;
  PRIM_TRY(
      prim_fetch_place(ctx, copy->keys, own->key_type, 0, own->direction, &items->places.least));
  return prim_fetch_place(ctx, copy->keys, own->key_type, own->n - 1, own->direction,
                          &items->places.greatest);
}

static void plan_sort(collective *call, void *work, prim_plan *plan) {
  sort_job *job = work;
  prim_sort_job *own = &job->own;
  *own = prim_sort_job_of(call->local, 0);
  job->has_values = call->local->n_views > 1;
  STATE_CHOICE(call, SAME_TYPE, own->key_type);
  STATE_CHOICE(call, SAME_DIRECTION, own->direction);
  if (own->n > 0) /* Fortran cannot tell the size of the columns of an array with none */
    STATE_CHOICE(call, SAME_VALUE_SIZE, own->value_size);
  prim_steps_want_sort(call->ctx, plan, own);
  if (call->ranks == 1)
    return;
  prim_steps_want_merge(call->ctx, plan,
                        &(prim_merge_job){.a.n = own->n,
                                          .key_type = own->key_type,
                                          .direction = own->direction,
                                          .value_size = own->value_size});
  prim_want_piece(plan, COPIED_KEYS, own->n, prim_size_of(own->key_type));
  prim_want_piece(plan, COPIED_VALUES, own->n, own->value_size);
}

static prim_status prepare(collective *call, void *work) {
  sort_job *job = work;
  if (call->ranks == 1)
    return PRIM_OK;
  PRIM_TRY(get_memory(call, job));
  return job->own.n > 0 ? sort_copy(call, job) : PRIM_OK;
}

static void join_ranges(const void *job, ballot *left, const ballot *right) {
  summary *range = &left->items;
  range->places.least = PRIM_LESSER(range->places.least, right->items.places.least);
  range->places.greatest = PRIM_GREATER(range->places.greatest, right->items.places.greatest);
}

/* On the host, sorting pairs takes about as long as halving the runs three times. */
enum { MOST_MERGED_RUNS = 8 };

/* Where the part of each rank that has sent any starts, and then the end. */
typedef struct {
  size_t n, starts[MOST_MERGED_RUNS + 1];
} run_list;

static bool list_runs(const collective *call, routes route, run_list *runs) {
  *runs = (run_list){0};
  for (size_t r = 0; r < call->ranks; r++) {
    if (route.received[r] == route.received[r + 1])
      continue;
    if (runs->n == MOST_MERGED_RUNS)
      return false;
    runs->starts[++runs->n] = route.received[r + 1];
  }
  return true;
}

static prim_status merge_range(collective *call, const sort_job *job, const prim_sort_job *from,
                               size_t first, size_t middle, size_t end, const prim_sort_job *to) {
  prim_layout layout = prim_layout_of(from->key_type, from->direction, from->value_size);
  prim_columns a = prim_columns_from(layout, prim_columns_of(from->keys, from->values), first),
               b = prim_columns_from(layout, a, middle - first),
               out = prim_columns_from(layout, prim_columns_of(to->keys, to->values), first);
  if (!job->has_values)
    return prim_merge_raw(call->ctx, a.keys, from->key_type, middle - first, b.keys, end - middle,
                          from->direction, out.keys);
  return prim_merge_pairs_raw(call->ctx, a.keys, from->key_type, a.values, from->value_size,
                              middle - first, b.keys, b.values, end - middle, from->direction,
                              out.keys, out.values);
}

/* The runs go back and forth between the caller's arrays and the copy, and end in the former. */
static prim_status merge_runs(collective *call, const sort_job *job, const run_list *runs) {
  const prim_sort_job *from = &job->own, *to = &job->copy;
  for (size_t width = 1; width < runs->n; width *= 2) {
    for (size_t run = 0; run < runs->n; run += 2 * width)
      PRIM_TRY(merge_range(call, job, from, runs->starts[run],
                           runs->starts[PRIM_LESSER(run + width, runs->n)],
                           runs->starts[PRIM_LESSER(run + 2 * width, runs->n)], to));
    const prim_sort_job *emptied = from;
    from = to, to = emptied;
  }
  return from == &job->own ? PRIM_OK : copy_items(call->ctx, from, to);
}

static prim_status finish(collective *call, void *work) {
  const sort_job *job = work;
  const prim_sort_job *own = &job->own, *copy = &job->copy;
  if (call->ranks == 1 || call->votes.n == 0)
    return sort_here(call, job, own);
  routes route;
  PRIM_TRY(prim_find_routes(call, copy, job->pinned, &route));

  char *slots = job->pinned + prim_table_bytes(call->ranks);
  prim_array keys = {copy->keys, prim_size_of(own->key_type)};
  prim_array values = {copy->values, own->value_size};
  prim_status status = prim_exchange(call, route, slots, keys, own->keys);
  if (job->has_values && !call->is_over)
    PRIM_TRY(prim_exchange(call, route, slots, values, own->values));
  PRIM_TRY(status);
  run_list runs;
  return list_runs(call, route, &runs) ? merge_runs(call, job, &runs) : sort_here(call, job, own);
}

prim_status prim_sort_across(prim_context *ctx, MPI_Comm comm, const char *name, prim_call local) {
  static const collective_course course = {plan_sort, prepare, join_ranges, finish,
                                           .writes_arrays = true};
  return prim_run_collective(ctx, comm, name, &course, local, &(sort_job){0});
}

prim_status prim_mpi_sort_raw(prim_context *ctx, MPI_Comm comm, void *keys, prim_type key_type,
                              size_t n, prim_direction direction) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type)};
  return RUN_ACROSS(ctx, comm, prim_sort_call, views, .direction = direction);
}

prim_status prim_mpi_sort_pairs_raw(prim_context *ctx, MPI_Comm comm, void *keys,
                                    prim_type key_type, void *values, size_t value_size, size_t n,
                                    prim_direction direction) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_items(values, n, value_size)};
  return RUN_ACROSS(ctx, comm, prim_sort_pairs_call, views, .direction = direction);
}
