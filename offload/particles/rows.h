/* Loading a thread's items of a type that is known only at run time. The size is tested once for
 * all rows, so that their loads go out together. */
#ifndef PRIM_OFFLOAD_PARTICLES_ROWS_H
#define PRIM_OFFLOAD_PARTICLES_ROWS_H

#include <prim/arch/arch.h>

#include "lib/backend/binning.h"

/* Items first, first + step, and so on, of which `last` stands in for any beyond it. `n` and `step`
 * are constants. */
typedef struct {
  size_t first, last;
  unsigned step, n;
} item_rows;

PRIM_INLINE size_t item_of_row(item_rows rows, unsigned row) {
  return rows.first + (size_t)row * rows.step;
}

PRIM_INLINE void load_rows_of_size(const char *data, size_t size, size_t stride, item_rows rows,
                                   uint64_t *bits) {
  PRIM_UNROLL
  for (unsigned row = 0; row < rows.n; row++)
    bits[row] =
        prim_bits_at(data + PRIM_LESSER(item_of_row(rows, row), rows.last) * stride, size, 0);
}

PRIM_INLINE void load_rows(const void *data, size_t size, size_t stride, item_rows rows,
                           uint64_t *bits) {
  switch (size) {
  case 1: load_rows_of_size(data, 1, stride, rows, bits); break;
  case 2: load_rows_of_size(data, 2, stride, rows, bits); break;
  case 4: load_rows_of_size(data, 4, stride, rows, bits); break;
  default: load_rows_of_size(data, 8, stride, rows, bits);
  }
}

PRIM_INLINE void load_keys(const prim_binning *binning, item_rows rows, uint64_t *keys) {
  load_rows(binning->keys.data, binning->keys.size, binning->keys.size, rows, keys);
}

/* Turns loaded keys into what prim_bin_at gives. Items beyond the last are skipped. */
PRIM_INLINE void find_bins(const prim_binning *binning, item_rows rows, uint64_t *keys) {
  PRIM_UNROLL
  for (unsigned row = 0; row < rows.n; row++)
    keys[row] = item_of_row(rows, row) <= rows.last ? prim_bin_of_key(binning, keys[row])
                                                    : prim_skipped_bin(binning);
  if (!binning->mask.size)
    return;
  uint64_t flags[8];
  load_rows(binning->mask.data, binning->mask.size, binning->mask.size, rows, flags);
  PRIM_UNROLL
  for (unsigned row = 0; row < rows.n; row++)
    keys[row] = flags[row] ? keys[row] : prim_skipped_bin(binning);
}

#endif
