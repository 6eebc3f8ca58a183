/* Template: one engine's scan. */
// NOLINTNEXTLINE(misc-redundant-expression): one engine is compared with itself
enum { FOLD_ID(rounds) = PRIM_JOIN(ENGINE, PRIM_NAME) >= ENGINE_sum_float };

#define PRIM_STORE FOLD_ID(to_output)
#define PRIM_MONOTONE FOLD_ID(rounds)
#include <prim/device/scan.h>

static prim_status FOLD_ID(run)(prim_context *ctx, const prim_scan_job *job) {
  fold_masks masks = fold_masks_of(job->fold);
  FOLD_ID(value) carry = {0};
  if (job->carry)
    memcpy(&carry, job->carry, sizeof carry);
  carry = FOLD_ID(to_value)(carry, masks);
  FOLD_ID(scan_job)
  scan = {{job->in, masks}, job->n, job->is_exclusive, job->out, job->carry ? &carry : NULL};
  PRIM_TRY(FOLD_ID(scan_on_gpu)(ctx, scan));
  carry = FOLD_ID(to_output)(carry, masks);
  if (job->carry)
    memcpy(job->carry, &carry, sizeof carry);
  return PRIM_OK;
}
