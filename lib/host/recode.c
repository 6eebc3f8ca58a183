#include "lib/backend/codes.h"
#include "loops.h"
#include "threads.h"

typedef struct {
  prim_recode_job job;
  size_t threads;
} recoding;

INLINE void recode_range(prim_recode_job job, size_t size, size_t first, size_t end) {
  for (size_t i = first; i < end; i++)
    prim_set_bits(job.out, size, i, prim_recoded(&job, size, prim_bits_at(job.in, size, i)));
}

static void recode_share(void *work, size_t thread) {
  const recoding *all = work;
  size_t first = prim_share_start(all->job.n, all->threads, thread);
  size_t end = prim_share_start(all->job.n, all->threads, thread + 1);
  switch (all->job.size) {
  case 1: recode_range(all->job, 1, first, end); break;
  case 2: recode_range(all->job, 2, first, end); break;
  case 4: recode_range(all->job, 4, first, end); break;
  default: recode_range(all->job, 8, first, end);
  }
}

static prim_status recode(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_recode_job *job = work;
  recoding all = {*job, prim_threads_for(ctx, job->n * job->size)};
  prim_run_on(ctx, all.threads, all.threads, recode_share, &all);
  return PRIM_OK;
}

const prim_back_end prim_host_recode = {.enqueue = recode};
