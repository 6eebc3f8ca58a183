#include "lib/backend/scan.h"

#define FOLD_TEMPLATE "offload/scan-inl.h"
#include "fold/each_engine-inl.h"

static void plan_scan(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_scan_job *job = work;
  fold_back_end_for(job->fold)->plan(ctx, job, plan);
}

static prim_status enqueue_scan(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scan_job *job = work;
  return fold_back_end_for(job->fold)->enqueue(ctx, job, plan);
}

const prim_back_end prim_gpu_scan = {.plan = plan_scan, .enqueue = enqueue_scan};
