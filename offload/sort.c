#include "radix/radix.h"

#include <prim/device/tuning.h>

prim_status prim_gpu_sort(prim_context *ctx, const prim_sort_job *job) {
  /* Merging within a few teams is quicker than passes that each wait for all. */
  if (job->n <= PRIM_TUNED(prim_architecture_of(ctx), sort_merged))
    return prim_gpu_merge_sort(ctx, job);
  radix_sort sort;
  prim_radix_want(ctx, job, &sort);
  PRIM_TRY(prim_scratch_get(ctx));
  return prim_radix_run(ctx, job, &sort);
}

prim_status prim_gpu_argsort(prim_context *ctx, const prim_argsort_job *job) {
  radix_sort sort = {.keys = {.source = job->keys, .home = job->keys},
                     .values = {.home = job->order.data},
                     .n = job->n,
                     .value_size = job->order.size,
                     .order = prim_order_of(job->key_type, job->direction),
                     .key_size = (uint8_t)prim_size_of(job->key_type),
                     .base = job->order.base,
                     .discards_keys = !job->sorts_keys};
  prim_scratch_want(ctx, (void *)&sort.keys.spare, sort.n, sort.key_size);
  if (sort.discards_keys)
    prim_scratch_want(ctx, (void *)&sort.keys.home, sort.n, sort.key_size);
  prim_scratch_want(ctx, (void *)&sort.values.spare, sort.n, sort.value_size);
  prim_radix_want_links(ctx, &sort);
  PRIM_TRY(prim_scratch_get(ctx));
  return prim_radix_launch(ctx, &sort);
}
