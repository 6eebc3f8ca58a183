/* Template: the slide of pad.c, in words of one width. */
typedef pad_plan PRIM_JOIN(W(repitch), args);

typedef struct {
  WORD of_warp[PRIM_WARPS_IN(PRIM_SLIDE_THREADS)][PRIM_SLIDE_ROWS(sizeof(WORD)) * PRIM_LANES];
  prim_slide_storage slide;
} PRIM_JOIN(W(repitch), storage);

PRIM_INLINE void W(stage)(pad_plan plan, prim_stretch stretch, prim_division row, WORD *staged) {
  enum { BATCH = PRIM_SLIDE_BATCH(sizeof(WORD)) };
  const WORD *source = (const WORD *)plan.data + source_of(plan, row);
  PRIM_NO_UNROLL
  for (unsigned at = 0; at < stretch.valid; at += BATCH * PRIM_LANES) {
    WORD words[BATCH];
    PRIM_UNROLL
    for (unsigned i = 0; i < BATCH; i++) {
      unsigned offset = prim_offset_in_batch(stretch, at, i);
      words[i] = *(const WORD *)after_gaps(plan, source + offset, row, offset);
    }
    PRIM_UNROLL
    for (unsigned i = 0; i < BATCH; i++)
      staged[at + prim_lane() + i * PRIM_LANES] = words[i];
  }
}

PRIM_INLINE void W(write)(pad_plan plan, prim_stretch stretch, prim_division row,
                          const WORD *staged) {
  WORD *out = (WORD *)plan.data + stretch.first, fill;
  __builtin_memcpy(&fill, plan.fill_word, sizeof fill);
  if (!is_padding(plan)) {
    for (unsigned i = prim_lane(); i < stretch.valid; i += PRIM_LANES)
      out[i] = staged[i];
    return;
  }
  if (plan.fill_words.divisor == 1) {
    for (unsigned i = prim_lane(); i < stretch.valid; i += PRIM_LANES)
      out[i] = is_in_gap(plan, row, i) ? fill : staged[i];
    return;
  }
  const WORD *item = (const WORD *)plan.data + plan.n;
  prim_division part = prim_divide(stretch.first, plan.fill_words);
  for (unsigned i = prim_lane(); i < stretch.valid; i += PRIM_LANES)
    out[i] =
        is_in_gap(plan, row, i) ? item[prim_remainder_at(part, plan.fill_words, i)] : staged[i];
}

PRIM_INLINE void W(repitch)(PRIM_JOIN(W(repitch), storage) * storage, pad_plan plan, size_t team) {
  prim_assume_team_size(PRIM_SLIDE_THREADS);
  size_t ticket = prim_take_turn(plan.relay, &storage->slide.turn);
  prim_stretch stretch =
      prim_own_stretch(tile_of(plan, ticket), PRIM_SLIDE_ROWS(sizeof(WORD)), plan.n);
  prim_division row = prim_divide(stretch.first, plan.to_pitch);
  W(stage)(plan, stretch, row, storage->of_warp[prim_warp()]);
  prim_team_barrier();
  prim_await_earlier_tiles(&storage->slide, plan.relay, ticket, 0);
  W(write)(plan, stretch, row, storage->of_warp[prim_warp()]);
}

#define PRIM_KERNEL W(repitch)
#include <prim/arch/kernel.h>
