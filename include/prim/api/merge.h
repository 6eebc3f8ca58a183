/* Stable merges and merge sorts, in the order of sort.h. */
#ifndef PRIM_API_MERGE_H
#define PRIM_API_MERGE_H

#include "generic.h"

/* `a` and `b` are sorted in `direction`. Among equal keys, those of `a` come first. */
#define prim_merge(ctx, a, n_a, b, n_b, direction, out)                                            \
  prim_merge_raw(ctx, a, PRIM_TYPE_OF(PRIM_ALIKE(PRIM_ALIKE(a, b), out)), n_a, b, n_b, direction,  \
                 out)
#define prim_merge_pairs(ctx, a_keys, a_values, n_a, b_keys, b_values, n_b, direction, keys,       \
                         values)                                                                   \
  prim_merge_pairs_raw(ctx, a_keys, PRIM_TYPE_OF(PRIM_ALIKE(PRIM_ALIKE(a_keys, b_keys), keys)),    \
                       a_values, PRIM_SIZE_OF(PRIM_ALIKE(PRIM_ALIKE(a_values, b_values), values)), \
                       n_a, b_keys, b_values, n_b, direction, keys, values)

#define prim_merge_sort(ctx, keys, n, direction)                                                   \
  prim_merge_sort_raw(ctx, keys, PRIM_OUT_TYPE_OF(keys), n, direction)
#define prim_merge_sort_pairs(ctx, keys, values, n, direction)                                     \
  prim_merge_sort_pairs_raw(ctx, keys, PRIM_OUT_TYPE_OF(keys), values, PRIM_OUT_SIZE_OF(values),   \
                            n, direction)

PRIM_BEGIN_C
PRIM_API prim_status prim_merge_raw(prim_context *ctx, const void *a, prim_type type, size_t n_a,
                                    const void *b, size_t n_b, prim_direction direction, void *out);
PRIM_API prim_status prim_merge_pairs_raw(prim_context *ctx, const void *a_keys, prim_type key_type,
                                          const void *a_values, size_t value_size, size_t n_a,
                                          const void *b_keys, const void *b_values, size_t n_b,
                                          prim_direction direction, void *keys, void *values);
PRIM_API prim_status prim_merge_sort_raw(prim_context *ctx, void *keys, prim_type key_type,
                                         size_t n, prim_direction direction);
PRIM_API prim_status prim_merge_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type,
                                               void *values, size_t value_size, size_t n,
                                               prim_direction direction);
PRIM_END_C
#endif
