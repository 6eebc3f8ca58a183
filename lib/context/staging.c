/* Finding a call's arrays on the device, and copying those that are not there in and back. */
#include "context.h"

#include "lib/runtime/runtime.h"

static size_t bytes_of(const prim_operand *array) { return array->count * array->item_size; }

static prim_status check_mapped_nowhere(prim_context *ctx, const prim_operand *array,
                                        const void *last) {
  for (int other = 0, count = prim_runtime_device_count(); other < count; other++)
    if (other != ctx->device && (prim_runtime_mapped_address(other, array->data) ||
                                 prim_runtime_mapped_address(other, last)))
      return prim_call_fail(ctx, PRIM_ERROR_MAPPING,
                            "%s is mapped on device %d, but the context is on %s%s", array->name,
                            other, ctx->name, ctx->is_redirected ? ", as PRIM_DEVICE asks" : "");
  return PRIM_OK;
}

/* Sets the operand's address, or marks it for staging. */
static prim_status locate(prim_context *ctx, prim_operand *array) {
  array->address = (void *)array->data;
  array->is_staged = array->count && !array->data; /* only while measuring */
  if (array->count == 0 || !array->data || (ctx->device == PRIM_HOST && !ctx->is_redirected) ||
      ctx->flags & PRIM_DEVICE_POINTERS || prim_allocation_holding(ctx, array->data))
    return PRIM_OK;

  size_t span = bytes_of(array) - 1;
  const char *last = (const char *)array->data + span;
  if (ctx->device == PRIM_HOST) /* the program meant a device, so the host's copy may be stale */
    return check_mapped_nowhere(ctx, array, last);
  void *mapped_first = prim_runtime_mapped_address(ctx->device, array->data);
  void *mapped_last = prim_runtime_mapped_address(ctx->device, last);
  if (mapped_first && (uintptr_t)mapped_last - (uintptr_t)mapped_first == span) {
    array->address = mapped_first;
    return PRIM_OK;
  }
  if (mapped_first || mapped_last)
    return prim_call_fail(
        ctx, PRIM_ERROR_MAPPING,
        "%s is only partly mapped: its first and last items are not in one mapping on device %d",
        array->name, ctx->device);
  PRIM_TRY(check_mapped_nowhere(ctx, array, last));
  if (ctx->flags & PRIM_REQUIRE_MAPPED)
    return prim_call_fail(ctx, PRIM_ERROR_MAPPING,
                          "%s is not mapped on device %d, and PRIM_REQUIRE_MAPPED is set (only the "
                          "mappings of LLVM's OpenMP runtime can be seen)",
                          array->name, ctx->device);
  array->is_staged = true;
  return PRIM_OK;
}

/* An earlier operand that is this very array, and so shares its copy; or NULL. */
static const prim_operand *earlier_self(const prim_context *ctx, const prim_operand *array) {
  for (const prim_operand *other = ctx->operands; other < array; other++)
    if (other->data == array->data && bytes_of(other) == bytes_of(array) &&
        other->access & PRIM_READ)
      return other;
  return NULL;
}

/* Back ends choose their methods by the addresses, so arrays that are not on the device get some
 * that are aligned as staging would be. A call with no items needs no scratch, but may write a
 * scalar. */
static prim_status pretend_to_stage(prim_context *ctx) {
  bool has_items = false;
  for (size_t i = 0; i < ctx->n_operands; i++) {
    prim_operand *array = &ctx->operands[i];
    const prim_operand *self = earlier_self(ctx, array);
    if (array->is_staged) // NOLINTNEXTLINE(performance-no-int-to-ptr): nothing reads there.
      array->address = self ? self->address : (void *)((i + 1) * PRIM_PIECE_ALIGNMENT);
    array->is_staged = false;
    has_items |= array->count > 0;
  }
  return has_items ? PRIM_OK : prim_stop_if_measuring(ctx);
}

prim_status prim_stage_in(prim_context *ctx) {
  size_t bytes = 0;
  for (size_t i = 0; i < ctx->n_operands; i++) {
    prim_operand *array = &ctx->operands[i];
    PRIM_TRY(locate(ctx, array));
    if (array->is_staged && !earlier_self(ctx, array))
      bytes = prim_add_piece(bytes, array->count, array->item_size);
  }
  if (ctx->is_measuring)
    return pretend_to_stage(ctx);
  PRIM_TRY(prim_buffer_reserve(ctx, &ctx->staging, bytes, "staging arrays that are not mapped"));

  size_t offset = 0;
  for (size_t i = 0; i < ctx->n_operands; i++) {
    prim_operand *array = &ctx->operands[i];
    if (!array->is_staged)
      continue;
    const prim_operand *self = earlier_self(ctx, array);
    array->address = self ? self->address : ctx->staging.memory + offset;
    if (self)
      continue;
    offset = prim_add_piece(offset, array->count, array->item_size);
    if (array->access & PRIM_READ) {
      PRIM_TRY(prim_upload(ctx, array->data, bytes_of(array), array->address));
      ctx->stats.bytes_staged += bytes_of(array);
    }
  }
  return PRIM_OK;
}

prim_status prim_stage_out(prim_context *ctx) {
  for (size_t i = 0; i < ctx->n_operands; i++) {
    const prim_operand *array = &ctx->operands[i];
    if (array->is_staged && array->access & PRIM_WRITE) {
      PRIM_TRY(prim_download(ctx, array->address, bytes_of(array), (void *)array->data));
      ctx->stats.bytes_staged += bytes_of(array);
    }
  }
  return PRIM_OK;
}
