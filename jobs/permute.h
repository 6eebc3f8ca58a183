#ifndef PRIM_JOBS_PERMUTE_H
#define PRIM_JOBS_PERMUTE_H

#include <prim/arch/wide.h>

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

/* Whether one store writes an item of `out`, so that stores to one place cannot mix. */
static inline bool prim_has_word_items(const prim_indexed_job *job) {
  return prim_word_size(job->item_size, job->in, job->out, sizeof(uint64_t)) == job->item_size;
}

/* Copies each array aside and gathers it back, while the copy may still be in cache. `gather`
 * copies if it is given no indices. */
static inline prim_status prim_permute_by(prim_context *ctx, const prim_permute_job *job,
                                          prim_status gather(prim_context *,
                                                             const prim_indexed_job *)) {
  size_t largest = 0, n = job->n;
  for (size_t i = 0; i < job->n_arrays; i++)
    largest = PRIM_GREATER(largest, job->arrays[i].item_size);
  void *aside;
  prim_scratch_want(ctx, (void *)&aside, n, largest);
  PRIM_TRY(prim_scratch_get(ctx));
  for (size_t i = 0; i < job->n_arrays; i++) {
    prim_array array = job->arrays[i];
    size_t bytes = n * array.item_size;
    size_t word = prim_word_size(bytes, array.data, aside, PRIM_WIDEST_ACCESS);
    PRIM_TRY(gather(ctx, &(prim_indexed_job){array.data, aside, word, {0}, bytes / word, 0}));
    PRIM_TRY(
        gather(ctx, &(prim_indexed_job){aside, array.data, array.item_size, job->order, n, n}));
  }
  return PRIM_OK;
}

#endif
