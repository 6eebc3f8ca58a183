/* Part of merge_kernel.h: finding where a tile cuts the runs that it merges. */

/* Cuts two runs before and after a tile. One warp calls, and each half of it makes one search, with
 * a probe for each lane. */
PRIM_INLINE void PRIM_ID(cut_two_runs)(prim_layout layout, prim_merge_task task, prim_cut *from,
                                       prim_cut *to) {
  unsigned probes = PRIM_LESSER(PRIM_ID(threads), PRIM_LANES) / 2;
  probes = PRIM_GREATER(probes, 1);
  bool seeks_end = prim_lane() >= probes;
  unsigned shift = seeks_end ? probes : 0;
  size_t count = task.before + (seeks_end ? task.valid : 0);
  size_t low = count - PRIM_LESSER(count, task.length[1]),
         high = PRIM_LESSER(count, task.length[0]);
  while (prim_ballot(low < high)) {
    size_t stride = (high - low) / (probes + 1) + 1;
    size_t probe = low + (prim_lane() - shift + 1) * stride - 1;
    bool is_past =
        probe >= high || PRIM_LESS(PRIM_ID(item_at)(layout, task.run[1].keys, count - 1 - probe),
                                   PRIM_ID(item_at)(layout, task.run[0].keys, probe));
    unsigned passed = prim_lowest_lane(prim_ballot(is_past) >> shift | (prim_lane_mask)1 << probes);
    low += passed * stride;
    high = PRIM_LESSER(high, low + stride - 1);
  }
  size_t at_start = low, at_end = low;
  prim_shuffle(&at_start, sizeof low, PRIM_FROM_LANE, 0);
  prim_shuffle(&at_end, sizeof low, PRIM_FROM_LANE, probes);
  *from = (prim_cut){{at_start, task.before - at_start, 0, 0}};
  *to = (prim_cut){{at_end, task.before + task.valid - at_end, 0, 0}};
}

/* Moves the cut on by whole strides, for as long as that is safe, and returns what is left.
 *
 * Of the items that end each run's next stride, the least has fewer than a stride before it in any
 * other run. So while about four strides are left, all of its own stride comes before the tile. */
PRIM_INLINE size_t PRIM_ID(advance_cut)(prim_layout layout, prim_merge_task task, size_t stride,
                                        size_t left, prim_cut *cut) {
  PRIM_T ends[PRIM_MERGE_WAYS] = {0};
  unsigned stale = ~0u;
  for (; left > PRIM_MERGE_WAYS * (stride - 1); left -= stride) {
    bool has_stride[PRIM_MERGE_WAYS];
    PRIM_UNROLL
    for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++) {
      has_stride[r] = cut->in_run[r] + stride <= task.length[r];
      if (has_stride[r] && stale >> r & 1)
        ends[r] = PRIM_ID(item_at)(layout, task.run[r].keys, cut->in_run[r] + stride - 1);
    }
    PRIM_T least = ends[0];
    stale = has_stride[0];
    PRIM_UNROLL
    for (unsigned r = 1; r < PRIM_MERGE_WAYS; r++)
      if (has_stride[r] && (!stale || PRIM_LESS(ends[r], least)))
        least = ends[r], stale = 1u << r;
    PRIM_UNROLL
    for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++)
      cut->in_run[r] += stale >> r & 1 ? stride : 0;
  }
  return left;
}

typedef char PRIM_ID(cut_kernel_storage);
typedef prim_merge_plan PRIM_ID(cut_kernel_args);

/* A thread for each tile. Strides are powers of two, so neighbours mostly probe the same items. */
PRIM_INLINE void PRIM_ID(cut_kernel)(PRIM_ID(cut_kernel_storage) * storage, prim_merge_plan plan,
                                     size_t team) {
  (void)storage;
  size_t tile = team * PRIM_CUTS_A_TEAM + prim_thread();
  if (tile >= plan.tiles)
    return;
  prim_merge_task task = prim_task_of(plan, PRIM_ID(tile_size), tile, plan.first_step);
  prim_cut cut = {{0}};
  for (size_t left = task.valid ? task.before : 0; left > 0;) {
    size_t stride = (size_t)1 << (63 - __builtin_clzll(PRIM_DIVIDE_UP(left, PRIM_MERGE_WAYS)));
    left = PRIM_ID(advance_cut)(plan.layout, task, stride, left, &cut);
  }
  plan.cuts[tile] = cut;
}

#define PRIM_KERNEL PRIM_ID(cut_kernel)
#define PRIM_KERNEL_REGISTERS 255
#include "../arch/kernel.h"
