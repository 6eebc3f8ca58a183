#include "radix/radix.h"

#include <prim/device/tuning.h>

/* Merging within a few teams is quicker than passes that each wait for all. */
static bool is_short(const prim_context *ctx, const prim_sort_job *job) {
  return job->n <= PRIM_TUNED(prim_architecture_of(ctx), sort_merged);
}

static void plan_sort(const prim_context *ctx, const void *job, prim_plan *plan) {
  if (is_short(ctx, job))
    prim_gpu_merge_sort.plan(ctx, job, plan);
  else
    prim_radix_plan(ctx, job, plan);
}

static prim_status enqueue_sort(prim_context *ctx, const void *job, const prim_plan *plan) {
  return is_short(ctx, job) ? prim_gpu_merge_sort.enqueue(ctx, job, plan)
                            : prim_radix_enqueue(ctx, job, plan);
}

const prim_back_end prim_gpu_sort = {.plan = plan_sort, .enqueue = enqueue_sort};

enum { DISCARDED_KEYS = RADIX_PIECES };

static radix_sort argsort_of(const prim_argsort_job *job) {
  return (radix_sort){.keys = {.source = job->keys, .home = job->keys},
                      .values = {.home = job->order.data},
                      .n = job->n,
                      .value_size = job->order.size,
                      .order = prim_order_of(job->key_type, job->direction),
                      .key_size = (uint8_t)prim_size_of(job->key_type),
                      .base = job->order.base,
                      .discards_keys = !job->sorts_keys};
}

static void plan_argsort(const prim_context *ctx, const void *job, prim_plan *plan) {
  radix_sort sort = argsort_of(job);
  prim_want_piece(plan, PRIM_SPARE_KEYS, sort.n, sort.key_size);
  if (sort.discards_keys)
    prim_want_piece(plan, DISCARDED_KEYS, sort.n, sort.key_size);
  prim_want_piece(plan, PRIM_SPARE_VALUES, sort.n, sort.value_size);
  prim_radix_want_links(ctx, plan, &sort);
}

static prim_status enqueue_argsort(prim_context *ctx, const void *job, const prim_plan *plan) {
  radix_sort sort = argsort_of(job);
  sort.keys.spare = plan->pieces[PRIM_SPARE_KEYS];
  if (sort.discards_keys)
    sort.keys.home = plan->pieces[DISCARDED_KEYS];
  sort.values.spare = plan->pieces[PRIM_SPARE_VALUES];
  sort.links = plan->pieces[RADIX_LINKS];
  return prim_radix_launch(ctx, &sort);
}

const prim_back_end prim_gpu_argsort = {.plan = plan_argsort, .enqueue = enqueue_argsort};
