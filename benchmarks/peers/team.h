/* What both sides' kernels do: load a tile, put it through a primitive in each of some rounds, so
 * that memory does not set the pace, and store it. A transfer is only the load and the store. */
#ifndef PRIM_BENCHMARKS_PEERS_TEAM_H
#define PRIM_BENCHMARKS_PEERS_TEAM_H

#include "benchmarks/distributions.h"
#include "benchmarks/harness/peer.h"

enum { THREADS = 256, ITEMS = 8, TILE = THREADS * ITEMS, ROUNDS = 16, BINS = 256 };

typedef enum {
  TRANSFER,
  REDUCE,
  REDUCE_COMMUTATIVE,
  SCAN,
  SCAN_FLAGS,
  HISTOGRAM_BY_ATOMICS,
  HISTOGRAM_BY_SORTING,
  SORT_KEYS,
  SORT_PAIRS
} team_primitive;

/* Gives each round new items. */
BENCH_INLINE uint32_t stir(uint32_t item) { return (item ^ item >> 15) * 0x9e3779b1U; }

PRIM_BEGIN_C
peer_error cub_blocks(team_primitive primitive, const uint32_t *in, size_t tiles, uint32_t *out);
PRIM_END_C

#endif
