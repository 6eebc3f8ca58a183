/* Template: one engine's scan. */
// NOLINTNEXTLINE(misc-redundant-expression): one engine is compared with itself
enum { FOLD_ID(rounds) = PRIM_JOIN(ENGINE, PRIM_NAME) >= ENGINE_sum_float };

#define PRIM_STORE FOLD_ID(to_output)
#define PRIM_LOAD_CARRY FOLD_ID(to_value)
#define PRIM_STORE_CARRY FOLD_ID(to_output)
#define PRIM_MONOTONE FOLD_ID(rounds)
#include <prim/device/scan.h>

static void FOLD_ID(plan)(const prim_context *ctx, const prim_scan_job *job, prim_plan *plan) {
  FOLD_ID(scan_want_links)(ctx, plan, job->n);
}

static prim_status FOLD_ID(run)(prim_context *ctx, const prim_scan_job *job) {
  FOLD_ID(scan_job)
  scan = {{job->in, fold_masks_of(job->fold)}, job->n, job->is_exclusive, job->out, job->carry};
  return FOLD_ID(scan_on_gpu)(ctx, scan, job->start);
}
