#ifndef PRIM_LIB_CONTEXT_SCRATCH_H
#define PRIM_LIB_CONTEXT_SCRATCH_H

#include "state.h"

size_t prim_bytes_for(prim_scratch_parts parts);
prim_status prim_reserve_scratch(prim_context *ctx, size_t bytes);

/* Forgets what an earlier call wanted and did not get. */
void prim_begin_plan(prim_context *ctx);

prim_status prim_stop_if_measuring(prim_context *ctx);

#endif
