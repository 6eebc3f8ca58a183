/* Radix sorts, stable in both directions. NaNs go last, -0.0 equals +0.0, and no bit of a key
 * changes. In the raw forms, `base` is the number of the first item: 0 in C and 1 in Fortran. */
#ifndef PRIM_API_SORT_H
#define PRIM_API_SORT_H

#include "generic.h"

#define prim_sort(ctx, keys, n, direction)                                                         \
  prim_sort_raw(ctx, keys, PRIM_OUT_TYPE_OF(keys), n, direction)

/* Values may have any size. */
#define prim_sort_pairs(ctx, keys, values, n, direction)                                           \
  prim_sort_pairs_raw(ctx, keys, PRIM_OUT_TYPE_OF(keys), values, PRIM_OUT_SIZE_OF(values), n,      \
                      direction)

/* order[i] is where sorted item i comes from. Argsort leaves the keys alone. */
#define prim_argsort(ctx, keys, n, direction, order)                                               \
  prim_argsort_raw(ctx, keys, PRIM_TYPE_OF(keys), n, direction, order, PRIM_OUT_TYPE_OF(order), 0)
#define prim_sort_with_order(ctx, keys, n, direction, order)                                       \
  prim_sort_with_order_raw(ctx, keys, PRIM_OUT_TYPE_OF(keys), n, direction, order,                 \
                           PRIM_OUT_TYPE_OF(order), 0)

PRIM_BEGIN_C
PRIM_API prim_status prim_sort_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                                   prim_direction direction);
PRIM_API prim_status prim_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type,
                                         void *values, size_t value_size, size_t n,
                                         prim_direction direction);
PRIM_API prim_status prim_argsort_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                      size_t n, prim_direction direction, void *order,
                                      prim_type order_type, int base);
PRIM_API prim_status prim_sort_with_order_raw(prim_context *ctx, void *keys, prim_type key_type,
                                              size_t n, prim_direction direction, void *order,
                                              prim_type order_type, int base);
PRIM_END_C
#endif
