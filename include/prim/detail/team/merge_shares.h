/* Whether a team's merge has taken each item once.
 *
 * Each thread searches for the start of its share of a merge, and then takes a fixed number of
 * items. If the runs are sorted, each share ends where the next starts. If they are not, or the
 * comparator contradicts itself, shares may overlap and leave gaps: the merge is then torn. */
#ifndef PRIM_DETAIL_TEAM_MERGE_SHARES_H
#define PRIM_DETAIL_TEAM_MERGE_SHARES_H

#include "tile.h"

/* Where the first run stands before and after a share, in bytes from the tile's start. The second
 * run follows from that. A team's merges lie end to end, and the last share of each ends where the
 * next merge starts, so that all of the shares form one row. */
typedef struct {
  uint32_t start, end;
} prim_share;

/* The whole warp calls. */
PRIM_INLINE bool prim_is_warp_torn(prim_share share) {
  uint32_t end_before = share.end;
  bool has_lane_before = prim_fetch_word_below(&end_before, 1);
  return prim_ballot(has_lane_before && end_before != share.start) != 0;
}

/* The team calls, with team memory for each warp. A torn warp gets a start that nothing meets. */
PRIM_INLINE void prim_put_warp_share(prim_share *of_warps, prim_share share) {
  bool is_torn = prim_is_warp_torn(share);
  unsigned thread = prim_settled(prim_thread());
  if (thread % PRIM_LANES == 0)
    of_warps[thread / PRIM_LANES].start = is_torn ? UINT32_MAX : share.start;
  if (thread % PRIM_LANES == PRIM_LANES - 1)
    of_warps[thread / PRIM_LANES].end = share.end;
}

/* Any whole warp may call, once a barrier has followed prim_put_warp_share. */
PRIM_INLINE bool prim_is_team_torn(const prim_share *of_warps) {
  unsigned warps = PRIM_WARPS_IN(prim_team_size()), lanes = prim_lanes_among(prim_team_size());
  bool is_torn = false;
  for (unsigned first = 0; first < warps; first += lanes) {
    unsigned warp = PRIM_LESSER(first + prim_settled(prim_thread()) % PRIM_LANES, warps - 1);
    is_torn |= of_warps[warp].start != (warp > 0 ? of_warps[warp - 1].end : 0);
  }
  return prim_ballot(is_torn) != 0;
}

#endif
