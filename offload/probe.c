/* The kernel that tells a new context what its device is. */
#include "lib/backend/probe.h"

typedef char probe_storage;
typedef struct {
  prim_gpu_traits *traits;
  size_t last_team;
} probe_args;

PRIM_INLINE void probe(probe_storage *storage, probe_args args, size_t team) {
  if (prim_thread() == 0 && team == args.last_team)
    *args.traits = (prim_gpu_traits){PRIM_BACKEND, PRIM_ARCHITECTURE, PRIM_LANES, prim_team_size()};
}

#define PRIM_KERNEL probe
#include <prim/arch/kernel.h>

prim_status prim_probe(prim_context *ctx, int teams, unsigned threads, prim_gpu_traits *traits) {
  return probe_launch(ctx, (size_t)teams, threads, (probe_args){traits, (size_t)teams - 1});
}
