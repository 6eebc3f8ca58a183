/* The scans of counts that most kernels need, for any team size. */
#ifndef PRIM_TEAM_SCAN_COUNTS_H
#define PRIM_TEAM_SCAN_COUNTS_H

#include "../detail/team/tile.h"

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

/* In both, every thread calls and gets the total. Each has one barrier; put another before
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

#endif
