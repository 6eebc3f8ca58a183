/* An exact sum with room for the products of doubles. It has an accumulator's digits, and more on
 * either side. They are signed, and carried only when the sum is rounded. Most are zero, so it
 * notes where the others are. */
#ifndef PRIM_BACKEND_LONG_SUM_H
#define PRIM_BACKEND_LONG_SUM_H

#include "folding.h"
#include "rounding.h"

enum {
  PRIM_DIGITS_BELOW = 34,
  PRIM_LONG_DIGITS = 140,
  PRIM_DIGITS_A_GROUP = 5,
  PRIM_TERMS_ORIGIN = PRIM_DIGITS_BELOW * PRIM_SUM_DIGIT_BITS, /* of the least subnormal, */
  PRIM_PRODUCTS_ORIGIN = PRIM_TERMS_ORIGIN - 1074              /* and of its square */
};

typedef struct {
  uint32_t seen;
  uint32_t groups; /* a bit for each that may not be zero */
  uint64_t digits[PRIM_LONG_DIGITS];
} prim_long_sum;

PRIM_INLINE uint32_t prim_group_of(unsigned digit) { return 1u << digit / PRIM_DIGITS_A_GROUP; }

/* The digits in use, and two more for carries and the sign. */
PRIM_INLINE prim_digits prim_digits_in_use(prim_long_sum *sum) {
  uint32_t groups = sum->groups ? sum->groups : 1;
  unsigned first = PRIM_DIGITS_A_GROUP * (unsigned)__builtin_ctz(groups);
  unsigned end = PRIM_DIGITS_A_GROUP * (unsigned)(32 - __builtin_clz(groups)) + 2;
  return (prim_digits){sum->digits + first, PRIM_LESSER(end, PRIM_LONG_DIGITS) - first,
                       (int)first * PRIM_SUM_DIGIT_BITS - PRIM_TERMS_ORIGIN};
}

/* It spoils the digits in use. */
PRIM_INLINE uint64_t prim_round_long_sum(prim_long_sum *sum, size_t size) {
  prim_digits digits = prim_digits_in_use(sum);
  prim_carry_times(digits, 1);
  return prim_round_digits(digits, sum->seen, size);
}

PRIM_INLINE bool prim_is_finite_word(uint64_t word) {
  return (~word & prim_infinity_bits(sizeof word)) != 0;
}

/* A dot product of zero is +0.0. */
enum { PRIM_SEEN_IN_ANY_DOT = PRIM_SEEN_TERM | PRIM_SEEN_PLUS_SIGN };

/* The product of finite doubles is finite here, however large. */
PRIM_INLINE unsigned prim_seen_in_product(uint64_t x, uint64_t y) {
  if (prim_is_finite_word(x) && prim_is_finite_word(y))
    return 0;
  return prim_seen_in(prim_word_of_double(prim_double_in(x) * prim_double_in(y)), sizeof x);
}

/* Leaves each digit within 2^31 of zero, so that a negative sum uses no more of them. */
static inline void prim_balance_digits(prim_long_sum *sum) {
  prim_digits digits = prim_digits_in_use(sum);
  int64_t carry = 0;
  for (uint64_t *digit = digits.at; digit < digits.at + digits.n; digit++) {
    int64_t total = (int64_t)*digit + carry;
    *digit = (uint64_t)(int32_t)total;
    carry = (total - (int32_t)total) >> PRIM_SUM_DIGIT_BITS;
    sum->groups |= *digit ? prim_group_of((unsigned)(digit - sum->digits)) : 0;
  }
}

static inline void prim_merge_long_sums(const prim_long_sum *other, prim_long_sum *into) {
  into->seen |= other->seen;
  into->groups |= other->groups;
  for (unsigned i = 0; i < PRIM_LONG_DIGITS; i++)
    into->digits[i] += other->digits[i];
  prim_balance_digits(into);
}

/* It holds no products. */
static inline void prim_add_to_accumulator(const prim_long_sum *sum, prim_accumulator *into) {
  into->seen |= sum->seen;
  for (unsigned i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    into->digits[i] += sum->digits[PRIM_DIGITS_BELOW + i];
  prim_carry(into);
}

#endif
