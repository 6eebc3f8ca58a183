/* From an accumulator to the nearest float or double, on the host or by one thread of a kernel. */
#ifndef PRIM_BACKEND_ROUNDING_H
#define PRIM_BACKEND_ROUNDING_H

#include "exact_sum.h"

PRIM_INLINE uint64_t prim_digit_at(const prim_accumulator *sum, unsigned digit) {
  return digit < PRIM_ACCUMULATOR_DIGITS ? sum->digits[digit] : 0;
}

/* The 64 bits from `position` up. */
PRIM_INLINE uint64_t prim_sum_bits_from(const prim_accumulator *sum, unsigned position) {
  unsigned digit = position / PRIM_SUM_DIGIT_BITS, shift = position % PRIM_SUM_DIGIT_BITS;
  uint64_t upper =
      prim_digit_at(sum, digit + 2) << PRIM_SUM_DIGIT_BITS | prim_digit_at(sum, digit + 1);
  return upper << (PRIM_SUM_DIGIT_BITS - shift) | sum->digits[digit] >> shift;
}

/* The lowest bit that is set, and the one after the highest. Both are 0 in a sum of zero. */
typedef struct {
  unsigned first, end;
} prim_set_bits_span;

PRIM_INLINE prim_set_bits_span prim_span_of_sum(const prim_accumulator *sum) {
  unsigned lowest = PRIM_ACCUMULATOR_DIGITS, highest = 0;
  PRIM_UNROLL
  for (unsigned digit = 0; digit < PRIM_ACCUMULATOR_DIGITS; digit++) {
    bool is_set = (uint32_t)sum->digits[digit];
    lowest = PRIM_LESSER(lowest, is_set ? digit : PRIM_ACCUMULATOR_DIGITS);
    highest = is_set ? digit : highest;
  }
  if (lowest == PRIM_ACCUMULATOR_DIGITS)
    return (prim_set_bits_span){0, 0};
  return (prim_set_bits_span){lowest * PRIM_SUM_DIGIT_BITS +
                                  (unsigned)__builtin_ctz((uint32_t)sum->digits[lowest]),
                              (highest + 1) * PRIM_SUM_DIGIT_BITS -
                                  (unsigned)__builtin_clz((uint32_t)sum->digits[highest])};
}

/* The significand's leading bit, and any carry out of it, add themselves to the exponent. */
PRIM_INLINE uint64_t prim_round_magnitude(const prim_accumulator *sum, size_t size) {
  unsigned precision = prim_fraction_bits(size) + 1, least = prim_least_position(size);
  prim_set_bits_span set = prim_span_of_sum(sum);
  unsigned last = PRIM_GREATER(set.end, least + precision) - precision;
  uint64_t significand = prim_sum_bits_from(sum, last);
  if (last > 0 && prim_sum_bits_from(sum, last - 1) % 2)
    significand += significand % 2 || set.first < last - 1;
  uint64_t bits = ((uint64_t)(last - least) << prim_fraction_bits(size)) + significand;
  return PRIM_LESSER(bits, prim_infinity_bits(size));
}

/* Gives the bits of a number of `size` bytes. It takes a sum with no carries to do, and spoils it.
 */
PRIM_INLINE uint64_t prim_round_to_bits(prim_accumulator *sum, size_t size) {
  const uint64_t both_infinities = PRIM_SEEN_PLUS_INFINITY | PRIM_SEEN_MINUS_INFINITY;
  uint64_t infinity = prim_infinity_bits(size), minus = prim_sign_bit(size);
  if (sum->seen & PRIM_SEEN_NAN || (sum->seen & both_infinities) == both_infinities)
    return infinity | infinity >> 1; /* the quiet NaN */
  if (sum->seen & both_infinities)
    return sum->seen & PRIM_SEEN_MINUS_INFINITY ? minus | infinity : infinity;
  bool is_negative = sum->digits[PRIM_ACCUMULATOR_DIGITS - 1] >> (PRIM_SUM_DIGIT_BITS - 1);
  if (is_negative)
    prim_carry_times(sum, -1);
  return (is_negative || sum->seen == PRIM_SEEN_TERM ? minus : 0) | prim_round_magnitude(sum, size);
}

#endif
