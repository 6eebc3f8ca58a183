#ifndef PRIM_BENCHMARKS_PEERS_SEGMENTED_SORT_H
#define PRIM_BENCHMARKS_PEERS_SEGMENTED_SORT_H

#include "sort.h"

PRIM_BEGIN_C
peer_error cub_segmented_sort(cub_buffers *keys, size_t n, const int32_t *offsets,
                              size_t n_segments);
PRIM_END_C

#endif
