/* The example's step as a user of CUB and Thrust would write it: out of place, with a spare for
 * each array, sorting only the bits in use, and waiting only for a count and at the end. */
#ifndef PRIM_BENCHMARKS_PEERS_WORKFLOWS_H
#define PRIM_BENCHMARKS_PEERS_WORKFLOWS_H

#include "benchmarks/harness/peer.h"

typedef struct {
  size_t n, n_rows;
  uint64_t *places[2], *row_places;
  double *values[2], *sums; /* `sums` is set to one of the two */
  uint32_t *row_start, *columns;
  int *device_count;
} cub_assembly;

PRIM_BEGIN_C
peer_error cub_assemble(cub_assembly *a);
PRIM_END_C

#endif
