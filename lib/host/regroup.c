#include "lib/backend/regroup.h"

#include "bin_order.h"
#include "permute.h"

prim_status prim_host_regroup(prim_context *ctx, const prim_regroup_job *job) {
  size_t n = job->binning.n;
  prim_host_bin_order plan;
  void *aside;
  prim_plan_host_bin_order(ctx, job->binning, &plan);
  prim_scratch_want(ctx, (void *)&aside, n, prim_item_set_aside(job));
  PRIM_TRY(prim_scratch_get(ctx));
  prim_find_bin_order(ctx, &plan, job->offsets);
  if (n > 0)
    prim_gather_each(ctx, job->moves, job->n_moves, plan.order, n, aside);
  return PRIM_OK;
}

prim_status prim_host_gather_arrays(prim_context *ctx, const prim_gather_arrays_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  prim_gather_each(ctx, job->moves, job->n_moves, job->indices, job->n, NULL);
  return PRIM_OK;
}
