/* Template: one engine's scan. */
// NOLINTNEXTLINE(misc-redundant-expression): one engine's type is float
enum { FOLD_ID(rounds) = FOLD_TYPE_OF(FOLD_ID(value)) >= PRIM_FLOAT };

#define PRIM_STORE FOLD_ID(to_output)
#define PRIM_LOAD_CARRY FOLD_ID(to_value)
#define PRIM_STORE_CARRY FOLD_ID(to_output)
#define PRIM_MONOTONE FOLD_ID(rounds)
#include <prim/device/scan.h>

static void FOLD_ID(plan)(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_scan_job *job = work;
  FOLD_ID(scan_want_links)(ctx, plan, job->n);
}

static prim_status FOLD_ID(enqueue)(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scan_job *job = work;
  FOLD_ID(scan_job)
  scan = {{job->in, fold_masks_of(job->fold)}, job->n, job->is_exclusive, job->out, job->carry};
  return FOLD_ID(scan_on_gpu)(ctx, scan, job->start);
}

static const prim_back_end FOLD_ID(back_end) = {.plan = FOLD_ID(plan), .enqueue = FOLD_ID(enqueue)};
