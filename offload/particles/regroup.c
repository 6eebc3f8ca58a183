#include "bin_order.h"
#include "gather_arrays.h"
#include "offload/permute.h"

static void plan_regroup(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_regroup_job *job = work;
  prim_plan_bin_order(ctx, job->binning, job->binning.n * prim_item_set_aside(job), plan);
}

static prim_status enqueue_regroup(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_regroup_job *job = work;
  size_t n = job->binning.n;
  prim_indices order = prim_indices_in(plan->pieces[BIN_ORDER], n);
  PRIM_TRY(prim_enqueue_bin_order(ctx, job->binning, plan, job->offsets));
  if (n == 0 || job->n_moves == 0)
    return PRIM_OK;
  if (job->is_in_place)
    return prim_enqueue_permute(ctx, &(prim_permute_job){job->moves, job->n_moves, order, n},
                                plan->pieces[BIN_SPARE]);
  return prim_enqueue_gathers(ctx, &(prim_gather_arrays_job){job->moves, job->n_moves, order, n, n},
                              prim_scattered_note(ctx, plan));
}

const prim_back_end prim_gpu_regroup = {.plan = plan_regroup, .enqueue = enqueue_regroup};
