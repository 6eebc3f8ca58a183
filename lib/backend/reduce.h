#ifndef PRIM_BACKEND_REDUCE_H
#define PRIM_BACKEND_REDUCE_H

#include "indices.h"

/* A floating min counts -0.0 below +0.0, and a max counts it the same way. With a NaN among the
 * items, the result is some NaN. */
typedef struct {
  const void *in;
  size_t n;
  prim_fold fold;
  void *result;
} prim_reduce_job;
extern const prim_back_end prim_host_reduce, prim_gpu_reduce;

/* Here -0.0 equals +0.0. */
typedef struct {
  const void *in;
  size_t n;
  prim_type type;
  prim_op op; /* PRIM_MIN or PRIM_MAX */
  prim_indices index;
} prim_extreme_job;
extern const prim_back_end prim_host_find_extreme, prim_gpu_find_extreme;

#endif
