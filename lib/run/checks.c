#include "checks.h"

static const char *type_name(prim_type type) {
  static const char *const names[] = {"int8",  "int16",  "int32",         "int64",
                                      "uint8", "uint16", "uint32",        "uint64",
                                      "float", "double", "complex float", "complex double"};
  return names[type - PRIM_INT8];
}

prim_status prim_check_pointer(prim_context *ctx, const char *name, const void *pointer) {
  return pointer ? PRIM_OK : prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is NULL", name);
}

static prim_status check_flags(prim_context *ctx, const char *name, size_t size) {
  if (size != 1 && size != 2 && size != 4 && size != 8)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s has items of %zu bytes, but must be integers of 1, 2, 4 or 8", name,
                          size);
  return PRIM_OK;
}

/* What keeps numbers of this type from being such contents, or NULL. */
static const char *fault_of(prim_type type, prim_contents contents) {
  if (contents == PRIM_HOLDS_REALS && prim_is_complex(type))
    return "which has sums only";
  if (contents == PRIM_HOLDS_FLOATING && prim_is_integer(type))
    return "but must be floating: PRIM_SUM adds integers exactly";
  if (contents >= PRIM_HOLDS_INDICES && (!prim_is_integer(type) || prim_size_of(type) < 4))
    return "but must be an integer of 32 or 64 bits";
  return NULL;
}

static prim_status check_numbers(prim_context *ctx, const char *name, prim_contents contents,
                                 prim_view view) {
  if (view.type < PRIM_INT8 || view.type > PRIM_COMPLEX_DOUBLE)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s has the unknown type tag %d", name,
                          (int)view.type);
  const char *fault = fault_of(view.type, contents);
  if (fault)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is %s, %s", name, type_name(view.type),
                          fault);
  if (view.base != 0 && view.base != 1)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "base is %d, neither 0 nor 1", view.base);
  return PRIM_OK;
}

prim_status prim_check_contents(prim_context *ctx, const char *name, prim_contents contents,
                                prim_view *view) {
  if (contents < PRIM_HOLDS_NUMBERS)
    return contents == PRIM_HOLDS_FLAGS ? check_flags(ctx, name, view->item_size) : PRIM_OK;
  PRIM_TRY(check_numbers(ctx, name, contents, *view));
  view->item_size = prim_size_of(view->type);
  return PRIM_OK;
}

prim_status prim_check_direction(prim_context *ctx, prim_call *call) {
  prim_direction direction = call->choices.direction;
  if (direction != PRIM_ASCENDING && direction != PRIM_DESCENDING)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "direction is %d, neither PRIM_ASCENDING nor PRIM_DESCENDING",
                          (int)direction);
  return PRIM_OK;
}

prim_status prim_check_fold(prim_context *ctx, const prim_call *call, prim_op op, size_t in,
                            size_t out) {
  const prim_operand *operands = call->description->operands;
  prim_type in_type = call->views[in].type, out_type = call->views[out].type;
  if (op == PRIM_EXACT_SUM)
    return prim_call_fail(
        ctx, PRIM_ERROR_ARGUMENT,
        "op is PRIM_EXACT_SUM, which only prim_reduce and prim_scatter_reduce take");
  if (op < PRIM_SUM || op > PRIM_XOR)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "op is %d, which is no operator", (int)op);
  if (op != PRIM_SUM)
    PRIM_TRY(check_numbers(ctx, operands[in].name, PRIM_HOLDS_REALS, call->views[in]));
  if (op >= PRIM_AND && !prim_is_integer(in_type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "op is bitwise, but %s is %s",
                          operands[in].name, type_name(in_type));
  if (out_type != in_type && (op != PRIM_SUM || out_type != prim_widest_of(in_type)))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s is %s, but %s is %s: they must be alike, unless a sum writes %s",
                          operands[out].name, type_name(out_type), operands[in].name,
                          type_name(in_type), type_name(prim_widest_of(in_type)));
  return PRIM_OK;
}

prim_status prim_check_counts_to(prim_context *ctx, const prim_call *call, size_t indices,
                                 size_t largest) {
  prim_view view = call->views[indices];
  if (largest > prim_largest_integer(view.type) - (uint64_t)view.base)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is %s, which is too narrow to count to %zu",
                          call->description->operands[indices].name, type_name(view.type),
                          largest + (size_t)view.base);
  return PRIM_OK;
}

prim_status prim_check_points_into(prim_context *ctx, const prim_call *call, size_t indices,
                                   size_t items) {
  size_t n = call->views[items].count;
  return prim_check_counts_to(ctx, call, indices, n ? n - 1 : 0);
}
