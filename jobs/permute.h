#ifndef PRIM_JOBS_PERMUTE_H
#define PRIM_JOBS_PERMUTE_H

#include "indices.h"

/* The indices are valid. Items may have any alignment. */
typedef struct {
  const void *in;
  void *out;
  size_t item_size;
  prim_indices indices;
  size_t n, n_indexed; /* indices, and items in the array that they point into */
} prim_indexed_job;
PRIM_BACK_ENDS(gather, prim_indexed_job);
PRIM_BACK_ENDS(scatter, prim_indexed_job);

typedef struct {
  const prim_array *arrays; /* on the host */
  size_t n_arrays;
  prim_indices order;
  size_t n;
} prim_permute_job;
PRIM_BACK_ENDS(permute, prim_permute_job);

#endif
