/* A tile of a radix pass, in registers. Each warp holds a stretch of it, as rows of one item a
 * lane. */
#ifndef PRIM_OFFLOAD_RADIX_TILE_H
#define PRIM_OFFLOAD_RADIX_TILE_H

#include "state.h"

enum { RADIX_MOST_QUADS = RADIX_MOST_ROWS / RADIX_QUAD };
_Static_assert(RADIX_MOST_ROWS % RADIX_QUAD == 0 && RADIX_MOST_QUADS >= 2,
               "rows come in fours, from eight up");

typedef struct {
  size_t number, first;
  unsigned valid, rows, n_frequent;
  bool suits_runs;
  unsigned
      thread; /* renewed for each array that is written, so that no test is kept between them */
  radix_item items[RADIX_MOST_ROWS];
  uint32_t digits[RADIX_MOST_QUADS];
  uint32_t places[RADIX_MOST_ROWS / 2]; /* in the buffer, for the values to follow their keys */
} radix_tile;

#define RADIX_FOR_EACH_QUAD(quad)                                                                  \
  PRIM_UNROLL                                                                                      \
  for (unsigned quad = 0; (quad) < radix_most_rows(shape) / RADIX_QUAD; (quad)++)                  \
    if ((quad) * RADIX_QUAD < tile->rows)
#define RADIX_FOR_EACH_ROW(row, quad)                                                              \
  PRIM_UNROLL                                                                                      \
  for (unsigned row = (quad) * RADIX_QUAD; (row) < ((quad) + 1) * RADIX_QUAD; (row)++)

PRIM_INLINE unsigned radix_digit_at(const radix_tile *tile, unsigned row) {
  return tile->digits[row / RADIX_QUAD] >> row % RADIX_QUAD * PRIM_DIGIT_BITS & (PRIM_RADIX - 1);
}

PRIM_INLINE void radix_pack_digits(unsigned digit, radix_args args, radix_shape shape,
                                   radix_tile *tile, unsigned quad, const radix_item *keys) {
  radix_item ranks[RADIX_QUAD];
  radix_ranks(shape.key_size, args.sort.order, keys, RADIX_QUAD, ranks);
  uint32_t words[RADIX_QUAD];
  PRIM_UNROLL
  for (unsigned i = 0; i < RADIX_QUAD; i++)
    words[i] = shape.key_size > 4 && digit >= 4 ? ranks[i].high : ranks[i].low;
  tile->digits[quad] = prim_pack_bytes(words, digit % 4);
}

/* Where this thread's first item lies in the tile. The others follow PRIM_LANES apart. */
PRIM_INLINE unsigned radix_own_offset(const radix_tile *tile) {
  return prim_settled(prim_warp() * PRIM_LANES * tile->rows + prim_lane());
}

PRIM_INLINE void radix_load_rows(radix_shape shape, radix_tile *tile, const char *array,
                                 unsigned size, radix_item padding) {
  const char *own =
      (const char *)prim_in_device_memory(array) + (tile->first + radix_own_offset(tile)) * size;
  int left =
      PRIM_LESSER((int)tile->valid - (int)radix_own_offset(tile), (int)(tile->rows * PRIM_LANES));
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++)
    tile->items[row] =
        (int)(row * PRIM_LANES) < left ? radix_load(own, size, (size_t)row * PRIM_LANES) : padding;
}

#endif
