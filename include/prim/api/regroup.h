/* Moving many arrays alike, as a particle code does in each step. */
#ifndef PRIM_API_REGROUP_H
#define PRIM_API_REGROUP_H

#include "generic.h"

/* A stable sort of all the arrays by an integer key. Bin b is offsets[b] up to offsets[b + 1].
 * Items whose key names no bin follow the last one. The keys are only read: list them to move them.
 */
#define prim_regroup(ctx, keys, arrays, n_arrays, n, n_bins, offsets)                              \
  prim_regroup_raw(ctx, keys, PRIM_TYPE_OF(keys), arrays, n_arrays, n, n_bins, offsets,            \
                   PRIM_OUT_TYPE_OF(offsets), 0)
#define prim_regroup_copy(ctx, keys, in, n_arrays, n, n_bins, out, offsets)                        \
  prim_regroup_copy_raw(ctx, keys, PRIM_TYPE_OF(keys), in, n_arrays, n, n_bins, out, offsets,      \
                        PRIM_OUT_TYPE_OF(offsets), 0)

/* Item i of each output is item indices[i] of its input, for i below n. */
#define prim_gather_arrays(ctx, in, n_arrays, n_in, indices, n, out)                               \
  prim_gather_arrays_raw(ctx, in, n_arrays, n_in, indices, PRIM_TYPE_OF(indices), 0, n, out)

PRIM_BEGIN_C
/* Keys and offsets both count from `base`. */
PRIM_API prim_status prim_regroup_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                      const prim_array *arrays, size_t n_arrays, size_t n,
                                      size_t n_bins, void *offsets, prim_type offset_type,
                                      int base);
PRIM_API prim_status prim_regroup_copy_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                           const prim_array *in, size_t n_arrays, size_t n,
                                           size_t n_bins, const prim_array *out, void *offsets,
                                           prim_type offset_type, int base);
PRIM_API prim_status prim_gather_arrays_raw(prim_context *ctx, const prim_array *in,
                                            size_t n_arrays, size_t n_in, const void *indices,
                                            prim_type index_type, int base, size_t n,
                                            const prim_array *out);
PRIM_END_C
#endif
