/* Device memory for callers that have no offload compiler. */
#include "lib/context/choice.h"
#include "lib/context/memory.h"
#include "lib/context/site.h"
#include "lib/locate/blocks.h"
#include "lib/run/checks.h"
#include "queue.h"

/* A default context ends with its thread, which is no reason for its blocks to go. */
static prim_status add_block(prim_context *ctx, size_t bytes, void **memory) {
  prim_buffer block = {0};
  PRIM_TRY(prim_reserve(ctx, ctx->allocator, &block, bytes, "the caller"));
  if (!prim_add_block(block, ctx->is_default ? NULL : ctx)) {
    prim_release_buffer(&block);
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "out of host memory");
  }
  *memory = block.memory;
  return PRIM_OK;
}

prim_status prim_alloc(prim_context *ctx, size_t bytes, void **memory) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_alloc"));
  PRIM_TRY(prim_check_pointer(ctx, "memory", (void *)memory));
  *memory = NULL;
  if (bytes == 0)
    return PRIM_OK;
  PRIM_TRY(prim_enter_own_device(ctx));
  prim_status status = add_block(ctx, bytes, memory);
  prim_leave(ctx);
  return status;
}

prim_status prim_free(prim_context *ctx, void *memory) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_free"));
  if (memory)
    PRIM_TRY(prim_drain(ctx));
  if (memory && !prim_free_block(memory))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "memory (%p) is not from prim_alloc, or is already freed", memory);
  return PRIM_OK;
}
