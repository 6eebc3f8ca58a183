/* Template: inclusive scan across a warp, keeping the operands' order.
 *
 *   PRIM_WARP_NAME, PRIM_WARP_T, PRIM_WARP_OP   T op(T left, T right), associative */
#if !defined(PRIM_WARP_NAME) || !defined(PRIM_WARP_T) || !defined(PRIM_WARP_OP)
#error "define PRIM_WARP_NAME, PRIM_WARP_T and PRIM_WARP_OP before including prim/warp/scan.h"
#else

#include "../arch/settle.h"
#include "../detail/warp/monotone.h"
#include "../detail/warp/shuffle.h"

/* warp_scan, grouped as monotone.h says. If a lane takes a piece at a step,
 * `left_pieces[lane_step]` gets it, for any other items that the lane has. */
PRIM_INLINE PRIM_WARP_T PRIM_JOIN(PRIM_WARP_NAME, warp_monotone_scan)(
    PRIM_WARP_T value, unsigned lanes, PRIM_WARP_T left_pieces[PRIM_MOST_LANE_STEPS]) {
  PRIM_UNROLL
  for (unsigned lane_step = 0; lane_step != PRIM_LANE_STEPS; lane_step++) {
    left_pieces[lane_step] = value;
    prim_shuffle(&left_pieces[lane_step], sizeof value, PRIM_FROM_LANE,
                 prim_giver_of_piece(lane_step));
    if (prim_takes_piece(lane_step) && prim_lane() < lanes)
      value = PRIM_WARP_OP(left_pieces[lane_step], value);
  }
  return value;
}

/* Every lane calls. Each of the first `lanes` gets the fold of the values up to its own. No
 * barrier. It is monotone for floating types. */
PRIM_INLINE PRIM_WARP_T PRIM_JOIN(PRIM_WARP_NAME, warp_scan)(PRIM_WARP_T value, unsigned lanes) {
  if (PRIM_ROUNDS(PRIM_WARP_T)) {
    PRIM_WARP_T left_pieces[PRIM_MOST_LANE_STEPS];
    return PRIM_JOIN(PRIM_WARP_NAME, warp_monotone_scan)(value, lanes, left_pieces);
  }
  PRIM_UNROLL
  for (unsigned distance = 1; distance < PRIM_LANES; distance *= 2) {
    PRIM_WARP_T left = value;
    if (prim_fetch_from_below(&left, sizeof left, distance) && prim_lane() < lanes) {
      value = PRIM_WARP_OP(left, value);
      if (sizeof value == sizeof(uint32_t)) /* one predicated instruction, with no select */
        prim_settle(&value, sizeof value);
    }
  }
  return value;
}

#undef PRIM_WARP_NAME
#undef PRIM_WARP_T
#undef PRIM_WARP_OP
#endif
