/* out[indices[i]] = op(out[indices[i]], values[i]), for i below n. A floating sum has the same bits
 * on every device and for any order of the items. An index out of range is an error. */
#ifndef PRIM_API_SCATTER_REDUCE_H
#define PRIM_API_SCATTER_REDUCE_H

#include "generic.h"

#define prim_scatter_reduce(ctx, values, indices, n, op, out, n_out)                               \
  prim_scatter_reduce_rows(ctx, values, 1, indices, n, op, out, n_out)

/* It skips the items whose mask, an integer of any width, is zero. Those may hold anything. */
#define prim_scatter_reduce_masked(ctx, values, indices, mask, n, op, out, n_out)                  \
  prim_scatter_reduce_rows_masked(ctx, values, 1, indices, mask, n, op, out, n_out)

/* An item of `values` or of `out` is `width` numbers, as a current has three. */
#define prim_scatter_reduce_rows(ctx, values, width, indices, n, op, out, n_out)                   \
  prim_scatter_reduce_raw(ctx, values, PRIM_TYPE_OF(values), width, indices,                       \
                          PRIM_TYPE_OF(indices), 0, n, op, out, PRIM_OUT_TYPE_OF(out), n_out)
#define prim_scatter_reduce_rows_masked(ctx, values, width, indices, mask, n, op, out, n_out)      \
  prim_scatter_reduce_masked_raw(ctx, values, PRIM_TYPE_OF(values), width, indices,                \
                                 PRIM_TYPE_OF(indices), 0, mask, PRIM_FLAG_SIZE_OF(mask), n, op,   \
                                 out, PRIM_OUT_TYPE_OF(out), n_out)

PRIM_BEGIN_C
PRIM_API prim_status prim_scatter_reduce_raw(prim_context *ctx, const void *values, prim_type type,
                                             size_t width, const void *indices,
                                             prim_type index_type, int base, size_t n, prim_op op,
                                             void *out, prim_type out_type, size_t n_out);
PRIM_API prim_status prim_scatter_reduce_masked_raw(prim_context *ctx, const void *values,
                                                    prim_type type, size_t width,
                                                    const void *indices, prim_type index_type,
                                                    int base, const void *mask, size_t mask_size,
                                                    size_t n, prim_op op, void *out,
                                                    prim_type out_type, size_t n_out);
PRIM_END_C
#endif
