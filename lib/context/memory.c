#include "memory.h"

#include <stdlib.h>

size_t prim_add_piece(size_t offset, size_t count, size_t item_size) {
  size_t bytes, end;
  if (__builtin_mul_overflow(count, item_size, &bytes) ||
      __builtin_add_overflow(offset, bytes, &end) ||
      __builtin_add_overflow(end, PRIM_PIECE_ALIGNMENT - 1, &end))
    return SIZE_MAX;
  return end / PRIM_PIECE_ALIGNMENT * PRIM_PIECE_ALIGNMENT;
}

prim_status prim_reserve(prim_context *ctx, prim_allocator source, prim_buffer *buffer,
                         size_t bytes, const char *purpose) {
  enum { LEAST_ALIGNMENT = 16 };
  if (bytes <= buffer->bytes)
    return PRIM_OK;
  prim_release_buffer(buffer); /* first, since the device may not hold both */
  *buffer = prim_take_buffer(source, ctx->site->device, bytes);
  if (!buffer->memory)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "out of memory on %s: %zu bytes for %s",
                          ctx->site->name, bytes, purpose);
  if ((uintptr_t)buffer->memory % LEAST_ALIGNMENT) {
    prim_release_buffer(buffer);
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY,
                          "the allocator's memory for %s is not aligned to %d bytes", purpose,
                          LEAST_ALIGNMENT);
  }
  ctx->stats.allocations++;
  return PRIM_OK;
}

prim_status prim_retire_scratch(prim_context *ctx) {
  prim_site *site = ctx->site;
  prim_retired_block *retired = malloc(sizeof *retired);
  if (!retired)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "out of host memory");
  *retired = (prim_retired_block){site->retired, site->scratch.block};
  site->retired = retired;
  site->scratch = (prim_scratch){0};
  return PRIM_OK;
}

size_t prim_scratch_held(const prim_site *site) {
  size_t bytes = site->scratch.block.bytes;
  for (const prim_retired_block *retired = site->retired; retired; retired = retired->next)
    bytes += retired->block.bytes;
  return bytes;
}

void prim_release_scratch(prim_site *site) {
  while (site->retired) {
    prim_retired_block *retired = site->retired;
    site->retired = retired->next;
    prim_release_buffer(&retired->block);
    free(retired);
  }
  site->unobtainable = 0;
  prim_release_buffer(&site->scratch.block);
  site->scratch = (prim_scratch){0};
}

void prim_release_working_memory(prim_site *site) {
  prim_release_scratch(site);
  prim_release_buffer(&site->staging);
  prim_release_buffer(&site->messages);
}
