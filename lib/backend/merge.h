#ifndef PRIM_BACKEND_MERGE_H
#define PRIM_BACKEND_MERGE_H

#include <prim/detail/host/columns.h>

#include "types.h"

/* One of the two inputs may be empty. */
typedef struct {
  struct {
    const void *keys, *values;
    size_t n;
  } a, b;
  prim_type key_type;
  prim_direction direction;
  size_t value_size; /* 0 with no values */
  void *keys, *values;
} prim_merge_job;
extern const prim_back_end prim_host_merge, prim_gpu_merge;

static inline prim_layout prim_layout_of(prim_type key_type, prim_direction direction,
                                         size_t value_size) {
  return (prim_layout){prim_size_of(key_type), value_size, prim_order_of(key_type, direction)};
}

/* An empty input may be NULL, so it takes the other's address. */
static inline prim_two_runs prim_runs_of_job(const prim_merge_job *job) {
  prim_columns a = prim_columns_of(job->a.keys, job->a.values);
  prim_columns b = prim_columns_of(job->b.keys, job->b.values);
  return (prim_two_runs){job->a.n ? a : b, job->b.n ? b : a,
                         prim_columns_of(job->keys, job->values), job->a.n, job->b.n};
}

#endif
