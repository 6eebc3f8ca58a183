#include "lib/backend/scan.h"

#define FOLD_TEMPLATE "offload/scan-inl.h"
#include "fold/each_engine-inl.h"

#define PLAN(engine) engine##_plan,
#define RUN(engine) engine##_run,

static void plan_scan(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_scan_job *job = work;
  static void (*const plans[])(const prim_context *, const prim_scan_job *,
                               prim_plan *) = {FOLD_ENGINES(PLAN)};
  plans[fold_engine_of(job->fold)](ctx, job, plan);
}

static prim_status enqueue_scan(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scan_job *job = work;
  static prim_status (*const run[])(prim_context *, const prim_scan_job *) = {FOLD_ENGINES(RUN)};
  return run[fold_engine_of(job->fold)](ctx, job);
}

const prim_back_end prim_gpu_scan = {.plan = plan_scan, .enqueue = enqueue_scan};
