/* Template: segmented reduce and scan, in words of one width. */
#define RUN_ROWS PRIM_SLIDE_ROWS(sizeof(WORD))
#include "runs_width.h"

typedef segmented_plan PRIM_JOIN(W(by_offset), args);

typedef struct {
  W(run_storage) items;
  uint32_t heads[WARPS][PRIM_LANES];
} PRIM_JOIN(W(by_offset), storage);

/* Each offset closes the segment before it. */
PRIM_INLINE void W(write_totals)(segmented_plan plan, share own, const WORD *totals) {
  PRIM_NO_UNROLL
  for (unsigned at = prim_lane() + (own.first_offset == 0); at < own.n_offsets;
       at += AT_ONCE * PRIM_LANES) {
    unsigned starts[AT_ONCE], ends[AT_ONCE];
    load_places(plan, own, own.first_offset - 1, at, starts);
    load_places(plan, own, own.first_offset, at, ends);
    if (at == 0 && prim_index_at(plan.offsets, own.first_offset - 1) < own.items.first)
      starts[0] = UINT32_MAX; /* its low half may deceive */
    PRIM_UNROLL
    for (unsigned i = 0; i < AT_ONCE; i++)
      if (at + i * PRIM_LANES < own.n_offsets)
        W(write_word)(plan.folding.out, own.first_offset + at + i * PRIM_LANES - 1,
                      starts[i] == ends[i] ? (WORD)plan.folding.identity
                                           : totals[W(slot)(ends[i])]);
  }
}

PRIM_INLINE void W(write_items)(prim_column out, prim_stretch items, const WORD *totals) {
  if (W(holds_words)(out)) {
    WORD *words = (WORD *)(void *)out.data + items.first;
    for (unsigned i = prim_first_in_aligned_rows(words, sizeof *words); i < items.valid;
         i += PRIM_LANES)
      words[i] = totals[W(slot)(i)];
    return;
  }
  PRIM_NO_UNROLL
  for (unsigned i = prim_lane(); i < items.valid; i += PRIM_LANES)
    prim_write_word(out, items.first + i, totals[W(slot)(i)]);
}

PRIM_INLINE void W(by_offset)(PRIM_JOIN(W(by_offset), storage) * storage, segmented_plan plan,
                              size_t team) {
  prim_assume_team_size(THREADS);
  size_t tile = prim_take_ticket(plan.slide.tickets, plan.slide.tiles, &storage->items.ticket);
  share own = own_share(plan, tile);
  WORD *staged = storage->items.of_warp[prim_warp()];
  WORD fetched[W(rows)], neutral = (WORD)plan.folding.neutral;
  W(fetch)(plan.folding.in, own.items, neutral, fetched);
  prefetch_ahead(plan, tile);
  uint32_t heads = mark_heads(plan, own, W(rows), storage->heads[prim_warp()]);
  W(stage_fetched)(fetched, staged);
  W(stage_other)(plan.folding.in, own.items, neutral, staged);
  prim_warp_barrier();

  W(span) before = W(scan_tile)(&storage->items, plan.slide, tile, plan.folding, plan.which, heads);
  if (plan.which == TOTAL_ENDING && own.n_offsets == 0)
    return;
  W(replace_items)(plan.folding, plan.which, before, heads, staged);
  if (plan.which == TOTAL_ENDING)
    W(write_totals)(plan, own, staged);
  else
    W(write_items)(plan.folding.out, own.items, staged);
}

#define PRIM_KERNEL W(by_offset)
#include <prim/arch/kernel.h>
