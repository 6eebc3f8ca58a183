#ifndef PRIM_BENCHMARKS_PEERS_SORT_H
#define PRIM_BENCHMARKS_PEERS_SORT_H

#include "benchmarks/harness/peer.h"

/* CUB may leave its result in either buffer, and sets `sorted` to that one. */
typedef struct {
  void *data, *spare, *sorted;
} cub_buffers;

PRIM_BEGIN_C
peer_error cub_sort(cub_buffers *keys, prim_type type, size_t n, int key_bits);
peer_error cub_sort_pairs(cub_buffers *keys, prim_type type, cub_buffers *values, size_t n,
                          int key_bits);

/* CUB has no argsort, so it is given the indices ready made. */
peer_error cub_argsort(const void *keys, prim_type type, const uint32_t *indices, size_t n,
                       int key_bits, void *sorted_keys, uint32_t *order);
PRIM_END_C

#endif
