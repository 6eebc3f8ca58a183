/* The teams stride over the indices, and each leaves the first bad one that it met in the mailbox.
 */
#include "check.h"

enum { THREADS = 512 };

PRIM_INLINE size_t earlier(size_t a, size_t b) { return PRIM_LESSER(a, b); }

#define PRIM_TEAM_NAME position
#define PRIM_TEAM_T size_t
#define PRIM_TEAM_OP earlier
#define PRIM_TEAM_THREADS THREADS
#include <prim/team/reduce.h>

typedef position_team_reduce_storage validate_storage;

typedef struct {
  shared_check check;
  size_t *of_team;
} validate_args;

PRIM_INLINE void validate(validate_storage *storage, validate_args args, size_t team) {
  prim_assume_team_size(THREADS);
  size_t first_bad = first_bad_of_thread(args.check, team, THREADS);
  first_bad = position_team_reduce(storage, &first_bad, THREADS);
  if (prim_thread() == 0)
    args.of_team[team] = first_bad;
}

#define PRIM_KERNEL validate
#include <prim/arch/kernel.h>

prim_status prim_gpu_validate(prim_context *ctx, const prim_validate_job *job) {
  shared_check check = share_check(ctx, *job, THREADS);
  check.teams = PRIM_LESSER(check.teams, PRIM_MAILBOX_BYTES / sizeof(size_t));
  size_t *of_team = prim_gpu_of(ctx)->mailbox;
  PRIM_TRY(validate_launch(ctx, check.teams, THREADS, (validate_args){check, of_team}));
  *job->first_bad = job->n;
  for (size_t team = 0; team < check.teams; team++)
    *job->first_bad = earlier(*job->first_bad, of_team[team]);
  return PRIM_OK;
}
