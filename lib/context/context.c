/* Creating, describing and destroying a context. */
#include "context.h"

#include <stdlib.h>

#include "environment.h"
#include "lib/calls/checks.h"
#include "lib/host/kernels.h"
#include "lib/host/threads.h"

/* Stands in when there is no memory even for a context. Nothing writes to it. */
static prim_context out_of_memory = {
    .creation = PRIM_ERROR_MEMORY,
    .message = "prim_context_create: out of host memory",
};

static prim_status set_up(prim_context *ctx, int device) {
  PRIM_TRY(prim_read_environment(ctx, &device));
  unsigned known = PRIM_DEVICE_POINTERS | PRIM_REQUIRE_MAPPED | PRIM_REQUIRE_GPU;
  if (ctx->flags & ~known)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "flags has the unknown bits %#x",
                          ctx->flags & ~known);
  if (ctx->flags & PRIM_DEVICE_POINTERS && ctx->flags & PRIM_REQUIRE_MAPPED)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "flags has both PRIM_DEVICE_POINTERS and PRIM_REQUIRE_MAPPED, but device "
                          "addresses are not mapped");
  PRIM_TRY(prim_choose_vectors(ctx));
  PRIM_TRY(prim_device_open(ctx, device));
  if (ctx->log.is_on)
    prim_log_creation(ctx);
  return PRIM_OK;
}

prim_status prim_context_create(prim_context **ctx, int device, unsigned flags) {
  if (!ctx)
    return PRIM_ERROR_ARGUMENT;
  prim_context *created = malloc(sizeof *created);
  *ctx = created ? created : &out_of_memory;
  if (created) {
    *created = (prim_context){.flags = flags,
                              .device = PRIM_HOST,
                              .allocator = prim_own_allocator,
                              .scratch_limit = PRIM_NO_LIMIT,
                              .call_name = "prim_context_create"};
    created->creation = set_up(created, device);
    created->stats = (prim_stats){0};
  }
  return (*ctx)->creation;
}

void prim_context_destroy(prim_context *ctx) {
  if (!ctx || ctx == &out_of_memory)
    return;
  prim_free_allocations(ctx);
  prim_release_working_memory(ctx);
  prim_device_close(ctx);
  free(ctx);
}

const char *prim_last_error(prim_context *ctx) { return prim_context_or_default(ctx)->message; }

prim_status prim_context_set_threads(prim_context *ctx, int host_threads) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_set_threads"));
  if (host_threads < 0 || host_threads > PRIM_MOST_HOST_THREADS)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "host_threads is %d, outside 0 to %d",
                          host_threads, PRIM_MOST_HOST_THREADS);
  ctx->host_threads = host_threads;
  return PRIM_OK;
}

prim_status prim_context_info(prim_context *ctx, prim_info *info) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_info"));
  PRIM_TRY(prim_check_scalar(ctx, "info", info));
  *info = (prim_info){.backend = ctx->gpu.traits.backend,
                      .device = ctx->device,
                      .lanes = (int)ctx->gpu.traits.lanes,
                      .host_threads = prim_host_threads(ctx),
                      .name = ctx->name,
                      .reason = ctx->reason};
  return PRIM_OK;
}

prim_status prim_context_stats(prim_context *ctx, prim_stats *stats) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_stats"));
  PRIM_TRY(prim_check_scalar(ctx, "stats", stats));
  *stats = ctx->stats;
  return PRIM_OK;
}

prim_status prim_context_reset_stats(prim_context *ctx) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_reset_stats"));
  ctx->stats = (prim_stats){0};
  return PRIM_OK;
}
