#include "lib/backend/reduce.h"

#define FOLD_TEMPLATE "offload/reduce-inl.h"
#include "fold/each_engine-inl.h"

static prim_status enqueue_reduce(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_reduce_job *job = work;
  return fold_back_end_for(job->fold)->enqueue(ctx, job, plan);
}

const prim_back_end prim_gpu_reduce = {.enqueue = enqueue_reduce};
