/* The sorts' back ends, and their scratch. */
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

prim_sorter prim_sorter_of(const prim_context *ctx, const prim_sort_job *job) {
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
  prim_sorter sort = prim_sorter_of(ctx, job);
  if (sort.coding.kind != PRIM_CODE_FLOAT_BITS)
    return sort;
  oddity_search search = {job, prim_threads_for(ctx, job->n * sort.key_size), false};
  prim_run_sort_tasks(&sort, search.threads, search_share, &search);
  if (search.has_any)
    sort.coding = prim_rank_coding(job->key_type, job->direction);
  return sort;
}

enum { WORKSPACES, SPARE_KEYS, SPARE_VALUES, DISCARDED_KEYS };

void prim_want_crew(prim_plan *plan, const prim_sorter *sort, size_t n, size_t threads) {
  prim_want_piece(plan, WORKSPACES, threads, sizeof(prim_workspace));
  prim_want_piece(plan, SPARE_KEYS, n, sort->key_size);
  prim_want_piece(plan, SPARE_VALUES, n, sort->value_size);
  if (!sort->writes_keys)
    prim_want_piece(plan, DISCARDED_KEYS, n, sort->key_size);
}

void prim_equip_crew(const prim_plan *plan, prim_sorter *sort, prim_crew *crew) {
  crew->workspaces = plan->pieces[WORKSPACES];
  sort->keys[PRIM_SPARE] = plan->pieces[SPARE_KEYS];
  sort->values[PRIM_SPARE] = plan->pieces[SPARE_VALUES];
  if (!sort->writes_keys)
    sort->keys[PRIM_OUTPUT] = plan->pieces[DISCARDED_KEYS];
}

void prim_sort_without_scratch(const prim_sorter *sort, size_t n, size_t threads) {
  if (threads == 1 && n <= PRIM_LEAF_ITEMS)
    prim_finish_span(sort, (prim_span){0, n, PRIM_INPUT}, NULL);
  else
    prim_sort_by_pivots(sort, n, threads);
}

/* Any of the sorts, once its coding is chosen. */
typedef struct {
  prim_sorter sort;
  size_t n, threads;
} coded_job;

static coded_job coded(prim_sorter sort, size_t n) {
  return (coded_job){sort, n, prim_sort_threads_for(n, (size_t)prim_host_threads(sort.ctx))};
}

static void plan_coded(const prim_context *ctx, const void *work, prim_plan *plan) {
  const coded_job *job = work;
  if (!prim_prefers_pivots(&job->sort, job->threads))
    prim_want_crew(plan, &job->sort, job->n, job->threads);
}

static prim_status sort_coded(prim_context *ctx, const void *work, const prim_plan *plan) {
  coded_job job = *(const coded_job *)work;
  prim_sorter *sort = &job.sort;
  size_t n = job.n;
  prim_span all = {0, n, PRIM_INPUT};
  prim_crew crew = {job.threads, NULL};
  bool has_pivots = prim_prefers_pivots(sort, crew.threads);
  if (!has_pivots)
    prim_equip_crew(plan, sort, &crew);
  if (prim_sorts_in_place(sort) && (prim_span_is_sorted(sort, all, crew.threads) ||
                                    prim_sort_by_reversing(sort, n, crew.threads) ||
                                    prim_sort_by_counting(sort, n, crew.threads)))
    return PRIM_OK;
  if (has_pivots)
    prim_sort_without_scratch(sort, n, crew.threads);
  else
    prim_sort_span(sort, all, crew);
  return PRIM_OK;
}

static const prim_back_end coded_sort = {.plan = plan_coded, .enqueue = sort_coded};

static void plan_sort(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_sort_job *job = work;
  coded_job all = coded(prim_sorter_of(ctx, job), job->n);
  plan_coded(ctx, &all, plan);
}

static prim_status sort_keys(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_sort_job *job = work;
  coded_job all = coded(prim_sorter_of(ctx, job), job->n);
  return sort_coded(ctx, &all, plan);
}

const prim_back_end prim_host_sort = {.plan = plan_sort, .enqueue = sort_keys};

static void plan_stable_sort(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_sort_job *job = work;
  coded_job all = coded(prim_sorter_of(ctx, job), job->n);
  if (all.sort.coding.kind == PRIM_CODE_FLOAT_BITS)
    all.sort.coding = prim_rank_coding(job->key_type, job->direction); /* the one that wants most */
  plan_coded(ctx, &all, plan);
}

/* Any stable sort gives the same result, and this is the host's fastest. */
static prim_status sort_stably(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_sort_job *job = work;
  coded_job all = coded(prim_stable_sorter(ctx, job), job->n);
  return prim_dispatch(ctx, &coded_sort, &all);
}

const prim_back_end prim_host_merge_sort = {
    .plan = plan_stable_sort, .enqueue = sort_stably, .chooses_by_data = true};

static coded_job coded_argsort(const prim_context *ctx, const prim_argsort_job *job) {
  prim_sorter sort = sorter_of(ctx, job->keys, job->key_type, job->direction, job->order.size);
  sort.values[PRIM_OUTPUT] = job->order.data;
  sort.base = job->order.base;
  sort.writes_keys = job->sorts_keys;
  return coded(sort, job->n);
}

/* Packing wants less than this. */
static void plan_argsort(const prim_context *ctx, const void *job, prim_plan *plan) {
  coded_job all = coded_argsort(ctx, job);
  plan_coded(ctx, &all, plan);
}

static prim_status argsort(prim_context *ctx, const void *job, const prim_plan *plan) {
  coded_job all = coded_argsort(ctx, job);
  return prim_prefers_packing(&all.sort, all.n, all.threads)
             ? prim_sort_by_packing(ctx, &all.sort, all.n, all.threads)
             : prim_dispatch(ctx, &coded_sort, &all);
}

const prim_back_end prim_host_argsort = {
    .plan = plan_argsort, .enqueue = argsort, .chooses_by_data = true};
