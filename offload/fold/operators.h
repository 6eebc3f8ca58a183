/* The built-in operators as few engines. An engine is one combining function on one width; sign,
 * direction and floating order are masks that its items pass through on the way in and out:
 *
 *   a signed item widens as (item ^ sign) - sign
 *   AND is OR on complements
 *   min and max of any type are an unsigned min of ranks, with NaNs at rank 0
 *
 * each_engine-inl.h instantiates a template for all of them. */
#ifndef PRIM_OFFLOAD_FOLD_OPERATORS_H
#define PRIM_OFFLOAD_FOLD_OPERATORS_H

#include <prim/detail/team/key_order.h>

#include "lib/backend/types.h"

typedef struct {
  uint64_t flip;
  bool is_floating;
} fold_masks;

#define FOLD_INTEGER_ENGINES(X, bits)                                                              \
  X(sum_##bits) X(prod_##bits) X(min_##bits) X(or_##bits) X(xor_##bits)
// clang-format off
#define FOLD_ENGINES(X)                                                                            \
  FOLD_INTEGER_ENGINES(X, 8) FOLD_INTEGER_ENGINES(X, 16)                                           \
  FOLD_INTEGER_ENGINES(X, 32) FOLD_INTEGER_ENGINES(X, 64)                                          \
  X(wide_sum_8) X(wide_sum_16) X(wide_sum_32)                                                      \
  X(sum_float) X(sum_double) X(wide_sum_float) X(prod_float) X(prod_double)                        \
  X(sum_complex_float) X(sum_complex_double) X(wide_sum_complex_float)
// clang-format on

#define FOLD_ENUMERATOR(name) ENGINE_##name,
typedef enum { FOLD_ENGINES(FOLD_ENUMERATOR) N_ENGINES } fold_engine;

static inline fold_engine fold_engine_of(prim_fold fold) {
  bool widens = fold.out_type != fold.in_type;
  unsigned width = (unsigned)__builtin_ctzll(prim_size_of(fold.in_type));
  if (prim_is_integer(fold.in_type) || fold.op == PRIM_MIN || fold.op == PRIM_MAX) {
    static const fold_engine of_op[] = {
        [PRIM_SUM] = ENGINE_sum_8, [PRIM_PROD] = ENGINE_prod_8, [PRIM_MIN] = ENGINE_min_8,
        [PRIM_MAX] = ENGINE_min_8, [PRIM_AND] = ENGINE_or_8,    [PRIM_OR] = ENGINE_or_8,
        [PRIM_XOR] = ENGINE_xor_8};
    return widens ? ENGINE_wide_sum_8 + width
                  : of_op[fold.op] + width * (ENGINE_sum_16 - ENGINE_sum_8);
  }
  switch (fold.in_type) {
  case PRIM_FLOAT:
    return fold.op == PRIM_PROD ? ENGINE_prod_float
           : widens             ? ENGINE_wide_sum_float
                                : ENGINE_sum_float;
  case PRIM_DOUBLE: return fold.op == PRIM_PROD ? ENGINE_prod_double : ENGINE_sum_double;
  case PRIM_COMPLEX_FLOAT: return widens ? ENGINE_wide_sum_complex_float : ENGINE_sum_complex_float;
  default: return ENGINE_sum_complex_double;
  }
}

static inline fold_masks fold_masks_of(prim_fold fold) {
  if (fold.op == PRIM_AND)
    return (fold_masks){UINT64_MAX, false};
  if (fold.op == PRIM_OR || prim_is_complex(fold.in_type))
    return (fold_masks){0, false};
  prim_key_order order =
      prim_order_of(fold.in_type, fold.op == PRIM_MAX ? PRIM_DESCENDING : PRIM_ASCENDING);
  return (fold_masks){order.flip, order.is_floating};
}

#endif
