#include "steps.h"

#include <string.h>

#include <prim/arch/compiler.h>

#include "context.h"
#include "lib/runtime/runtime.h"

void prim_steps_begin(prim_context *ctx) {
  ctx->outer = (prim_outer_call){.is_open = true,
                                 .is_logged = ctx->log.is_on,
                                 .flags = ctx->flags,
                                 .operands = ctx->operands,
                                 .n_operands = ctx->n_operands};
  ctx->flags |= PRIM_DEVICE_POINTERS;
  ctx->log.is_on = false;
}

prim_status prim_steps_end(prim_context *ctx, prim_status status) {
  if (!ctx->outer.is_open)
    return status;
  ctx->log.is_on = ctx->outer.is_logged;
  ctx->flags = ctx->outer.flags;
  ctx->operands = ctx->outer.operands;
  ctx->n_operands = ctx->outer.n_operands;
  ctx->outer = (prim_outer_call){0};
  if (status != PRIM_OK && ctx->log.is_on)
    prim_log_failure(ctx, status);
  return prim_call_end(ctx, status);
}

void prim_steps_rehearse(prim_context *ctx) {
  ctx->outer.plan = ctx->plan;
  ctx->outer.is_measuring = ctx->is_measuring;
  ctx->outer.measured = ctx->measured;
  ctx->outer.is_rehearsing = ctx->is_measuring = true;
  ctx->measured = (prim_scratch_parts){0};
}

prim_status prim_steps_get_scratch(prim_context *ctx, prim_status rehearsal) {
  prim_scratch_parts for_steps = ctx->measured;
  ctx->outer.is_rehearsing = false;
  ctx->plan = ctx->outer.plan;
  ctx->is_measuring = ctx->outer.is_measuring;
  ctx->measured = ctx->outer.measured;
  if (rehearsal != PRIM_OK && rehearsal != PRIM_MEASURED)
    return rehearsal;
  ctx->outer.kept_bytes = ctx->plan.bytes;
  ctx->plan.bytes = prim_add_piece(ctx->plan.bytes, for_steps.pieces, 1);
  prim_scratch_want_links(ctx, for_steps.links / sizeof(uint64_t));
  return prim_scratch_get(ctx);
}

static void *allocate_pinned(void *pool, size_t bytes, int device) {
  return prim_runtime_alloc_pinned(device, bytes);
}

static void release_pinned(void *pool, void *memory, size_t bytes, int device) {
  prim_runtime_free_pinned(device, memory);
}

prim_status prim_steps_pin(prim_context *ctx, size_t bytes, char **memory) {
  prim_allocator pinned = {allocate_pinned, release_pinned, NULL};
  PRIM_TRY(prim_buffer_reserve_from(ctx, ctx->device == PRIM_HOST ? ctx->allocator : pinned,
                                    &ctx->pinned, bytes, "messages"));
  *memory = ctx->pinned.memory;
  return PRIM_OK;
}

enum { TASK_BYTES = 1 << 20 };

typedef struct {
  const char *from;
  size_t bytes;
  char *to;
} host_copy;

static void copy_part(void *work, size_t index) {
  const host_copy *copy = work;
  size_t at = index * TASK_BYTES;
  memcpy(copy->to + at, copy->from + at, PRIM_LESSER(copy->bytes - at, TASK_BYTES));
}

prim_status prim_steps_copy(prim_context *ctx, const void *from, size_t bytes, void *to) {
  if (bytes == 0)
    return PRIM_OK;
  if (!prim_call_is_on_gpu(ctx))
    prim_run_tasks(ctx, PRIM_DIVIDE_UP(bytes, TASK_BYTES), copy_part,
                   &(host_copy){from, bytes, to});
  else if (!prim_runtime_copy_on_device(ctx->device, from, bytes, to))
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "copying %zu bytes on %s failed", bytes,
                          ctx->name);
  return PRIM_OK;
}
