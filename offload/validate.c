/* The teams stride over the indices, and each leaves the first bad one that it met in the mailbox.
 */
#include "jobs/validate.h"

enum { THREADS = 512, ROWS = 8, TILE = THREADS * ROWS, MOST_TEAMS = 528 };

PRIM_INLINE size_t earlier(size_t a, size_t b) { return PRIM_LESSER(a, b); }

#define PRIM_TEAM_NAME position
#define PRIM_TEAM_T size_t
#define PRIM_TEAM_OP earlier
#define PRIM_TEAM_THREADS THREADS
#include <prim/team/reduce.h>

typedef position_team_reduce_storage validate_storage;

typedef struct {
  prim_validate_job job;
  size_t teams, *of_team;
} validate_args;

/* With the width and the kind of test as constants, the loads go out together. */
PRIM_INLINE bool has_bad_row(prim_validate_job job, size_t first, uint8_t size, bool must_ascend) {
  job.indices.size = size;
  job.must_ascend = must_ascend;
  bool has_bad = false;
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    has_bad |= prim_is_bad_index(&job, first + row * THREADS);
  return has_bad;
}

PRIM_INLINE bool is_plainly_good(prim_validate_job job, size_t first) {
  if (job.edge_type || job.n - first <= TILE - THREADS)
    return false;
  if (job.indices.size == 4)
    return job.must_ascend ? !has_bad_row(job, first, 4, true) : !has_bad_row(job, first, 4, false);
  return job.must_ascend ? !has_bad_row(job, first, 8, true) : !has_bad_row(job, first, 8, false);
}

PRIM_INLINE size_t first_bad_of_thread(prim_validate_job job, size_t start, size_t stride) {
  for (size_t first = start; first < job.n; first += stride) {
    if (is_plainly_good(job, first))
      continue;
    PRIM_NO_UNROLL
    for (size_t i = first; i < PRIM_LESSER(first + TILE, job.n); i += THREADS)
      if (prim_is_bad_index(&job, i))
        return i;
  }
  return job.n;
}

PRIM_INLINE void validate(validate_storage *storage, validate_args args, size_t team) {
  prim_assume_team_size(THREADS);
  size_t first_bad = first_bad_of_thread(args.job, team * TILE + prim_thread(), args.teams * TILE);
  first_bad = position_team_reduce(storage, &first_bad, THREADS);
  if (prim_thread() == 0)
    args.of_team[team] = first_bad;
}

#define PRIM_KERNEL validate
#include <prim/arch/kernel.h>

prim_status prim_gpu_validate(prim_context *ctx, const prim_validate_job *job) {
  size_t teams = PRIM_LESSER(PRIM_DIVIDE_UP(job->n, TILE), MOST_TEAMS);
  size_t *of_team = prim_gpu_of(ctx)->mailbox;
  PRIM_TRY(validate_launch(ctx, teams, THREADS, (validate_args){*job, teams, of_team}));
  *job->first_bad = job->n;
  for (size_t team = 0; team < teams; team++)
    *job->first_bad = earlier(*job->first_bad, of_team[team]);
  return PRIM_OK;
}
