/* Part of segmented.h: segments on a GPU. A tile is the items and offsets between two cuts. */

typedef PRIM_ID(tile_storage) PRIM_ID(kernel_storage);

typedef struct {
  PRIM_ID(source) source;
  prim_indices offsets;
  const prim_segment_cut *cuts;
  prim_segment_result result;
  prim_start start;
  PRIM_OUT_T *out;
  prim_relay relay;
} PRIM_ID(kernel_args);

/* Every thread calls. The first item's offset may have ended the tile before. */
PRIM_INLINE void PRIM_ID(mark_heads)(uint16_t *marks, prim_indices offsets, prim_segment_cut from,
                                     prim_segment_cut to) {
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++)
    marks[row * PRIM_ID(threads) + prim_thread()] = 0;
  prim_team_barrier();
  PRIM_UNROLL_BY(4)
  for (size_t s = from.offset - (from.offset > 0) + prim_thread(); s < to.offset;
       s += PRIM_ID(threads)) {
    size_t place = prim_index_at(offsets, s) - from.item;
    if (place < to.item - from.item)
      marks[place] = 1; /* empty segments write the same */
  }
}

/* Each offset closes the segment before it. */
PRIM_INLINE void PRIM_ID(write_segments)(const PRIM_ID(kernel_args) * args, const PRIM_T *totals,
                                         prim_segment_cut from, prim_segment_cut to) {
  PRIM_T start;
  PRIM_READ_START(args->start, PRIM_T, &start);
  PRIM_NO_UNROLL
  for (size_t s = from.offset + (from.offset == 0) + prim_thread(); s < to.offset;
       s += PRIM_ID(threads)) {
    size_t first = prim_index_at(args->offsets, s - 1), end = prim_index_at(args->offsets, s);
    PRIM_T total = first < end ? PRIM_OP(start, totals[end - from.item]) : start;
    args->out[s - 1] = PRIM_ID(output)(args->source, total);
  }
}

PRIM_INLINE void PRIM_ID(write_items)(const PRIM_ID(kernel_args) * args,
                                      const PRIM_ID(tile_storage) * storage, size_t first,
                                      unsigned valid) {
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < valid; i += PRIM_ID(threads)) {
    PRIM_T total = storage->totals[i + 1];
    if (args->result == PRIM_TOTAL_BEFORE) {
      PRIM_READ_START(args->start, PRIM_T, &total);
      if (!storage->marks[i])
        total = PRIM_OP(total, storage->totals[i]);
    }
    args->out[first + i] = PRIM_ID(output)(args->source, total);
  }
}

PRIM_INLINE void PRIM_ID(kernel)(PRIM_ID(tile_storage) * storage, PRIM_ID(kernel_args) args,
                                 size_t team) {
  (void)team;
  prim_assume_team_size(PRIM_ID(threads));
  size_t tile = prim_take_turn(args.relay, &storage->turn);
  prim_segment_cut from = args.cuts[tile], to = args.cuts[tile + 1];
  unsigned valid = (unsigned)(to.item - from.item);
  if (valid > 0)
    PRIM_ID(load_tile)(storage, args.source, from.item, valid);
  if (tile + PRIM_ID(ahead) < args.relay.tiles) {
    const prim_segment_cut *ahead = args.cuts + tile + PRIM_ID(ahead);
    PRIM_ID(prefetch)(args.source, ahead[0].item, ahead[1].item - ahead[0].item);
  }
  PRIM_ID(mark_heads)(storage->marks, args.offsets, from, to);

  /* A tile without items passes on a head that holds rubbish. The next item is a head too, so the
   * operator never gets that. */
  if (valid == 0 && prim_thread() == 0)
    storage->marks[0] = 1;
  prim_team_barrier();
  PRIM_ID(scan_tile)(storage, args.relay, tile, PRIM_GREATER(valid, 1), false);
  if (args.result == PRIM_SEGMENT_TOTAL)
    PRIM_ID(write_segments)(&args, storage->totals, from, to);
  else
    PRIM_ID(write_items)(&args, storage, from.item, valid);
}

#define PRIM_KERNEL PRIM_ID(kernel)
#define PRIM_KERNEL_REGISTERS PRIM_RUN_REGISTERS(sizeof(PRIM_T))
#include "../../arch/kernel.h"

static inline void PRIM_ID(plan)(const prim_context *ctx, const void *work, prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  size_t tiles = prim_shares_of_segments(job->segments, job->n, PRIM_ID(tile));
  prim_want_piece(plan, 0, tiles + 1, sizeof(prim_segment_cut));
  prim_want_look_back(ctx, plan, tiles, sizeof(PRIM_ID(partial)));
}

static inline prim_status PRIM_ID(enqueue)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  size_t tiles = prim_shares_of_segments(job->segments, job->n, PRIM_ID(tile));
  prim_segment_cut *cuts = (prim_segment_cut *)plan->pieces[0];
  prim_start start;
  PRIM_TRY(prim_cut_segments(ctx, job->segments, job->n, PRIM_ID(tile), cuts));
  PRIM_TRY(prim_send_start(ctx, job->start, &start));
  PRIM_ID(kernel_args)
  args = {job->source, job->segments.offsets,    cuts, job->result, start,
          job->out,    prim_relay_of(ctx, tiles)};
  return PRIM_ID(kernel_launch)(ctx, tiles, PRIM_ID(threads), args);
}
