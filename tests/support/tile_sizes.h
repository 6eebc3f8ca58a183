/* The sizes of the kernels' tiles, worked out from the tuning table so that they follow it. */
#ifndef PRIM_TESTS_TILE_SIZES_H
#define PRIM_TESTS_TILE_SIZES_H

#include <stddef.h>

/* For the GPU under test, before any test runs. */
void find_tile_sizes(unsigned gpu);

/* In items, from the smallest up, and each size once. */
size_t count_tile_sizes(void);
size_t tile_size_at(size_t i);

/* The tile of the merges, for items of this size. */
size_t merge_tile_of(size_t item_size);

#endif
