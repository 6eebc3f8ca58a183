/* Checking indices or offsets on a GPU. A kernel that writes only scratch gives some of its teams
 * to this, which saves the call a launch. */
#ifndef PRIM_OFFLOAD_CHECK_H
#define PRIM_OFFLOAD_CHECK_H

#include <prim/detail/device/last_team.h>
#include <prim/device/tuning.h>

#include "lib/backend/verdict.h"

/* Indices take less work than offsets, so a thread loads more at once. */
enum { OFFSET_ROWS = 8, INDEX_ROWS = 16, CHECKED_A_PROCESSOR = 16384 };

/* How many a team checks at once. */
PRIM_INLINE size_t check_tile_of(prim_validate_job job, size_t threads) {
  return threads * (job.must_ascend || job.edge_type ? OFFSET_ROWS : INDEX_ROWS);
}

/* The threads of `teams` teams stride over the indices. */
typedef struct {
  prim_validate_job job;
  size_t teams;
} shared_check;

static inline shared_check share_check(const prim_context *ctx, prim_validate_job job,
                                       size_t threads) {
  size_t tile = check_tile_of(job, threads);
  size_t resident =
      PRIM_TUNED(prim_architecture_of(ctx), processors) * (CHECKED_A_PROCESSOR / tile);
  return (shared_check){job, PRIM_LESSER(PRIM_DIVIDE_UP(job.n, tile), resident)};
}

/* The least index that is out of range, for a kernel that reads narrow indices as unsigned. */
PRIM_INLINE size_t limit_as_read(prim_indices indices, size_t limit) {
  size_t beyond = ((size_t)1 << (32 - indices.is_signed)) - indices.base;
  return indices.size == 4 ? PRIM_LESSER(limit, beyond) : limit;
}

/* In these two `size` is the indices', as a constant, so that the loads go out together. */
PRIM_INLINE bool has_bad_offset(prim_validate_job job, size_t first, size_t threads, uint8_t size) {
  job.indices.size = size;
  bool has_bad = false;
  PRIM_UNROLL
  for (size_t row = 0; row < OFFSET_ROWS; row++)
    has_bad |= prim_is_bad_index(&job, PRIM_LESSER(first + row * threads, job.n - 1));
  return has_bad;
}

PRIM_INLINE bool has_bad_index(prim_validate_job job, size_t first, size_t threads, uint8_t size) {
  const char *own = (const char *)job.indices.data + first * size;
  unsigned last = (unsigned)PRIM_LESSER(job.n - 1 - first, INDEX_ROWS * threads);
  uint64_t greatest = 0;
  PRIM_UNROLL
  for (unsigned row = 0; row < INDEX_ROWS; row++) {
    unsigned at = PRIM_LESSER(row * (unsigned)threads, last);
    uint64_t index = prim_bits_at(own, size, at) - job.indices.base;
    greatest = PRIM_GREATER(greatest, size == 4 ? (uint32_t)index : index);
  }
  return greatest >= limit_as_read(job.indices, job.limit);
}

PRIM_INLINE bool has_bad_rows(prim_validate_job job, size_t first, size_t threads) {
  if (job.must_ascend)
    return job.indices.size == 4 ? has_bad_offset(job, first, threads, 4)
                                 : has_bad_offset(job, first, threads, 8);
  return job.indices.size == 4 ? has_bad_index(job, first, threads, 4)
                               : has_bad_index(job, first, threads, 8);
}

/* The first bad index among this thread's, or n. `threads` is the team's size, as a constant. */
PRIM_INLINE size_t first_bad_of_thread(shared_check check, size_t team, size_t threads) {
  prim_validate_job job = check.job;
  size_t tile = check_tile_of(job, threads);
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
