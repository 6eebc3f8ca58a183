/* Scratch: one block that holds the links between teams, and then the pieces that a call carves.
 *
 * Links must hold nothing but older links, so each part keeps the largest size that it has had.
 * Calls can then alternate without zeroing anything. */
#include "scratch.h"

#include <string.h>

#include <prim/arch/compiler.h>

#include "memory.h"
#include "transfer.h"

void prim_begin_plan(prim_context *ctx) {
  ctx->plan.n_pieces = ctx->plan.link_words = 0;
  ctx->plan.bytes = ctx->outer.kept_bytes;
}

prim_status prim_stop_if_measuring(prim_context *ctx) {
  if (!ctx->is_measuring)
    return PRIM_OK;
  if (ctx->outer.is_rehearsing) /* the last error stands */
    return PRIM_MEASURED;
  return prim_call_fail(ctx, PRIM_MEASURED, "measured and not run, until prim_scratch_measure_end");
}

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
  ctx->plan.link_words = PRIM_GREATER(ctx->plan.link_words, n_words);
}

/* The slack lets the parts be aligned whatever the allocator gives. */
size_t prim_bytes_for(prim_scratch_parts parts) {
  size_t bytes = prim_add_piece(parts.links, parts.pieces, 1);
  return bytes ? prim_add_piece(bytes, 1, PRIM_PIECE_ALIGNMENT) : 0;
}

static prim_scratch_parts larger_parts(prim_scratch_parts a, prim_scratch_parts b) {
  return (prim_scratch_parts){PRIM_GREATER(a.links, b.links), PRIM_GREATER(a.pieces, b.pieces)};
}

static char *start_of(const prim_scratch *scratch) {
  char *memory = scratch->block.memory;
  return memory ? memory + -(uintptr_t)memory % PRIM_PIECE_ALIGNMENT : NULL;
}

prim_status prim_grow_scratch(prim_context *ctx, size_t bytes) {
  prim_scratch *scratch = &ctx->site->scratch;
  if (bytes > ctx->scratch_limit)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY,
                          "%zu bytes of scratch are needed, but the context's limit is %zu", bytes,
                          ctx->scratch_limit);
  if (bytes <= scratch->block.bytes)
    return PRIM_OK;
  *scratch = (prim_scratch){.block = scratch->block};
  return prim_reserve(ctx, ctx->allocator, &scratch->block, bytes, "scratch");
}

/* Under a limit or a reservation, the parts shrink to the call's need before the block grows. */
static prim_scratch_parts parts_for(const prim_context *ctx, prim_scratch_parts need) {
  const prim_scratch *scratch = &ctx->site->scratch;
  size_t room = scratch->is_reserved ? scratch->block.bytes : ctx->scratch_limit;
  prim_scratch_parts grown = larger_parts(scratch->parts, need);
  return prim_bytes_for(grown) <= room ? grown : need;
}

/* Links start zeroed, which is no launch's epoch. They are zeroed again long before epochs could
 * wrap, since no call makes 2^30 launches. */
static prim_status lay_out(prim_context *ctx, prim_scratch_parts parts) {
  prim_scratch *scratch = &ctx->site->scratch;
  PRIM_TRY(prim_grow_scratch(ctx, prim_bytes_for(parts)));
  if (parts.links > scratch->parts.links || scratch->epoch > INT32_MAX) {
    scratch->parts.links = scratch->epoch = 0;
    PRIM_TRY(prim_zero(ctx, start_of(scratch), parts.links));
  }
  scratch->parts = parts;
  return PRIM_OK;
}

prim_status prim_scratch_get(prim_context *ctx) {
  prim_scratch_plan *plan = &ctx->plan;
  prim_scratch_parts need = {prim_add_piece(0, plan->link_words, sizeof(uint64_t)), plan->bytes};
  size_t n_pieces = plan->n_pieces;
  plan->n_pieces = plan->bytes = plan->link_words = 0;
  if (ctx->is_measuring) {
    ctx->measured = larger_parts(ctx->measured, need);
    return prim_stop_if_measuring(ctx);
  }
  PRIM_TRY(lay_out(ctx, parts_for(ctx, need)));
  ctx->stats.peak_scratch = PRIM_GREATER(ctx->stats.peak_scratch, prim_bytes_for(need));

  char *first = need.pieces ? start_of(&ctx->site->scratch) + ctx->site->scratch.parts.links : NULL;
  for (size_t i = 0; i < n_pieces; i++) {
    void *piece = first ? first + plan->pieces[i].offset : NULL;
    memcpy(plan->pieces[i].pointer, (const void *)&piece, sizeof piece);
  }
  return PRIM_OK;
}

prim_links prim_renew_links(prim_context *ctx) {
  return (prim_links){(uint64_t *)(void *)start_of(&ctx->site->scratch),
                      ctx->site->scratch.epoch += 2};
}
