#ifndef PRIM_BENCHMARKS_PEERS_MERGE_H
#define PRIM_BENCHMARKS_PEERS_MERGE_H

#include "benchmarks/harness/peer.h"

/* Sorted by depth alone. */
typedef struct {
  uint32_t depth, id;
} hit;

/* The tile of both libraries' team sorts. */
enum { SORT_THREADS = 256, SORT_ITEMS = 11, SORT_TILE = SORT_THREADS * SORT_ITEMS };

PRIM_BEGIN_C
peer_error cub_merge(const uint32_t *a, size_t n_a, const uint32_t *b, size_t n_b, uint32_t *out);
peer_error cub_merge_sort(uint32_t *keys, size_t n);
peer_error cub_merge_sort_floats(float *keys, size_t n);
peer_error cub_merge_sort_pairs(uint32_t *keys, uint32_t *values, size_t n);
peer_error cub_merge_sort_hits(hit *hits, size_t n);

/* Sorts each of some whole tiles. `values` may be NULL. */
peer_error cub_merge_sort_tiles(uint32_t *keys, uint32_t *values, size_t tiles);
PRIM_END_C

#endif
