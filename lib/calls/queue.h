#ifndef PRIM_LIB_CALLS_QUEUE_H
#define PRIM_LIB_CALLS_QUEUE_H

#include <prim/api/call.h>

/* Waits for any queued calls, before memory that they may use is given back. */
prim_status prim_drain(prim_context *ctx);

#endif
