/* What keeps a floating scan from stepping back.
 *
 * Rounded sums of the same terms differ by their grouping. So in a usual parallel scan, neighbours
 * that were grouped differently may fall, or change across a zero. A monotone scan groups all
 * results alike. The array is a tree of stretches, each scanned as if it were alone. A stretch's
 * total is its last result, and later results take that in whole, from the left. Such a total is a
 * piece, and a result takes its nearest piece first:
 *
 *   farthest + (... + (nearest + own running total))
 *
 * Then two neighbours are always f(a) and f(a + term), with the same f. Since rounding keeps order,
 * so does f. The price is an operation on every item for each piece. */
#ifndef PRIM_DETAIL_WARP_MONOTONE_H
#define PRIM_DETAIL_WARP_MONOTONE_H

#include "../../arch/arch.h"

/* A warp's scan takes a step for each bit of a lane's number. */
enum { PRIM_LANE_STEPS = __builtin_ctz(PRIM_LANES), PRIM_MOST_LANE_STEPS = 6 };

/* Whether a type is floating, real or complex, as a constant. */
#define PRIM_ROUNDS(type)                                                                          \
  (__builtin_classify_type(*(type *)0) == __builtin_classify_type(0.0f) ||                         \
   __builtin_classify_type(*(type *)0) == __builtin_classify_type(*(float _Complex *)0))

/* At each step the lanes form groups of twice the size, whose upper half takes a piece. */
PRIM_INLINE bool prim_takes_piece(unsigned step) { return prim_lane() >> step & 1; }

/* The piece comes from the last lane of the lower half. */
PRIM_INLINE unsigned prim_giver_of_piece(unsigned step) {
  return (prim_lane() | ((1u << step) - 1)) & ~(1u << step);
}

#endif
