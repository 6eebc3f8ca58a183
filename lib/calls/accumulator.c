/* What an accumulator does without a context: merging and rounding. */
#include "jobs/exact_sum.h"

_Static_assert(sizeof(prim_accumulator) == 576, "the Fortran type and the manual have this size");

void prim_accumulator_merge(const prim_accumulator *other, prim_accumulator *sum) {
  sum->seen |= other->seen;
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    sum->digits[i] += other->digits[i];
  prim_carry(sum);
}

static bool bit_at(const prim_accumulator *sum, unsigned position) {
  return sum->digits[position / PRIM_SUM_DIGIT_BITS] >> position % PRIM_SUM_DIGIT_BITS & 1;
}

static bool has_bits_below(const prim_accumulator *sum, unsigned position) {
  size_t digit = position / PRIM_SUM_DIGIT_BITS;
  uint64_t bits = sum->digits[digit] & (((uint64_t)1 << position % PRIM_SUM_DIGIT_BITS) - 1);
  while (digit > 0)
    bits |= sum->digits[--digit];
  return bits != 0;
}

/* Up to and including the highest that is set. */
static unsigned count_bits(const prim_accumulator *sum) {
  for (unsigned digit = PRIM_ACCUMULATOR_DIGITS; digit-- > 0;)
    if ((uint32_t)sum->digits[digit])
      return (digit + 1) * PRIM_SUM_DIGIT_BITS -
             (unsigned)__builtin_clz((uint32_t)sum->digits[digit]);
  return 0;
}

static void negate(prim_accumulator *sum) {
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    sum->digits[i] = -sum->digits[i];
  prim_carry(sum);
}

/* The significand's leading bit, and any carry out of it, add themselves to the exponent. */
static uint64_t round_magnitude(const prim_accumulator *sum, size_t size) {
  unsigned precision = prim_fraction_bits(size) + 1, least = prim_least_position(size);
  unsigned end = PRIM_GREATER(count_bits(sum), least + precision), last = end - precision;
  uint64_t significand = 0;
  for (unsigned position = end; position-- > last;)
    significand = 2 * significand + bit_at(sum, position);
  if (last > 0 && bit_at(sum, last - 1))
    significand += significand % 2 || has_bits_below(sum, last - 1);
  uint64_t bits = ((uint64_t)(last - least) << prim_fraction_bits(size)) + significand;
  return PRIM_LESSER(bits, prim_infinity_bits(size));
}

static uint64_t round_to_bits(prim_accumulator sum, size_t size) {
  const uint64_t both_infinities = PRIM_SEEN_PLUS_INFINITY | PRIM_SEEN_MINUS_INFINITY;
  uint64_t infinity = prim_infinity_bits(size), minus = prim_sign_bit(size);
  if (sum.seen & PRIM_SEEN_NAN || (sum.seen & both_infinities) == both_infinities)
    return infinity | infinity >> 1; /* the quiet NaN */
  if (sum.seen & both_infinities)
    return sum.seen & PRIM_SEEN_MINUS_INFINITY ? minus | infinity : infinity;
  if (bit_at(&sum, PRIM_ACCUMULATOR_DIGITS * PRIM_SUM_DIGIT_BITS - 1)) {
    negate(&sum);
    return minus | round_magnitude(&sum, size);
  }
  return sum.seen == PRIM_SEEN_TERM ? minus : round_magnitude(&sum, size);
}

float prim_accumulator_to_float(const prim_accumulator *sum) {
  uint32_t bits = (uint32_t)round_to_bits(*sum, sizeof(float));
  float nearest;
  memcpy(&nearest, &bits, sizeof nearest);
  return nearest;
}

double prim_accumulator_to_double(const prim_accumulator *sum) {
  uint64_t bits = round_to_bits(*sum, sizeof(double));
  double nearest;
  memcpy(&nearest, &bits, sizeof nearest);
  return nearest;
}
