/* What the module cannot do in Fortran: read an assumed-type argument's descriptor, and call a
 * variadic function. Compile it with the Fortran compiler's ISO_Fortran_binding.h. */
#include <ISO_Fortran_binding.h>

#include <prim/api/call.h>

/* As in arguments.f90. */
enum family { FOREIGN, INTEGER, REAL, COMPLEX, LOGICAL, CHARACTER, OTHER };

PRIM_API int prim_fortran_element(const CFI_cdesc_t *argument, size_t *size);
PRIM_API ptrdiff_t prim_fortran_last_extent(const CFI_cdesc_t *argument);
PRIM_API prim_status prim_fortran_refuse(prim_context *ctx, const char *name, const char *cause);

/* The standard has no codes for the kinds that C lacks. */
static enum family family_of_other_kind(CFI_type_t type) {
#ifdef CFI_type_mask /* gfortran */
  int kindless = type & CFI_type_mask;
  return kindless == CFI_type_Logical     ? LOGICAL
         : kindless == CFI_type_Character ? CHARACTER
                                          : OTHER;
#else /* flang */
  bool is_logical = type == CFI_type_int_least16_t || type == CFI_type_int_least32_t ||
                    type == CFI_type_int_least64_t;
  return is_logical ? LOGICAL : OTHER;
#endif
}

int prim_fortran_element(const CFI_cdesc_t *argument, size_t *size) {
  *size = argument->elem_len;
  if (argument->version != CFI_VERSION)
    return FOREIGN;
  switch (argument->type) {
  case CFI_type_int8_t:
  case CFI_type_int16_t:
  case CFI_type_int32_t:
  case CFI_type_int64_t: return INTEGER;
  case CFI_type_float:
  case CFI_type_double: return REAL;
  case CFI_type_float_Complex:
  case CFI_type_double_Complex: return COMPLEX;
  case CFI_type_Bool: return LOGICAL;
  case CFI_type_char: return CHARACTER;
  default: return (int)family_of_other_kind(argument->type);
  }
}

/* Fortran's own inquiries will not do: gfortran 12 gives an empty expression a negative size, and
 * flang 19 misreads the rank. */
ptrdiff_t prim_fortran_last_extent(const CFI_cdesc_t *argument) {
  if (!argument->base_addr)
    return 0;
  return argument->rank ? argument->dim[argument->rank - 1].extent : 1;
}

prim_status prim_fortran_refuse(prim_context *ctx, const char *name, const char *cause) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s", cause);
}
