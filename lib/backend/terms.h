/* A float or double, given as its bits and its size, taken apart with integer instructions. */
#ifndef PRIM_BACKEND_TERMS_H
#define PRIM_BACKEND_TERMS_H

#include <prim/arch/compiler.h>

PRIM_INLINE unsigned prim_fraction_bits(size_t size) { return size == sizeof(float) ? 23 : 52; }
PRIM_INLINE unsigned prim_top_exponent(size_t size) { return size == sizeof(float) ? 255 : 2047; }
PRIM_INLINE uint64_t prim_sign_bit(size_t size) {
  return (uint64_t)1 << (size == sizeof(float) ? 31 : 63);
}

PRIM_INLINE uint64_t prim_infinity_bits(size_t size) {
  return (uint64_t)prim_top_exponent(size) << prim_fraction_bits(size);
}

/* The number is significand * 2^shift times its type's least subnormal. Infinities and NaNs come
 * out as large numbers, which does no harm: once one is seen, a sum's digits no longer count. */
typedef struct {
  int64_t significand;
  unsigned shift;
} prim_term;

PRIM_INLINE prim_term prim_term_of(uint64_t bits, size_t size) {
  uint64_t magnitude = bits & (prim_sign_bit(size) - 1);
  unsigned exponent = (unsigned)(magnitude >> prim_fraction_bits(size));
  unsigned shift = PRIM_GREATER(exponent, 1) - 1;
  int64_t significand = (int64_t)(magnitude - ((uint64_t)shift << prim_fraction_bits(size)));
  return (prim_term){bits & prim_sign_bit(size) ? -significand : significand, shift};
}

/* What a sum must know of its terms beside their total, a bit each. */
enum {
  PRIM_SEEN_TERM = 1,
  PRIM_SEEN_PLUS_SIGN = 2, /* without one, a total of zero is -0.0 */
  PRIM_SEEN_PLUS_INFINITY = 4,
  PRIM_SEEN_MINUS_INFINITY = 8,
  PRIM_SEEN_NAN = 16,
  PRIM_SEEN_BITS = 5
};

PRIM_INLINE unsigned prim_seen_in(uint64_t bits, size_t size) {
  bool is_plus = !(bits & prim_sign_bit(size));
  uint64_t magnitude = bits & (prim_sign_bit(size) - 1);
  unsigned seen = PRIM_SEEN_TERM | (is_plus ? PRIM_SEEN_PLUS_SIGN : 0);
  if (magnitude == prim_infinity_bits(size))
    return seen | (is_plus ? PRIM_SEEN_PLUS_INFINITY : PRIM_SEEN_MINUS_INFINITY);
  return magnitude > prim_infinity_bits(size) ? seen | PRIM_SEEN_NAN : seen;
}

#endif
