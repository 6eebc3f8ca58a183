#ifndef PRIM_BENCHMARKS_PEERS_HISTOGRAM_H
#define PRIM_BENCHMARKS_PEERS_HISTOGRAM_H

#include "benchmarks/harness/peer.h"

PRIM_BEGIN_C
/* Even bins over [0, hi). */
peer_error cub_histogram(const void *in, prim_type type, size_t n, int hi, size_t n_bins,
                         uint32_t *counts);
peer_error cub_histogram_edges(const float *in, size_t n, const float *edges, size_t n_bins,
                               uint32_t *counts);
PRIM_END_C

#endif
