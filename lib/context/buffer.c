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

static void *allocate(const prim_context *ctx, size_t bytes) {
  if (bytes > PTRDIFF_MAX)
    return NULL;
  if (ctx->device != PRIM_HOST)
    return prim_runtime_alloc(ctx->device, bytes);
  void *memory;
  return posix_memalign(&memory, PRIM_PIECE_ALIGNMENT, bytes) == 0 ? memory : NULL;
}

void prim_buffer_release(prim_context *ctx, prim_buffer *buffer) {
  if (ctx->device == PRIM_HOST)
    free(buffer->memory);
  else if (buffer->memory)
    prim_runtime_free(ctx->device, buffer->memory);
  *buffer = (prim_buffer){0};
}

prim_status prim_buffer_reserve(prim_context *ctx, prim_buffer *buffer, size_t bytes,
                                const char *purpose) {
  if (bytes <= buffer->bytes)
    return PRIM_OK;
  prim_buffer_release(ctx, buffer); /* first, since the device may not hold both */
  buffer->memory = allocate(ctx, bytes);
  if (!buffer->memory)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "out of memory on %s: %zu bytes for %s",
                          ctx->name, bytes, purpose);
  buffer->bytes = bytes;
  ctx->stats.allocations++;
  return PRIM_OK;
}

/* Releases a buffer that it cannot zero. */
prim_status prim_buffer_zero(prim_context *ctx, prim_buffer *buffer) {
  static char zeros[1 << 20];
  prim_status status = PRIM_OK;
  for (size_t done = 0; done < buffer->bytes && status == PRIM_OK; done += sizeof zeros) {
    size_t left = buffer->bytes - done;
    status =
        prim_upload(ctx, zeros, left < sizeof zeros ? left : sizeof zeros, buffer->memory + done);
  }
  if (status != PRIM_OK)
    prim_buffer_release(ctx, buffer);
  return status;
}
