#ifndef PRIM_BENCHMARKS_PEERS_QUEUED_H
#define PRIM_BENCHMARKS_PEERS_QUEUED_H

#include "benchmarks/harness/peer.h"

PRIM_BEGIN_C
/* Each queues `calls` calls on one stream, and then waits. */
peer_error cub_queued_scans(int calls, const uint32_t *in, size_t n, uint32_t *out);
peer_error cub_queued_lists(int calls, const uint8_t *flags, size_t n, uint32_t *list,
                            uint64_t *count);
peer_error cub_column_lists(int calls, const uint8_t *flags, size_t n_rows, uint32_t *lists,
                            uint64_t *counts);
PRIM_END_C

#endif
