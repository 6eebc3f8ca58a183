/* Positions in a sorted array. */
#ifndef PRIM_API_SEARCH_H
#define PRIM_API_SEARCH_H

#include "generic.h"

/* For each value, how many keys come before it (lower) or not after it (upper) in `direction`. */
#define prim_lower_bound(ctx, sorted_keys, n, values, n_values, direction, indices)                \
  prim_lower_bound_raw(ctx, sorted_keys, PRIM_TYPE_OF(PRIM_ALIKE(sorted_keys, values)), n, values, \
                       n_values, direction, indices, PRIM_OUT_TYPE_OF(indices), 0)
#define prim_upper_bound(ctx, sorted_keys, n, values, n_values, direction, indices)                \
  prim_upper_bound_raw(ctx, sorted_keys, PRIM_TYPE_OF(PRIM_ALIKE(sorted_keys, values)), n, values, \
                       n_values, direction, indices, PRIM_OUT_TYPE_OF(indices), 0)

/* offsets[b] is the number of keys below b, for b in 0..n_bins. Keys are ascending integers. In the
 * raw form, both bins and offsets count from `base`. */
#define prim_bin_offsets(ctx, sorted_keys, n, n_bins, offsets)                                     \
  prim_bin_offsets_raw(ctx, sorted_keys, PRIM_TYPE_OF(sorted_keys), n, n_bins, offsets,            \
                       PRIM_OUT_TYPE_OF(offsets), 0)

PRIM_BEGIN_C
PRIM_API prim_status prim_lower_bound_raw(prim_context *ctx, const void *sorted_keys,
                                          prim_type key_type, size_t n, const void *values,
                                          size_t n_values, prim_direction direction, void *indices,
                                          prim_type index_type, int base);
PRIM_API prim_status prim_upper_bound_raw(prim_context *ctx, const void *sorted_keys,
                                          prim_type key_type, size_t n, const void *values,
                                          size_t n_values, prim_direction direction, void *indices,
                                          prim_type index_type, int base);
PRIM_API prim_status prim_bin_offsets_raw(prim_context *ctx, const void *sorted_keys,
                                          prim_type key_type, size_t n, size_t n_bins,
                                          void *offsets, prim_type offset_type, int base);
PRIM_END_C
#endif
