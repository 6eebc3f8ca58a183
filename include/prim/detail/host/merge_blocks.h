/* How the host's threads share a merge: each block of the output searches for its own two cuts.
 *
 * If the runs are not sorted, or the comparator contradicts itself, a block's cuts may cross, or
 * differ from its neighbours'. The merge is then torn, and its runs are copied end to end instead.
 */
#ifndef PRIM_DETAIL_HOST_MERGE_BLOCKS_H
#define PRIM_DETAIL_HOST_MERGE_BLOCKS_H

#include "blocks.h"
#include "columns.h"

/* Whether the cuts go backwards in either run, for a block of n items. */
PRIM_INLINE bool prim_cuts_cross(prim_block_cuts cuts, size_t n) {
  return cuts.end < cuts.start || cuts.end - cuts.start > n;
}

/* Sets `part` to what makes one block of a merge. Returns false if its cuts cross. */
PRIM_INLINE bool prim_find_block(prim_layout layout, prim_two_runs runs, size_t block,
                                 prim_block_cuts cuts, prim_two_runs *part) {
  size_t first = prim_block_start(block), n = prim_block_end(block, runs.n_a + runs.n_b) - first;
  size_t n_a = cuts.end - cuts.start;
  *part = (prim_two_runs){prim_columns_from(layout, runs.a, cuts.start),
                          prim_columns_from(layout, runs.b, first - cuts.start),
                          prim_columns_from(layout, runs.out, first), n_a, n - n_a};
  return !prim_cuts_cross(cuts, n);
}

/* Which block of its own merge a block of the pass is. The merges have 2^k blocks. */
PRIM_INLINE size_t prim_place_in_merge(prim_merge_pass pass, size_t block) {
  return block & (prim_blocks_in(2 * pass.length) - 1);
}

PRIM_INLINE bool prim_is_pass_torn(prim_merge_pass pass) {
  for (size_t block = 0; block < prim_blocks_in(pass.n); block++) {
    prim_block_cuts cuts = pass.cuts[block];
    if (prim_cuts_cross(cuts, prim_block_end(block, pass.n) - prim_block_start(block)) ||
        (prim_place_in_merge(pass, block) > 0 && cuts.start != pass.cuts[block - 1].end))
      return true;
  }
  return false;
}

#endif
