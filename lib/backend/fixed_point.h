/* A floating sum that does not depend on the order of its terms.
 *
 * The largest term is the sum's anchor. Each term becomes an integer of 62 bits, in units that the
 * anchor sets, and integers add in any order. A term that loses some bits is made odd, so that two
 * terms still round as one addition does. One that loses all is dropped, or many such would add up
 * to more than they are. Numbers are given as their bits and their size. */
#ifndef PRIM_BACKEND_FIXED_POINT_H
#define PRIM_BACKEND_FIXED_POINT_H

#include "exact_edge.h"
#include "terms.h"

enum { PRIM_FIXED_BITS = 62 };

/* The anchor of a sum is the greatest of those of its terms. */
enum { PRIM_ANCHOR_OF_MINUS_ZERO, PRIM_ANCHOR_OF_PLUS_ZERO, PRIM_ANCHOR_OF_SUBNORMALS };

PRIM_INLINE uint32_t prim_anchor_of(uint64_t bits, size_t size) {
  uint64_t magnitude = bits & (prim_sign_bit(size) - 1);
  return magnitude ? PRIM_ANCHOR_OF_SUBNORMALS + (uint32_t)(magnitude >> prim_fraction_bits(size))
         : bits    ? PRIM_ANCHOR_OF_MINUS_ZERO
                   : PRIM_ANCHOR_OF_PLUS_ZERO;
}

PRIM_INLINE bool prim_is_finite_anchor(uint32_t anchor, size_t size) {
  return anchor < PRIM_ANCHOR_OF_SUBNORMALS + prim_top_exponent(size);
}

/* As a prim_term's. */
PRIM_INLINE unsigned prim_shift_of_anchor(uint32_t anchor) {
  return PRIM_GREATER(anchor, PRIM_ANCHOR_OF_SUBNORMALS + 1) - (PRIM_ANCHOR_OF_SUBNORMALS + 1);
}

PRIM_INLINE unsigned prim_guard_bits(size_t size) {
  return PRIM_FIXED_BITS - 1 - prim_fraction_bits(size);
}

/* Under a finite anchor. */
PRIM_INLINE int64_t prim_fix_term(uint64_t bits, size_t size, uint32_t anchor) {
  prim_term term = prim_term_of(bits & (prim_sign_bit(size) - 1), size);
  uint64_t whole = (uint64_t)term.significand << prim_guard_bits(size);
  unsigned gap = PRIM_LESSER(prim_shift_of_anchor(anchor) - term.shift, 63);
  uint64_t kept = whole >> gap;
  int64_t magnitude = (int64_t)(kept | (kept && kept << gap != whole));
  return bits & prim_sign_bit(size) ? -magnitude : magnitude;
}

/* Under any other anchor, all that matters is which infinities there are. A NaN counts as both. */
PRIM_INLINE bool prim_counts_as_infinity(uint64_t bits, size_t size, bool is_minus) {
  uint64_t infinity = prim_infinity_bits(size), sign = prim_sign_bit(size);
  return (bits & (sign - 1)) > infinity || bits == (infinity | (is_minus ? sign : 0));
}

PRIM_INLINE uint64_t prim_sum_of_infinities(bool has_plus, bool has_minus, size_t size) {
  uint64_t infinity = prim_infinity_bits(size);
  return infinity | (!has_minus ? 0 : has_plus ? infinity >> 1 : prim_sign_bit(size));
}

/* The nearest number to a total of fixed terms. */
PRIM_INLINE uint64_t prim_round_fixed(prim_int_128 total, size_t size, uint32_t anchor) {
  if (total == 0)
    return anchor == PRIM_ANCHOR_OF_MINUS_ZERO ? prim_sign_bit(size) : 0;
  prim_int_128 magnitude = total < 0 ? -total : total;
  uint64_t kept = (uint64_t)magnitude, upper = (uint64_t)(magnitude >> 62);
  int unit = (int)prim_shift_of_anchor(anchor) - (int)prim_guard_bits(size);
  if (upper) { /* 62 bits are enough, if the last tells of all below it */
    int excess = 64 - __builtin_clzll(upper);
    kept = upper << (62 - excess) | (kept << 2 >> 2) >> excess | (kept << (64 - excess) != 0);
    unit += excess;
  }
  int dropped = PRIM_GREATER(63 - __builtin_clzll(kept) - (int)prim_fraction_bits(size), -unit);
  kept = dropped > 0
             ? (kept + ((uint64_t)1 << (dropped - 1)) - 1 + (kept >> dropped & 1)) >> dropped
             : kept << -dropped;
  uint64_t bits = ((uint64_t)(unit + dropped) << prim_fraction_bits(size)) + kept;
  return PRIM_LESSER(bits, prim_infinity_bits(size)) | (total < 0 ? prim_sign_bit(size) : 0);
}

/* Under an anchor that is not finite, the two halves of a total count the infinities. */
PRIM_INLINE prim_int_128 prim_infinities_as_total(bool has_plus, bool has_minus) {
  return (prim_int_128)has_minus << 64 | has_plus;
}

PRIM_INLINE prim_int_128 prim_total_of(uint64_t bits, size_t size, uint32_t anchor) {
  if (__builtin_expect(prim_is_finite_anchor(anchor, size), true))
    return prim_fix_term(bits, size, anchor);
  return prim_infinities_as_total(prim_counts_as_infinity(bits, size, false),
                                  prim_counts_as_infinity(bits, size, true));
}

/* A slot keeps its bits if nothing was added to it, or if it holds a NaN. */
PRIM_INLINE bool prim_keeps_old(uint64_t old, prim_int_128 terms, size_t size, uint32_t anchor) {
  return (terms == 0 && anchor == prim_anchor_of(old, size)) ||
         (old & (prim_sign_bit(size) - 1)) > prim_infinity_bits(size);
}

/* The sum of a slot's old value and the total of its other terms. */
PRIM_INLINE uint64_t prim_close_fixed(uint64_t old, prim_int_128 terms, size_t size,
                                      uint32_t anchor) {
  prim_int_128 total = terms + prim_total_of(old, size, anchor);
  return prim_is_finite_anchor(anchor, size)
             ? prim_round_fixed(total, size, anchor)
             : prim_sum_of_infinities((uint64_t)total != 0, total >> 64 != 0, size);
}

#endif
