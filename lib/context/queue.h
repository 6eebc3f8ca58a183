/* Waiting for a context's work, and what becomes of a failure on the device. The context has
 * entered its device.
 *
 * A call that finds bad data halts the context: nothing runs until the halt is reported. A queued
 * call leaves that to prim_wait, and any other does it as it ends. */
#ifndef PRIM_LIB_CONTEXT_QUEUE_H
#define PRIM_LIB_CONTEXT_QUEUE_H

#include "verdict.h"

/* Settles whether the call or launch in hand is queued. */
void prim_begin_work(prim_context *ctx, bool always_waits);

/* Both wait for all work so far, and learn of a halt; the second also delivers results. `need` is
 * prim_refuse_in_capture's. */
prim_status prim_finish(prim_context *ctx, const char *need);
prim_status prim_settle_queue(prim_context *ctx, const char *need);

/* Makes the call one that waits, with nothing queued before it. */
prim_status prim_clear_way(prim_context *ctx, const char *need);

/* Waits if the call is one that does. It may return PRIM_HALTED. */
prim_status prim_end_work(prim_context *ctx);

/* Turns PRIM_HALTED into the call's own status. */
prim_status prim_status_after(prim_context *ctx, prim_status status);

/* Makes the halt the last error, and lets the context go on. */
prim_status prim_report_halt(prim_context *ctx);

#endif
