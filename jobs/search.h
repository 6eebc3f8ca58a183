#ifndef PRIM_JOBS_SEARCH_H
#define PRIM_JOBS_SEARCH_H

#include "indices.h"

/* In both jobs, n may be 0. */
typedef struct {
  const void *sorted_keys, *values;
  size_t n, n_values;
  prim_type type;
  prim_direction direction;
  bool is_upper;
  prim_indices indices;
} prim_bound_job;
PRIM_BACK_ENDS(bound, prim_bound_job);

/* Offset b counts the keys below b + offsets.base. */
typedef struct {
  const void *sorted_keys;
  prim_type key_type;
  size_t n, n_bins;
  prim_indices offsets;
} prim_bin_offsets_job;
PRIM_BACK_ENDS(bin_offsets, prim_bin_offsets_job);

#endif
