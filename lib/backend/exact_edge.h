/* Whether an integer has reached the edge of an even bin, with no rounding at all, whatever the
 * limits lo and hi: v >= lo + (hi - lo) * b / n just if v * n >= ceil(lo * (n - b) + hi * b). */
#ifndef PRIM_BACKEND_EXACT_EDGE_H
#define PRIM_BACKEND_EXACT_EDGE_H

#include <prim/arch/compiler.h>

/* With no more bins than this, a mantissa times n is below 2^93, and v * n below 2^104. */
#define PRIM_MOST_BINS ((size_t)1 << 40)

__extension__ typedef __int128 prim_int_128;

/* mantissa * 2^exponent + rest */
typedef struct {
  int64_t mantissa;
  int exponent, rest;
} prim_dyadic;

/* ceil(x * 2^exponent), held within +-2^120. Nothing that it meets here can cancel that much. */
PRIM_INLINE prim_int_128 prim_scale_up(prim_int_128 x, int exponent) {
  enum { BITS = 120 };
  if (exponent <= 0)
    return -(-x >> PRIM_LESSER(-exponent, BITS));
  int shift = PRIM_LESSER(exponent, BITS);
  prim_int_128 one = 1, room = one << (BITS - shift);
  return PRIM_CLAMP(x, -room, room) * (one << shift);
}

/* The terms meet at the exponent between theirs that is nearest 0. So at most one is rounded, and
 * only below the point, where rounding up twice is the same as once.
 *
 * It is rarely called. Inlined, its invariants would take the registers of the loops around it.
 * And given whole structs, it would bring all of a kernel's arguments out of theirs. */
static __attribute__((noinline, unused)) bool
prim_reaches_edge_in_parts(prim_int_128 v, int64_t lo_mantissa, int lo_exponent,
                           int64_t hi_mantissa, int hi_exponent, size_t b, size_t n,
                           int64_t rests) {
  int meeting =
      PRIM_CLAMP(0, PRIM_LESSER(lo_exponent, hi_exponent), PRIM_GREATER(lo_exponent, hi_exponent));
  prim_int_128 sum = prim_scale_up((prim_int_128)lo_mantissa * (n - b), lo_exponent - meeting) +
                     prim_scale_up((prim_int_128)hi_mantissa * b, hi_exponent - meeting);
  return v * n - rests >= prim_scale_up(sum, meeting);
}

PRIM_INLINE bool prim_reaches_edge(prim_int_128 v, prim_dyadic lo, prim_dyadic hi, size_t b,
                                   size_t n) {
  int64_t rests = lo.rest * (int64_t)(n - b) + hi.rest * (int64_t)b;
  return prim_reaches_edge_in_parts(v, lo.mantissa, lo.exponent, hi.mantissa, hi.exponent, b, n,
                                    rests);
}

#endif
