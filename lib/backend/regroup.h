#ifndef PRIM_BACKEND_REGROUP_H
#define PRIM_BACKEND_REGROUP_H

#include "binning.h"

/* There may be no items, and no moves. */
typedef struct {
  prim_binning binning;
  const prim_move *moves; /* on the host */
  size_t n_moves;
  prim_indices offsets;
  bool is_in_place;
} prim_regroup_job;
extern const prim_back_end prim_host_regroup, prim_gpu_regroup;

/* validate.h says who checks the indices. */
typedef struct {
  const prim_move *moves;
  size_t n_moves;
  prim_indices indices;
  size_t n, n_in;
} prim_gather_arrays_job;
extern const prim_back_end prim_host_gather_arrays, prim_gpu_gather_arrays;

/* The size of the largest item that must wait in scratch: 0 unless the job is in place. */
static inline size_t prim_item_set_aside(const prim_regroup_job *job) {
  size_t largest = 0;
  for (size_t i = 0; job->is_in_place && i < job->n_moves; i++)
    largest = PRIM_GREATER(largest, job->moves[i].item_size);
  return largest;
}

#endif
