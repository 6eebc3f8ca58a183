/* Ranking a team's items by a digit, for any team size and with no atomics. */
#ifndef PRIM_DETAIL_TEAM_RANK_H
#define PRIM_DETAIL_TEAM_RANK_H

#include "../../team/scan_counts.h"
#include "../warp/rank.h"

/* A warp's next place for each digit. A tile has at most UINT16_MAX items. */
typedef union {
  uint16_t of_digit[PRIM_RADIX];
  prim_bits_128 words[PRIM_RADIX * sizeof(uint16_t) / sizeof(prim_bits_128)];
} prim_digit_places;

/* Where item i lies when each warp stripes its own share of the tile. */
PRIM_INLINE unsigned prim_warp_striped_index(unsigned i, unsigned items) {
  return prim_warp() * PRIM_LANES * items + i * prim_lanes_among(prim_team_size()) + prim_lane();
}

/* Turns the warps' counts into first places, in the order of digit and then warp. */
PRIM_INLINE void prim_scan_digit_counts(prim_digit_places *of_warp, prim_count_storage *scan) {
  unsigned warps = PRIM_WARPS_IN(prim_team_size()), count = 0;
  unsigned own = PRIM_DIVIDE_UP(PRIM_RADIX, prim_team_size()), first = prim_thread() * own;
  PRIM_NO_UNROLL
  for (unsigned i = 0; i < own && first + i < PRIM_RADIX; i++)
    for (unsigned warp = 0; warp < warps; warp++)
      count += of_warp[warp].of_digit[first + i];
  unsigned place = prim_team_count_threads(scan, count).before;
  PRIM_NO_UNROLL
  for (unsigned i = 0; i < own && first + i < PRIM_RADIX; i++)
    for (unsigned warp = 0; warp < warps; warp++) {
      unsigned taken = of_warp[warp].of_digit[first + i];
      of_warp[warp].of_digit[first + i] = (uint16_t)place;
      place += taken;
    }
}

/* Every thread calls with a constant number of digits, striped by warp, and gets their places in a
 * stable order. There are four barriers, and the storage is free again on return. */
PRIM_INLINE void prim_team_rank_digits(prim_digit_places *of_warp, prim_count_storage *scan,
                                       const unsigned *digits, unsigned items, unsigned *places) {
  prim_digit_places *own = &of_warp[prim_warp()];
  PRIM_NO_UNROLL
  for (size_t i = prim_lane(); i < sizeof own->words / sizeof *own->words;
       i += prim_lanes_among(prim_team_size()))
    own->words[i] = (prim_bits_128){0};
  prim_warp_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < items; i++)
    places[i] = prim_take_place(own->of_digit, digits[i]);
  prim_team_barrier();
  prim_scan_digit_counts(of_warp, scan);
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < items; i++)
    places[i] += own->of_digit[digits[i]];
  prim_team_barrier();
}

#endif
