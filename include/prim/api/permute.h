/* Moving items of any size by an index array. An index out of range is an error. */
#ifndef PRIM_API_PERMUTE_H
#define PRIM_API_PERMUTE_H

#include "generic.h"

/* out[i] = in[indices[i]], for i below n. */
#define prim_gather(ctx, in, n_in, indices, n, out)                                                \
  prim_gather_raw(ctx, in, PRIM_SIZE_OF(PRIM_ALIKE(in, out)), n_in, indices,                       \
                  PRIM_TYPE_OF(indices), 0, n, out)

/* out[indices[i]] = in[i], for i below n. Where indices repeat, one of the items is stored whole.
 */
#define prim_scatter(ctx, in, indices, n, out, n_out)                                              \
  prim_scatter_raw(ctx, in, PRIM_SIZE_OF(PRIM_ALIKE(in, out)), indices, PRIM_TYPE_OF(indices), 0,  \
                   n, out, n_out)

/* Gathers each array by `order` in place, with scratch for the largest alone. */
#define prim_permute(ctx, arrays, n_arrays, order, n)                                              \
  prim_permute_raw(ctx, arrays, n_arrays, order, PRIM_TYPE_OF(order), 0, n)

PRIM_BEGIN_C
PRIM_API prim_status prim_gather_raw(prim_context *ctx, const void *in, size_t item_size,
                                     size_t n_in, const void *indices, prim_type index_type,
                                     int base, size_t n, void *out);
PRIM_API prim_status prim_scatter_raw(prim_context *ctx, const void *in, size_t item_size,
                                      const void *indices, prim_type index_type, int base, size_t n,
                                      void *out, size_t n_out);
PRIM_API prim_status prim_permute_raw(prim_context *ctx, const prim_array *arrays, size_t n_arrays,
                                      const void *order, prim_type order_type, int base, size_t n);
PRIM_END_C
#endif
