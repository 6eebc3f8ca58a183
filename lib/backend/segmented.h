#ifndef PRIM_BACKEND_SEGMENTED_H
#define PRIM_BACKEND_SEGMENTED_H

#include <prim/detail/device/segments.h>

#include "indices.h"
#include "sort.h"

/* The first segment that starts at or after `item`; segments.n if there is none. */
PRIM_INLINE size_t prim_first_segment_from(prim_segments segments, size_t item) {
  size_t low = 0, high = segments.n;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (prim_index_at(segments.offsets, middle) < item)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* An empty segment reduces to the identity, and an exclusive scan starts each segment with it. */
typedef struct {
  const void *in;
  size_t n; /* may be 0 in a reduce */
  prim_segments segments;
  prim_fold fold;
  bool is_exclusive; /* of a scan */
  void *out;         /* may be `in` in a scan */
  prim_indices
      indices; /* if they have a size, a reduce's n items are those of `in` that they name */
  size_t n_in;
} prim_segmented_job;
extern const prim_back_end prim_host_segmented_reduce, prim_gpu_segmented_reduce;
extern const prim_back_end prim_host_indexed_reduce, prim_gpu_reduce_by_segment;
extern const prim_back_end prim_host_segmented_scan, prim_gpu_segmented_scan;

typedef struct {
  prim_sort_job sort;
  prim_segments segments;
} prim_segmented_sort_job;
extern const prim_back_end prim_host_segmented_sort, prim_gpu_segmented_sort;

#endif
