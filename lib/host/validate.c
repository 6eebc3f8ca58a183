#include "jobs/validate.h"

#include "threads.h"

typedef struct {
  const prim_validate_job *job;
  size_t threads, first_bad[PRIM_MOST_HOST_THREADS];
} validator;

static void check_share(void *work, size_t thread) {
  validator *check = work;
  prim_validate_job job = *check->job;
  size_t i = prim_share_start(job.n, check->threads, thread);
  size_t end = prim_share_start(job.n, check->threads, thread + 1);
  while (i < end && !prim_is_bad_index(&job, i))
    i++;
  check->first_bad[thread] = i < end ? i : job.n;
}

prim_status prim_host_validate(prim_context *ctx, const prim_validate_job *job) {
  validator check;
  check.job = job;
  check.threads = prim_threads_for(ctx, job->n * job->indices.size);
  prim_run_on(ctx, check.threads, check.threads, check_share, &check);
  *job->first_bad = job->n;
  for (size_t thread = 0; thread < check.threads; thread++)
    *job->first_bad = PRIM_LESSER(*job->first_bad, check.first_bad[thread]);
  return PRIM_OK;
}
