#ifndef PRIM_BENCHMARKS_PEERS_SEGMENTED_FOLD_H
#define PRIM_BENCHMARKS_PEERS_SEGMENTED_FOLD_H

#include "benchmarks/harness/peer.h"

/* `op` is PRIM_SUM or PRIM_MAX. */
PRIM_BEGIN_C
peer_error cub_segmented_reduce(const uint32_t *in, const int *offsets, size_t n_segments,
                                prim_op op, uint32_t *out);
PRIM_END_C

#endif
