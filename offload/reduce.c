#include "lib/backend/reduce.h"

#define FOLD_TEMPLATE "offload/reduce-inl.h"
#include "fold/each_engine-inl.h"

#define RUN(engine) engine##_run,

static prim_status enqueue_reduce(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_reduce_job *job = work;
  static prim_status (*const run[])(prim_context *, const prim_reduce_job *) = {FOLD_ENGINES(RUN)};
  return run[fold_engine_of(job->fold)](ctx, job);
}

const prim_back_end prim_gpu_reduce = {.enqueue = enqueue_reduce};
