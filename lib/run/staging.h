/* Copying the arrays that are not on the device in and back. */
#ifndef PRIM_LIB_RUN_STAGING_H
#define PRIM_LIB_RUN_STAGING_H

#include "checks.h"
#include "placement.h"

prim_status prim_reserve_staging(prim_context *ctx, const prim_call *call,
                                 const prim_placement *places);

/* The shapes of staged sections, for the operands that take them. A list takes none. */
typedef struct {
  prim_shape of_view[PRIM_MOST_OPERANDS];
} prim_staged_shapes;

/* Points each array's view at its address on the device. */
prim_status prim_stage_in(prim_context *ctx, prim_call *call, const prim_placement *places,
                          prim_staged_shapes *shapes);
prim_status prim_stage_out(prim_context *ctx, const prim_call *call, const prim_placement *places);

/* Between a view on the host, which may be a section, and a plain array on the device. */
prim_status prim_stage_view(prim_context *ctx, prim_copy_kind kind, prim_view on_host,
                            void *on_device);

#endif
