/* CUB reads fields through iterators. */
#ifndef PRIM_BENCHMARKS_PEERS_FIELD_H
#define PRIM_BENCHMARKS_PEERS_FIELD_H

#include "benchmarks/harness/peer.h"

PRIM_BEGIN_C
peer_error cub_dot(const double *x, const double *y, size_t n, double *result);

/* `results` get the min, the max and the sum. */
peer_error cub_summarize_interior(const double *first, int width, int pitch, size_t layers,
                                  double *results);
PRIM_END_C

#endif
