/* The stream on which a queued context works. */
#ifndef PRIM_LIB_CONTEXT_STREAM_H
#define PRIM_LIB_CONTEXT_STREAM_H

#include "state.h"

/* A reset of the device takes them. The context then has a new stream if the old one was its own,
 * and else the default stream. */
void prim_forget_lost_streams(prim_context *ctx);

/* On entering a device: opens the context's own stream, or ties a default one to a CUDA context. */
prim_status prim_settle_stream(prim_context *ctx);

/* Waits for all work on the stream, even if its owner has destroyed it. */
prim_status prim_outlast_stream(prim_context *ctx);

void prim_close_streams(prim_context *ctx);

#endif
