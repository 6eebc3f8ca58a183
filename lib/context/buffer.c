/* Memory on the context's device. Every allocation of the library comes through here. */
#include "context.h"

#include <stdlib.h>

#include "lib/runtime/runtime.h"

/* The offset that follows a piece at `offset`, or SIZE_MAX if that overflows. */
size_t prim_add_piece(size_t offset, size_t count, size_t item_size) {
  size_t bytes, end;
  if (__builtin_mul_overflow(count, item_size, &bytes) ||
      __builtin_add_overflow(offset, bytes, &end) ||
      __builtin_add_overflow(end, PRIM_PIECE_ALIGNMENT - 1, &end))
    return SIZE_MAX;
  return end / PRIM_PIECE_ALIGNMENT * PRIM_PIECE_ALIGNMENT;
}

static void *allocate(void *pool, size_t bytes, int device) {
  if (device != PRIM_HOST)
    return prim_runtime_alloc(device, bytes);
  void *memory;
  return posix_memalign(&memory, PRIM_PIECE_ALIGNMENT, bytes) == 0 ? memory : NULL;
}

static void release(void *pool, void *memory, size_t bytes, int device) {
  if (device == PRIM_HOST)
    free(memory);
  else
    prim_runtime_free(device, memory);
}

const prim_allocator prim_own_allocator = {allocate, release, NULL};

void prim_buffer_release(prim_context *ctx, prim_buffer *buffer) {
  if (buffer->memory)
    buffer->source.release(buffer->source.pool, buffer->memory, buffer->bytes, ctx->device);
  *buffer = (prim_buffer){0};
}

prim_status prim_buffer_reserve(prim_context *ctx, prim_buffer *buffer, size_t bytes,
                                const char *purpose) {
  return prim_buffer_reserve_from(ctx, ctx->allocator, buffer, bytes, purpose);
}

prim_status prim_buffer_reserve_from(prim_context *ctx, prim_allocator source, prim_buffer *buffer,
                                     size_t bytes, const char *purpose) {
  enum { LEAST_ALIGNMENT = 16 };
  if (bytes <= buffer->bytes)
    return PRIM_OK;
  prim_buffer_release(ctx, buffer); /* first, since the device may not hold both */
  char *memory = bytes <= PTRDIFF_MAX ? source.allocate(source.pool, bytes, ctx->device) : NULL;
  if (!memory)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "out of memory on %s: %zu bytes for %s",
                          ctx->name, bytes, purpose);
  *buffer = (prim_buffer){memory, bytes, source};
  if ((uintptr_t)memory % LEAST_ALIGNMENT) {
    prim_buffer_release(ctx, buffer);
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY,
                          "the allocator's memory for %s is not aligned to %d bytes", purpose,
                          LEAST_ALIGNMENT);
  }
  ctx->stats.allocations++;
  return PRIM_OK;
}
