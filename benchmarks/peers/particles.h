#ifndef PRIM_BENCHMARKS_PEERS_PARTICLES_H
#define PRIM_BENCHMARKS_PEERS_PARTICLES_H

#include "benchmarks/cells.h"
#include "benchmarks/harness/peer.h"

/* A lost particle is in cell n_cells. */
typedef struct {
  const uint32_t *cells, *numbers; /* the numbers count from 0 */
  uint32_t *sorted_cells, *order, *offsets;
  const double *in[BENCH_PARTICLE_ARRAYS];
  double *out[BENCH_PARTICLE_ARRAYS];
  uint32_t n, n_cells;
} regrouping;

PRIM_BEGIN_C
/* CUB's radix sort on the bits that matter, then one kernel for the arrays and the offsets. */
peer_error cub_sort_and_move(const regrouping *job);

/* Its sums differ from run to run. */
peer_error atomic_deposit(const double *values, const uint32_t *cells, size_t n, double *grid);
PRIM_END_C

#endif
