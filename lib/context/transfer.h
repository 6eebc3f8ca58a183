/* Copies to, from and on the device that a context has entered. */
#ifndef PRIM_LIB_CONTEXT_TRANSFER_H
#define PRIM_LIB_CONTEXT_TRANSFER_H

#include "state.h"

prim_status prim_transfer(prim_context *ctx, prim_copy_kind kind, const void *from, size_t bytes,
                          void *to);

/* The same for the caller's data, which the statistics count. */
prim_status prim_stage(prim_context *ctx, prim_copy_kind kind, const void *from, size_t bytes,
                       void *to);

/* It is queued, on a device, and runs even while the context is halted. */
prim_status prim_zero(prim_context *ctx, void *memory, size_t bytes);

#endif
