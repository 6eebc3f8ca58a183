/* Queuing a context's calls, and waiting for them. */
#include "queue.h"

#include <string.h>

#include "lib/context/choice.h"
#include "lib/context/log.h"
#include "lib/context/queue.h"
#include "lib/context/site.h"
#include "lib/context/stream.h"
#include "lib/run/checks.h"

prim_status prim_drain(prim_context *ctx) {
  if (!ctx->queue.is_on)
    return PRIM_OK;
  PRIM_TRY(prim_enter_own_device(ctx));
  prim_status status = prim_finish(ctx, "must wait for the queue: make it outside the capture");
  prim_leave(ctx);
  return status;
}

/* Sets *device to the stream's, if it has one and the context is to use it. */
static prim_status find_stream(prim_context *ctx, prim_device_stream *stream, int *device) {
  bool stays_on_host =
      ctx->asked == PRIM_HOST || (!prim_roams(ctx) && ctx->site->device == PRIM_HOST);
  if (stays_on_host || prim_device_count() == 0 || !prim_start_runtime()->driver->queues)
    return PRIM_OK;
  prim_outcome search = prim_start_runtime()->driver->queues->find_stream(stream, device);
  if (search.status != PRIM_OK)
    return prim_call_fail(ctx, search.status, "stream cannot be used: %s", search.cause);
  if (*device != PRIM_NO_DEVICE && !prim_roams(ctx) && *device != ctx->site->device)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "stream is one of device %d, but the context is on %s", *device,
                          ctx->site->name);
  return PRIM_OK;
}

/* A default context settles on its device here, with the stream in place. */
static prim_status take_stream(prim_context *ctx, prim_device_stream stream, int device) {
  prim_queue *queue = &ctx->queue, before = *queue;
  bool must_choose = prim_roams(ctx) && device == PRIM_NO_DEVICE;
  if (prim_roams(ctx) && !must_choose)
    ctx->reason = "its stream is there";
  queue->is_on = true;
  queue->wants_own_stream = false;
  queue->stream = stream;
  queue->life = 0;
  prim_status status = must_choose                ? prim_enter_first_device(ctx)
                       : device == PRIM_NO_DEVICE ? prim_enter_own_device(ctx)
                                                  : prim_enter(ctx, device);
  if (status == PRIM_OK)
    prim_leave(ctx);
  else
    *queue = before;
  return status;
}

/* Launches on two streams would share the context's counters, so the old one is waited for. */
prim_status prim_context_set_stream(prim_context *ctx, void *stream) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_set_stream"));
  prim_forget_lost_streams(ctx);
  if (ctx->queue.is_on && stream == ctx->queue.stream.handle)
    return PRIM_OK;
  prim_device_stream found = {.handle = stream};
  int device = PRIM_NO_DEVICE;
  PRIM_TRY(find_stream(ctx, &found, &device));
  if (ctx->queue.has_work)
    PRIM_TRY(prim_outlast_stream(ctx));
  return take_stream(ctx, found, device);
}

prim_status prim_context_stream(prim_context *ctx, void **stream) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_stream"));
  PRIM_TRY(prim_check_pointer(ctx, "stream", (void *)stream));
  if (ctx->queue.wants_own_stream) { /* which entering renews after a reset */
    PRIM_TRY(prim_enter_own_device(ctx));
    prim_leave(ctx);
  }
  *stream = ctx->queue.stream.handle;
  return PRIM_OK;
}

static prim_status await_halt(prim_context *ctx) {
  PRIM_TRY(prim_enter_own_device(ctx));
  prim_status status = prim_settle_queue(ctx, "must wait: end the capture first");
  if (status == PRIM_OK && ctx->queue.is_halted) {
    status = prim_report_halt(ctx);
    prim_log_failure(ctx, status);
  }
  prim_leave(ctx);
  return status;
}

prim_status prim_wait(prim_context *ctx) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_wait"));
  prim_queue *queue = &ctx->queue;
  if (!queue->is_on)
    return PRIM_OK;
  queue->halt.status = queue->is_halted ? queue->halt.status : PRIM_OK;
  prim_status status = await_halt(ctx), refused = queue->refusal.status;
  queue->refusal.status = PRIM_OK;
  if (refused == PRIM_OK ||
      (queue->halt.status != PRIM_OK && queue->halt.call < queue->refusal.call))
    return status;
  memcpy(ctx->message, queue->refusal.message, sizeof ctx->message);
  return refused;
}
