/* Checking indices or offsets on a GPU. A kernel that writes only scratch gives some of its teams
 * to this, which saves the call a launch. */
#ifndef PRIM_OFFLOAD_CHECK_H
#define PRIM_OFFLOAD_CHECK_H

#include <prim/detail/device/last_team.h>
#include <prim/device/tuning.h>

#include "lib/backend/verdict.h"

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

/* The first bad index is at `from` or soon after. A report is its complement, so that 0 is none. */
PRIM_INLINE void report_bad(prim_suspect suspect, size_t from) {
  prim_device_max_64(&suspect.block->first_bad, ~(uint64_t)from);
}

PRIM_INLINE void report_share(shared_check check, size_t team, size_t threads,
                              prim_suspect suspect) {
  size_t first_bad = first_bad_of_thread(check, team, threads);
  if (first_bad < check.job.n)
    report_bad(suspect, first_bad);
}

PRIM_INLINE void check_offsets(shared_check check, size_t team, size_t threads,
                               prim_suspect suspect) {
  check.job.must_ascend = true;
  check.job.edge_type = 0;
  report_share(check, team, threads, suspect);
}

/* One thread of the launch's last team calls. */
PRIM_INLINE void judge(prim_validate_job job, prim_suspect suspect) {
  uint64_t report = prim_device_load_64(&suspect.block->first_bad);
  if (!report)
    return;
  prim_device_store_64(&suspect.block->first_bad, 0);
  size_t at = ~report;
  PRIM_NO_UNROLL
  while (at + 1 < job.n && !prim_is_bad_index(&job, at))
    at++;
  prim_halt_kernels(prim_verdict_on(suspect, job, at));
}

/* Every thread of the launch's `teams` calls. It is true in the one that has judged. */
PRIM_INLINE bool end_check(prim_validate_job job, prim_suspect suspect, size_t teams,
                           uint32_t *slot) {
  bool judges = prim_is_last_team(&suspect.block->teams_done, teams, slot) && prim_thread() == 0;
  if (judges)
    judge(job, suspect);
  return judges;
}

#endif
