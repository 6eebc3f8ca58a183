/* Gathering one tile of one array, whose items have any size. */
#ifndef PRIM_OFFLOAD_PARTICLES_GATHER_TILE_H
#define PRIM_OFFLOAD_PARTICLES_GATHER_TILE_H

#include <prim/arch/wide.h>

#include "lib/backend/compact.h"
#include "offload/rows.h"

enum { THREADS = 256, ROWS = 8, TILE = THREADS * ROWS };

/* Only items of several words need it. */
typedef struct {
  uint64_t sources[TILE];
} gather_storage;

/* In these three, `size` is that of a word, as a constant. */
PRIM_INLINE void move_items(prim_move array, const uint64_t *sources, unsigned valid, size_t size) {
  prim_bits_128 words[ROWS] = {{0}};
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    prim_load_wide((const char *)array.in + sources[row] * size, size, &words[row]);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (row * THREADS + prim_thread() < valid)
      prim_store_wide(&words[row], size,
                      (char *)array.out + (row * THREADS + prim_thread()) * size);
}

/* Neighbouring threads take neighbouring words of the output. */
PRIM_INLINE void move_words(prim_move array, const uint64_t *sources, unsigned valid, size_t size) {
  enum { AT_ONCE = 4 };
  size_t n_words = array.item_size / size;
  unsigned few_words = (unsigned)PRIM_LESSER(n_words, THREADS + 1);
  unsigned item = prim_thread() / few_words, item_step = THREADS / few_words;
  size_t part = prim_thread() % few_words, part_step = THREADS % few_words;
  char *to = (char *)array.out + prim_thread() * size;
  PRIM_NO_UNROLL
  for (; item < valid; to += (size_t)AT_ONCE * THREADS * size) {
    prim_bits_128 words[AT_ONCE] = {{0}};
    unsigned loaded = 0;
    PRIM_UNROLL
    for (unsigned row = 0; row < AT_ONCE; row++) {
      if (item < valid)
        prim_load_wide((const char *)array.in + (sources[item] * n_words + part) * size, size,
                       &words[row]);
      loaded += item < valid;
      bool wraps = (part += part_step) >= n_words;
      part -= wraps ? n_words : 0;
      item += item_step + wraps;
    }
    PRIM_UNROLL
    for (unsigned row = 0; row < AT_ONCE; row++)
      if (row < loaded)
        prim_store_wide(&words[row], size, to + (size_t)row * THREADS * size);
  }
}

PRIM_INLINE void move_sized(gather_storage *storage, prim_move array, const uint64_t *sources,
                            unsigned valid, size_t size) {
  if (array.item_size == size) {
    move_items(array, sources, valid, size);
    return;
  }
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    storage->sources[row * THREADS + prim_thread()] = sources[row];
  prim_team_barrier();
  move_words(array, storage->sources, valid, size);
}

/* The indices are good. Put a barrier before the storage is used again. */
PRIM_INLINE void gather_tile(gather_storage *storage, prim_move array, prim_indices indices,
                             size_t n, size_t tile) {
  size_t first = tile * TILE,
         size = prim_word_size(array.item_size, array.in, array.out, PRIM_WIDEST_ACCESS);
  unsigned valid = prim_valid_in_tile(first, n, TILE);
  uint64_t sources[ROWS];
  load_rows(indices.data, indices.size == 4 ? 4 : 8, 1, rows_of_tile(first, valid, THREADS, ROWS),
            sources);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    sources[row] -= indices.base;
  array.in = prim_in_device_memory(array.in);
  array.out = (char *)prim_in_device_memory(array.out) + first * array.item_size;
  switch (size) {
  case 1: move_sized(storage, array, sources, valid, 1); break;
  case 2: move_sized(storage, array, sources, valid, 2); break;
  case 4: move_sized(storage, array, sources, valid, 4); break;
  case 8: move_sized(storage, array, sources, valid, 8); break;
  default: move_sized(storage, array, sources, valid, PRIM_WIDEST_ACCESS);
  }
}

#endif
