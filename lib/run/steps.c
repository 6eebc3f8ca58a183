#include "steps.h"

#include "lib/context/memory.h"
#include "lib/context/transfer.h"
#include "lib/host/threads.h"

void prim_steps_rehearse(prim_context *ctx) {
  ctx->outer.plan = ctx->plan;
  ctx->outer.is_measuring = ctx->is_measuring;
  ctx->outer.measured = ctx->measured;
  ctx->outer.is_rehearsing = ctx->is_measuring = true;
  ctx->measured = (prim_scratch_parts){0};
}

prim_status prim_steps_get_scratch(prim_context *ctx, prim_status rehearsal) {
  prim_scratch_parts for_steps = ctx->measured;
  ctx->outer.is_rehearsing = false;
  ctx->plan = ctx->outer.plan;
  ctx->is_measuring = ctx->outer.is_measuring;
  ctx->measured = ctx->outer.measured;
  if (rehearsal != PRIM_OK && rehearsal != PRIM_MEASURED)
    return rehearsal;
  ctx->outer.kept_bytes = ctx->plan.bytes;
  ctx->plan.bytes = prim_add_piece(ctx->plan.bytes, for_steps.pieces, 1);
  if (for_steps.links)
    prim_scratch_want_links(ctx, (for_steps.links - PRIM_LINK_HEAD_BYTES) / sizeof(uint64_t));
  return prim_scratch_get(ctx);
}

prim_status prim_steps_pin(prim_context *ctx, size_t bytes, char **memory) {
  prim_site *site = ctx->site;
  PRIM_TRY(prim_reserve(ctx, site->device == PRIM_HOST ? ctx->allocator : prim_pinning_allocator,
                        &site->messages, bytes, "messages"));
  *memory = site->messages.memory;
  return PRIM_OK;
}

prim_status prim_steps_copy(prim_context *ctx, const void *from, size_t bytes, void *to) {
  if (prim_call_is_on_gpu(ctx))
    return prim_transfer(ctx, PRIM_ON_DEVICE, from, bytes, to);
  if (bytes > 0)
    prim_copy_in_shares(ctx, from, bytes, to);
  return PRIM_OK;
}
