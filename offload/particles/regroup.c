#include "bin_order.h"
#include "gather_arrays.h"
#include "offload/permute.h"

static prim_status enqueue_moves(prim_context *ctx, const prim_regroup_job *job,
                                 const bin_order *plan) {
  size_t n = job->binning.n;
  if (n == 0 || job->n_moves == 0)
    return PRIM_OK;
  if (prim_item_set_aside(job))
    return prim_enqueue_permute(ctx, &(prim_permute_job){job->moves, job->n_moves, plan->order, n},
                                plan->spare);
  return prim_enqueue_gathers(
      ctx, &(prim_gather_arrays_job){job->moves, job->n_moves, plan->order, n, n},
      prim_scattered_note(ctx, plan));
}

prim_status prim_gpu_regroup(prim_context *ctx, const prim_regroup_job *job) {
  bin_order plan;
  prim_plan_bin_order(ctx, job->binning, job->binning.n * prim_item_set_aside(job), &plan);
  PRIM_TRY(prim_scratch_get(ctx));
  PRIM_TRY(prim_enqueue_bin_order(ctx, &plan, job->offsets));
  return enqueue_moves(ctx, job, &plan);
}
