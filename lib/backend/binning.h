/* The bin that each item names by an integer key. */
#ifndef PRIM_BACKEND_BINNING_H
#define PRIM_BACKEND_BINNING_H

#include "compact.h"
#include "folding.h"

typedef struct {
  prim_column keys;
  prim_flags mask; /* of size 0 if there is none */
  size_t n, n_bins;
  uint8_t base;
} prim_binning;

/* A key that names no bin gives n_bins. */
PRIM_INLINE uint64_t prim_bin_of_key(const prim_binning *binning, uint64_t bits) {
  uint64_t sign = binning->keys.is_signed ? (uint64_t)1 << (8 * binning->keys.size - 1) : 0;
  return PRIM_LESSER((bits ^ sign) - sign - binning->base, binning->n_bins);
}

/* What an item that is masked out gives. */
PRIM_INLINE uint64_t prim_skipped_bin(const prim_binning *binning) { return binning->n_bins + 1; }

PRIM_INLINE uint64_t prim_bin_at(const prim_binning *binning, size_t i) {
  if (binning->mask.size && !prim_bits_at(binning->mask.data, binning->mask.size, i))
    return prim_skipped_bin(binning);
  return prim_bin_of_key(binning, prim_bits_at(binning->keys.data, binning->keys.size, i));
}

#endif
