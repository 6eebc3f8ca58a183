#include "radix/radix.h"

#include <prim/device/tuning.h>

#include "lib/backend/permute.h"

/* Merging within a few teams is quicker than passes that each wait for all. */
static bool is_short(const prim_context *ctx, const prim_sort_job *job) {
  return job->n <= PRIM_TUNED(prim_architecture_of(ctx), sort_merged);
}

enum { ORDER };

static prim_argsort_job ordering_of(const prim_sort_job *job, void *order) {
  return (prim_argsort_job){job->keys, job->key_type, job->direction,
                            job->n,    true,          prim_indices_in(order, job->n)};
}

static void plan_by_order(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_sort_job *job = work;
  prim_argsort_job ordering = ordering_of(job, NULL);
  prim_move values = {.item_size = job->value_size};
  prim_want_piece(plan, ORDER, job->n, ordering.order.size);
  prim_want_step(ctx, plan, &prim_gpu_argsort, &ordering);
  prim_want_step(ctx, plan, &prim_gpu_permute,
                 &(prim_permute_job){&values, 1, ordering.order, job->n});
}

static prim_status sort_by_order(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_sort_job *job = work;
  prim_argsort_job ordering = ordering_of(job, plan->pieces[ORDER]);
  prim_move values = {job->values, job->values, job->value_size};
  PRIM_TRY(prim_dispatch(ctx, &prim_gpu_argsort, &ordering));
  return prim_dispatch(ctx, &prim_gpu_permute,
                       &(prim_permute_job){&values, 1, ordering.order, job->n});
}

static void plan_by_radix(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_radix_plan(ctx, job, plan);
}

static prim_status sort_by_radix(prim_context *ctx, const void *job, const prim_plan *plan) {
  return prim_radix_enqueue(ctx, job, plan);
}

/* Long values would be slow to carry through every pass. */
static const prim_back_end *way_of(const prim_context *ctx, const prim_sort_job *job) {
  enum { LONG_VALUE = 24 };
  static const prim_back_end by_order = {.plan = plan_by_order, .enqueue = sort_by_order},
                             by_radix = {.plan = plan_by_radix, .enqueue = sort_by_radix};
  return is_short(ctx, job)              ? &prim_gpu_merge_sort
         : job->value_size >= LONG_VALUE ? &by_order
                                         : &by_radix;
}

static void plan_sort(const prim_context *ctx, const void *job, prim_plan *plan) {
  way_of(ctx, job)->plan(ctx, job, plan);
}

static prim_status enqueue_sort(prim_context *ctx, const void *job, const prim_plan *plan) {
  return way_of(ctx, job)->enqueue(ctx, job, plan);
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
