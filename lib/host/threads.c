#include "threads.h"

#include <omp.h>

#include "lib/context/context.h"

int prim_host_threads(const prim_context *ctx) {
  if (ctx->host_threads)
    return ctx->host_threads;
  int threads = omp_in_parallel() ? 1 : omp_get_max_threads();
  return threads < PRIM_MOST_HOST_THREADS ? threads : PRIM_MOST_HOST_THREADS;
}

void prim_run_tasks(prim_context *ctx, size_t n_tasks, prim_task *task, void *work) {
  int threads = prim_host_threads(ctx);
#pragma omp parallel for schedule(static) num_threads(threads) if (n_tasks > 1)
  for (size_t index = 0; index < n_tasks; index++)
    task(work, index);
}
