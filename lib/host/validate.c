#include "lib/backend/validate.h"

#include "kernels.h"
#include "threads.h"

typedef struct {
  const prim_validate_job *job;
  const prim_kernels *kernels;
  size_t threads, first_bad[PRIM_MOST_HOST_THREADS];
} validator;

/* It doubts edges, and unsigned indices that have their top bit set. */
static bool is_surely_good(const validator *check, size_t start, size_t end) {
  const prim_validate_job *job = check->job;
  if (job->edge_type)
    return false;
  start -= start > 0;
  const char *first = (const char *)job->indices.data + start * job->indices.size;
  prim_range range = check->kernels->find_range(first, end - start);
  prim_coding plain = prim_plain_coding(job->indices.size);
  return range.least >= job->indices.base &&
         (uint64_t)(range.greatest - job->indices.base) < job->limit &&
         (!job->must_ascend || check->kernels->is_sorted(&plain, first, end - start));
}

static size_t first_bad_in(const validator *check, size_t start, size_t end) {
  prim_validate_job job = *check->job;
  for (size_t next; start < end; start = next) {
    next = PRIM_LESSER(start + PRIM_CHUNK, end);
    if (is_surely_good(check, start, next))
      continue;
    for (size_t i = start; i < next; i++)
      if (prim_is_bad_index(&job, i))
        return i;
  }
  return job.n;
}

static void check_share(void *work, size_t thread) {
  validator *check = work;
  size_t n = check->job->n;
  check->first_bad[thread] = first_bad_in(check, prim_share_start(n, check->threads, thread),
                                          prim_share_start(n, check->threads, thread + 1));
}

size_t prim_first_bad_index(prim_context *ctx, const prim_validate_job *job) {
  validator check;
  check.job = job;
  check.kernels = prim_kernels_for(ctx, job->indices.size);
  check.threads = prim_threads_for(ctx, job->n * job->indices.size);
  prim_run_on(ctx, check.threads, check.threads, check_share, &check);
  size_t first_bad = job->n;
  for (size_t thread = 0; thread < check.threads; thread++)
    first_bad = PRIM_LESSER(first_bad, check.first_bad[thread]);
  return first_bad;
}
