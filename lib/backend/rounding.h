/* From an accumulator to the nearest float or double, on the host or by one thread of a kernel. */
#ifndef PRIM_BACKEND_ROUNDING_H
#define PRIM_BACKEND_ROUNDING_H

#include "exact_sum.h"

PRIM_INLINE uint64_t prim_digit_at(prim_digits digits, int digit) {
  return (unsigned)digit < digits.n ? digits.at[digit] : 0;
}

/* The 64 bits from `position` up, which may lie outside the digits. */
PRIM_INLINE uint64_t prim_sum_bits_from(prim_digits digits, int position) {
  int shift = position & (PRIM_SUM_DIGIT_BITS - 1),
      digit = (position - shift) / PRIM_SUM_DIGIT_BITS;
  uint64_t upper =
      prim_digit_at(digits, digit + 2) << PRIM_SUM_DIGIT_BITS | prim_digit_at(digits, digit + 1);
  return upper << (PRIM_SUM_DIGIT_BITS - shift) | prim_digit_at(digits, digit) >> shift;
}

/* The lowest bit that is set, and the one after the highest. Both are 0 in a sum of zero. */
typedef struct {
  int first, end;
} prim_set_bits_span;

PRIM_INLINE prim_set_bits_span prim_span_of_sum(prim_digits digits) {
  unsigned lowest = digits.n, highest = 0;
  PRIM_UNROLL_BY(8)
  for (unsigned digit = 0; digit < digits.n; digit++) {
    bool is_set = (uint32_t)digits.at[digit];
    lowest = PRIM_LESSER(lowest, is_set ? digit : digits.n);
    highest = is_set ? digit : highest;
  }
  if (lowest == digits.n)
    return (prim_set_bits_span){0, 0};
  return (prim_set_bits_span){
      (int)lowest * PRIM_SUM_DIGIT_BITS + __builtin_ctz((uint32_t)digits.at[lowest]),
      (int)(highest + 1) * PRIM_SUM_DIGIT_BITS - __builtin_clz((uint32_t)digits.at[highest])};
}

/* The significand's leading bit, and any carry out of it, add themselves to the exponent. */
PRIM_INLINE uint64_t prim_round_magnitude(prim_digits digits, size_t size) {
  int precision = (int)prim_fraction_bits(size) + 1;
  int least = (int)prim_least_position(size) - digits.origin;
  prim_set_bits_span set = prim_span_of_sum(digits);
  if (set.end == 0)
    return 0;
  int last = PRIM_GREATER(set.end - precision, least);
  uint64_t with_half = prim_sum_bits_from(digits, last - 1), significand = with_half / 2;
  if (with_half % 2)
    significand += significand % 2 || set.first < last - 1;
  uint64_t bits = ((uint64_t)(last - least) << prim_fraction_bits(size)) + significand;
  return PRIM_LESSER(bits, prim_infinity_bits(size));
}

/* Gives the bits of a number of `size` bytes. It takes digits with no carries to do, and spoils
 * them. */
PRIM_INLINE uint64_t prim_round_digits(prim_digits digits, uint64_t seen, size_t size) {
  const uint64_t both_infinities = PRIM_SEEN_PLUS_INFINITY | PRIM_SEEN_MINUS_INFINITY;
  uint64_t infinity = prim_infinity_bits(size), minus = prim_sign_bit(size);
  if (seen & PRIM_SEEN_NAN || (seen & both_infinities) == both_infinities)
    return infinity | infinity >> 1; /* the quiet NaN */
  if (seen & both_infinities)
    return seen & PRIM_SEEN_MINUS_INFINITY ? minus | infinity : infinity;
  bool is_negative = digits.at[digits.n - 1] >> (PRIM_SUM_DIGIT_BITS - 1);
  if (is_negative)
    prim_carry_times(digits, -1);
  return (is_negative || seen == PRIM_SEEN_TERM ? minus : 0) | prim_round_magnitude(digits, size);
}

PRIM_INLINE uint64_t prim_round_to_bits(prim_accumulator *sum, size_t size) {
  return prim_round_digits(prim_digits_of(sum), sum->seen, size);
}

#endif
