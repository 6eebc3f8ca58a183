#ifndef PRIM_BACKEND_PERMUTE_H
#define PRIM_BACKEND_PERMUTE_H

#include <prim/arch/wide.h>

#include "compact.h"
#include "indices.h"

/* validate.h says who checks the indices. Items may have any alignment. */
typedef struct {
  const void *in;
  void *out;
  size_t item_size;
  prim_indices indices;
  size_t n, n_indexed; /* indices, and items in the array that they point into */
} prim_indexed_job;
extern const prim_back_end prim_host_gather, prim_gpu_gather;
extern const prim_back_end prim_host_scatter, prim_gpu_scatter;

typedef struct {
  const prim_move *moves; /* on the host; in place, but for those of a regroup that copies */
  size_t n_moves;
  prim_indices order;
  size_t n;
} prim_permute_job;
extern const prim_back_end prim_host_permute, prim_gpu_permute;

/* Whether one store writes an item of `out`, so that stores to one place cannot mix. */
static inline bool prim_has_word_items(const prim_indexed_job *job) {
  return prim_word_size(job->item_size, job->in, job->out, sizeof(uint64_t)) == job->item_size;
}

static inline size_t prim_largest_item_of(const prim_permute_job *job) {
  size_t largest = 0;
  for (size_t i = 0; i < job->n_moves; i++)
    largest = PRIM_GREATER(largest, job->moves[i].item_size);
  return largest;
}

#endif
