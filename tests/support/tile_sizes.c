#include "tile_sizes.h"

#include <string.h>

#include <prim/arch/wide.h>
#include <prim/detail/device/shapes.h>
#include <prim/detail/host/blocks.h>

#include "offload/radix/args.h"
#include "test.h"

static unsigned architecture;
static size_t sizes[100], n_sizes;

static void add(size_t size) {
  size_t at = 0;
  while (at < n_sizes && sizes[at] < size)
    at++;
  if (at < n_sizes && sizes[at] == size)
    return;
  CHECK(n_sizes < COUNT_OF(sizes));
  memmove(&sizes[at + 1], &sizes[at], (n_sizes++ - at) * sizeof *sizes);
  sizes[at] = size;
}

/* A widening sum loads chunks of its narrow input. */
static void add_folds(size_t input_size, size_t size) {
  size_t chunk = PRIM_WIDEST_ACCESS / input_size;
  add(chunk * PRIM_REDUCE_THREADS(size) * PRIM_REDUCE_ROWS(chunk, size));
  add(chunk * PRIM_TUNED_FOR(architecture, scan_threads, size) *
      PRIM_SCAN_ROWS(architecture, chunk, size));
}

/* Short arrays get short tiles, in slides and in the radix sort. */
static void add_slides(size_t size) {
  add(PRIM_SLIDE_THREADS * PRIM_SLIDE_BATCH(size));
  add(PRIM_SLIDE_THREADS * PRIM_SLIDE_ROWS(architecture, size));
}

static void add_sorts(unsigned key_size) {
  size_t threads = PRIM_TUNED_FOR(architecture, radix_threads, key_size);
  add(threads * RADIX_QUAD);
  for (unsigned value_size = 0; value_size <= 8; value_size += 8)
    add(threads * radix_rows_on(architecture, (radix_shape){key_size, value_size}));
  add(merge_tile_of(key_size));
  add(merge_tile_of(key_size + sizeof(uint32_t))); /* with positions */
}

void find_tile_sizes(unsigned gpu) {
  architecture = gpu;
  for (size_t size = 1; size <= PRIM_WIDEST_ACCESS; size *= 2) {
    for (size_t input_size = 1; input_size <= size; input_size *= 2)
      add_folds(input_size, size);
    add_slides(size);
  }
  add_sorts(sizeof(uint32_t));
  add_sorts(sizeof(uint64_t));
  add((size_t)PRIM_TUNED(gpu, finish_threads) * PRIM_TUNED(gpu, finish_rows));
  add(PRIM_TUNED(gpu, sort_merged));
  /* The host's blocks are not tuned, nor are the tiles of the kernels that only move or count. */
  for (size_t size = PRIM_SLIDE_THREADS; size <= PRIM_BLOCK_ITEMS; size *= 2)
    add(size);
}

size_t count_tile_sizes(void) { return n_sizes; }

size_t tile_size_at(size_t i) {
  CHECK(i < n_sizes);
  return sizes[i];
}

size_t merge_tile_of(size_t item_size) {
  size_t items = PRIM_MERGE_ITEMS(architecture, item_size);
  return PRIM_MERGE_TILE(PRIM_MERGE_THREADS(items, item_size), items);
}
