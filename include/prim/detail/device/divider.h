/* Dividing many neighbouring numbers by one divisor: one true division, then a multiply for each.
 */
#ifndef PRIM_DETAIL_DEVICE_DIVIDER_H
#define PRIM_DETAIL_DEVICE_DIVIDER_H

#include "../../arch/compiler.h"

enum { PRIM_DIVIDER_SPAN = 1 << 14 }; /* offsets are below this */

/* A larger divisor has at most one multiple within the span, so the span itself stands in. */
typedef struct {
  uint64_t divisor;
  uint32_t stand_in, reciprocal; /* the latter times 2^31, rounded up */
} prim_divider;

typedef struct {
  uint64_t quotient, remainder;
  uint32_t phase, reciprocal;
} prim_division;

PRIM_INLINE prim_divider prim_divider_of(uint64_t divisor) {
  uint32_t stand_in = (uint32_t)PRIM_LESSER(divisor, PRIM_DIVIDER_SPAN);
  return (prim_divider){divisor, stand_in, PRIM_DIVIDE_UP(1u << 31, stand_in)};
}

PRIM_INLINE prim_division prim_divide(uint64_t number, prim_divider by) {
  uint64_t quotient = by.stand_in == 1 ? number : number / by.divisor;
  uint64_t remainder = number - quotient * by.divisor;
  uint32_t to_next = (uint32_t)PRIM_LESSER(by.divisor - remainder, by.stand_in);
  return (prim_division){quotient, remainder, by.stand_in - to_next, by.reciprocal};
}

/* How much the quotient grows when the number grows by `offset`. */
PRIM_INLINE uint32_t prim_quotient_step(prim_division division, unsigned offset) {
  return (uint32_t)((uint64_t)(2 * (division.phase + offset)) * division.reciprocal >> 32);
}

PRIM_INLINE uint64_t prim_remainder_at(prim_division division, prim_divider by, unsigned offset) {
  return division.remainder + offset - prim_quotient_step(division, offset) * by.divisor;
}

#endif
