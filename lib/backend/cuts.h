/* Finding the cuts that prim/detail/device/segments.h describes. */
#ifndef PRIM_BACKEND_CUTS_H
#define PRIM_BACKEND_CUTS_H

#include "segmented.h"

/* Checks the offsets of segments among n items, and finds cuts that lie `share` apart. */
prim_status prim_gpu_cut_segments(prim_context *ctx, prim_segments segments, size_t n, size_t share,
                                  size_t n_cuts, prim_segment_cut *cuts);

static inline size_t prim_longest_sequence(const prim_segmented_job *job) {
  return job->n + job->segments.n + 1;
}

PRIM_INLINE prim_segment_cut prim_segment_cut_at(prim_segments segments, size_t position) {
  size_t low = 0, high = segments.n + 1;
  position += prim_index_at(segments.offsets, 0);
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (prim_index_at(segments.offsets, middle) + middle < position)
      low = middle + 1;
    else
      high = middle;
  }
  return (prim_segment_cut){
      low, PRIM_LESSER(position - low, prim_index_at(segments.offsets, segments.n))};
}

#endif
