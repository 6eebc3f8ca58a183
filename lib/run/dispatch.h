#ifndef PRIM_LIB_RUN_DISPATCH_H
#define PRIM_LIB_RUN_DISPATCH_H

#include <prim/api/call.h>

typedef struct {
  const prim_back_end *back_end;
  const void *job;
} prim_way;

/* Dispatches the usual way, or if its scratch is not to be had, a lean one that wants less. */
prim_status prim_dispatch_either(prim_context *ctx, prim_way usual, prim_way lean);

#endif
