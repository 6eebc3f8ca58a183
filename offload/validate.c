/* A launch that only checks. */
#include "check.h"

enum { THREADS = 512 };

typedef uint32_t validate_storage;
typedef struct {
  shared_check check;
  prim_suspect suspect;
} validate_args;

PRIM_INLINE void validate(validate_storage *ticket, validate_args args, size_t team) {
  prim_assume_team_size(THREADS);
  report_share(args.check, team, THREADS, args.suspect);
  end_check(args.check.job, args.suspect, args.check.teams, ticket);
}

#define PRIM_KERNEL validate
#include <prim/arch/kernel.h>

prim_status prim_gpu_validate(prim_context *ctx, const char *name, prim_validate_job job) {
  validate_args args = {share_check(ctx, job, THREADS), prim_suspect_for(ctx, name)};
  return validate_launch(ctx, args.check.teams, THREADS, args);
}
