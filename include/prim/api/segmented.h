/* Many small problems in one array. Segment s is [offsets[s], offsets[s + 1]) and may be empty.
 * The n_segments + 1 offsets do not decrease or pass n. Items in no segment are not touched. */
#ifndef PRIM_API_SEGMENTED_H
#define PRIM_API_SEGMENTED_H

#include "generic.h"

/* out[s] is the reduction of segment s. */
#define prim_segmented_reduce(ctx, in, n, offsets, n_segments, op, out)                            \
  prim_segmented_reduce_raw(ctx, in, PRIM_TYPE_OF(in), n, offsets, PRIM_TYPE_OF(offsets), 0,       \
                            n_segments, op, out, PRIM_OUT_TYPE_OF(out))

/* The same, of the n items in[indices[i]]. */
#define prim_segmented_reduce_indexed(ctx, in, n_in, indices, n, offsets, n_segments, op, out)     \
  prim_segmented_reduce_indexed_raw(ctx, in, PRIM_TYPE_OF(in), n_in, indices,                      \
                                    PRIM_TYPE_OF(indices), n, offsets, PRIM_TYPE_OF(offsets), 0,   \
                                    n_segments, op, out, PRIM_OUT_TYPE_OF(out))

/* `out` holds n items and may be `in`. */
#define prim_segmented_inclusive_scan(ctx, in, n, offsets, n_segments, op, out)                    \
  prim_segmented_inclusive_scan_raw(ctx, in, PRIM_TYPE_OF(in), n, offsets, PRIM_TYPE_OF(offsets),  \
                                    0, n_segments, op, out, PRIM_OUT_TYPE_OF(out))
#define prim_segmented_exclusive_scan(ctx, in, n, offsets, n_segments, op, out)                    \
  prim_segmented_exclusive_scan_raw(ctx, in, PRIM_TYPE_OF(in), n, offsets, PRIM_TYPE_OF(offsets),  \
                                    0, n_segments, op, out, PRIM_OUT_TYPE_OF(out))

#define prim_segmented_sort(ctx, keys, n, offsets, n_segments, direction)                          \
  prim_segmented_sort_raw(ctx, keys, PRIM_OUT_TYPE_OF(keys), n, offsets, PRIM_TYPE_OF(offsets), 0, \
                          n_segments, direction)
#define prim_segmented_sort_pairs(ctx, keys, values, n, offsets, n_segments, direction)            \
  prim_segmented_sort_pairs_raw(ctx, keys, PRIM_OUT_TYPE_OF(keys), values,                         \
                                PRIM_OUT_SIZE_OF(values), n, offsets, PRIM_TYPE_OF(offsets), 0,    \
                                n_segments, direction)

PRIM_BEGIN_C
PRIM_API prim_status prim_segmented_reduce_raw(prim_context *ctx, const void *in, prim_type type,
                                               size_t n, const void *offsets, prim_type offset_type,
                                               int base, size_t n_segments, prim_op op, void *out,
                                               prim_type out_type);
PRIM_API prim_status prim_segmented_reduce_indexed_raw(
    prim_context *ctx, const void *in, prim_type type, size_t n_in, const void *indices,
    prim_type index_type, size_t n, const void *offsets, prim_type offset_type, int base,
    size_t n_segments, prim_op op, void *out, prim_type out_type);
PRIM_API prim_status prim_segmented_inclusive_scan_raw(prim_context *ctx, const void *in,
                                                       prim_type type, size_t n,
                                                       const void *offsets, prim_type offset_type,
                                                       int base, size_t n_segments, prim_op op,
                                                       void *out, prim_type out_type);
PRIM_API prim_status prim_segmented_exclusive_scan_raw(prim_context *ctx, const void *in,
                                                       prim_type type, size_t n,
                                                       const void *offsets, prim_type offset_type,
                                                       int base, size_t n_segments, prim_op op,
                                                       void *out, prim_type out_type);
PRIM_API prim_status prim_segmented_sort_raw(prim_context *ctx, void *keys, prim_type key_type,
                                             size_t n, const void *offsets, prim_type offset_type,
                                             int base, size_t n_segments, prim_direction direction);
PRIM_API prim_status prim_segmented_sort_pairs_raw(prim_context *ctx, void *keys,
                                                   prim_type key_type, void *values,
                                                   size_t value_size, size_t n, const void *offsets,
                                                   prim_type offset_type, int base,
                                                   size_t n_segments, prim_direction direction);
PRIM_END_C
#endif
