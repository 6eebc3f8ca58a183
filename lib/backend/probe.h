#ifndef PRIM_BACKEND_PROBE_H
#define PRIM_BACKEND_PROBE_H

#include <prim/api/gpu.h>
#include <prim/arch/arch.h>

/* Launches teams of `threads`, and the last reports what it runs on, to pinned memory. */
prim_status prim_probe(prim_context *ctx, int teams, unsigned threads, prim_gpu_traits *traits);

#endif
