/* CUB has no such calls, so the peer is Thrust, which comes with it. It checks no index. */
#ifndef PRIM_BENCHMARKS_PEERS_PERMUTE_H
#define PRIM_BENCHMARKS_PEERS_PERMUTE_H

#include "benchmarks/harness/peer.h"

PRIM_BEGIN_C
peer_error thrust_gather(const uint32_t *in, const uint32_t *indices, size_t n, uint32_t *out);
peer_error thrust_gather_each(uint32_t *const *in, size_t n_arrays, const uint32_t *indices,
                              size_t n, uint32_t *const *out);
peer_error thrust_scatter(const uint32_t *in, const uint32_t *indices, size_t n, uint32_t *out);
peer_error thrust_lower_bound(const uint32_t *keys, size_t n, const uint32_t *values,
                              size_t n_values, uint32_t *indices);
PRIM_END_C

#endif
