#ifndef PRIM_BENCHMARKS_PEERS_KEYED_H
#define PRIM_BENCHMARKS_PEERS_KEYED_H

#include "benchmarks/harness/peer.h"

/* Values are floats or doubles, with keys of their width. The count stays on the device. */
PRIM_BEGIN_C
peer_error cub_sum_by_key(const void *keys, const void *values, prim_type type, size_t n,
                          void *run_keys, void *run_values, int *count);
peer_error cub_run_lengths(const uint32_t *keys, size_t n, uint32_t *run_keys, int *run_lengths,
                           int *count);
PRIM_END_C

#endif
