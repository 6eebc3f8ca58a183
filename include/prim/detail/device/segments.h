/* Segments, and sharing them out evenly whatever their lengths. Offsets and items form one
 * sequence, each offset just before the item that it names, and a worker takes a fixed length of
 * that sequence. */
#ifndef PRIM_DETAIL_DEVICE_SEGMENTS_H
#define PRIM_DETAIL_DEVICE_SEGMENTS_H

#include "../../api/call.h"
#include "indices.h"

PRIM_BEGIN_C

/* At least one segment, with n + 1 offsets, which need not start at 0 or reach the end. */
typedef struct {
  prim_indices offsets;
  size_t n;
} prim_segments;

/* The edges or offsets around n things. It sticks at SIZE_MAX, which is refused as too long. */
static inline size_t prim_bounds_of(size_t n) { return n + (n < SIZE_MAX); }

/* With no segments there need be no offsets. */
static inline prim_view prim_view_of_offsets(const void *offsets, size_t n_segments, prim_type type,
                                             int base) {
  return prim_view_of_indices(offsets, n_segments ? prim_bounds_of(n_segments) : 0, type, base);
}

/* What a template writes: one result a segment, or one an item. */
typedef enum { PRIM_SEGMENT_TOTAL, PRIM_TOTAL_THROUGH, PRIM_TOTAL_BEFORE } prim_segment_result;

/* The next offset and the next item. Items in no segment lie between no two cuts. */
typedef struct {
  size_t offset, item;
} prim_segment_cut;

PRIM_INLINE size_t prim_shares_of_segments(prim_segments segments, size_t n, size_t share) {
  return PRIM_DIVIDE_UP(n + segments.n + 1, share);
}

/* For the `enqueue` of a template, on any device. It checks the offsets of segments among n items,
 * and finds the cuts before and after each share. Bad offsets halt the context. */
PRIM_API prim_status prim_cut_segments(prim_context *ctx, prim_segments segments, size_t n,
                                       size_t share, prim_segment_cut *cuts);

PRIM_END_C
#endif
