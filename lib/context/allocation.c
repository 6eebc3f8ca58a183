/* Device memory for callers that have no offload compiler. */
#include "context.h"

#include <stdlib.h>

#include "lib/calls/checks.h"

const prim_buffer *prim_allocation_holding(const prim_context *ctx, const void *byte) {
  for (const prim_allocation *block = ctx->allocations; block; block = block->next)
    if ((uintptr_t)byte - (uintptr_t)block->buffer.memory < block->buffer.bytes)
      return &block->buffer;
  return NULL;
}

static void unlink_and_free(prim_context *ctx, prim_allocation **link) {
  prim_allocation *block = *link;
  *link = block->next;
  prim_buffer_release(ctx, &block->buffer);
  free(block);
}

void prim_free_allocations(prim_context *ctx) {
  while (ctx->allocations)
    unlink_and_free(ctx, &ctx->allocations);
}

prim_status prim_alloc(prim_context *ctx, size_t bytes, void **memory) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_alloc"));
  PRIM_TRY(prim_check_scalar(ctx, "memory", (void *)memory));
  *memory = NULL;
  if (bytes == 0)
    return PRIM_OK;
  prim_allocation *block = malloc(sizeof *block);
  if (!block)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "out of host memory");
  *block = (prim_allocation){.next = ctx->allocations};
  ctx->allocations = block;
  prim_status status = prim_buffer_reserve(ctx, &block->buffer, bytes, "the caller");
  *memory = block->buffer.memory;
  if (status != PRIM_OK)
    unlink_and_free(ctx, &ctx->allocations);
  return status;
}

prim_status prim_free(prim_context *ctx, void *memory) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_free"));
  if (!memory)
    return PRIM_OK;
  prim_allocation **link = &ctx->allocations;
  while (*link && (*link)->buffer.memory != memory)
    link = &(*link)->next;
  if (!*link)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "memory (%p) is not from this context's prim_alloc, or is already freed",
                          memory);
  unlink_and_free(ctx, link);
  return PRIM_OK;
}

/* Checks both ends of a copy, and counts it. */
static prim_status begin_copy(prim_context **ctx, const char *name, const void *from, size_t bytes,
                              void *to, const void *host_end) {
  PRIM_TRY(prim_call_begin(ctx, name));
  prim_operand ends[] = {prim_items("from", from, bytes, 1, PRIM_READ),
                         prim_items("to", to, bytes, 1, PRIM_WRITE)};
  PRIM_TRY(prim_check_operands(*ctx, ends, PRIM_COUNT_OF(ends)));
  PRIM_TRY(prim_stop_if_measuring(*ctx));
  if (!(*ctx)->outer.is_open)
    (*ctx)->log.items = bytes;
  if ((*ctx)->device == PRIM_HOST || bytes == 0)
    return PRIM_OK;
  if (prim_allocation_holding(*ctx, host_end))
    return prim_call_fail(*ctx, PRIM_ERROR_ARGUMENT,
                          "%s is device memory: the order is from, bytes, to",
                          host_end == from ? "from" : "to");
  (*ctx)->stats.bytes_staged += bytes;
  return PRIM_OK;
}

prim_status prim_copy_to_device(prim_context *ctx, const void *from, size_t bytes, void *to) {
  PRIM_TRY(begin_copy(&ctx, "prim_copy_to_device", from, bytes, to, from));
  return prim_call_end(ctx, prim_upload(ctx, from, bytes, to));
}

prim_status prim_copy_to_host(prim_context *ctx, const void *from, size_t bytes, void *to) {
  PRIM_TRY(begin_copy(&ctx, "prim_copy_to_host", from, bytes, to, to));
  return prim_call_end(ctx, prim_download(ctx, from, bytes, to));
}
