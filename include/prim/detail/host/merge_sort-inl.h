/* Part of device/merge_sort.h: merges and merge sorts on the host's threads. It comes after
 *
 *   bool PRIM_ID(is_before)(prim_layout, prim_columns a, size_t i, prim_columns b, size_t j)
 *   void PRIM_ID(move)(prim_layout, prim_columns from, size_t i, prim_columns to, size_t j)
 *   prim_layout PRIM_ID(known_layout)(prim_layout), which makes constants of what it can
 *
 * One thread's merge takes each item once, whatever the comparisons say. Threads share a merge by
 * blocks, as in merge_blocks.h. */
#include "merge_blocks.h"

PRIM_INLINE void PRIM_ID(merge_from_front)(prim_layout layout, prim_two_runs runs) {
  size_t i = 0, j = 0;
  while (i < runs.n_a && j < runs.n_b) {
    bool takes_b = PRIM_ID(is_before)(layout, runs.b, j, runs.a, i);
    PRIM_ID(move)(layout, takes_b ? runs.b : runs.a, takes_b ? j : i, runs.out, i + j);
    i += !takes_b, j += takes_b;
  }
  for (; i < runs.n_a; i++)
    PRIM_ID(move)(layout, runs.a, i, runs.out, i + j);
  for (; j < runs.n_b; j++)
    PRIM_ID(move)(layout, runs.b, j, runs.out, i + j);
}

/* Takes as many items from each end as the shorter run has, so neither run can end early, and the
 * two chains of comparisons overlap. Returns what is left: all of it, if the ends have crossed,
 * which only runs that are not in order can make them do. */
PRIM_INLINE prim_two_runs PRIM_ID(merge_ends)(prim_layout layout, prim_two_runs runs) {
  size_t steps = PRIM_LESSER(runs.n_a, runs.n_b), n = runs.n_a + runs.n_b;
  size_t i = 0, j = 0, last_a = runs.n_a - 1, last_b = runs.n_b - 1;
  for (size_t step = 0; step < steps; step++) {
    size_t takes_b = PRIM_ID(is_before)(layout, runs.b, j, runs.a, i);
    PRIM_ID(move)(layout, prim_either_item(layout, takes_b, runs.a, i, runs.b, j), 0, runs.out,
                  step);
    i += 1 - takes_b, j += takes_b;
    size_t takes_a = PRIM_ID(is_before)(layout, runs.b, last_b, runs.a, last_a);
    prim_columns last = prim_either_item(layout, takes_a, runs.b, last_b, runs.a, last_a);
    PRIM_ID(move)(layout, last, 0, runs.out, n - 1 - step);
    last_a -= takes_a, last_b -= 1 - takes_a;
  }
  if (i > last_a + 1 || j > last_b + 1)
    return runs;
  prim_two_runs rest = {prim_columns_from(layout, runs.a, i), prim_columns_from(layout, runs.b, j),
                        prim_columns_from(layout, runs.out, steps), last_a + 1 - i, last_b + 1 - j};
  return rest;
}

/* Runs that already follow one another are best left to branches. */
PRIM_INLINE void PRIM_ID(merge_alone)(prim_layout layout, prim_two_runs runs) {
  layout = PRIM_ID(known_layout)(layout);
  bool follow = runs.n_a >= 16 && runs.n_b > 0 &&
                !PRIM_ID(is_before)(layout, runs.b, 0, runs.a, runs.n_a - 1);
  for (size_t before = SIZE_MAX; !follow && runs.n_a + runs.n_b < before;) {
    before = runs.n_a + runs.n_b;
    runs = PRIM_ID(merge_ends)(layout, runs);
    if (runs.n_a + runs.n_b == 0)
      return;
  }
  PRIM_ID(merge_from_front)(layout, runs);
}

/* The merge path: how many of the first `count` merged items come from a. */
PRIM_INLINE size_t PRIM_ID(cut_alone)(prim_layout layout, prim_two_runs runs, size_t count) {
  size_t low = count - PRIM_LESSER(count, runs.n_b), high = PRIM_LESSER(count, runs.n_a);
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (PRIM_ID(is_before)(layout, runs.b, count - 1 - middle, runs.a, middle))
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

PRIM_INLINE prim_block_cuts PRIM_ID(cut_block)(prim_layout layout, prim_two_runs runs,
                                               size_t block) {
  size_t end = prim_block_end(block, runs.n_a + runs.n_b);
  return (prim_block_cuts){PRIM_ID(cut_alone)(layout, runs, prim_block_start(block)),
                           PRIM_ID(cut_alone)(layout, runs, end)};
}

/* Sorts on this thread. The result lies in `data`, or if asked in `spare`. */
PRIM_INLINE void PRIM_ID(sort_alone)(prim_layout layout, prim_columns data, prim_columns spare,
                                     size_t n, bool ends_in_spare) {
  prim_merge_pass pass = {layout, data, spare, n, 1, NULL};
  if (prim_doublings(1, n) % 2 != ends_in_spare) {
    for (size_t i = 0; i < n; i++)
      PRIM_ID(move)(layout, data, i, spare, i);
    pass.from = spare, pass.to = data;
  }
  for (; pass.length < n; pass = prim_next_pass(pass))
    for (size_t first = 0; first < n; first += 2 * pass.length)
      PRIM_ID(merge_alone)(layout, prim_runs_of_pass(pass, first));
}

PRIM_INLINE void PRIM_ID(sort_block)(void *work, size_t block) {
  prim_merge_pass pass = *(const prim_merge_pass *)work;
  size_t first = prim_block_start(block);
  PRIM_ID(sort_alone)
  (pass.layout, prim_columns_from(pass.layout, pass.from, first),
   prim_columns_from(pass.layout, pass.to, first), prim_block_end(block, pass.n) - first,
   prim_doublings(pass.length, pass.n) % 2);
}

PRIM_INLINE void PRIM_ID(pass_block)(void *work, size_t block) {
  prim_merge_pass pass = *(const prim_merge_pass *)work;
  size_t place = prim_place_in_merge(pass, block);
  prim_two_runs runs = prim_runs_of_pass(pass, prim_block_start(block - place)), part;
  pass.cuts[block] = PRIM_ID(cut_block)(pass.layout, runs, place);
  if (prim_find_block(pass.layout, runs, place, pass.cuts[block], &part))
    PRIM_ID(merge_alone)(pass.layout, part);
}

PRIM_INLINE void PRIM_ID(copy_block)(void *work, size_t block) {
  prim_merge_pass pass = *(const prim_merge_pass *)work;
  for (size_t i = prim_block_start(block); i < prim_block_end(block, pass.n); i++)
    PRIM_ID(move)(pass.layout, pass.from, i, pass.to, i);
}

/* Sorts `data` on all threads. If it has several blocks, `cuts` has room for each. */
PRIM_INLINE void PRIM_ID(sort_together)(prim_context *ctx, prim_layout layout, prim_columns data,
                                        prim_columns spare, size_t n, prim_block_cuts *cuts) {
  prim_merge_pass pass = {layout, data, spare, n, PRIM_BLOCK_ITEMS, cuts};
  prim_run_tasks(ctx, prim_blocks_in(n), PRIM_ID(sort_block), &pass);
  if (prim_doublings(pass.length, n) % 2)
    pass.from = spare, pass.to = data;
  for (; pass.length < n; pass = prim_next_pass(pass)) {
    prim_run_tasks(ctx, prim_blocks_in(n), PRIM_ID(pass_block), &pass);
    if (prim_is_pass_torn(pass))
      prim_run_tasks(ctx, prim_blocks_in(n), PRIM_ID(copy_block), &pass);
  }
}
