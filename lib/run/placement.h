/* What becomes of each view on the device that the context has entered. */
#ifndef PRIM_LIB_RUN_PLACEMENT_H
#define PRIM_LIB_RUN_PLACEMENT_H

#include "finding.h"

/* Refuses what is in the wrong place, waits for what the program's GPU is still writing, and marks
 * what must be staged. */
prim_status prim_place_views(prim_context *ctx, const prim_call *call, prim_placement *places);

/* Refuses an array that would be read on the host although some of its middle is mapped. */
prim_status prim_check_host_copies(prim_context *ctx, const prim_call *call,
                                   const prim_placement *places);

#endif
