/* Template: reduce across a warp, keeping the operands' order.
 *
 *   PRIM_WARP_NAME, PRIM_WARP_T, PRIM_WARP_OP   T op(T left, T right), associative */
#if !defined(PRIM_WARP_NAME) || !defined(PRIM_WARP_T) || !defined(PRIM_WARP_OP)
#error "define PRIM_WARP_NAME, PRIM_WARP_T and PRIM_WARP_OP before including prim/warp/reduce.h"
#else

#include "../detail/warp/shuffle.h"

/* Every lane calls. Lane 0 gets the fold of the first `lanes` values. No barrier. */
PRIM_INLINE PRIM_WARP_T PRIM_JOIN(PRIM_WARP_NAME, warp_reduce)(PRIM_WARP_T value, unsigned lanes) {
  PRIM_UNROLL
  for (unsigned distance = 1; distance < PRIM_LANES; distance *= 2) {
    PRIM_WARP_T right = value;
    prim_shuffle(&right, sizeof right, PRIM_FROM_ACROSS, distance);
    if (lanes == PRIM_LANES || (prim_lane() | distance) < lanes) /* so that constants fold */
      value = PRIM_WARP_OP(value, right);
  }
  return value;
}

#undef PRIM_WARP_NAME
#undef PRIM_WARP_T
#undef PRIM_WARP_OP
#endif
