/* The bins of a thread's items. */
#ifndef PRIM_OFFLOAD_PARTICLES_BIN_ROWS_H
#define PRIM_OFFLOAD_PARTICLES_BIN_ROWS_H

#include "lib/backend/binning.h"
#include "offload/rows.h"

PRIM_INLINE void load_keys(const prim_binning *binning, item_rows rows, uint64_t *keys) {
  load_rows(binning->keys.data, binning->keys.size, 1, rows, keys);
}

/* With keys of 32 bits and fewer than 2^31 bins, a negative key is too large as it is. */
PRIM_INLINE uint64_t bin_of_key(const prim_binning *binning, uint64_t key) {
  if (binning->keys.size == sizeof(uint32_t) && binning->n_bins < INT32_MAX)
    return PRIM_LESSER((uint32_t)key - binning->base, (uint32_t)binning->n_bins);
  return prim_bin_of_key(binning, key);
}

/* Turns loaded keys into what prim_bin_at gives. Items beyond the last are skipped. */
PRIM_INLINE void find_bins(const prim_binning *binning, item_rows rows, uint64_t *keys) {
  PRIM_UNROLL
  for (unsigned row = 0; row < rows.n; row++)
    keys[row] = has_row(rows, row) ? bin_of_key(binning, keys[row]) : prim_skipped_bin(binning);
  if (!binning->mask.size)
    return;
  uint64_t flags[8];
  load_rows(binning->mask.data, binning->mask.size, 1, rows, flags);
  PRIM_UNROLL
  for (unsigned row = 0; row < rows.n; row++)
    keys[row] = flags[row] ? keys[row] : prim_skipped_bin(binning);
}

#endif
