/* An accumulator is one long integer in two's complement, which counts in units of the least
 * subnormal double. Each of its words holds a digit of 32 bits, and room for carries: between
 * calls, that room is clear. It has 173 bits above the largest double. */
#ifndef PRIM_BACKEND_EXACT_SUM_H
#define PRIM_BACKEND_EXACT_SUM_H

#include <prim/api/exact_sum.h>

#include "compact.h"
#include "terms.h"

enum { PRIM_SUM_DIGIT_BITS = 32 };

/* Where a type's least subnormal lies in an accumulator. */
PRIM_INLINE unsigned prim_least_position(size_t size) {
  return size == sizeof(float) ? 1074 - 149 : 0;
}

/* value * 2^position, as what it adds to three digits. */
typedef struct {
  unsigned first_digit;
  uint64_t parts[3];
} prim_digit_parts;

PRIM_INLINE prim_digit_parts prim_digit_parts_of(int64_t value, unsigned position) {
  unsigned shift = position % PRIM_SUM_DIGIT_BITS;
  int64_t upper = value >> (PRIM_SUM_DIGIT_BITS - shift);
  return (prim_digit_parts){position / PRIM_SUM_DIGIT_BITS,
                            {(uint32_t)((uint64_t)value << shift), (uint32_t)upper,
                             (uint64_t)(upper >> PRIM_SUM_DIGIT_BITS)}};
}

/* Adds value * 2^position, without carrying. */
static inline void prim_deposit(int64_t value, unsigned position, prim_accumulator *sum) {
  prim_digit_parts term = prim_digit_parts_of(value, position);
  for (unsigned i = 0; i < PRIM_COUNT_OF(term.parts); i++)
    sum->digits[term.first_digit + i] += term.parts[i];
}

/* Digits in two's complement, whose lowest bit is at position `origin` of an accumulator. */
typedef struct {
  uint64_t *at;
  unsigned n;
  int origin;
} prim_digits;

PRIM_INLINE prim_digits prim_digits_of(prim_accumulator *sum) {
  return (prim_digits){sum->digits, PRIM_ACCUMULATOR_DIGITS, 0};
}

/* `sign` is 1, or -1 to negate the sum. */
PRIM_INLINE void prim_carry_times(prim_digits digits, int sign) {
  uint64_t carry = 0;
  PRIM_UNROLL_BY(8)
  for (unsigned i = 0; i < digits.n; i++) {
    uint64_t total = digits.at[i] * (uint64_t)sign + carry;
    digits.at[i] = (uint32_t)total;
    carry = (uint64_t)((int64_t)total >> PRIM_SUM_DIGIT_BITS);
  }
}

PRIM_INLINE void prim_carry(prim_accumulator *sum) { prim_carry_times(prim_digits_of(sum), 1); }

static inline void prim_add_sums(const prim_accumulator *other, prim_accumulator *sum) {
  sum->seen |= other->seen;
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    sum->digits[i] += other->digits[i];
  prim_carry(sum);
}

/* Memory that was never zeroed is unlikely to pass this for all of its digits. */
PRIM_INLINE bool prim_is_digit_of_sum(uint64_t seen, uint64_t digit) {
  return !(seen >> PRIM_SEEN_BITS) && !(seen ? digit >> PRIM_SUM_DIGIT_BITS : digit);
}

/* Number i belongs to part i % parts. Each part's total is added to its sum, which a GPU checks
 * first; or with no sums, it is rounded. */
typedef struct {
  const void *in;
  size_t size, n; /* of numbers, of which a complex item has two */
  unsigned parts;
  prim_flags mask; /* of size 0 if there is none, as always with two parts */
  prim_accumulator *sums[2];
  const char *names[2]; /* of the sums, for a verdict */
  void *rounded;
  size_t rounded_size; /* of each part */
} prim_exact_sum_job;
extern const prim_back_end prim_host_exact_sum, prim_gpu_exact_sum;

#endif
