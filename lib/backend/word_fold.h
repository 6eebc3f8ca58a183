/* The built-in operators on a field's words. A word is coded as a term, so that few operations
 * serve: a max is a min in descending order, and an OR is an AND of complements. */
#ifndef PRIM_BACKEND_WORD_FOLD_H
#define PRIM_BACKEND_WORD_FOLD_H

#include "field.h"
#include "word_op.h"

/* NaNs lie at both ends of the doubles' bits. Adding this wraps them all round to the lower. */
#define PRIM_NANS_OF_A_SIGN (((uint64_t)1 << 52) - 1)

typedef struct {
  uint64_t neutral; /* a term that changes no other */
  uint32_t flip;    /* the upper half of the bits to flip; the lower half repeats its last */
  uint8_t op;       /* a prim_word_op */
  uint8_t out_size;
  bool is_floating;
  bool adds_to_zero; /* a floating sum, which must not be -0.0 for want of items */
} prim_word_fold;

/* It is not made from bools: their bits would need a shift by 31, which ptxas 12.6 gets wrong. */
PRIM_INLINE uint64_t prim_flip_of(const prim_word_fold *fold) {
  return (uint64_t)fold->flip << 32 | (0u - fold->flip % 2);
}

PRIM_INLINE bool prim_orders_doubles(const prim_word_fold *fold) {
  return fold->is_floating && fold->op == PRIM_WORD_MIN;
}

PRIM_INLINE bool prim_codes_words(const prim_word_fold *fold) {
  return fold->flip || prim_orders_doubles(fold);
}

PRIM_INLINE uint64_t prim_mirror(uint64_t word) {
  return word ^ (uint64_t)((int64_t)word >> 63) >> 1;
}

PRIM_INLINE uint64_t prim_term_of_word(const prim_word_fold *fold, uint64_t word) {
  return prim_orders_doubles(fold) ? (prim_mirror(word) ^ prim_flip_of(fold)) + PRIM_NANS_OF_A_SIGN
                                   : word ^ prim_flip_of(fold);
}

PRIM_INLINE uint64_t prim_word_of_term(const prim_word_fold *fold, uint64_t term) {
  return prim_orders_doubles(fold) ? prim_mirror((term - PRIM_NANS_OF_A_SIGN) ^ prim_flip_of(fold))
                                   : term ^ prim_flip_of(fold);
}

PRIM_INLINE uint64_t prim_join_terms(unsigned op, uint64_t a, uint64_t b) {
  switch (op) {
  case PRIM_WORD_SUM: return a + b;
  case PRIM_WORD_PRODUCT: return a * b;
  case PRIM_WORD_MIN: return (int64_t)b < (int64_t)a ? b : a;
  case PRIM_WORD_AND: return a & b;
  case PRIM_WORD_XOR: return a ^ b;
  case PRIM_REAL_PRODUCT: return prim_word_of_double(prim_double_in(a) * prim_double_in(b));
  default: return prim_word_of_double(prim_double_in(a) + prim_double_in(b));
  }
}

/* What goes before a line's terms, where no carry does. */
PRIM_INLINE uint64_t prim_start_of(const prim_word_fold *fold) {
  return fold->adds_to_zero ? 0 : fold->neutral;
}

/* Between terms and the bits of outputs, such as a carry. */
PRIM_INLINE uint64_t prim_output_of(const prim_word_fold *fold, uint64_t term) {
  return prim_narrow(fold->is_floating, fold->out_size, prim_word_of_term(fold, term));
}

PRIM_INLINE uint64_t prim_term_of_output(const prim_word_fold *fold, uint64_t bits) {
  prim_source output = {.is_floating = fold->is_floating,
                        .is_signed = fold->flip >> 31 == fold->flip % 2};
  return prim_term_of_word(fold, prim_widen(&output, fold->out_size, bits));
}

static inline prim_word_fold prim_word_fold_of(prim_fold fold, bool may_lack_items) {
  bool is_floating = !prim_is_integer(fold.out_type);
  bool orders = fold.op == PRIM_MIN || fold.op == PRIM_MAX;
  prim_word_op op = prim_word_op_of(fold);
  bool complements = fold.op == PRIM_MAX || fold.op == PRIM_OR;
  bool flips_sign = orders && !is_floating && !prim_is_signed_integer(fold.out_type);
  prim_word_fold made = {.flip = (complements ? UINT32_MAX : 0) ^ (flips_sign ? 1u << 31 : 0),
                         .op = (uint8_t)(op == PRIM_COMPLEX_SUM ? PRIM_REAL_SUM : op),
                         .out_size = (uint8_t)prim_alignment_of(fold.out_type),
                         .is_floating = is_floating};
  uint64_t identity[2] = {0, 0};
  prim_write_identity(fold, identity);
  made.neutral = made.op == PRIM_REAL_SUM ? prim_word_of_double(-0.0)
                                          : prim_term_of_output(&made, identity[0]);
  made.adds_to_zero = made.op == PRIM_REAL_SUM && may_lack_items;
  return made;
}

#endif
