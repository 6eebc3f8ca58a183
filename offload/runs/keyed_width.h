/* Template: reduce by key, in words that hold a key or a value. */
#define RUN_ROWS PRIM_SLIDE_BATCH(sizeof(WORD))
#include "runs_width.h"

typedef keyed_plan PRIM_JOIN(W(by_key), args);

typedef struct {
  W(run_storage) values;
  W(slots) keys[WARPS];
  uint16_t heads[WARPS][W(stretch)]; /* where in its stretch each head is */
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
  return heads & ((1u << own) - 1);
}

/* Returns this thread's heads. */
PRIM_INLINE uint32_t W(stage_pairs)(PRIM_JOIN(W(by_key), storage) * storage, keyed_plan plan,
                                    size_t tile, prim_stretch stretch) {
  WORD *keys = storage->keys[prim_warp()], *values = storage->values.of_warp[prim_warp()];
  WORD fetched_keys[W(rows)], fetched_values[W(rows)], neutral = (WORD)plan.folding.neutral;
  W(fetch)(plan.keys, stretch, 0, fetched_keys);
  W(fetch)(plan.folding.in, stretch, neutral, fetched_values);
  prefetch_ahead(plan, tile, W(rows));
  WORD before_stretch = (WORD)prim_read_word(plan.keys, stretch.first - (stretch.first > 0));
  W(stage_fetched)(fetched_keys, keys);
  W(stage_fetched)(fetched_values, values);
  W(stage_other)(plan.keys, stretch, 0, keys);
  W(stage_other)(plan.folding.in, stretch, neutral, values);
  prim_warp_barrier();
  return W(find_heads)(plan, stretch, before_stretch, keys);
}

/* Each head gives its own run the key, and the run before it the total. Keys that would land on
 * themselves are not written, since the next stretch may be reading the last of them. */
PRIM_INLINE void W(write_runs)(PRIM_JOIN(W(by_key), storage) * storage, keyed_plan plan,
                               prim_stretch stretch, size_t first_run, unsigned count) {
  bool stay =
      plan.run_keys == plan.keys.data && first_run == stretch.first && count == stretch.valid;
  prim_column run_keys = plan.keys;
  run_keys.data = stay ? NULL : plan.run_keys;
  PRIM_NO_UNROLL
  for (unsigned i = prim_lane(); i < count; i += PRIM_LANES) {
    unsigned slot = W(slot)(storage->heads[prim_warp()][i]);
    WORD key = storage->keys[prim_warp()][slot], total = storage->values.of_warp[prim_warp()][slot];
    if (run_keys.data)
      W(write_word)(run_keys, first_run + i, key);
    if (first_run + i > 0)
      W(write_word)(plan.folding.out, first_run + i - 1, total);
  }
}

PRIM_INLINE void W(finish_stretch)(PRIM_JOIN(W(by_key), storage) * storage, keyed_plan plan,
                                   prim_stretch stretch, W(span) before, uint32_t heads) {
  size_t first_run = W(heads_in)(before);
  prim_shuffle(&first_run, sizeof first_run, PRIM_FROM_LANE, 0);
  unsigned next = (unsigned)(W(heads_in)(before) - first_run);
  for (uint32_t left = heads; left; left &= left - 1)
    storage->heads[prim_warp()][next++] =
        (uint16_t)(prim_lane() * W(rows) + (unsigned)__builtin_ctz(left));
  unsigned count = prim_shuffle_word(next, PRIM_LANES - 1);
  if (count == 0)
    return;
  W(replace_items)(plan.folding, TOTAL_ENDING, before, heads, storage->values.of_warp[prim_warp()]);
  W(write_runs)(storage, plan, stretch, first_run, count);
}

PRIM_INLINE void W(by_key)(PRIM_JOIN(W(by_key), storage) * storage, keyed_plan plan, size_t team) {
  prim_assume_team_size(THREADS);
  size_t tile = prim_take_ticket(plan.slide.tickets, plan.slide.tiles, &storage->values.ticket);
  prim_stretch stretch = prim_own_stretch(tile, W(rows), plan.n);
  uint32_t heads = W(stage_pairs)(storage, plan, tile, stretch);
  W(span)
  before = W(scan_tile)(&storage->values, plan.slide, tile, plan.folding, TOTAL_ENDING, heads);
  if (tile + 1 == plan.slide.tiles && prim_thread() == 0) {
    W(span) all = storage->values.before_warp[WARPS];
    *plan.n_runs = W(heads_in)(all);
    W(write_word)(plan.folding.out, W(heads_in)(all) - 1, all.tail);
  }
  W(finish_stretch)(storage, plan, stretch, before, heads);
}

#define PRIM_KERNEL W(by_key)
#include <prim/arch/kernel.h>

/* A complex sum's second launch needs the same scratch, so only the first can fail. */
static prim_status W(run)(prim_context *ctx, keyed_plan plan) {
  size_t tiles = PRIM_DIVIDE_UP(plan.n, (size_t)THREADS * W(rows));
  W(want_links)(ctx, tiles);
  PRIM_TRY(prim_scratch_get(ctx));
  plan.slide = prim_begin_slide(ctx, tiles);
  return PRIM_JOIN(W(by_key), launch)(ctx, tiles, THREADS, plan);
}
