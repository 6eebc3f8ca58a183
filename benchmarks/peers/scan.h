#ifndef PRIM_BENCHMARKS_PEERS_SCAN_H
#define PRIM_BENCHMARKS_PEERS_SCAN_H

#include "benchmarks/harness/peer.h"

PRIM_BEGIN_C
peer_error cub_inclusive_sum(const void *in, prim_type type, size_t n, void *out);
PRIM_END_C

#endif
