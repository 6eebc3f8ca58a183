/* The vector kernels work on signed words of 32 or 64 bits. A coding says how items become words,
 * so that type, direction and widening are data. */
#ifndef PRIM_LIB_HOST_CODING_H
#define PRIM_LIB_HOST_CODING_H

#include <prim/detail/team/key_order.h>

#include "lib/backend/types.h"

typedef enum {
  PRIM_CODE_INTEGER,    /* (bits ^ flip) + offset */
  PRIM_CODE_FLOAT_BITS, /* the same, after complementing a negative number's magnitude */
  PRIM_CODE_FLOAT_RANK, /* prim_rank + offset, which has no inverse */
  PRIM_CODE_FLOAT_TO_DOUBLE
} prim_coding_kind;

typedef struct {
  prim_coding_kind kind;
  size_t item_size;
  uint64_t flip, offset;
} prim_coding;

static inline prim_coding prim_plain_coding(size_t item_size) {
  return (prim_coding){PRIM_CODE_INTEGER, item_size, 0, 0};
}

/* Words that are in the keys' order, and are equal if the keys count as equal. */
static inline prim_coding prim_rank_coding(prim_type type, prim_direction direction) {
  prim_key_order order = prim_order_of(type, direction);
  return (prim_coding){order.is_floating ? PRIM_CODE_FLOAT_RANK : PRIM_CODE_INTEGER,
                       prim_size_of(type), order.flip, -prim_top_bit(type)};
}

/* Words that are in the keys' order, with -0.0 below +0.0, and keep every bit. By their bits, NaNs
 * lie at both ends: the offset wraps those of one end round to the other. */
static inline prim_coding prim_lossless_coding(prim_type type, prim_direction direction,
                                               bool are_nans_first) {
  prim_coding coding = prim_rank_coding(type, direction);
  if (coding.kind == PRIM_CODE_FLOAT_RANK) {
    uint64_t nans_of_a_sign =
        prim_top_bit(type) - 1 - (type == PRIM_FLOAT ? PRIM_INFINITY_32 : PRIM_INFINITY_64);
    coding.kind = PRIM_CODE_FLOAT_BITS;
    coding.offset += are_nans_first ? nans_of_a_sign : -nans_of_a_sign;
  }
  return coding;
}

/* Whether items are their own words. */
static inline bool prim_is_plain_coding(const prim_coding *coding, size_t word_size) {
  uint64_t top = (uint64_t)1 << (8 * word_size - 1);
  return coding->kind == PRIM_CODE_INTEGER && coding->item_size == word_size &&
         (coding->flip == 0 || coding->flip == top) && coding->offset == -coding->flip;
}

#endif
