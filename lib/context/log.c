/* Each line is one write, so that those of threads and ranks do not mix. */
#include "log.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

void prim_log_site(prim_context *ctx) {
  if (ctx->log.is_on && !ctx->site->is_logged)
    fprintf(stderr, "prim: prim_context_create on %s: %s\n", ctx->site->name, ctx->reason);
  ctx->site->is_logged = true;
}

void prim_log_begin(prim_context *ctx) {
  if (ctx->log.is_on)
    ctx->log = (prim_log){true, ctx->stats, microseconds()};
}

void prim_log_end(const prim_context *ctx, size_t items) {
  const prim_log *log = &ctx->log;
  if (log->is_on)
    fprintf(stderr,
            "prim: %s on %s: items=%zu launches=%" PRIu64 " bytes_staged=%" PRIu64 " us=%.1f\n",
            ctx->call_name, ctx->site->name, items, ctx->stats.launches - log->before.launches,
            ctx->stats.bytes_staged - log->before.bytes_staged, microseconds() - log->start);
}

void prim_log_failure(const prim_context *ctx, prim_status status) {
  if (ctx->log.is_on)
    fprintf(stderr, "prim: %s: status=%d\n", ctx->message, (int)status);
}
