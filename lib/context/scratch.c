/* Scratch: one block that a call carves into pieces, and the links between teams. */
#include "context.h"

#include <string.h>

void prim_scratch_want(prim_context *ctx, void *pointer, size_t count, size_t item_size) {
  prim_scratch_plan *plan = &ctx->plan;
  if (plan->n_pieces == PRIM_MOST_PIECES) {
    plan->bytes = SIZE_MAX;
    return;
  }
  plan->pieces[plan->n_pieces].pointer = pointer;
  plan->pieces[plan->n_pieces++].offset = plan->bytes;
  plan->bytes = prim_add_piece(plan->bytes, count, item_size);
}

void prim_scratch_want_links(prim_context *ctx, size_t n_words) {
  if (ctx->plan.link_words < n_words)
    ctx->plan.link_words = n_words;
}

/* Links start zeroed, which is no launch's epoch. They are zeroed again long before epochs could
 * wrap, since no call makes 2^30 launches. */
static prim_status reserve_links(prim_context *ctx, size_t bytes) {
  if (bytes <= ctx->links.bytes && ctx->epoch <= INT32_MAX)
    return PRIM_OK;
  PRIM_TRY(prim_buffer_reserve(ctx, &ctx->links, bytes, "scratch"));
  ctx->epoch = 0;
  return prim_buffer_zero(ctx, &ctx->links);
}

prim_status prim_scratch_get(prim_context *ctx) {
  prim_scratch_plan *plan = &ctx->plan;
  size_t link_bytes = prim_add_piece(0, plan->link_words, sizeof(uint64_t));
  /* The slack lets pieces be aligned whatever the runtime's allocator gives. */
  size_t bytes = plan->bytes ? prim_add_piece(plan->bytes, 1, PRIM_PIECE_ALIGNMENT) : 0;
  PRIM_TRY(prim_buffer_reserve(ctx, &ctx->scratch, bytes, "scratch"));
  PRIM_TRY(reserve_links(ctx, link_bytes));
  if (ctx->stats.peak_scratch < bytes + link_bytes)
    ctx->stats.peak_scratch = bytes + link_bytes;

  size_t slack = -(uintptr_t)ctx->scratch.memory % PRIM_PIECE_ALIGNMENT;
  for (size_t i = 0; i < plan->n_pieces; i++) {
    void *piece = bytes ? ctx->scratch.memory + slack + plan->pieces[i].offset : NULL;
    memcpy(plan->pieces[i].pointer, (const void *)&piece, sizeof piece);
  }
  plan->n_pieces = plan->bytes = plan->link_words = 0;
  return PRIM_OK;
}

prim_links prim_renew_links(prim_context *ctx) {
  return (prim_links){(uint64_t *)(void *)ctx->links.memory, ctx->epoch += 2};
}
