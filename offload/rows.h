/* Loading a thread's items of a type that is known only at run time. The size is tested once for
 * all rows, so that their loads go out together. */
#ifndef PRIM_OFFLOAD_ROWS_H
#define PRIM_OFFLOAD_ROWS_H

#include <prim/detail/team/tile.h>

#include "lib/backend/indices.h"

/* A thread's places in a tile: own, own + step, and so on. The last valid item stands in for any
 * beyond it. `step` and `n` are constants. */
typedef struct {
  size_t first; /* the tile's first item */
  unsigned valid, own, step, n;
} item_rows;

/* Neighbouring threads have neighbouring items. */
PRIM_INLINE item_rows rows_of_tile(size_t first, unsigned valid, unsigned threads, unsigned n) {
  return (item_rows){first, valid, prim_thread(), threads, n};
}

PRIM_INLINE unsigned place_of_row(item_rows rows, unsigned row) {
  return rows.own + row * rows.step;
}

PRIM_INLINE bool has_row(item_rows rows, unsigned row) {
  return place_of_row(rows, row) < rows.valid;
}

PRIM_INLINE size_t item_of_row(item_rows rows, unsigned row) {
  return rows.first + place_of_row(rows, row);
}

PRIM_INLINE void load_rows_of_size(const char *data, size_t size, size_t width, item_rows rows,
                                   uint64_t *bits) {
  const char *tile = data + rows.first * width * size;
  PRIM_UNROLL
  for (unsigned row = 0; row < rows.n; row++)
    bits[row] =
        prim_bits_at(tile, size, PRIM_LESSER(place_of_row(rows, row), rows.valid - 1) * width);
}

/* An item is `width` words of this size, of which the first is loaded. */
PRIM_INLINE void load_rows(const void *data, size_t size, size_t width, item_rows rows,
                           uint64_t *bits) {
  switch (size) {
  case 1: load_rows_of_size(data, 1, width, rows, bits); break;
  case 2: load_rows_of_size(data, 2, width, rows, bits); break;
  case 4: load_rows_of_size(data, 4, width, rows, bits); break;
  default: load_rows_of_size(data, 8, width, rows, bits);
  }
}

#endif
