#include "lib/backend/reduce.h"

#define FOLD_TEMPLATE "offload/reduce-inl.h"
#include "fold/each_engine-inl.h"

#define RUN(engine) engine##_run,

prim_status prim_gpu_reduce(prim_context *ctx, const prim_reduce_job *job) {
  static prim_status (*const run[])(prim_context *, const prim_reduce_job *) = {FOLD_ENGINES(RUN)};
  return run[fold_engine_of(job->fold)](ctx, job);
}
