/* Creating and destroying a context. */
#include "lifetime.h"

#include <stdlib.h>

#include "choice.h"
#include "environment.h"
#include "lib/locate/blocks.h"
#include "site.h"
#include "stream.h"

/* Stands in when there is no memory even for a context. Nothing writes to it. */
static prim_context out_of_memory = {
    .creation = PRIM_ERROR_MEMORY,
    .message = "prim_context_create: out of host memory",
};

static prim_status set_up(prim_context *ctx) {
  PRIM_TRY(prim_read_environment(ctx));
  unsigned known = PRIM_DEVICE_POINTERS | PRIM_REQUIRE_MAPPED | PRIM_REQUIRE_GPU | PRIM_QUEUED;
  if (ctx->flags & ~known)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "flags has the unknown bits %#x",
                          ctx->flags & ~known);
  if (ctx->flags & PRIM_DEVICE_POINTERS && ctx->flags & PRIM_REQUIRE_MAPPED)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "flags has both PRIM_DEVICE_POINTERS and PRIM_REQUIRE_MAPPED, but device "
                          "addresses are not mapped");
  if (ctx->is_default)
    return PRIM_OK;
  ctx->queue.is_on = ctx->queue.wants_own_stream = ctx->flags & PRIM_QUEUED;
  PRIM_TRY(prim_enter_first_device(ctx));
  prim_leave(ctx);
  return PRIM_OK;
}

static prim_context *create(int device, unsigned flags, bool is_default) {
  prim_context *ctx = malloc(sizeof *ctx);
  if (!ctx)
    return &out_of_memory;
  *ctx = (prim_context){.flags = flags,
                        .asked = device,
                        .is_default = is_default,
                        .host_site = prim_site_on_host(),
                        .site = &ctx->host_site,
                        .allocator = prim_own_allocator,
                        .scratch_limit = PRIM_NO_LIMIT,
                        .queue.call = 1,
                        .call_name = "prim_context_create"};
  ctx->creation = set_up(ctx);
  return ctx;
}

prim_context *prim_create_default_context(void) { return create(PRIM_DEFAULT_DEVICE, 0, true); }

prim_status prim_context_create(prim_context **ctx, int device, unsigned flags) {
  if (!ctx)
    return PRIM_ERROR_ARGUMENT;
  *ctx = create(device, flags, false);
  return (*ctx)->creation;
}

void prim_context_destroy(prim_context *ctx) {
  if (!ctx || ctx == &out_of_memory)
    return;
  prim_close_streams(ctx);
  prim_free_blocks_of(ctx);
  prim_close_sites(ctx);
  free(ctx);
}
