#include "lib/backend/regroup.h"

#include "bin_order.h"
#include "permute.h"

enum { ASIDE = PRIM_AFTER_BIN_PIECES };

static void plan_regroup(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_regroup_job *job = work;
  prim_plan_host_bin_order(ctx, job->binning, plan);
  prim_want_piece(plan, ASIDE, job->binning.n, prim_item_set_aside(job));
}

static prim_status regroup(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_regroup_job *job = work;
  prim_indices order = prim_find_bin_order(ctx, job->binning, plan, job->offsets);
  if (job->binning.n > 0)
    prim_gather_each(ctx, job->moves, job->n_moves, order, job->binning.n, plan->pieces[ASIDE]);
  return PRIM_OK;
}

const prim_back_end prim_host_regroup = {.plan = plan_regroup, .enqueue = regroup};

static prim_status gather_arrays(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_gather_arrays_job *job = work;
  prim_gather_each(ctx, job->moves, job->n_moves, job->indices, job->n, NULL);
  return PRIM_OK;
}

const prim_back_end prim_host_gather_arrays = {.enqueue = gather_arrays};
