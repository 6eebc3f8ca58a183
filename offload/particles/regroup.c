#include "bin_order.h"
#include "detour.h"
#include "offload/permute.h"

static prim_permute_job moves_of(const prim_regroup_job *job, void *order) {
  size_t n = job->binning.n;
  return (prim_permute_job){job->moves, job->n_moves, prim_indices_in(order, n), n};
}

/* In place, scratch is the order, as much again, and the largest array. */
static bin_ordering ordering_of(const prim_regroup_job *job) {
  size_t aside = prim_item_set_aside(job);
  return (bin_ordering){job->binning, .room_for_keys = aside ? aside : SIZE_MAX};
}

static void plan_regroup(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_regroup_job *job = work;
  prim_permute_job moves = moves_of(job, NULL);
  size_t aside_bytes = moves.n * prim_item_set_aside(job);
  prim_plan_bin_order(ctx, ordering_of(job), PRIM_GREATER(aside_bytes, prim_detour_bytes(&moves)),
                      plan);
}

static prim_status enqueue_regroup(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_regroup_job *job = work;
  prim_permute_job moves = moves_of(job, plan->pieces[BIN_ORDER]);
  PRIM_TRY(prim_enqueue_bin_order(ctx, ordering_of(job), plan, job->offsets));
  if (moves.n == 0 || moves.n_moves == 0)
    return PRIM_OK;
  bool has_detour = prim_detour_bytes(&moves) > 0;
  const gather_note *note = NULL;
  if (has_detour || !job->is_in_place)
    PRIM_TRY(prim_sample_indices(ctx, moves.order, moves.n, has_detour, &note));
  if (has_detour)
    PRIM_TRY(prim_enqueue_detour(ctx, &moves, note, plan->pieces[BIN_SPARE]));
  if (job->is_in_place)
    return prim_enqueue_permute(ctx, &moves, plan->pieces[BIN_SPARE],
                                note ? &note->takes_detour : NULL);
  return prim_enqueue_gathers(
      ctx, &(prim_gather_arrays_job){moves.moves, moves.n_moves, moves.order, moves.n, moves.n},
      note);
}

const prim_back_end prim_gpu_regroup = {.plan = plan_regroup, .enqueue = enqueue_regroup};
