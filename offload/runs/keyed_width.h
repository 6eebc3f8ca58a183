/* Template: reduce by key, in words that hold a key or a value. The slots hold the keys while
 * the heads are found, then the values, and at last the keys again, which wait in registers. */
#define RUN_ROWS PRIM_SLIDE_ROWS(sizeof(WORD))
#include "runs_width.h"

enum { W(listed) = W(stretch) / 2 };

typedef keyed_plan PRIM_JOIN(W(by_key), args);

typedef struct {
  W(run_storage) values;
  uint16_t heads[WARPS][W(listed)]; /* the slots of that many heads */
} PRIM_JOIN(W(by_key), storage);

PRIM_INLINE WORD W(rank_of)(keyed_plan plan, bool is_floating, WORD key) {
  prim_key_order order = {plan.flip, is_floating};
  return !is_floating ? key : (WORD)prim_rank(key, WORD_BITS == 32 ? 4 : plan.keys.size, order);
}

/* `is_floating` is a constant. */
PRIM_INLINE uint32_t W(differing_keys)(keyed_plan plan, bool is_floating, WORD previous,
                                       const WORD *own) {
  uint32_t heads = 0;
  previous = W(rank_of)(plan, is_floating, previous);
  PRIM_UNROLL
  for (unsigned i = 0; i < W(rows); i++) {
    WORD rank = W(rank_of)(plan, is_floating, own[i]);
    heads |= (uint32_t)(rank != previous) << i;
    previous = rank;
  }
  return heads;
}

PRIM_INLINE uint32_t W(find_heads)(keyed_plan plan, prim_stretch stretch, WORD before_stretch,
                                   WORD *keys) {
  unsigned first = prim_lane() * W(rows);
  WORD previous = first > 0 ? keys[W(slot)(first - 1)] : before_stretch;
  uint32_t heads = plan.is_floating ? W(differing_keys)(plan, true, previous, W(own_slots)(keys))
                                    : W(differing_keys)(plan, false, previous, W(own_slots)(keys));
  heads |= stretch.first + first == 0;
  unsigned own = PRIM_LESSER(stretch.valid - PRIM_LESSER(first, stretch.valid), W(rows));
  return heads & (uint32_t)(((uint64_t)1 << own) - 1);
}

/* Leaves the values in the slots and the keys in `words`. Returns this thread's heads. */
PRIM_INLINE uint32_t W(stage_pairs)(keyed_plan plan, size_t tile, prim_stretch stretch,
                                    WORD *staged, WORD *words) {
  W(fetch)(plan.keys, stretch, 0, words);
  prefetch_ahead(plan, tile, W(rows));
  WORD before_stretch = (WORD)prim_read_word(plan.keys, stretch.first - (stretch.first > 0));
  W(stage_fetched)(words, staged);
  W(stage_other)(plan.keys, stretch, 0, staged);
  W(fetch)(plan.folding.in, stretch, (WORD)plan.folding.neutral, words);
  prim_warp_barrier();
  uint32_t heads = W(find_heads)(plan, stretch, before_stretch, staged);
  prim_warp_barrier();
  PRIM_UNROLL
  for (unsigned row = 0; row < W(rows); row++) {
    WORD *slot = staged + W(slot)(prim_lane()) + W(slot)(row * PRIM_LANES), key = *slot;
    *slot = words[row];
    words[row] = key;
  }
  W(stage_other)(plan.folding.in, stretch, (WORD)plan.folding.neutral, staged);
  prim_warp_barrier();
  return heads;
}

/* Writes what the heads' slots hold to `out`, from `first` on. Place SIZE_MAX is skipped. */
PRIM_INLINE void W(write_heads)(own_heads own, uint16_t *list, const WORD *staged, prim_column out,
                                size_t first) {
  PRIM_NO_UNROLL
  for (unsigned done = 0; done < own.in_warp; done += W(listed)) {
    unsigned next = own.below - done;
    for (uint32_t left = own.bits; left; left &= left - 1, next++)
      if (next < W(listed))
        list[next] = (uint16_t)(W(slot)(prim_lane() * W(rows)) + (unsigned)__builtin_ctz(left));
    prim_warp_barrier();
    unsigned count = PRIM_LESSER(own.in_warp - done, W(listed));
    unsigned i = prim_lane() + (first + done == SIZE_MAX);
    if (W(holds_words)(out)) {
      for (; i < count; i += PRIM_LANES)
        ((WORD *)(void *)out.data)[first + done + i] = staged[list[i]];
    } else {
      PRIM_NO_UNROLL
      for (; i < count; i += PRIM_LANES)
        prim_write_word(out, first + done + i, staged[list[i]]);
    }
    prim_warp_barrier();
  }
}

/* Each head gives the run before it the total, and its own run the key. Keys that would land on
 * themselves are not written, since the next stretch may be reading the last of them. */
PRIM_INLINE void W(write_runs)(PRIM_JOIN(W(by_key), storage) * storage, keyed_plan plan,
                               prim_stretch stretch, W(span) before, uint32_t heads,
                               const WORD *keys) {
  size_t first_run = W(heads_in)(before);
  prim_shuffle(&first_run, sizeof first_run, PRIM_FROM_LANE, 0);
  own_heads own = {heads, (unsigned)(W(heads_in)(before) - first_run), 0};
  own.in_warp = prim_shuffle_word(own.below + (unsigned)__builtin_popcount(heads), PRIM_LANES - 1);
  if (own.in_warp == 0)
    return;
  WORD *staged = storage->values.of_warp[prim_warp()];
  W(replace_items)(plan.folding, TOTAL_ENDING, before, heads, staged);
  W(write_heads)(own, storage->heads[prim_warp()], staged, plan.folding.out, first_run - 1);

  prim_column run_keys = plan.keys;
  run_keys.data = plan.run_keys;
  if (!plan.run_keys || (plan.run_keys == plan.keys.data && first_run == stretch.first &&
                         own.in_warp == stretch.valid))
    return;
  W(stage_fetched)(keys, staged);
  W(write_heads)(own, storage->heads[prim_warp()], staged, run_keys, first_run);
}

PRIM_INLINE void W(by_key)(PRIM_JOIN(W(by_key), storage) * storage, keyed_plan plan, size_t team) {
  prim_assume_team_size(THREADS);
  size_t tile = prim_take_ticket(plan.slide.tickets, plan.slide.tiles, &storage->values.ticket);
  prim_stretch stretch = prim_own_stretch(tile, W(rows), plan.n);
  WORD keys[W(rows)];
  uint32_t heads = W(stage_pairs)(plan, tile, stretch, storage->values.of_warp[prim_warp()], keys);
  W(span)
  before = W(scan_tile)(&storage->values, plan.slide, tile, plan.folding, TOTAL_ENDING, heads);
  if (tile + 1 == plan.slide.tiles && prim_thread() == 0) {
    W(span) all = storage->values.before_warp[WARPS];
    *plan.n_runs = W(heads_in)(all);
    W(write_word)(plan.folding.out, W(heads_in)(all) - 1, all.tail);
  }
  W(write_runs)(storage, plan, stretch, before, heads, keys);
}

#define PRIM_KERNEL W(by_key)
#define PRIM_KERNEL_REGISTERS 80 /* with 64, the waiting keys spill */
#include <prim/arch/kernel.h>

/* A complex sum's second launch needs the same scratch, so only the first can fail. */
static prim_status W(run)(prim_context *ctx, keyed_plan plan) {
  size_t tiles = PRIM_DIVIDE_UP(plan.n, (size_t)THREADS * W(rows));
  W(want_links)(ctx, tiles);
  PRIM_TRY(prim_scratch_get(ctx));
  plan.slide = prim_begin_slide(ctx, tiles);
  return PRIM_JOIN(W(by_key), launch)(ctx, tiles, THREADS, plan);
}
