#include "stream.h"

static bool has_live_stream(const prim_context *ctx) {
  return ctx->queue.life && ctx->queue.life == prim_life_of(ctx->site->device);
}

void prim_forget_lost_streams(prim_context *ctx) {
  prim_queue *queue = &ctx->queue;
  if (!queue->life || has_live_stream(ctx))
    return;
  queue->stream = queue->own_stream = (prim_device_stream){0};
  queue->life = queue->is_halted = queue->has_work = false;
}

prim_status prim_settle_stream(prim_context *ctx) {
  prim_queue *queue = &ctx->queue;
  if (!queue->is_on || queue->life || !prim_queues_of(ctx))
    return PRIM_OK;
  if (queue->wants_own_stream) {
    prim_outcome opening = prim_queues_of(ctx)->open_stream(&ctx->visit);
    if (opening.status != PRIM_OK)
      return prim_call_fail(ctx, opening.status, "%s gave no stream: %s", ctx->site->name,
                            opening.cause);
    queue->own_stream = ctx->visit.stream;
  }
  queue->stream = (prim_device_stream){ctx->visit.stream.handle, ctx->visit.context};
  queue->life = prim_life_of(ctx->site->device);
  return PRIM_OK;
}

prim_status prim_outlast_stream(prim_context *ctx) {
  ctx->queue.has_work = false;
  if (!has_live_stream(ctx))
    return PRIM_OK;
  prim_outcome end = prim_queues_of(ctx)->outlast_stream(ctx->queue.stream);
  if (end.status != PRIM_OK)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "waiting for the old stream on %s failed: %s",
                          ctx->site->name, end.cause);
  return PRIM_OK;
}

void prim_close_streams(prim_context *ctx) {
  if (!has_live_stream(ctx))
    return;
  prim_queues_of(ctx)->outlast_stream(ctx->queue.stream);
  if (ctx->queue.own_stream.handle)
    prim_queues_of(ctx)->close_stream(ctx->queue.own_stream);
}
