/* Copying the arrays that are not on the device in and back. */
#ifndef PRIM_LIB_RUN_STAGING_H
#define PRIM_LIB_RUN_STAGING_H

#include "placement.h"

prim_status prim_reserve_staging(prim_context *ctx, const prim_call *call,
                                 const prim_placement *places);

/* Points each array's view at its address on the device. */
prim_status prim_stage_in(prim_context *ctx, prim_call *call, const prim_placement *places);
prim_status prim_stage_out(prim_context *ctx, const prim_call *call, const prim_placement *places);

#endif
