#ifndef PRIM_BENCHMARKS_PEERS_SELECT_H
#define PRIM_BENCHMARKS_PEERS_SELECT_H

#include "benchmarks/harness/peer.h"

/* A queue of particles, and room for CUB's two sorts of it. */
typedef struct {
  const uint32_t *material, *indices;
  const double *energy;
  size_t n;
  int material_bits;
  double *sorted_energy;
  uint32_t *materials[2], *orders[2], *order; /* CUB sets the last to one of the two */
} cub_queue;

/* Entries of a sparse matrix, or their sums. */
typedef struct {
  uint32_t *row, *column;
  float *value;
} cub_entries;

PRIM_BEGIN_C
/* The greatest keys and their indices, in any order and with any of the ties. */
peer_error cub_top_k(const float *keys, size_t n, size_t k, float *top_keys, uint32_t *indices);

/* CUB has no select, so it sorts. The keys are floats or doubles. */
peer_error cub_sort_copy(const void *keys, prim_type type, size_t n, void *sorted);

peer_error cub_sort_queue(cub_queue *queue);
peer_error cub_sum_entries(cub_entries in, size_t n, uint64_t *places, float *sums, int *count);
PRIM_END_C

#endif
