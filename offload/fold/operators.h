/* The built-in operators as few engines. An engine is one combining function on one width; sign,
 * direction and floating order are masks that its items pass through on the way in and out:
 *
 *   a signed item widens as (item ^ sign) - sign
 *   AND is OR on complements
 *   min and max of any type are an unsigned min of ranks, with NaNs at rank 0
 *
 * table-inl.h lists them, and each_engine-inl.h instantiates a template for all of them. */
#ifndef PRIM_OFFLOAD_FOLD_OPERATORS_H
#define PRIM_OFFLOAD_FOLD_OPERATORS_H

#include <prim/detail/team/key_order.h>

#include "lib/backend/types.h"

typedef struct {
  uint64_t flip;
  bool is_floating;
} fold_masks;

static inline prim_type unsigned_like(prim_type type) {
  return (prim_type)(PRIM_UINT8 + __builtin_ctzll(prim_size_of(type)));
}

/* What is left of a fold for its engine to do. */
static inline prim_fold fold_without_masks(prim_fold fold) {
  prim_op op = fold.op == PRIM_MAX ? PRIM_MIN : fold.op == PRIM_AND ? PRIM_OR : fold.op;
  if (op != PRIM_MIN && !prim_is_integer(fold.in_type))
    return fold;
  return (prim_fold){op, unsigned_like(fold.in_type), unsigned_like(fold.out_type)};
}

static inline bool are_same_folds(prim_fold a, prim_fold b) {
  return a.op == b.op && a.in_type == b.in_type && a.out_type == b.out_type;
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
