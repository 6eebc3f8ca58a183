/* Between passes, integer keys may go as halves. The spare then holds two arrays of them, so any
 * number of passes ends at home, and less is moved.
 *
 * Keys of 8 bytes leave out an upper half that all share. Keys of 4 bytes leave out a top digit
 * that all share, and the digit that they were last sorted by, which their positions tell. */
#ifndef PRIM_OFFLOAD_RADIX_HALVES_H
#define PRIM_OFFLOAD_RADIX_HALVES_H

#include "tile.h"

PRIM_INLINE uint32_t radix_bits_below(unsigned digit) {
  return (1u << digit * PRIM_DIGIT_BITS) - 1;
}

/* Moves what the pass over `digit` is to write into the key's lower half. */
PRIM_INLINE radix_item radix_halve(radix_shape shape, radix_item item, unsigned digit) {
  if (shape.key_size == 4)
    item.low = (item.low & radix_bits_below(digit)) |
               (item.low >> PRIM_DIGIT_BITS & ~radix_bits_below(digit));
  return item;
}

PRIM_INLINE unsigned radix_last_value_at(const radix_storage *storage, size_t position) {
  unsigned value = 0;
  PRIM_UNROLL
  for (unsigned step = PRIM_RADIX / 2; step > 0; step /= 2)
    value += storage->last_starts[value + step] <= position ? step : 0;
  return value;
}

/* How far the items with this value of the last digit reach beyond `position`, up to a tile. */
PRIM_INLINE unsigned radix_reach_of(const radix_storage *storage, unsigned value, size_t position) {
  return value + 1 < PRIM_RADIX
             ? (unsigned)PRIM_LESSER(storage->last_starts[value + 1] - position, UINT16_MAX)
             : UINT16_MAX;
}

PRIM_INLINE void radix_restore_digits(const radix_storage *storage, radix_args args,
                                      radix_shape shape, radix_tile *tile) {
  unsigned digit = storage->pass.digit - 1, shift = digit * PRIM_DIGIT_BITS;
  uint32_t below = radix_bits_below(digit), through = radix_bits_below(digit + 1),
           above = radix_bits_below(3) & ~through,
           fixed = storage->pass.shared_bits | ((uint32_t)args.sort.order.flip & through & ~below);
  size_t own = tile->first + radix_own_offset(tile);
  unsigned value = radix_last_value_at(storage, own), reach = radix_reach_of(storage, value, own);
  uint32_t known = fixed ^ value << shift;
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++) {
    PRIM_NO_UNROLL
    while (__builtin_expect(reach <= row * PRIM_LANES, 0)) {
      reach = radix_reach_of(storage, ++value, own);
      known = fixed ^ value << shift;
    }
    uint32_t half = tile->items[row].low;
    tile->items[row].low = known | (half & below) | (half << PRIM_DIGIT_BITS & above);
  }
}

/* Loads halves, and makes whole keys of them. */
PRIM_INLINE void radix_load_halves(const radix_storage *storage, radix_args args, radix_shape shape,
                                   radix_tile *tile, radix_item padding) {
  radix_load_rows(shape, tile, storage->pass.keys, shape.key_size / 2, padding);
  if (shape.key_size == 4) {
    radix_restore_digits(storage, args, shape, tile);
    return;
  }
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++)
    tile->items[row].high = storage->pass.shared_bits;
}

#endif
