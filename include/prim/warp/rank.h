/* Ranking a warp's items by a digit, which is the heart of a radix sort. */
#ifndef PRIM_WARP_RANK_H
#define PRIM_WARP_RANK_H

#include "../arch/arch.h"

enum { PRIM_DIGIT_BITS = 8, PRIM_RADIX = 1 << PRIM_DIGIT_BITS };

/* Every lane calls, and gets the lanes whose digit equals its own: one ballot for each bit. */
PRIM_INLINE prim_lane_mask prim_match_digit(unsigned digit) {
  prim_lane_mask peers = prim_team_size() % PRIM_LANES ? prim_ballot(true) : ~(prim_lane_mask)0;
  PRIM_UNROLL
  for (unsigned bit = 0; bit < PRIM_DIGIT_BITS; bit++)
    peers &= prim_lanes_agreeing(digit, bit);
  return peers;
}

/* Every lane calls, and gets the next place for its digit; lower lanes get lower places. `next` is
 * the warp's own row of PRIM_RADIX places in team memory, and moves on past those taken. */
PRIM_INLINE unsigned prim_take_place(uint32_t *next, unsigned digit) {
  prim_lane_mask peers = prim_match_digit(digit);
  unsigned below = prim_count_lanes(peers & prim_lanes_below()), leader = prim_highest_lane(peers);
  uint32_t first = 0;
  if (prim_lane() == leader)
    first = prim_team_add_32(&next[digit], below + 1);
  return prim_shuffle_word(first, leader) + below;
}

#endif
