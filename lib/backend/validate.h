#ifndef PRIM_BACKEND_VALIDATE_H
#define PRIM_BACKEND_VALIDATE_H

#include <prim/detail/team/key_order.h>

#include "indices.h"

/* An index is bad if it is not below `limit` or, where they must ascend, is below the one before
 * it. On the host, the entry points check before any job that trusts indices or offsets. On a GPU
 * such jobs make the check themselves, and halt the context before they write. */
typedef struct {
  prim_indices indices;
  size_t n;
  uint64_t limit;
  bool must_ascend;
  /* If this is set, indices.data holds numbers of this type, which must ascend and not be NaN. */
  prim_type edge_type;
} prim_validate_job;

/* `name` is the array's, for the message. */
prim_status prim_gpu_validate(prim_context *ctx, const char *name, prim_validate_job job);

/* It is job->n if there is none. */
size_t prim_first_bad_index(prim_context *ctx, const prim_validate_job *job);

/* That each of the n indices is that of one of `limit` items. */
PRIM_INLINE prim_validate_job prim_check_of_indices(prim_indices indices, size_t n, size_t limit) {
  return (prim_validate_job){.indices = indices, .n = n, .limit = limit};
}

/* That the n_segments + 1 offsets do not decrease, and lie within an array of n items. */
PRIM_INLINE prim_validate_job prim_check_of_offsets(prim_indices offsets, size_t n_segments,
                                                    size_t n) {
  return (prim_validate_job){
      .indices = offsets, .n = n_segments + 1, .limit = (uint64_t)n + 1, .must_ascend = true};
}

/* That a histogram's n_bins + 1 edges do not decrease, and that none is NaN. */
PRIM_INLINE prim_validate_job prim_check_of_edges(const void *edges, size_t size, prim_type type,
                                                  size_t n_bins) {
  return (prim_validate_job){.indices = {.data = (void *)edges, .size = (uint8_t)size},
                             .n = n_bins + 1,
                             .edge_type = type};
}

PRIM_INLINE bool prim_is_bad_edge(const prim_validate_job *job, size_t i) {
  prim_key_order order = prim_order_of(job->edge_type, PRIM_ASCENDING);
  size_t size = job->indices.size;
  uint64_t rank = prim_rank(prim_bits_at(job->indices.data, size, i), size, order);
  uint64_t least = prim_rank(prim_bits_at(job->indices.data, size, i - (i > 0)), size, order);
  return rank < least || (order.is_floating && rank == (size == 4 ? UINT32_MAX : UINT64_MAX));
}

PRIM_INLINE bool prim_is_bad_index(const prim_validate_job *job, size_t i) {
  if (job->edge_type)
    return prim_is_bad_edge(job, i);
  uint64_t index = prim_index_at(job->indices, i);
  uint64_t least = job->must_ascend ? prim_index_at(job->indices, i - (i > 0)) : 0;
  return (index >= job->limit) | (index < least);
}

#endif
