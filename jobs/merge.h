#ifndef PRIM_JOBS_MERGE_H
#define PRIM_JOBS_MERGE_H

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
PRIM_BACK_ENDS(merge, prim_merge_job);

#endif
