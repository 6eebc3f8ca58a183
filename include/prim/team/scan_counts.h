/* The scans of counts that most kernels need, for any team size, with a fast form for flags. */
#ifndef PRIM_TEAM_SCAN_COUNTS_H
#define PRIM_TEAM_SCAN_COUNTS_H

#include "tile.h"

typedef struct {
  unsigned of_warp[PRIM_WARPS_IN(PRIM_LARGEST_TEAM)];
} prim_count_storage;

typedef struct {
  unsigned before, total;
} prim_count_prefix;

PRIM_INLINE unsigned prim_add_counts(unsigned a, unsigned b) { return a + b; }

#define PRIM_WARP_NAME prim_count
#define PRIM_WARP_T unsigned
#define PRIM_WARP_OP prim_add_counts
#include "../warp/scan.h"

/* In all three, every thread calls and gets the total. Each has one barrier; put another before
 * the storage is used again. */

/* Scans one count a warp, which is taken from the warp's last lane. */
PRIM_INLINE prim_count_prefix prim_team_count_warps(prim_count_storage *storage, unsigned count) {
  if (prim_lane() + 1 == prim_lanes_among(prim_team_size()))
    storage->of_warp[prim_warp()] = count;
  prim_team_barrier();
  prim_count_prefix prefix = {0, 0};
  uint32_t earlier = prim_earlier_warps();
  for (unsigned warp = 0; warp < PRIM_WARPS_IN(prim_team_size()); warp++) {
    prefix.total += storage->of_warp[warp];
    if (warp + 1 < PRIM_WARPS_IN(prim_team_size()) && prim_is_earlier_warp(earlier, warp))
      prefix.before = prefix.total;
  }
  return prefix;
}

/* Scans one count a thread. */
PRIM_INLINE prim_count_prefix prim_team_count_threads(prim_count_storage *storage, unsigned count) {
  unsigned through = prim_count_warp_scan(count, PRIM_LANES);
  prim_count_prefix prefix = prim_team_count_warps(storage, through);
  prefix.before += through - count;
  return prefix;
}

/* Counts of up to two bits take a ballot for each. For more, shuffles are faster. */
PRIM_INLINE unsigned prim_count_in_lanes_below(unsigned count, unsigned most) {
  if (most > 3)
    return prim_count_warp_scan(count, PRIM_LANES) - count;
  unsigned ones = prim_count_lanes(prim_ballot(count & 1) & prim_lanes_below());
  return most < 2 ? ones : ones + 2 * prim_count_lanes(prim_ballot(count & 2) & prim_lanes_below());
}

/* Counts the set flags among the first `valid` of a blocked tile. ranks[i] becomes
 * `start` plus the number set before flags[i]; the total includes `start`. `items` is a constant.
 */
PRIM_INLINE unsigned prim_team_scan_flags(prim_count_storage *storage, const bool *flags,
                                          unsigned items, unsigned valid, unsigned start,
                                          unsigned *ranks) {
  unsigned own = prim_own_items(valid, items), in_thread = 0;
  PRIM_UNROLL
  for (unsigned i = 0; i < items; i++) {
    ranks[i] = in_thread;
    in_thread += i < own && flags[i];
  }
  unsigned in_lanes_below = prim_count_in_lanes_below(in_thread, items);
  prim_count_prefix prefix = prim_team_count_warps(storage, in_lanes_below + in_thread);
  PRIM_UNROLL
  for (unsigned i = 0; i < items; i++)
    ranks[i] += start + prefix.before + in_lanes_below;
  return start + prefix.total;
}

#endif
