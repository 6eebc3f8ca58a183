/* What a program may ask of a context, or set on it. */
#include <stdio.h>

#include "lib/context/choice.h"
#include "lib/context/default.h"
#include "lib/context/site.h"
#include "lib/host/threads.h"
#include "lib/run/checks.h"

const char *prim_last_error(prim_context *ctx) { return prim_context_or_default(ctx)->message; }

const char *prim_host_vectors(prim_context *ctx) {
  return prim_name_of_vectors(&prim_context_or_default(ctx)->host);
}

prim_status prim_context_set_threads(prim_context *ctx, int host_threads) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_set_threads"));
  if (host_threads < 0 || host_threads > PRIM_MOST_HOST_THREADS)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "host_threads is %d, outside 0 to %d",
                          host_threads, PRIM_MOST_HOST_THREADS);
  ctx->host.threads = host_threads;
  return PRIM_OK;
}

static const char *full_reason(prim_context *ctx) {
  if (!ctx->queue.is_on || ctx->site->device == PRIM_HOST)
    return ctx->reason;
  const char *why =
      prim_queues_of(ctx) ? ctx->queue.why_waits : prim_start_runtime()->why_no_queues;
  if (!why)
    return ctx->reason;
  snprintf(ctx->full_reason, sizeof ctx->full_reason, "%s; %s wait, since %s", ctx->reason,
           prim_queues_of(ctx) ? "the program's own kernels" : "its calls", why);
  return ctx->full_reason;
}

prim_status prim_context_info(prim_context *ctx, prim_info *info) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_info"));
  PRIM_TRY(prim_check_pointer(ctx, "info", info));
  if (prim_roams(ctx)) {
    PRIM_TRY(prim_enter_own_device(ctx));
    prim_leave(ctx);
  }
  const prim_site *site = ctx->site;
  *info = (prim_info){.backend = site->gpu.traits.backend,
                      .device = site->device,
                      .lanes = (int)site->gpu.traits.lanes,
                      .host_threads = prim_host_threads(ctx),
                      .name = site->name,
                      .reason = full_reason(ctx)};
  return PRIM_OK;
}

prim_status prim_context_stats(prim_context *ctx, prim_stats *stats) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_stats"));
  PRIM_TRY(prim_check_pointer(ctx, "stats", stats));
  *stats = ctx->stats;
  return PRIM_OK;
}

prim_status prim_context_reset_stats(prim_context *ctx) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_reset_stats"));
  ctx->stats = (prim_stats){0};
  return PRIM_OK;
}
