/* CUB's results stay on the device, which spares it a copy. */
#ifndef PRIM_BENCHMARKS_PEERS_REDUCE_H
#define PRIM_BENCHMARKS_PEERS_REDUCE_H

#include "benchmarks/harness/peer.h"

PRIM_BEGIN_C
peer_error cub_sum(const void *in, prim_type type, size_t n, void *result);
peer_error cub_argmin(const float *in, size_t n, float *least, int64_t *index);
PRIM_END_C

#endif
