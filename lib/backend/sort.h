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

/* A sort in little scratch. It is slower, and gives the same bits as the usual one. */
typedef struct {
  prim_sort_job sort;
  bool may_swap_equals; /* as prim_sort may, if they differ in their bits */
  bool numbers_values;  /* they are first set to the items' positions, from `base` */
  uint8_t base;
} prim_lean_job;
extern const prim_back_end prim_host_lean_sort, prim_gpu_lean_sort;

/* What its pieces may take: a twentieth of the data, less what aligning them does. */
static inline size_t prim_lean_bytes(const prim_sort_job *job) {
  enum { ALIGNING = 2048 };
  size_t bytes = job->n / 20 * (prim_size_of(job->key_type) + job->value_size);
  return bytes > ALIGNING ? bytes - ALIGNING : 0;
}

#endif
