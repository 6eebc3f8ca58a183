/* The kernel that tells a new context what its device is. */
#include "jobs/probe.h"

typedef char probe_storage;
typedef prim_gpu_traits *probe_args;

PRIM_INLINE void probe(probe_storage *storage, probe_args traits, size_t team) {
  if (prim_thread() == 0)
    *traits = (prim_gpu_traits){PRIM_BACKEND, PRIM_ARCHITECTURE, PRIM_LANES, prim_team_size()};
}

#define PRIM_KERNEL probe
#include <prim/arch/kernel.h>

prim_status prim_probe(prim_context *ctx, unsigned threads, prim_gpu_traits *traits) {
  prim_gpu_traits *mailbox = prim_gpu_of(ctx)->mailbox;
  PRIM_TRY(probe_launch(ctx, 1, threads, mailbox));
  *traits = *mailbox;
  return PRIM_OK;
}
