/* Scratch: one block, with the links between teams at its start and a call's pieces at its end.
 *
 * Links must hold nothing but older links, so each part keeps the largest size that it has had.
 * Calls can then alternate without zeroing anything, and so can the graphs that hold them. */
#include "scratch.h"

#include <prim/arch/compiler.h>

#include "failure.h"
#include "memory.h"
#include "queue.h"
#include "transfer.h"

prim_status prim_stop_if_measuring(prim_context *ctx) {
  if (!ctx->is_measuring)
    return PRIM_OK;
  return prim_call_fail(ctx, PRIM_MEASURED, "measured and not run, until prim_scratch_measure_end");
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

static size_t room_in(const prim_scratch *scratch) {
  size_t slack = -(uintptr_t)scratch->block.memory % PRIM_PIECE_ALIGNMENT;
  size_t bytes = scratch->block.bytes - PRIM_LESSER(slack, scratch->block.bytes);
  return bytes / PRIM_PIECE_ALIGNMENT * PRIM_PIECE_ALIGNMENT;
}

static const char wants_scratch[] = "needs more scratch: before the capture, make the same calls "
                                    "once, or reserve their scratch with prim_scratch_reserve";

static prim_status allocate(prim_context *ctx, prim_buffer *block, size_t bytes) {
  prim_site *site = ctx->site;
  prim_status status = prim_reserve(ctx, ctx->allocator, block, bytes, "scratch");
  ctx->lacks_memory = status != PRIM_OK;
  if (ctx->lacks_memory || bytes >= site->unobtainable)
    site->unobtainable = ctx->lacks_memory ? bytes : 0;
  return status;
}

/* A call that can do with less does not ask again for what was refused, nor risk a reservation. */
static prim_status grow(prim_context *ctx, size_t bytes) {
  prim_site *site = ctx->site;
  prim_scratch *scratch = &site->scratch;
  if (bytes <= scratch->block.bytes)
    return PRIM_OK;
  size_t held = prim_scratch_held(site);
  size_t kept = held - (scratch->is_captured ? 0 : scratch->block.bytes);
  if (bytes > ctx->scratch_limit - kept) {
    ctx->lacks_memory = true;
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY,
                          "%zu bytes of scratch are needed%s, but the context's limit is %zu",
                          bytes, kept ? " beside what graphs hold" : "", ctx->scratch_limit);
  }
  if (ctx->can_do_with_less && site->unobtainable && bytes >= site->unobtainable) {
    ctx->lacks_memory = true;
    return PRIM_ERROR_MEMORY;
  }
  PRIM_TRY(prim_refuse_in_capture(ctx, PRIM_ERROR_MEMORY, wants_scratch));
  PRIM_TRY(prim_finish(ctx, wants_scratch));
  if (scratch->is_captured)
    PRIM_TRY(prim_retire_scratch(ctx));
  prim_buffer larger = {0};
  if (ctx->can_do_with_less && scratch->is_reserved && bytes <= ctx->scratch_limit - held)
    PRIM_TRY(allocate(ctx, &larger, bytes));
  prim_release_buffer(&scratch->block);
  *scratch = (prim_scratch){.block = larger};
  return allocate(ctx, &scratch->block, bytes);
}

static prim_status zero_start(prim_context *ctx, size_t bytes) {
  prim_scratch *scratch = &ctx->site->scratch;
  PRIM_TRY(prim_refuse_in_capture(ctx, PRIM_ERROR_MEMORY, wants_scratch));
  scratch->clean_bytes = 0;
  PRIM_TRY(prim_zero(ctx, start_of(scratch), bytes));
  scratch->clean_bytes = bytes;
  return PRIM_OK;
}

/* Where graphs can be captured all of it is zeroed, since their calls may put links anywhere. */
prim_status prim_reserve_scratch(prim_context *ctx, size_t bytes) {
  prim_scratch *scratch = &ctx->site->scratch;
  PRIM_TRY(grow(ctx, bytes));
  if (bytes == 0 || scratch->is_reserved)
    return PRIM_OK;
  if (prim_queues_of(ctx) && !scratch->is_captured) {
    PRIM_TRY(zero_start(ctx, room_in(scratch)));
    scratch->parts = (prim_scratch_parts){0};
  }
  scratch->is_reserved = true;
  return prim_finish(ctx, wants_scratch);
}

/* Under a limit or a reservation, the parts shrink to the call's need before the block grows. */
static prim_scratch_parts parts_for(const prim_context *ctx, prim_scratch_parts need) {
  const prim_scratch *scratch = &ctx->site->scratch;
  size_t room = scratch->is_reserved ? scratch->block.bytes : ctx->scratch_limit;
  prim_scratch_parts grown = larger_parts(scratch->parts, need);
  return prim_bytes_for(grown) <= room || scratch->is_captured ? grown : need;
}

static prim_status lay_out(prim_context *ctx, prim_scratch_parts parts) {
  prim_scratch *scratch = &ctx->site->scratch;
  PRIM_TRY(grow(ctx, prim_bytes_for(parts)));
  if (parts.links < scratch->parts.links || parts.links > scratch->clean_bytes)
    PRIM_TRY(zero_start(ctx, parts.links));
  scratch->parts = parts;
  scratch->clean_bytes = PRIM_LESSER(scratch->clean_bytes, room_in(scratch) - parts.pieces);
  scratch->is_captured |= prim_is_capturing(ctx) && scratch->block.memory;
  return PRIM_OK;
}

static size_t bytes_of_links(size_t n_words) {
  return n_words ? prim_add_piece(PRIM_LINK_HEAD_BYTES, n_words, sizeof(uint64_t)) : 0;
}

static bool holds(prim_scratch_parts parts, prim_scratch_parts need) {
  return need.links <= parts.links && need.pieces <= parts.pieces;
}

prim_status prim_get_scratch(prim_context *ctx, prim_plan *plan) {
  size_t bytes = prim_add_piece(plan->bytes, plan->step_bytes, 1);
  prim_scratch_parts need = {bytes_of_links(plan->link_words),
                             prim_add_piece(ctx->bytes_in_use, bytes, 1)};
  if (ctx->is_measuring) {
    ctx->measured = larger_parts(ctx->measured, need);
    return prim_stop_if_measuring(ctx);
  }
  if (bytes == 0 && need.links == 0)
    return PRIM_OK;
  const prim_scratch *scratch = &ctx->site->scratch;
  if (ctx->bytes_in_use > 0 && !holds(scratch->parts, need)) /* growing would free those pieces */
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "a step wants scratch that was not planned");
  PRIM_TRY(lay_out(ctx, parts_for(ctx, need)));
  ctx->stats.peak_scratch = PRIM_GREATER(ctx->stats.peak_scratch, prim_bytes_for(need));

  char *end = start_of(scratch) + room_in(scratch) - ctx->bytes_in_use;
  for (unsigned i = 0; plan->wanted >> i; i++)
    if (plan->wanted >> i & 1)
      plan->pieces[i] = end - plan->ends[i];
  return PRIM_OK;
}

prim_relay prim_relay_of(const prim_context *ctx, size_t tiles) {
  const prim_scratch *scratch = &ctx->site->scratch;
  return (prim_relay){(void *)(start_of(scratch) + PRIM_LINK_HEAD_BYTES),
                      (scratch->parts.links - PRIM_LINK_HEAD_BYTES) / sizeof(uint64_t),
                      (uint32_t)tiles};
}
