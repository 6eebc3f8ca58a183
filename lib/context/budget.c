/* A program's say over its context's memory: the allocator, and measuring and bounding scratch. */
#include "context.h"

#include "lib/calls/checks.h"

static void release_scratch(prim_context *ctx) {
  prim_buffer_release(ctx, &ctx->scratch.block);
  ctx->scratch = (prim_scratch){0};
}

void prim_release_working_memory(prim_context *ctx) {
  release_scratch(ctx);
  prim_buffer_release(ctx, &ctx->staging);
  prim_buffer_release(ctx, &ctx->pinned);
}

prim_status prim_context_set_allocator(prim_context *ctx, const prim_allocator *allocator) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_set_allocator"));
  if (allocator && (!allocator->allocate || !allocator->release))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "allocator's %s function is NULL",
                          allocator->allocate ? "release" : "allocate");
  prim_release_working_memory(ctx);
  ctx->allocator = allocator ? *allocator : prim_own_allocator;
  return PRIM_OK;
}

bool prim_call_is_measuring(const prim_context *ctx) { return ctx->is_measuring; }

prim_status prim_stop_if_measuring(prim_context *ctx) {
  if (!ctx->is_measuring)
    return PRIM_OK;
  if (ctx->outer.is_rehearsing) /* the last error stands */
    return PRIM_MEASURED;
  return prim_call_fail(ctx, PRIM_MEASURED, "measured and not run, until prim_scratch_measure_end");
}

prim_status prim_scratch_measure_begin(prim_context *ctx) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_measure_begin"));
  if (ctx->is_measuring)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "ctx is measuring already");
  ctx->is_measuring = true;
  ctx->measured = (prim_scratch_parts){0};
  return PRIM_OK;
}

prim_status prim_scratch_measure_end(prim_context *ctx, size_t *bytes) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_measure_end"));
  PRIM_TRY(prim_check_scalar(ctx, "bytes", bytes));
  if (!ctx->is_measuring)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "ctx is not measuring: call prim_scratch_measure_begin first");
  ctx->is_measuring = false;
  *bytes = prim_bytes_for(ctx->measured);
  return PRIM_OK;
}

prim_status prim_scratch_reserve(prim_context *ctx, size_t bytes) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_reserve"));
  PRIM_TRY(prim_grow_scratch(ctx, bytes));
  ctx->scratch.is_reserved |= bytes > 0;
  return PRIM_OK;
}

prim_status prim_scratch_set_limit(prim_context *ctx, size_t bytes) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_set_limit"));
  if (ctx->scratch.block.bytes > bytes)
    release_scratch(ctx);
  ctx->scratch_limit = bytes;
  return PRIM_OK;
}

prim_status prim_scratch_release(prim_context *ctx) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_release"));
  prim_release_working_memory(ctx);
  return PRIM_OK;
}
