/* Template: segmented reduce and scan, in words of one width. */
#include "runs-inl.h"

typedef segmented_args PRIM_JOIN(W(by_offset), args);

typedef struct {
  W(run_storage) run;
  uint32_t heads[WARPS][PRIM_LANES];
} PRIM_JOIN(W(by_offset), storage);

/* Each offset closes the segment before it. */
PRIM_INLINE void W(write_totals)(segmented_args args, share own, const WORD *totals) {
  PRIM_NO_UNROLL
  for (unsigned at = prim_lane() + (own.first_offset == 0); at < own.n_offsets;
       at += AT_ONCE * PRIM_LANES) {
    unsigned starts[AT_ONCE], ends[AT_ONCE];
    load_places(args, own, own.first_offset - 1, at, starts);
    load_places(args, own, own.first_offset, at, ends);
    if (at == 0 && prim_index_at(args.offsets, own.first_offset - 1) < own.items.first)
      starts[0] = UINT32_MAX; /* its low half may deceive */
    PRIM_UNROLL
    for (unsigned i = 0; i < AT_ONCE; i++)
      if (at + i * PRIM_LANES < own.n_offsets)
        W(write_word)(args.folding.out, own.first_offset + at + i * PRIM_LANES - 1,
                      starts[i] == ends[i] ? (WORD)args.folding.identity : totals[ends[i]]);
  }
}

PRIM_INLINE void W(write_items)(prim_column out, prim_stretch items, const WORD *totals) {
  if (W(holds_words)(out)) {
    WORD *words = (WORD *)(void *)out.data + items.first;
    for (unsigned i = prim_first_in_aligned_rows(words, sizeof *words); i < items.valid;
         i += PRIM_LANES)
      words[i] = totals[i];
    return;
  }
  PRIM_NO_UNROLL
  for (unsigned i = prim_lane(); i < items.valid; i += PRIM_LANES)
    prim_write_word(out, items.first + i, totals[i]);
}

/* Fills the warp's slots, and returns this thread's heads, which it finds while the items load. */
PRIM_INLINE uint32_t W(stage_share)(segmented_args args, size_t tile, share own, WORD *staged,
                                    uint32_t *heads_of_lane) {
  WORD words[W(rows)], neutral = (WORD)args.folding.neutral;
  int left = W(holds_words)(args.folding.in) ? (int)(own.items.valid - prim_lane()) : 0;
  const WORD *items = (const WORD *)(const void *)args.folding.in.data;
  size_t first = own.items.first + prim_lane();
  PRIM_UNROLL
  for (size_t row = 0; row < W(rows); row++)
    words[row] = (int)(row * PRIM_LANES) < left ? items[first + row * PRIM_LANES] : neutral;
  prefetch_ahead(args, tile);
  uint32_t heads = mark_heads(args, own, W(rows), heads_of_lane);
  PRIM_UNROLL
  for (size_t row = 0; row < W(rows); row++)
    (staged + prim_lane())[row * PRIM_LANES] = words[row];
  if (!W(holds_words)(args.folding.in))
    W(stage_any)(args.folding.in, own.items, neutral, staged);
  prim_warp_barrier();
  return heads;
}

PRIM_INLINE void W(scan_items)(segmented_args args, W(partial) before, uint32_t heads, WORD *own) {
  WORD opening = (WORD)opening_of(args.folding, args.which);
  W(walk)(args.folding.operation,
          (W(pass)){false, true, args.which, opening, before.tail, heads, own});
  prim_warp_barrier();
}

PRIM_INLINE void W(by_offset)(PRIM_JOIN(W(by_offset), storage) * storage, segmented_args args,
                              size_t team) {
  prim_assume_team_size(THREADS);
  size_t tile = prim_take_turn(args.relay, &storage->run.turn);
  share own = share_of(args, tile * WARPS + prim_warp(), 1);
  WORD *staged = storage->run.items.of_warp[prim_warp()], *items = W(own_slots)(staged);
  uint32_t heads = W(stage_share)(args, tile, own, staged, storage->heads[prim_warp()]);

  /* Here it matters only whether a partial has heads. */
  unsigned heads_below = (prim_ballot(heads != 0) & prim_lanes_below()) != 0;
  W(partial) below = W(scan_stretch)(&storage->run, args.folding, args.which, heads, heads_below);
  W(partial) before = W(join)(W(scan_warps)(&storage->run, args.relay, tile, args.folding), below);
  if (args.which == TOTAL_ENDING) {
    W(complete_total)(args.folding, before, heads != 0, items + (heads ? __builtin_ctz(heads) : 0));
    W(write_totals)(args, own, staged);
  } else {
    W(scan_items)(args, before, heads, items);
    W(write_items)(args.folding.out, own.items, staged);
  }
}

#define PRIM_KERNEL W(by_offset)
#include <prim/arch/kernel.h>

#include "monotone_sum-inl.h"
