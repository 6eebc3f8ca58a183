#ifndef PRIM_JOBS_PROBE_H
#define PRIM_JOBS_PROBE_H

#include <prim/api/gpu.h>
#include <prim/arch/arch.h>

/* Launches a team of `threads`, which reports what it runs on. */
prim_status prim_probe(prim_context *ctx, unsigned threads, prim_gpu_traits *traits);

#endif
