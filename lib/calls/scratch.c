/* A program's say over its context's memory: the allocator, and measuring and bounding scratch. */
#include "lib/context/scratch.h"
#include "lib/context/choice.h"
#include "lib/context/memory.h"
#include "lib/context/site.h"
#include "lib/run/checks.h"
#include "queue.h"

static prim_status release_everywhere(prim_context *ctx) {
  PRIM_TRY(prim_drain(ctx));
  for (prim_site *site = &ctx->host_site; site; site = site->next)
    prim_release_working_memory(site);
  return PRIM_OK;
}

prim_status prim_context_set_allocator(prim_context *ctx, const prim_allocator *allocator) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_context_set_allocator"));
  if (allocator && (!allocator->allocate || !allocator->release))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "allocator's %s function is NULL",
                          allocator->allocate ? "release" : "allocate");
  PRIM_TRY(release_everywhere(ctx));
  ctx->allocator = allocator ? *allocator : prim_own_allocator;
  return PRIM_OK;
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
  PRIM_TRY(prim_check_pointer(ctx, "bytes", bytes));
  if (!ctx->is_measuring)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "ctx is not measuring: call prim_scratch_measure_begin first");
  ctx->is_measuring = false;
  *bytes = prim_bytes_for(ctx->measured);
  return PRIM_OK;
}

prim_status prim_scratch_reserve(prim_context *ctx, size_t bytes) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_reserve"));
  PRIM_TRY(prim_enter_own_device(ctx));
  prim_status status = prim_reserve_scratch(ctx, bytes);
  prim_leave(ctx);
  return status;
}

prim_status prim_scratch_set_limit(prim_context *ctx, size_t bytes) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_set_limit"));
  prim_site *site = &ctx->host_site;
  do {
    if (prim_scratch_held(site) > bytes) {
      PRIM_TRY(prim_drain(ctx));
      prim_release_scratch(site);
    }
    site = site->next;
  } while (site);
  ctx->scratch_limit = bytes;
  return PRIM_OK;
}

prim_status prim_scratch_release(prim_context *ctx) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scratch_release"));
  return release_everywhere(ctx);
}
