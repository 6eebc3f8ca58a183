/* The GPU's general loader. What kind of field it reads is data, tested once for each batch. */
#ifndef PRIM_OFFLOAD_FIELD_LOADER_H
#define PRIM_OFFLOAD_FIELD_LOADER_H

#include <prim/arch/settle.h>

#include "walk.h"

__extension__ typedef unsigned __int128 wide_unsigned;

/* An axis whose places are batches, if it is the batch axis, and otherwise items. */
typedef struct {
  _Alignas(16) uint64_t places;
  uint64_t reciprocal; /* times 2^64, rounded down */
  prim_offsets strides;
} walked_axis;

/* In team memory, where a loop can index it. */
typedef struct {
  walked_axis walked[PRIM_MOST_AXES];
  prim_axis axes[PRIM_MOST_AXES];
  prim_offsets steps; /* from one item of a batch to the next */

  /* How many items a batch has, before that place along the batch axis and from there on. */
  uint64_t boundary;
  uint32_t items_before, items_after;
} geometry;

/* Only constants may index the arguments, which are in registers. */
PRIM_INLINE prim_axis axis_of(const field_walk *walk, unsigned d) {
  prim_axis axis = walk->axes[0];
  PRIM_UNROLL
  for (unsigned k = 1; k < CARRIED_AXES; k++)
    if (d == k)
      axis = walk->axes[k];
  if (d >= CARRIED_AXES)
    axis = notes_of(walk->block)->axes[d];
  return axis;
}

/* Either the last batch is short, or the later ones each lack an item. */
PRIM_INLINE void count_batches_items(bool keeps_order, size_t extent, size_t places,
                                     geometry *shape) {
  unsigned items = BATCH;
  PRIM_NO_UNROLL
  while (items * places > extent)
    items--;
  shape->boundary = keeps_order ? extent / BATCH : extent - items * places;
  shape->items_before = keeps_order ? BATCH : items + 1;
  shape->items_after = keeps_order ? (unsigned)(extent % BATCH) : items;
}

/* Every thread calls, and a barrier must follow. */
PRIM_INLINE void open_geometry(const field_walk *walk, geometry *shape) {
  unsigned d = prim_thread();
  if (d >= walk->n_axes)
    return;
  const prim_offsets none = {{0}};
  prim_axis axis = shape->axes[d] = axis_of(walk, d);
  walked_axis walked = {axis.extent, 0, axis.strides};
  if (d == walk->batch_axis) {
    walked.places = batches_along(axis.extent, &walk->source, d, walk->keeps_order);
    walked.strides = prim_step_by(none, axis.strides, walk->keeps_order ? BATCH : 1);
    shape->steps = prim_step_by(none, axis.strides, walk->keeps_order ? 1 : walked.places);
    count_batches_items(walk->keeps_order, axis.extent, walked.places, shape);
  }
  if (d + 1 != walk->n_inner && d + 1 != walk->n_axes && walked.places > 0)
    walked.reciprocal = UINT64_MAX / walked.places;
  shape->walked[d] = walked;
}

typedef struct {
  prim_offsets offsets;
  uint64_t along; /* the batch axis */
} spot;

/* Of that place among the axes from `d` to `end`. */
PRIM_INLINE spot spot_at(const geometry *shape, unsigned d, unsigned end, unsigned batch_axis,
                         prim_offsets from, uint64_t index) {
  spot found = {from, 0};
  PRIM_NO_UNROLL
  for (; d + 1 < end; d++) {
    const walked_axis *axis = &shape->walked[d];
    uint64_t rest = (uint64_t)((wide_unsigned)index * axis->reciprocal >> 64);
    uint64_t place = index - rest * axis->places;
    if (place >= axis->places)
      place -= axis->places, rest++;
    found.offsets = prim_step_by(found.offsets, axis->strides, place);
    found.along = d == batch_axis ? place : found.along;
    index = rest;
  }
  return (spot){prim_step_by(found.offsets, shape->walked[d].strides, index),
                d == batch_axis ? index : found.along};
}

/* What one thread works on. */
typedef struct {
  size_t group, line;
  uint32_t piece;
  unsigned worker;  /* among the threads of its line */
  size_t n_batches; /* 0 if there is no such line */
  prim_offsets offsets;
} post;

/* The bits of a thread's number that give its `worker` begin here. */
PRIM_INLINE unsigned first_worker_bit(const field_walk *walk) {
  return walk->lies_across ? walk->line_bits : 0;
}

PRIM_INLINE post post_of(const field_walk *walk, const geometry *shape, size_t team) {
  unsigned thread = prim_thread(), line_bit = walk->lies_across ? 0 : WALK_BITS - walk->line_bits;
  post own = {(uint32_t)team / walk->n_pieces, .piece = (uint32_t)team % walk->n_pieces,
              .worker = thread >> first_worker_bit(walk) & (threads_a_line(walk) - 1)};
  own.line = own.group << walk->line_bits | (thread >> line_bit & (lines_a_team(walk) - 1));
  if (own.line < walk->n_lines) {
    own.n_batches = walk->n_batches;
    own.offsets =
        spot_at(shape, walk->n_inner, walk->n_axes, PRIM_MOST_AXES, own.offsets, own.line).offsets;
  }
  return own;
}

typedef struct {
  uint64_t words[BATCH], factors[BATCH];
  unsigned n;        /* of items */
  unsigned taken;    /* a bit for each */
  ptrdiff_t partner; /* the first item's offset among the partners */
} batch;

/* A short batch reads its last item again, which is cheaper than a test before each load. */
PRIM_INLINE void load_sized(const char *first, ptrdiff_t step, size_t size, unsigned n,
                            uint64_t *bits) {
  const char *item = prim_in_device_memory(first);
  PRIM_UNROLL
  for (unsigned i = 0; i < BATCH; i++) {
    item += i > 0 && i < n ? step : 0;
    bits[i] = prim_bits_at(item, size, 0);
  }
}

PRIM_INLINE void load_flags_sized(const char *first, ptrdiff_t step, size_t size, unsigned n,
                                  uint32_t *flags) {
  uint64_t bits[BATCH];
  load_sized(first, step, size, n, bits);
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    flags[i] = (uint32_t)(bits[i] | bits[i] >> 32);
}

/* Makes a statement for each width, in which `size` is a constant. */
// clang-format off
#define WITH_CONSTANT_SIZE(given, size, statement)                                                 \
  if ((given) == 8)      { const size_t size = 8; statement; }                                     \
  else if ((given) == 4) { const size_t size = 4; statement; }                                     \
  else if ((given) == 2) { const size_t size = 2; statement; }                                     \
  else                   { const size_t size = 1; statement; }
// clang-format on

PRIM_INLINE void widen_all(const prim_source *source, size_t size, uint64_t *words) {
  if (size == sizeof(float) && source->is_floating) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      words[i] = prim_word_of_double((double)prim_float_in(words[i]));
  } else if (size < sizeof *words && source->is_signed) {
    uint64_t sign = (uint64_t)1 << (8 * size - 1);
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      words[i] = (words[i] ^ sign) - sign;
  }
}

PRIM_INLINE void load_words(const prim_source *source, prim_offsets first, prim_offsets steps,
                            size_t size, bool has_factors, batch *got) {
  load_sized(source->data[PRIM_ITEMS] + first.of[PRIM_ITEMS], steps.of[PRIM_ITEMS], size, got->n,
             got->words);
  if (has_factors) {
    load_sized(source->data[PRIM_PARTNERS] + first.of[PRIM_PARTNERS], steps.of[PRIM_PARTNERS], size,
               got->n, got->factors);
    widen_all(source, size, got->factors);
  }
  widen_all(source, size, got->words);
}

PRIM_INLINE unsigned nonzero_among(const uint64_t *words) {
  unsigned bits = 0;
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    bits |= words[i] ? 1u << i : 0;
  return bits;
}

PRIM_INLINE unsigned missing_among(const prim_source *source, const uint64_t *words) {
  unsigned bits = 0;
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    bits |= prim_is_missing(source, words[i]) ? 1u << i : 0;
  return bits;
}

/* The batch is one of its line's. `has_factors` is a constant. All loads go out before any is
 * waited for. */
PRIM_INLINE void load_batch(const field_walk *walk, const geometry *shape, const post *own,
                            size_t index, bool has_factors, batch *got) {
  const prim_source *source = &walk->source;
  shape += prim_settled(0); /* it is cheaper to read again than to keep in registers */
  spot first = spot_at(shape, 0, walk->n_inner, walk->batch_axis, own->offsets, index);
  got->n = first.along < shape->boundary ? shape->items_before : shape->items_after;
  got->taken = (1u << got->n) - 1;
  got->partner = first.offsets.of[PRIM_PARTNERS];
  bool turns = has_factors && source->factor == PRIM_COMPLEX_FACTOR && own->line % 2;
  if (turns)
    first.offsets.of[PRIM_PARTNERS] += index % 2 ? -source->size : source->size;

  uint32_t flags[BATCH] = {0};
  if (source->flag_size) {
    const char *mask = source->data[PRIM_FLAGS] + first.offsets.of[PRIM_FLAGS];
    WITH_CONSTANT_SIZE(source->flag_size, size,
                       load_flags_sized(mask, shape->steps.of[PRIM_FLAGS], size, got->n, flags))
  }
  WITH_CONSTANT_SIZE(source->size, size,
                     load_words(source, first.offsets, shape->steps, size, has_factors, got))
  if (source->flag_size) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      got->taken &= flags[i] ? ~0u : ~(1u << i);
  }
  if (turns && index % 2) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      got->factors[i] ^= (uint64_t)1 << 63;
  }
  if (prim_skips_values(source))
    got->taken &= ~missing_among(source, got->words) &
                  ~(has_factors ? missing_among(source, got->factors) : 0);
}

PRIM_INLINE void replace_untaken(unsigned taken, uint64_t other, uint64_t *words) {
  if (taken == WHOLE_BATCH)
    return;
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    words[i] = taken >> i & 1 ? words[i] : other;
}

#endif
