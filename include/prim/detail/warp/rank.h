/* Ranking a warp's items by a digit, which is the heart of a radix sort. */
#ifndef PRIM_DETAIL_WARP_RANK_H
#define PRIM_DETAIL_WARP_RANK_H

#include "../../arch/arch.h"

enum { PRIM_DIGIT_BITS = 8, PRIM_RADIX = 1 << PRIM_DIGIT_BITS };

/* Every lane calls, and gets the lanes whose digit equals its own. */
PRIM_INLINE prim_lane_mask prim_match_digit(unsigned digit) {
  return prim_match_byte(digit) &
         (prim_team_size() % PRIM_LANES ? prim_ballot(true) : ~(prim_lane_mask)0);
}

/* Every lane calls, and gets the next place for its digit; lower lanes get lower places. `next` is
 * the warp's own row of PRIM_RADIX places in team memory, and moves on past those taken. */
PRIM_INLINE unsigned prim_take_place(uint16_t *next, unsigned digit) {
  prim_lane_mask peers = prim_match_digit(digit);
  unsigned place = next[digit] + prim_count_lanes(peers & prim_lanes_below());
  prim_warp_barrier();
  if (!(peers & ~(prim_lane_mask)1 << prim_lane()))
    next[digit] = (uint16_t)(place + 1);
  prim_warp_barrier();
  return place;
}

#endif
