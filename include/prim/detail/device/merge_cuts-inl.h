/* Part of merge_kernel-inl.h: finding where a tile cuts the four runs that it merges.
 *
 * The cut starts before all items and moves on in rounds. A round probes each run at the ends of
 * its next few strides. The least probed item has less than a stride before it in every other run,
 * so while about four strides are left to go, all of its own stride comes before the tile. The same
 * then holds for the next least, until some run's probes are used up. */

/* How many of the search's probes come before this lane's. Ties go to the earlier run. */
PRIM_INLINE unsigned PRIM_ID(rank_probe)(prim_search search, PRIM_T own, prim_lane_mask present) {
  unsigned below[PRIM_MERGE_WAYS] = {0};
  PRIM_NO_UNROLL
  for (unsigned step = search.probes; step > 0; step /= 2) {
    PRIM_UNROLL
    for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++) {
      unsigned probe = below[r] + step - 1;
      unsigned lane = prim_lane_of_probe(search, r, PRIM_LESSER(probe, search.probes - 1));
      PRIM_T other = own;
      prim_shuffle(&other, sizeof other, PRIM_FROM_LANE, lane);
      bool is_earlier = lane < prim_lane();
      if (probe < search.probes && present >> lane & present >> prim_lane() & 1 &&
          PRIM_LESS(is_earlier ? own : other, is_earlier ? other : own) != is_earlier)
        below[r] += step;
    }
  }
  return below[0] + below[1] + below[2] + below[3];
}

/* How many of the first `left` merged items are in this lane's run. The whole warp calls. */
PRIM_INLINE size_t PRIM_ID(find_cut)(prim_layout layout, prim_merge_task task, prim_search search,
                                     size_t left) {
  const char *keys = task.run[0].keys;
  size_t length = task.length[0], cut = 0;
  PRIM_UNROLL
  for (unsigned r = 1; r < PRIM_MERGE_WAYS; r++)
    if (r == search.run)
      keys = task.run[r].keys, length = task.length[r];

  for (unsigned taken = 3 * search.probes; prim_ballot(left > 0);) {
    unsigned bits = prim_stride_bits(search, left, taken);
    size_t at = cut + ((size_t)(search.probe + 1) << bits) - 1;
    bool is_present = left > 0 && at < length;
    PRIM_T own[1] = {0};
    if (is_present)
      own[0] = PRIM_ID(item_at)(layout, keys, at);
    unsigned rank = PRIM_ID(rank_probe)(search, own[0], prim_ballot(is_present));
    prim_lane_mask passed = prim_passed_probes(search, is_present ? rank : PRIM_LANES, left, bits);
    cut += (size_t)prim_count_probes(passed, search, search.run, 1) << bits;
    /* Only runs that are not sorted can pass no probe, or too many. */
    taken = PRIM_GREATER(prim_count_probes(passed, search, 0, PRIM_MERGE_WAYS), 1);
    left -= PRIM_LESSER(left, (size_t)taken << bits);
  }
  return cut;
}

/* A merge alone has two runs, and one thread's bisection cuts those in far fewer steps. */
PRIM_INLINE prim_cut PRIM_ID(bisect)(prim_layout layout, prim_merge_task task) {
  size_t low = task.before - PRIM_LESSER(task.before, task.length[1]);
  size_t high = PRIM_LESSER(task.before, task.length[0]);
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (PRIM_LESS(PRIM_ID(item_at)(layout, task.run[1].keys, task.before - 1 - middle),
                  PRIM_ID(item_at)(layout, task.run[0].keys, middle)))
      high = middle;
    else
      low = middle + 1;
  }
  return (prim_cut){{low, task.before - low, 0, 0}};
}

typedef char PRIM_ID(cut_kernel_storage);
typedef prim_merges PRIM_ID(cut_kernel_args);

PRIM_INLINE void PRIM_ID(cut_kernel)(PRIM_ID(cut_kernel_storage) * storage, prim_merges merges,
                                     size_t team) {
  (void)storage;
  if (prim_has_no_work(merges))
    return;
  if (merges.second.keys) {
    size_t tile = team * PRIM_MERGE_CUT_THREADS + prim_thread();
    if (tile < merges.tiles)
      merges.cuts[tile] =
          PRIM_ID(bisect)(merges.layout, prim_task_of_merge(merges, PRIM_ID(tile_size), tile));
    return;
  }
  prim_search search = prim_own_search(merges.probes);
  size_t tile = team * prim_cuts_a_team(merges.probes) + search.number;
  bool is_wanted = tile < merges.tiles;
  prim_merge_task task =
      prim_task_of(merges, PRIM_ID(tile_size), is_wanted ? tile : 0, merges.first_step);
  size_t cut =
      PRIM_ID(find_cut)(merges.layout, task, search, is_wanted && task.valid ? task.before : 0);
  if (is_wanted && search.probe == 0)
    merges.cuts[tile].in_run[search.run] = cut;
}

#define PRIM_KERNEL PRIM_ID(cut_kernel)
#define PRIM_KERNEL_REGISTERS PRIM_MERGE_REGISTERS(sizeof(PRIM_T))
#include "../../arch/kernel.h"
