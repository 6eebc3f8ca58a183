/* An accumulator is one long integer in two's complement, which counts in units of the least
 * subnormal double. Each of its words holds a digit of 32 bits, and room for carries: between
 * calls, that room is clear. It has 173 bits above the largest double. */
#ifndef PRIM_JOBS_EXACT_SUM_H
#define PRIM_JOBS_EXACT_SUM_H

#include <prim/api/exact_sum.h>

#include "compact.h"
#include "terms.h"

enum { PRIM_SUM_DIGIT_BITS = 32 };

/* Where a type's least subnormal lies in an accumulator. */
static inline unsigned prim_least_position(size_t size) {
  return size == sizeof(float) ? 1074 - 149 : 0;
}

/* Adds value * 2^position, without carrying. */
static inline void prim_deposit(int64_t value, unsigned position, prim_accumulator *sum) {
  uint64_t *digits = &sum->digits[position / PRIM_SUM_DIGIT_BITS];
  unsigned shift = position % PRIM_SUM_DIGIT_BITS;
  int64_t upper = value >> (PRIM_SUM_DIGIT_BITS - shift);
  digits[0] += (uint32_t)((uint64_t)value << shift);
  digits[1] += (uint32_t)upper;
  digits[2] += (uint64_t)(upper >> PRIM_SUM_DIGIT_BITS);
}

static inline void prim_carry(prim_accumulator *sum) {
  uint64_t carry = 0;
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++) {
    uint64_t total = sum->digits[i] + carry;
    sum->digits[i] = (uint32_t)total;
    carry = (uint64_t)((int64_t)total >> PRIM_SUM_DIGIT_BITS);
  }
}

/* Adds number i to sums[i % parts]. The sums start empty, and may be left with carries to do. */
typedef struct {
  const void *in;
  size_t size, n; /* of numbers, of which a complex item has two */
  unsigned parts;
  prim_flags mask;        /* of size 0 if there is none, as always with two parts */
  prim_accumulator *sums; /* on the host */
} prim_exact_sum_job;
PRIM_BACK_ENDS(exact_sum, prim_exact_sum_job);

#endif
