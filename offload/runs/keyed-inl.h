/* Template: reduce by key, in words that hold a key or a value. A warp packs its heads' keys and
 * totals to the front of their slots before the look-back, so that after it only a copy is left. */
#include "runs-inl.h"

typedef keyed_args PRIM_JOIN(W(by_key), args);

typedef struct {
  W(slots) keys;
  W(run_storage) run;
} PRIM_JOIN(W(by_key), storage);

PRIM_INLINE bool W(is_wide)(prim_column column, prim_stretch stretch) {
  return W(holds_words)(column) && stretch.valid == W(stretch) &&
         prim_is_aligned_for(column.data, PRIM_WIDEST_ACCESS);
}

/* Fills the warp's slots from a column that allows wide loads. */
PRIM_INLINE void W(stage_wide)(prim_column column, prim_stretch stretch, void *staged) {
  const prim_bits_128 *first = (const void *)(column.data + stretch.first * sizeof(WORD));
  prim_bits_128 chunks[RUN_CHUNKS];
  PRIM_UNROLL
  for (size_t row = 0; row < RUN_CHUNKS; row++)
    chunks[row] = (first + prim_lane())[row * PRIM_LANES];
  PRIM_UNROLL
  for (size_t row = 0; row < RUN_CHUNKS; row++)
    ((prim_bits_128 *)staged + prim_lane())[row * PRIM_LANES] = chunks[row];
}

PRIM_INLINE void W(stage)(prim_column column, prim_stretch stretch, WORD padding, WORD *staged) {
  if (W(is_wide)(column, stretch))
    W(stage_wide)(column, stretch, staged);
  else
    W(stage_any)(column, stretch, padding, staged);
}

PRIM_INLINE bool W(has_pairs)(keyed_args args) { return WORD_BITS == 64 && args.second_keys; }

/* Slots beyond the valid items get no key, since they never become heads. */
PRIM_INLINE void W(stage_pairs)(keyed_args args, prim_stretch stretch, WORD *staged) {
  WORD pairs[W(rows)];
  if (stretch.valid < W(stretch)) {
    PRIM_NO_UNROLL
    for (unsigned i = prim_lane(); i < stretch.valid; i += PRIM_LANES)
      staged[i] = (WORD)pair_at(args, stretch.first + i);
    return;
  }
  PRIM_UNROLL
  for (size_t row = 0; row < W(rows); row++)
    pairs[row] = (WORD)pair_at(args, stretch.first + prim_lane() + row * PRIM_LANES);
  PRIM_UNROLL
  for (size_t row = 0; row < W(rows); row++)
    (staged + prim_lane())[row * PRIM_LANES] = pairs[row];
}

PRIM_INLINE WORD W(rank_of)(keyed_args args, bool is_floating, WORD key) {
  prim_key_order order = {args.flip, is_floating};
  return !is_floating ? key : (WORD)prim_rank(key, WORD_BITS == 32 ? 4 : args.keys.size, order);
}

/* `is_floating` is a constant. */
PRIM_INLINE uint32_t W(differing_keys)(keyed_args args, bool is_floating, WORD previous,
                                       const WORD *own) {
  uint32_t heads = 0;
  previous = W(rank_of)(args, is_floating, previous);
  PRIM_UNROLL
  for (unsigned i = 0; i < W(rows); i++) {
    WORD rank = W(rank_of)(args, is_floating, own[i]);
    heads |= (uint32_t)(rank != previous) << i;
    previous = rank;
  }
  return heads;
}

PRIM_INLINE uint32_t W(find_heads)(keyed_args args, prim_stretch stretch, WORD before_stretch,
                                   const WORD *keys) {
  WORD previous = keys[W(rows) - 1];
  prim_shuffle(&previous, sizeof previous, PRIM_FROM_BELOW, 1);
  previous = prim_lane() > 0 ? previous : before_stretch;
  uint32_t heads = args.is_floating ? W(differing_keys)(args, true, previous, keys)
                                    : W(differing_keys)(args, false, previous, keys);
  unsigned first = prim_lane() * W(rows);
  heads |= stretch.first + first == 0;
  unsigned own = PRIM_LESSER(stretch.valid - PRIM_LESSER(first, stretch.valid), W(rows));
  return heads & ((1u << own) - 1);
}

/* Every lane calls, with its own items, and puts those of its heads from `to` on. */
PRIM_INLINE void W(pack)(const WORD *items, uint32_t heads, WORD *to) {
  prim_warp_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < W(rows); i++)
    if (heads >> i & 1)
      *to++ = items[i];
}

/* Copies slots to `out`, from place `first` on. */
PRIM_INLINE void W(write_packed)(const WORD *packed, unsigned count, prim_column out,
                                 size_t first) {
  if (W(holds_words)(out)) {
    WORD *words = (WORD *)(void *)out.data + first;
    PRIM_UNROLL_BY(4)
    for (unsigned i = prim_first_in_aligned_rows(words, sizeof *words); i < count; i += PRIM_LANES)
      words[i] = packed[i];
    return;
  }
  PRIM_NO_UNROLL
  for (unsigned i = prim_lane(); i < count; i += PRIM_LANES)
    prim_write_word(out, first + i, packed[i]);
}

/* Each head gives the run before it the total, and its own run the key. Keys that would land on
 * themselves are not written, since the next stretch may be reading the last of them. */
PRIM_INLINE void W(write_runs)(keyed_args args, prim_stretch stretch, size_t first_run,
                               unsigned count, const WORD *keys, const WORD *totals) {
  if (count == 0)
    return;
  unsigned opens = first_run == 0;
  W(write_packed)(totals + opens, count - opens, args.folding.out, first_run + opens - 1);
  if (!args.run_keys)
    return;
  bool shifts = first_run != stretch.first || count < stretch.valid;
  bool writes_keys = shifts || args.run_keys != args.keys.data;
  prim_column run_keys = args.keys;
  run_keys.data = args.run_keys;
  if (W(has_pairs)(args)) {
    if (writes_keys)
      write_halves((const void *)keys, count, 0, (uint32_t *)(void *)args.run_keys + first_run);
    if (shifts || args.second_run_keys != args.second_keys)
      write_halves((const void *)keys, count, 1, args.second_run_keys + first_run);
  } else if (writes_keys) {
    W(write_packed)(keys, count, run_keys, first_run);
  }
}

/* Returns the key before the stretch, if there is one. */
PRIM_INLINE WORD W(stage_items)(keyed_args args, size_t tile, prim_stretch stretch, WORD *keys,
                                WORD *values) {
  size_t before = stretch.first - (stretch.first > 0);
  /* Its bits are extended only later, so that the other loads need not wait for them. */
  uint64_t bits = prim_bits_at(args.keys.data, args.keys.size, before);
  if (W(has_pairs)(args)) {
    bits = pair_at(args, before);
    W(stage_pairs)(args, stretch, keys);
  } else {
    W(stage)(args.keys, stretch, 0, keys);
  }
  prefetch_ahead(args, tile, (size_t)THREADS * W(rows)); /* any sooner, it delays the keys */
  W(stage)(args.folding.in, stretch, (WORD)args.folding.neutral, values);
  prim_warp_barrier();
  return (WORD)(W(has_pairs)(args) ? bits : prim_word_of_bits(args.keys, bits));
}

PRIM_INLINE void W(close_last_run)(keyed_args args, W(partial) all) {
  prim_set_index(args.n_runs, 0, W(heads_in)(all));
  W(write_word)(args.folding.out, W(heads_in)(all) - 1, all.tail);
}

PRIM_INLINE void W(by_key)(PRIM_JOIN(W(by_key), storage) * storage, keyed_args args, size_t team) {
  prim_assume_team_size(THREADS);
  size_t tile = prim_take_turn(args.relay, &storage->run.turn);
  size_t first = PRIM_LESSER((tile * WARPS + prim_warp()) * W(stretch), args.n);
  prim_stretch stretch = {first, prim_valid_in_tile(first, args.n, W(stretch))};
  WORD *keys = storage->keys.of_warp[prim_warp()], own[W(rows)];
  WORD *totals = storage->run.items.of_warp[prim_warp()];
  WORD before_stretch = W(stage_items)(args, tile, stretch, keys, totals);

  prim_load_wide(W(own_slots)(keys), sizeof own, own);
  uint32_t heads = W(find_heads)(args, stretch, before_stretch, own);
  unsigned count = (unsigned)__builtin_popcount(heads);
  unsigned through = prim_count_warp_scan(count, PRIM_LANES), rank = through - count;
  W(pack)(own, heads, keys + rank);
  W(partial) below = W(scan_stretch)(&storage->run, args.folding, TOTAL_ENDING, heads, rank);
  prim_load_wide(W(own_slots)(totals), sizeof own, own);
  W(pack)(own, heads, totals + rank);

  W(partial) before = W(scan_warps)(&storage->run, args.relay, tile, args.folding);
  if (tile + 1 == args.relay.tiles && prim_thread() == 0)
    W(close_last_run)(args, storage->run.before_warp[WARPS]);
  W(complete_total)(args.folding, W(join)(before, below), heads != 0, totals + rank);
  unsigned in_warp = prim_shuffle_word(through, PRIM_LANES - 1);
  W(write_runs)(args, stretch, W(heads_in)(before), in_warp, keys, totals);
}

#define PRIM_KERNEL W(by_key)
#include <prim/arch/kernel.h>
