#include "checks.h"

static const char *type_name(prim_type type) {
  static const char *const names[] = {"int8",  "int16",  "int32",         "int64",
                                      "uint8", "uint16", "uint32",        "uint64",
                                      "float", "double", "complex float", "complex double"};
  return names[type - PRIM_INT8];
}

static prim_status check_type(prim_context *ctx, const char *name, prim_type type) {
  if (type < PRIM_INT8 || type > PRIM_COMPLEX_DOUBLE)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s has the unknown type tag %d", name,
                          (int)type);
  return PRIM_OK;
}

prim_status prim_check_scalar(prim_context *ctx, const char *name, const void *pointer) {
  return pointer ? PRIM_OK : prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is NULL", name);
}

prim_status prim_check_real_type(prim_context *ctx, const char *name, prim_type type) {
  PRIM_TRY(check_type(ctx, name, type));
  if (prim_is_complex(type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is %s, which has sums only", name,
                          type_name(type));
  return PRIM_OK;
}

prim_status prim_check_floating_type(prim_context *ctx, const char *name, prim_type type) {
  PRIM_TRY(check_type(ctx, name, type));
  if (prim_is_integer(type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s is %s, but must be floating: PRIM_SUM adds integers exactly", name,
                          type_name(type));
  return PRIM_OK;
}

prim_status prim_describe_flags(prim_context *ctx, const char *name, prim_flags flags, size_t n,
                                prim_operand *operand) {
  if (flags.size != 1 && flags.size != 2 && flags.size != 4 && flags.size != 8)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s has items of %zu bytes, but must be integers of 1, 2, 4 or 8", name,
                          flags.size);
  *operand = prim_items(name, flags.data, n, flags.size, PRIM_READ);
  operand->alignment = flags.size;
  return PRIM_OK;
}

prim_status prim_check_direction(prim_context *ctx, prim_direction direction) {
  if (direction != PRIM_ASCENDING && direction != PRIM_DESCENDING)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "direction is %d, neither PRIM_ASCENDING nor PRIM_DESCENDING",
                          (int)direction);
  return PRIM_OK;
}

prim_status prim_check_fold(prim_context *ctx, prim_fold fold, const char *in_name,
                            const char *out_name) {
  if (fold.op == PRIM_EXACT_SUM)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "op is PRIM_EXACT_SUM, which only prim_reduce takes");
  if (fold.op < PRIM_SUM || fold.op > PRIM_XOR)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "op is %d, which is no operator", (int)fold.op);
  PRIM_TRY((fold.op == PRIM_SUM ? check_type : prim_check_real_type)(ctx, in_name, fold.in_type));
  PRIM_TRY(check_type(ctx, out_name, fold.out_type));
  if (fold.op >= PRIM_AND && !prim_is_integer(fold.in_type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "op is bitwise, but %s is %s", in_name,
                          type_name(fold.in_type));
  if (fold.out_type != fold.in_type &&
      (fold.op != PRIM_SUM || fold.out_type != prim_widest_of(fold.in_type)))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s is %s, but %s is %s: they must be alike, unless a sum writes %s",
                          out_name, type_name(fold.out_type), in_name, type_name(fold.in_type),
                          type_name(prim_widest_of(fold.in_type)));
  return PRIM_OK;
}

prim_status prim_check_index_type(prim_context *ctx, const char *name, prim_type type, int base,
                                  size_t largest) {
  PRIM_TRY(check_type(ctx, name, type));
  if (!prim_is_integer(type) || prim_size_of(type) < 4)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s is %s, but must be an integer of 32 or 64 bits", name,
                          type_name(type));
  if (base != 0 && base != 1)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "base is %d, neither 0 nor 1", base);
  if (largest > prim_largest_integer(type) - (uint64_t)base)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s is %s, which is too narrow to count to %zu",
                          name, type_name(type), largest + (size_t)base);
  return PRIM_OK;
}
