#include "queue.h"

#include <string.h>

#include "failure.h"
#include "lib/process/floating_mode.h"
#include "results.h"
#include "transfer.h"

void prim_begin_work(prim_context *ctx, bool always_waits) {
  prim_queue *queue = &ctx->queue;
  queue->defers = queue->is_on && !always_waits;
  queue->waits = !queue->defers || !prim_queues_of(ctx);
}

/* The driver's arithmetic must not set off the caller's traps. */
static prim_outcome wait_for_stream(prim_context *ctx) {
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  prim_outcome end = ctx->site->device == PRIM_HOST
                         ? prim_wait_for_callers_stream(ctx->queue.stream.handle)
                         : prim_start_runtime()->driver->wait(&ctx->visit);
  prim_leave_default_mode(&callers);
  return end;
}

/* A queue is always waited for: its stream may hold the caller's kernels and graphs too. */
prim_status prim_finish(prim_context *ctx, const char *need) {
  prim_queue *queue = &ctx->queue;
  if (!queue->has_work && !queue->is_on)
    return PRIM_OK;
  PRIM_TRY(prim_refuse_in_capture(ctx, PRIM_ERROR_DEVICE, need));
  queue->has_work = false;
  prim_outcome end = wait_for_stream(ctx);
  if (end.status != PRIM_OK)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "a kernel failed on %s: %s", ctx->site->name,
                          end.cause);
  const prim_reports *reports = prim_reports_of(ctx->site);
  if (reports && reports->verdict.culprit.number && !queue->is_halted)
    prim_halt(ctx, &reports->verdict);
  return PRIM_OK;
}

prim_status prim_settle_queue(prim_context *ctx, const char *need) {
  PRIM_TRY(prim_finish(ctx, need));
  prim_deliver_results(ctx->site);
  return PRIM_OK;
}

prim_status prim_clear_way(prim_context *ctx, const char *need) {
  prim_queue *queue = &ctx->queue;
  if (!queue->is_on)
    return PRIM_OK;
  PRIM_TRY(prim_settle_queue(ctx, need));
  queue->waits = true;
  if (!queue->is_halted)
    return PRIM_OK;
  return queue->defers ? PRIM_HALTED
                       : prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                                        "nothing runs until prim_wait clears this failure: %.300s",
                                        queue->halt.message);
}

prim_status prim_end_work(prim_context *ctx) {
  if (!ctx->queue.waits)
    return PRIM_OK;
  if (ctx->queue.has_work)
    PRIM_TRY(prim_finish(ctx, "must wait"));
  return ctx->queue.is_halted ? PRIM_HALTED : PRIM_OK;
}

prim_status prim_await_hints(prim_context *ctx, prim_hints *hints) {
  prim_status status = prim_end_work(ctx);
  *hints = *prim_hints_of(ctx);
  *prim_hints_of(ctx) = (prim_hints){0};
  return status;
}

prim_status prim_report_halt(prim_context *ctx) {
  prim_site *site = ctx->site;
  ctx->queue.is_halted = false;
  if (site->gpu.block) {
    *prim_reports_of(site) = (prim_reports){0};
    PRIM_TRY(prim_zero(ctx, &site->gpu.block->is_halted, sizeof site->gpu.block->is_halted));
    PRIM_TRY(prim_finish(ctx, "must wait"));
  }
  memcpy(ctx->message, ctx->queue.halt.message, sizeof ctx->message);
  return ctx->queue.halt.status;
}

prim_status prim_status_after(prim_context *ctx, prim_status status) {
  if (status != PRIM_HALTED)
    return status;
  return ctx->queue.defers ? PRIM_OK : prim_report_halt(ctx);
}
