/* The sorts' entry points, and their scratch. */
#include "lib/host/threads.h"
#include "sorter.h"

static prim_sorter sorter_of(const prim_context *ctx, void *keys, prim_type type,
                             prim_direction direction, size_t value_size) {
  return (prim_sorter){.ctx = ctx,
                       .kernels = prim_kernels_for(ctx, prim_size_of(type)),
                       .coding = value_size ? prim_rank_coding(type, direction)
                                            : prim_lossless_coding(type, direction, false),
                       .key_size = prim_size_of(type),
                       .value_size = value_size,
                       .keys = {keys, keys},
                       .writes_keys = true};
}

static prim_sorter sorter_of_job(const prim_context *ctx, const prim_sort_job *job) {
  prim_sorter sort = sorter_of(ctx, job->keys, job->key_type, job->direction, job->value_size);
  sort.values[PRIM_INPUT] = sort.values[PRIM_OUTPUT] = job->values;
  return sort;
}

typedef struct {
  const prim_sort_job *job;
  size_t threads;
  _Atomic bool has_any;
} oddity_search;

INLINE bool has_nan_or_minus_zero(const void *keys, size_t size, prim_span span) {
  uint64_t sign = (uint64_t)1 << (8 * size - 1), found = 0;
  uint64_t infinity = size == 4 ? PRIM_INFINITY_32 : PRIM_INFINITY_64;
  for (size_t i = span.start; i < span.start + span.n; i++) {
    uint64_t key = prim_bits_at(keys, size, i), magnitude = key & (sign - 1);
    found |= (infinity - magnitude) | (key & (magnitude - 1)); /* either borrows from the sign */
  }
  return found & sign;
}

static void search_share(void *work, size_t thread) {
  oddity_search *search = work;
  const prim_sort_job *job = search->job;
  prim_span share = prim_share_of((prim_span){.n = job->n}, search->threads, thread);
  if (job->key_type == PRIM_FLOAT ? has_nan_or_minus_zero(job->keys, sizeof(float), share)
                                  : has_nan_or_minus_zero(job->keys, sizeof(double), share))
    search->has_any = true;
}

/* Keys alone need their indices beside them only if equal ones may differ in their bits. */
prim_sorter prim_stable_sorter(const prim_context *ctx, const prim_sort_job *job) {
  prim_sorter sort = sorter_of_job(ctx, job);
  if (sort.coding.kind != PRIM_CODE_FLOAT_BITS)
    return sort;
  oddity_search search = {job, prim_threads_for(ctx, job->n * sort.key_size),
                          prim_call_is_measuring(ctx)};
  if (!search.has_any)
    prim_run_sort_tasks(&sort, search.threads, search_share, &search);
  if (search.has_any)
    sort.coding = prim_rank_coding(job->key_type, job->direction);
  return sort;
}

prim_status prim_equip_crew(prim_context *ctx, prim_sorter *sort, size_t n, prim_crew *crew) {
  prim_scratch_want(ctx, (void *)&crew->workspaces, crew->threads, sizeof(prim_workspace));
  prim_scratch_want(ctx, (void *)&sort->keys[PRIM_SPARE], n, sort->key_size);
  prim_scratch_want(ctx, (void *)&sort->values[PRIM_SPARE], n, sort->value_size);
  if (!sort->writes_keys)
    prim_scratch_want(ctx, (void *)&sort->keys[PRIM_OUTPUT], n, sort->key_size);
  return prim_scratch_get(ctx);
}

static prim_status sort_all(prim_context *ctx, prim_sorter *sort, size_t n) {
  prim_span all = {0, n, PRIM_INPUT};
  prim_crew crew = {prim_sort_threads_for(n, (size_t)prim_host_threads(ctx)), NULL};
  if (prim_prefers_packing(sort, n, crew.threads))
    return prim_sort_by_packing(ctx, sort, n, crew.threads);
  bool has_pivots = prim_prefers_pivots(sort, crew.threads);
  PRIM_TRY(has_pivots ? prim_scratch_get(ctx) : prim_equip_crew(ctx, sort, n, &crew));
  if (prim_sorts_in_place(sort) && (prim_span_is_sorted(sort, all, crew.threads) ||
                                    prim_sort_by_reversing(sort, n, crew.threads) ||
                                    prim_sort_by_counting(sort, n, crew.threads)))
    return PRIM_OK;
  if (!has_pivots)
    prim_sort_span(sort, all, crew);
  else if (crew.threads == 1 && n <= PRIM_LEAF_ITEMS)
    prim_finish_span(sort, all, NULL);
  else
    prim_sort_by_pivots(sort, n, crew.threads);
  return PRIM_OK;
}

prim_status prim_host_sort(prim_context *ctx, const prim_sort_job *job) {
  prim_sorter sort = sorter_of_job(ctx, job);
  return sort_all(ctx, &sort, job->n);
}

/* Any stable sort gives the same result, and this is the host's fastest. */
prim_status prim_host_merge_sort(prim_context *ctx, const prim_sort_job *job) {
  prim_sorter sort = prim_stable_sorter(ctx, job);
  return sort_all(ctx, &sort, job->n);
}

prim_status prim_host_argsort(prim_context *ctx, const prim_argsort_job *job) {
  prim_sorter sort = sorter_of(ctx, job->keys, job->key_type, job->direction, job->order.size);
  sort.values[PRIM_OUTPUT] = job->order.data;
  sort.base = job->order.base;
  sort.writes_keys = job->sorts_keys;
  return sort_all(ctx, &sort, job->n);
}
