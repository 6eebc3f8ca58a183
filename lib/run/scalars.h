/* Giving a back end addresses for a call's scalars, and bringing their values to the caller. */
#ifndef PRIM_LIB_RUN_SCALARS_H
#define PRIM_LIB_RUN_SCALARS_H

#include "finding.h"

/* Where a call that always waits holds a scalar that lies on the device. */
typedef struct {
  _Alignas(16) char bytes[1024];
} prim_held_scalars;

prim_status prim_bind_scalars(prim_context *ctx, prim_call *call, prim_placement *places,
                              prim_held_scalars *held);

/* After the back end has run. */
prim_status prim_send_scalars(prim_context *ctx, const prim_call *call,
                              const prim_placement *places);

/* After a failure: nothing of this call's is to be delivered. */
void prim_unbind_scalars(const prim_call *call, const prim_placement *places);

/* The call's count, and its value once the call is complete. */
prim_view prim_count_of(const prim_call *call);
prim_status prim_read_count(prim_context *ctx, const prim_call *call, size_t *count);

#endif
