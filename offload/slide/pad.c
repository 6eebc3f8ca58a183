/* Pad and unpad, as a slide over tiles of the result. Unpadding moves words down, so it takes tiles
 * from the front; padding moves them up, and takes tiles from the back.
 *
 * A word in a gap is loaded as if its row went on, which is from no higher than itself, and then
 * replaced. A fill of several words is first put in the last item, where no row lies. */
#include "lib/backend/pad.h"

#include <prim/detail/device/divider.h>
#include <prim/device/slide.h>

#include "lib/backend/indices.h"

/* Lengths are in words. */
typedef struct {
  void *data;
  size_t n, columns, from_pitch;
  ptrdiff_t jump; /* in bytes: how much further the source moves with each row */
  prim_divider to_pitch, fill_words;
  uint64_t fill_word[2];
  prim_relay relay;
} pad_args;

PRIM_INLINE bool is_padding(pad_args args) { return args.jump < 0; }

PRIM_INLINE size_t tile_of(pad_args args, size_t ticket) {
  return is_padding(args) ? args.relay.tiles - 1 - ticket : ticket;
}

PRIM_INLINE size_t source_of(pad_args args, prim_division row) {
  return row.quotient * args.from_pitch + row.remainder;
}

PRIM_INLINE const void *after_gaps(pad_args args, const void *source, prim_division row,
                                   unsigned offset) {
  return (const char *)source + prim_quotient_step(row, offset) * args.jump;
}

/* In 32 bits. Only in the stretch's first row does the phase stand in for the column. */
PRIM_INLINE bool is_in_gap(pad_args args, prim_division row, unsigned offset) {
  size_t ahead = args.columns - PRIM_LESSER(row.remainder, args.columns);
  uint32_t first_end = row.phase + (uint32_t)PRIM_LESSER(ahead, PRIM_DIVIDER_SPAN);
  uint32_t later_end = (uint32_t)PRIM_LESSER(args.columns, PRIM_DIVIDER_SPAN);
  uint32_t step = prim_quotient_step(row, offset);
  return row.phase + offset - step * args.to_pitch.stand_in >= (step ? later_end : first_end);
}

#define WORD_TEMPLATE "offload/slide/pad-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 128
#include "lib/backend/each_width-inl.h"

/* Rows move in words that may hold several items, but the fill must repeat with the word or item.
 */
static size_t word_of(const prim_pad_job *job) {
  size_t size = job->item_size, rows = job->columns * size | job->pitch * size;
  bool fits_any_word = !job->fill || PRIM_WIDEST_ACCESS % size == 0;
  return prim_word_size(fits_any_word ? rows : size, job->data, NULL, PRIM_WIDEST_ACCESS);
}

static prim_status launch(prim_context *ctx, pad_args args, size_t word) {
  args.relay = prim_relay_of(ctx, prim_slide_tiles(ctx, args.n, word));
  switch (word) {
  case 1: return repitch_8_launch(ctx, args.relay.tiles, PRIM_SLIDE_THREADS, args);
  case 2: return repitch_16_launch(ctx, args.relay.tiles, PRIM_SLIDE_THREADS, args);
  case 4: return repitch_32_launch(ctx, args.relay.tiles, PRIM_SLIDE_THREADS, args);
  case 8: return repitch_64_launch(ctx, args.relay.tiles, PRIM_SLIDE_THREADS, args);
  default: return repitch_128_launch(ctx, args.relay.tiles, PRIM_SLIDE_THREADS, args);
  }
}

static void plan_pad(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_pad_job *job = work;
  size_t word = word_of(job), to_pitch = job->fill ? job->pitch : job->columns;
  prim_want_slide(ctx, plan, job->rows * (to_pitch * job->item_size / word), word);
}

static prim_status enqueue_pad(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_pad_job *job = work;
  size_t size = job->item_size, word = word_of(job);
  size_t columns = job->columns * size / word, pitch = job->pitch * size / word;
  size_t from_pitch = job->fill ? columns : pitch, to_pitch = job->fill ? pitch : columns;
  pad_args args = {.data = job->data,
                   .n = job->rows * to_pitch,
                   .columns = columns,
                   .from_pitch = from_pitch,
                   .jump = (ptrdiff_t)((from_pitch - to_pitch) * word),
                   .to_pitch = prim_divider_of(to_pitch),
                   .fill_words = prim_divider_of(job->fill && size > word ? size / word : 1)};
  if (args.fill_words.divisor > 1) {
    args.n -= args.fill_words.divisor;
    PRIM_TRY(prim_assign(ctx, job->fill, size, (char *)job->data + args.n * word));
  } else if (job->fill) {
    for (size_t at = 0; at < word; at += size)
      memcpy((char *)args.fill_word + at, job->fill, size);
  }
  return args.n > 0 ? launch(ctx, args, word) : PRIM_OK;
}

const prim_back_end prim_gpu_pad = {.plan = plan_pad, .enqueue = enqueue_pad};
