/* What must hold of a call's arrays wherever they lie. */
#include "context.h"

#include "lib/calls/checks.h"

static prim_status check_one(prim_context *ctx, const prim_operand *array) {
  if (array->item_size == 0)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s has items of 0 bytes", array->name);
  if (array->count == 0)
    return PRIM_OK;
  if (!array->data && !ctx->is_measuring)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is NULL, but its length is %zu",
                          array->name, array->count);
  uintptr_t start = (uintptr_t)array->data;
  size_t bytes;
  if (__builtin_mul_overflow(array->count, array->item_size, &bytes) || bytes > PTRDIFF_MAX ||
      bytes > UINTPTR_MAX - start)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s is too long: %zu items of %zu bytes overflow the address space",
                          array->name, array->count, array->item_size);
  if (array->alignment && start % array->alignment)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s (%p) is not aligned to its type's %zu bytes", array->name,
                          array->data, array->alignment);
  const prim_buffer *block = prim_allocation_holding(ctx, array->data);
  size_t room = block ? (uintptr_t)block->memory + block->bytes - start : SIZE_MAX;
  if (bytes > room)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s has %zu bytes, but its memory from prim_alloc ends after %zu",
                          array->name, bytes, room);
  return PRIM_OK;
}

static bool overlap(const prim_operand *a, const prim_operand *b) {
  uintptr_t a_start = (uintptr_t)a->data, b_start = (uintptr_t)b->data;
  return a->data && a->count && b->data && b->count &&
         a_start < b_start + b->count * b->item_size && b_start < a_start + a->count * a->item_size;
}

static prim_status check_pair(prim_context *ctx, const prim_operand *a, const prim_operand *b) {
  if (!((a->access | b->access) & PRIM_WRITE) || !overlap(a, b))
    return PRIM_OK;
  bool may_coincide = a->in_place_group && a->in_place_group == b->in_place_group;
  if (may_coincide && a->data == b->data && a->item_size == b->item_size)
    return PRIM_OK;
  return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s overlaps %s%s", b->name, a->name,
                        may_coincide ? ": they must be apart, or be one array of one type" : "");
}

prim_status prim_check_operands(prim_context *ctx, const prim_operand *operands,
                                size_t n_operands) {
  for (size_t i = 0; i < n_operands; i++) {
    PRIM_TRY(check_one(ctx, &operands[i]));
    for (size_t earlier = 0; earlier < i; earlier++)
      PRIM_TRY(check_pair(ctx, &operands[earlier], &operands[i]));
  }
  return PRIM_OK;
}

prim_status prim_check_apart(prim_context *ctx, const char *name, const void *scalar, size_t size,
                             prim_access access) {
  prim_operand item = prim_items(name, scalar, 1, size, access);
  for (size_t i = ctx->n_operands; i-- > 0;) /* in place, the message should name the output */
    PRIM_TRY(check_pair(ctx, &ctx->operands[i], &item));
  return PRIM_OK;
}
