/* Sharing segments out evenly, whatever their lengths. Offsets and items form one sequence, each
 * offset just before the item that it names, and a worker takes a fixed length of that sequence. */
#ifndef PRIM_BACKEND_CUTS_H
#define PRIM_BACKEND_CUTS_H

#include "segmented.h"

/* The next offset and the next item. Items in no segment lie between no two cuts. */
typedef struct {
  size_t offset, item;
} prim_segment_cut;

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
