/* Template: the slide of pad.c, in words of one width. */
typedef pad_args PRIM_JOIN(W(repitch), args);

enum { W(rows) = PRIM_SLIDE_ROWS(PRIM_ARCHITECTURE, sizeof(WORD)) };

typedef struct {
  WORD of_warp[PRIM_WARPS_IN(PRIM_SLIDE_THREADS)][W(rows) * PRIM_LANES];
  prim_slide_storage slide;
} PRIM_JOIN(W(repitch), storage);

PRIM_INLINE void W(stage)(pad_args args, prim_stretch stretch, prim_division row, WORD *staged) {
  enum { BATCH = PRIM_SLIDE_BATCH(sizeof(WORD)) };
  const WORD *source = (const WORD *)args.data + source_of(args, row);
  PRIM_NO_UNROLL
  for (unsigned at = 0; at < stretch.valid; at += BATCH * PRIM_LANES) {
    WORD words[BATCH];
    PRIM_UNROLL
    for (unsigned i = 0; i < BATCH; i++) {
      unsigned offset = prim_offset_in_batch(stretch, at, i);
      words[i] = *(const WORD *)after_gaps(args, source + offset, row, offset);
    }
    PRIM_UNROLL
    for (unsigned i = 0; i < BATCH; i++)
      staged[at + prim_lane() + i * PRIM_LANES] = words[i];
  }
}

PRIM_INLINE void W(write)(pad_args args, prim_stretch stretch, prim_division row,
                          const WORD *staged) {
  WORD *out = (WORD *)args.data + stretch.first, fill;
  __builtin_memcpy(&fill, args.fill_word, sizeof fill);
  if (!is_padding(args)) {
    for (unsigned i = prim_lane(); i < stretch.valid; i += PRIM_LANES)
      out[i] = staged[i];
    return;
  }
  if (args.fill_words.divisor == 1) {
    for (unsigned i = prim_lane(); i < stretch.valid; i += PRIM_LANES)
      out[i] = is_in_gap(args, row, i) ? fill : staged[i];
    return;
  }
  const WORD *item = (const WORD *)args.data + args.n;
  prim_division part = prim_divide(stretch.first, args.fill_words);
  for (unsigned i = prim_lane(); i < stretch.valid; i += PRIM_LANES)
    out[i] =
        is_in_gap(args, row, i) ? item[prim_remainder_at(part, args.fill_words, i)] : staged[i];
}

PRIM_INLINE void W(repitch)(PRIM_JOIN(W(repitch), storage) * storage, pad_args args, size_t team) {
  prim_assume_team_size(PRIM_SLIDE_THREADS);
  size_t ticket = prim_take_turn(args.relay, &storage->slide.turn);
  prim_stretch stretch = prim_own_stretch(tile_of(args, ticket), W(rows), args.n);
  prim_division row = prim_divide(stretch.first, args.to_pitch);
  W(stage)(args, stretch, row, storage->of_warp[prim_warp()]);
  prim_team_barrier();
  prim_await_earlier_tiles(&storage->slide, args.relay, ticket, 0);
  W(write)(args, stretch, row, storage->of_warp[prim_warp()]);
}

#define PRIM_KERNEL W(repitch)
#include <prim/arch/kernel.h>
