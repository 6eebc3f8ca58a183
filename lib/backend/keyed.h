#ifndef PRIM_BACKEND_KEYED_H
#define PRIM_BACKEND_KEYED_H

#include "indices.h"

/* A run's key is its first. `run_keys` may be `keys`, and `run_values` may be `values`. */
typedef struct {
  const void *keys, *values; /* without values, each is the integer 1 */
  prim_type key_type;
  size_t n;
  prim_fold fold;
  void *run_keys, *run_values;
  prim_indices n_runs;

  /* On a GPU, a key may be a pair of 32-bit integers, whose second halves lie apart. */
  bool has_pairs;
  const void *second_keys;
  void *second_run_keys;
} prim_reduce_by_key_job;
extern const prim_back_end prim_host_reduce_by_key, prim_gpu_reduce_by_key;

#endif
