#ifndef PRIM_BENCHMARKS_PEERS_COMPACT_H
#define PRIM_BENCHMARKS_PEERS_COMPACT_H

#include "benchmarks/harness/peer.h"

/* All work out of place, and leave their count on the device. Items have 4 or 8 bytes. */
PRIM_BEGIN_C
peer_error cub_compact(const void *in, size_t item_size, const uint8_t *flags, size_t n, void *out,
                       int *count);
peer_error cub_flagged_indices(const uint8_t *flags, size_t n, uint32_t *out, int *count);
peer_error cub_remove(const uint32_t *in, size_t n, uint32_t value, uint32_t *out, int *count);

/* Of uint32 or float keys. */
peer_error cub_unique(const void *in, prim_type type, size_t n, void *out, int *count);

/* The rejected items come out reversed. */
peer_error cub_partition(const uint32_t *in, const uint8_t *flags, size_t n, uint32_t *out,
                         int *count);
PRIM_END_C

#endif
