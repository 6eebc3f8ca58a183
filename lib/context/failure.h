#ifndef PRIM_LIB_CONTEXT_FAILURE_H
#define PRIM_LIB_CONTEXT_FAILURE_H

#include "state.h"

/* Logs a call's failure, whose message is set, and keeps a queue's first for prim_wait. */
void prim_note_failure(prim_context *ctx, prim_status status);

/* Fails only while a graph is being captured. `need` says what the call needs that no graph can
 * hold, and then what to do about it. */
prim_status prim_refuse_in_capture(prim_context *ctx, prim_status status, const char *need);

#endif
