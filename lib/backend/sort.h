#ifndef PRIM_BACKEND_SORT_H
#define PRIM_BACKEND_SORT_H

#include "indices.h"

typedef struct {
  void *keys;
  prim_type key_type;
  prim_direction direction;
  size_t n;
  void *values;      /* or NULL; at any alignment */
  size_t value_size; /* 0 with no values */
} prim_sort_job;
extern const prim_back_end prim_host_sort, prim_gpu_sort;
extern const prim_back_end prim_host_merge_sort, prim_gpu_merge_sort;

typedef struct {
  void *keys;
  prim_type key_type;
  prim_direction direction;
  size_t n;
  bool sorts_keys; /* if not, they are only read */
  prim_indices order;
} prim_argsort_job;
extern const prim_back_end prim_host_argsort, prim_gpu_argsort;

#endif
