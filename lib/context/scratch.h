#ifndef PRIM_LIB_CONTEXT_SCRATCH_H
#define PRIM_LIB_CONTEXT_SCRATCH_H

#include "state.h"

size_t prim_bytes_for(prim_scratch_parts parts);
prim_status prim_reserve_scratch(prim_context *ctx, size_t bytes);

/* Sets the plan's pieces, beside any that are in use. */
prim_status prim_get_scratch(prim_context *ctx, prim_plan *plan);

prim_status prim_stop_if_measuring(prim_context *ctx);

#endif
