/* The number of the bin that a sample names. It is too large for any bin if the sample is negative
 * or a NaN. */
#ifndef PRIM_DETAIL_TEAM_BIN_NUMBER_H
#define PRIM_DETAIL_TEAM_BIN_NUMBER_H

#include "../../arch/arch.h"

/* The whole part of a floating number. It goes by the bits, since a cast of one that is out of
 * range traps on a CPU, and may give 0 on a GPU. The sign counts as the exponent's top bit. */
PRIM_INLINE uint64_t prim_floating_bin_number(uint64_t bits, unsigned fraction_bits,
                                              unsigned bias) {
  uint64_t exponent = bits >> fraction_bits, minus_zero = (uint64_t)(2 * bias + 2) << fraction_bits;
  if (exponent < bias || bits == minus_zero)
    return 0;
  uint64_t significand = bits << (63 - fraction_bits) | (uint64_t)1 << 63;
  return exponent - bias < 32 ? significand >> (63 - (exponent - bias)) : UINT64_MAX;
}

PRIM_INLINE uint64_t prim_float_bin_number(float sample) {
  uint32_t bits;
  __builtin_memcpy(&bits, &sample, sizeof bits);
  return prim_floating_bin_number(bits, 23, 127);
}

PRIM_INLINE uint64_t prim_double_bin_number(double sample) {
  uint64_t bits;
  __builtin_memcpy(&bits, &sample, sizeof bits);
  return prim_floating_bin_number(bits, 52, 1023);
}

/* Both tests are constants. */
#define PRIM_IS_FLOATING_LIKE(x, T)                                                                \
  (__builtin_classify_type(x) == __builtin_classify_type(0.0f) && sizeof(x) == sizeof(T))
#define PRIM_BIN_NUMBER(x)                                                                         \
  (PRIM_IS_FLOATING_LIKE(x, float)    ? prim_float_bin_number((float)(x))                          \
   : PRIM_IS_FLOATING_LIKE(x, double) ? prim_double_bin_number((double)(x))                        \
                                      : (uint64_t)(x))

#endif
