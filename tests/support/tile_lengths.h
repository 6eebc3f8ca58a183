/* Lengths at which a back end may change its method: near whole tiles and whole groups of tiles. */
#ifndef PRIM_TESTS_TILE_LENGTHS_H
#define PRIM_TESTS_TILE_LENGTHS_H

#include "tile_sizes.h"

/* Every size that a tile may have, less one, exactly, and plus one. */
#define N_TILE_EDGES (3 * count_tile_sizes())
size_t tile_edge(size_t i);

/* From 1 to `most`: short, or near a whole number of tiles. */
size_t random_tiled_length(size_t most);

/* The one of the three that suits the back end under test. */
size_t by_back_end(size_t emulator, size_t host, size_t gpu);

#endif
