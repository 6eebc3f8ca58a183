/* What the module cannot do in Fortran: read descriptors, and fill in prim_run's structures.
 * Compile it with the Fortran compiler's ISO_Fortran_binding.h. */
#include <ISO_Fortran_binding.h>

#include <prim/api/limit.h>

#include "lib/calls/descriptions.h"

#if defined CFI_type_mask
#define IS_FOR_GFORTRAN
#elif defined CFI_type_uint128_t || defined CFI_type_half_float
#define IS_FOR_FLANG
#elif CFI_VERSION >> 16 == 0x8086
#define IS_FOR_IFX
#endif

/* These three are as in arguments.f90. */
enum family { NO_FAMILY, INTEGERS, LOGICALS, REALS, COMPLEXES, DERIVED, CHARACTERS, ANY_CLASS };

typedef struct {
  void *at;
  size_t element_size, extents[15];
  ptrdiff_t strides[15]; /* in bytes */
  int rank, family;
  bool is_component, may_be_spread, owns_memory, may_be_unsized, starts_at_zero, is_foreign;
} layout;

typedef struct {
  void *at;
  size_t n, item_size;
  int type, base, is_present;
  prim_shape shape; /* of rank -1 for a plain array */
} view;

/* These two are as in call.f90. */
typedef struct {
  int op, direction;
  prim_limit lo, hi;
  size_t rows, columns, pitch;
  int dims, skips_nans, has_origin;
  size_t origin[PRIM_MOST_DIMENSIONS];
  int64_t shift;
  int dim;
} choices;

typedef prim_status runner(prim_context *ctx, int handle, const prim_call *call, const char *name);

PRIM_API size_t prim_fortran_element_size(const CFI_cdesc_t *argument);
PRIM_API void prim_fortran_measure(const CFI_cdesc_t *argument, layout *found);
PRIM_API void prim_fortran_inspect(const void *polymorphic, int is_intrinsic, layout *found);
PRIM_API void prim_fortran_count_strides(const void *array, int has_true_unit, layout *found);
PRIM_API prim_status prim_fortran_refuse(prim_context *ctx, const char *name, const char *cause);
PRIM_API prim_status prim_fortran_run(prim_context *ctx, const prim_description *description,
                                      const view *given, size_t n_given, const choices *chosen,
                                      runner *other_runner, int handle, const char *name);

/* Fortran cannot name a variable of C's without defining it. */
#define GIVE_DESCRIPTION(name)                                                                     \
  const prim_description *prim_fortran_##name(void);                                               \
  const prim_description *prim_fortran_##name(void) { return &prim_##name##_call; }
PRIM_EACH_CALL(GIVE_DESCRIPTION)
PRIM_EACH_FIELD_CALL(GIVE_DESCRIPTION)

/* The standard has no codes for the kinds that C lacks. ifx keeps no type for a type(*) dummy. */
static enum family family_of(CFI_type_t type) {
#if defined IS_FOR_GFORTRAN
  switch (type & CFI_type_mask) {
  case CFI_type_Integer: return INTEGERS;
  case CFI_type_Logical: return LOGICALS;
  case CFI_type_Real: return REALS;
  case CFI_type_Complex: return COMPLEXES;
  case CFI_type_Character: return CHARACTERS;
  default: return type == CFI_type_other ? ANY_CLASS : DERIVED;
  }
#elif defined IS_FOR_FLANG
  switch (type) {
  case CFI_type_int8_t:
  case CFI_type_int16_t:
  case CFI_type_int32_t:
  case CFI_type_int64_t: return INTEGERS;
  case CFI_type_Bool:
  case CFI_type_int_least16_t:
  case CFI_type_int_least32_t:
  case CFI_type_int_least64_t: return LOGICALS;
  case CFI_type_float:
  case CFI_type_double: return REALS;
  case CFI_type_float_Complex:
  case CFI_type_double_Complex: return COMPLEXES;
  default: return DERIVED;
  }
#else
  return NO_FAMILY;
#endif
}

size_t prim_fortran_element_size(const CFI_cdesc_t *argument) { return argument->elem_len; }

/* `found` may have the element's size already, where the descriptor has that of a declared type. */
void prim_fortran_measure(const CFI_cdesc_t *argument, layout *found) {
  found->is_foreign = argument->version != (int)CFI_VERSION;
  if (found->is_foreign)
    return;
  found->at = argument->base_addr;
  found->rank = (int)argument->rank;
  found->family = (int)family_of(argument->type);
  if (!found->element_size)
    found->element_size = argument->elem_len;
  for (int i = 0; i < found->rank; i++) {
    /* gfortran gives an empty section a negative extent, as it does an assumed-size array. */
    CFI_dim_t dim = argument->dim[i];
    found->extents[i] = found->at && dim.extent > 0 ? (size_t)dim.extent : 0;
    found->may_be_unsized |= i == found->rank - 1 && dim.extent == -1;
    found->strides[i] = dim.sm;
  }
}

#if defined IS_FOR_GFORTRAN
typedef struct {
  intptr_t at, offset;
  size_t element_size;
  int32_t version;
  int8_t rank, family;
  size_t unit; /* of the strides */
  struct {
    intptr_t stride, lower, upper;
  } dimensions[15];
} gfortran_array;

/* A pointer to a%x has the size of a(1) for its unit. But `x = pack(...)` and its kin leave the
 * unit of x as the stack was, and nothing else tells the two apart. So a unit that may be true
 * counts as a doubt. */
void prim_fortran_count_strides(const void *array, int has_true_unit, layout *found) {
  enum { LARGEST_RECORD = INT32_MAX, ADDRESSES = 10 };
  const gfortran_array *given = array;
  size_t size = found->element_size, n = 1;
  for (int i = 0; i < found->rank; i++) {
    found->strides[i] =
        given->dimensions[i].stride * (ptrdiff_t)(has_true_unit ? given->unit : size);
    n *= found->extents[i];
  }
  found->may_be_spread = n > 1 && given->unit > size && given->unit < LARGEST_RECORD;
  /* class(*) comes to a type(*) dummy as addresses, but for its unit. */
  if (given->family == ADDRESSES && given->unit && given->unit < size)
    found->family = ANY_CLASS;
}
#else
void prim_fortran_count_strides(const void *array, int has_true_unit, layout *found) {}
#endif

/* Fortran has no way to ask whether a type has allocatable components. Each compiler needs to know,
 * and keeps the answer with a class(*) array of assumed rank. */
#if defined IS_FOR_GFORTRAN
void prim_fortran_inspect(const void *polymorphic, int is_intrinsic, layout *found) {
  const struct {
    gfortran_array array;
    const struct {
      int32_t hash;
      size_t size;
      void *parent, *initial_value, *copy, *finalize;
    } *type;
    size_t length;
  } *container = polymorphic;
  found->owns_memory = container->type->finalize;
  if (container->length) /* of characters, which storage_size leaves out */
    found->element_size = container->type->size * container->length;
  found->starts_at_zero = container->array.rank > 0;
  for (int i = 0; i < container->array.rank; i++) {
    found->starts_at_zero &= container->array.dimensions[i].lower == 0;
    found->may_be_unsized = container->array.dimensions[i].upper == -1; /* the last one counts */
  }
  /* A section such as particles%x can come as if it were the whole array, but for its type. */
  found->is_component = container->array.family == DERIVED &&
                        (is_intrinsic || container->array.element_size > found->element_size);
}
#elif defined IS_FOR_FLANG
void prim_fortran_inspect(const void *polymorphic, int is_intrinsic, layout *found) {
  typedef struct {
    intptr_t descriptors_and_size[53];
    int32_t special_procedures;
    bool has_parent, needs_no_initialization, needs_no_destruction;
  } derived_type;
  const CFI_cdesc_t *descriptor = polymorphic;
  if (descriptor->version != CFI_VERSION || descriptor->type != CFI_type_struct)
    return;
  const derived_type *const *addendum = (const void *)&descriptor->dim[descriptor->rank];
  found->owns_memory = *addendum && !(*addendum)->needs_no_destruction;
}
#elif defined IS_FOR_IFX
void prim_fortran_inspect(const void *polymorphic, int is_intrinsic, layout *found) {
  const struct {
    void *at;
    intptr_t element_size, offset, flags, rank, reserved;
    void *rest[];
  } *descriptor = polymorphic;
  enum { WORDS_OF_DIMENSION = 3, ALLOCATABLE_COMPONENTS = 3 };
  found->owns_memory =
      descriptor->rest[WORDS_OF_DIMENSION * descriptor->rank + ALLOCATABLE_COMPONENTS];
}
#else
void prim_fortran_inspect(const void *polymorphic, int is_intrinsic, layout *found) {}
#endif

prim_status prim_fortran_refuse(prim_context *ctx, const char *name, const char *cause) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "%s", cause);
}

/* An absent argument keeps its place only if the description has an optional operand there. */
prim_status prim_fortran_run(prim_context *ctx, const prim_description *description,
                             const view *given, size_t n_given, const choices *chosen,
                             runner *other_runner, int handle, const char *name) {
  if (!description)
    return other_runner(ctx, handle, NULL, name);
  enum { MOST_VIEWS = 2 * 256 + 8 }; /* lists.f90 and the generator check */
  prim_view views[MOST_VIEWS];
  prim_call call = {description, views,
                    .choices = {.op = (prim_op)chosen->op,
                                .direction = (prim_direction)chosen->direction,
                                .shift = chosen->shift,
                                .lo = chosen->lo.most,
                                .hi = chosen->hi.most,
                                .lo_rest = chosen->lo.rest,
                                .hi_rest = chosen->hi.rest,
                                .rows = chosen->columns, /* C's rows are Fortran's columns */
                                .columns = chosen->rows,
                                .pitch = chosen->pitch,
                                .dims = (unsigned)chosen->dims,
                                .skips_nans = chosen->skips_nans},
                    .work = chosen->has_origin ? (void *)chosen->origin : NULL};
  for (size_t i = 0; i < n_given; i++)
    if (given[i].is_present ||
        (i < description->n_operands && description->operands[i].is_optional))
      views[call.n_views++] =
          (prim_view){.data = given[i].at,
                      .count = given[i].n,
                      .item_size = given[i].item_size,
                      .type = (prim_type)given[i].type,
                      .base = given[i].base,
                      .shape = given[i].shape.rank >= 0 ? &given[i].shape : NULL};
  return other_runner ? other_runner(ctx, handle, &call, name) : prim_run(ctx, &call);
}
