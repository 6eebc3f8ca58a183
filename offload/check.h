/* Checking indices or offsets on a GPU. A kernel that writes only scratch gives some of its teams
 * to this, which saves the call a launch. */
#ifndef PRIM_OFFLOAD_CHECK_H
#define PRIM_OFFLOAD_CHECK_H

#include <prim/device/tuning.h>

#include "jobs/validate.h"

enum { CHECK_ROWS = 8, THREADS_A_PROCESSOR = 2048 };

/* The threads of `teams` teams stride over the indices. */
typedef struct {
  prim_validate_job job;
  size_t teams;
} shared_check;

static inline shared_check share_check(const prim_context *ctx, prim_validate_job job,
                                       size_t threads) {
  size_t teams = PRIM_DIVIDE_UP(job.n, threads * CHECK_ROWS);
  size_t resident =
      PRIM_TUNED(prim_architecture_of(ctx), processors) * (THREADS_A_PROCESSOR / threads);
  return (shared_check){job, PRIM_LESSER(teams, resident)};
}

/* With the width and the kind of test as constants, the loads go out together. */
PRIM_INLINE bool has_bad_row(prim_validate_job job, size_t first, size_t threads, uint8_t size,
                             bool must_ascend) {
  job.indices.size = size;
  job.must_ascend = must_ascend;
  bool has_bad = false;
  PRIM_UNROLL
  for (size_t row = 0; row < CHECK_ROWS; row++)
    has_bad |= prim_is_bad_index(&job, PRIM_LESSER(first + row * threads, job.n - 1));
  return has_bad;
}

PRIM_INLINE bool has_bad_rows(prim_validate_job job, size_t first, size_t threads) {
  if (job.indices.size == 4)
    return job.must_ascend ? has_bad_row(job, first, threads, 4, true)
                           : has_bad_row(job, first, threads, 4, false);
  return job.must_ascend ? has_bad_row(job, first, threads, 8, true)
                         : has_bad_row(job, first, threads, 8, false);
}

/* The first bad index among this thread's, or n. `threads` is the team's size, as a constant. */
PRIM_INLINE size_t first_bad_of_thread(shared_check check, size_t team, size_t threads) {
  prim_validate_job job = check.job;
  size_t tile = threads * CHECK_ROWS;
  PRIM_NO_UNROLL
  for (size_t first = team * tile + prim_thread(); first < job.n; first += check.teams * tile) {
    if (!job.edge_type && !has_bad_rows(job, first, threads))
      continue;
    PRIM_NO_UNROLL
    for (size_t i = first; i < PRIM_LESSER(first + tile, job.n); i += threads)
      if (prim_is_bad_index(&job, i))
        return i;
  }
  return job.n;
}

/* The same, for a kernel that need not say where. `is_bad` is in the mailbox, and starts as 0. */
PRIM_INLINE void check_offsets(shared_check check, size_t team, size_t threads, uint32_t *is_bad) {
  check.job.must_ascend = true;
  check.job.edge_type = 0;
  if (first_bad_of_thread(check, team, threads) < check.job.n)
    prim_device_store_32(is_bad, 1);
}

#endif
