/* PRIM_LOG's lines. Each is one write, so that those of threads and ranks do not mix. */
#include "context.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

void prim_log_creation(const prim_context *ctx) {
  fprintf(stderr, "prim: %s on %s: %s\n", ctx->call_name, ctx->name, ctx->reason);
}

void prim_log_begin(prim_context *ctx) {
  ctx->log.items = 0;
  ctx->log.before = ctx->stats;
  ctx->log.start = microseconds();
}

void prim_log_end(const prim_context *ctx) {
  const prim_log *log = &ctx->log;
  double time = microseconds() - log->start;
  fprintf(stderr,
          "prim: %s on %s: items=%zu launches=%" PRIu64 " bytes_staged=%" PRIu64 " us=%.1f\n",
          ctx->call_name, ctx->name, log->items, ctx->stats.launches - log->before.launches,
          ctx->stats.bytes_staged - log->before.bytes_staged, time);
}

void prim_log_failure(const prim_context *ctx, prim_status status) {
  fprintf(stderr, "prim: %s: status=%d\n", ctx->message, (int)status);
}
