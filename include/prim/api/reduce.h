/* One value from a whole array. Results may be on the host or the device. */
#ifndef PRIM_API_REDUCE_H
#define PRIM_API_REDUCE_H

#include "generic.h"

/* `result` has the input's type or, for a sum, the 64-bit type of its kind. */
#define prim_reduce(ctx, in, n, op, result)                                                        \
  prim_reduce_raw(ctx, in, PRIM_TYPE_OF(in), n, op, result, PRIM_OUT_TYPE_OF(result))

/* The first of equals, or the first NaN. */
#define prim_argmin(ctx, in, n, index) prim_argmin_raw(ctx, in, PRIM_TYPE_OF(in), n, index)
#define prim_argmax(ctx, in, n, index) prim_argmax_raw(ctx, in, PRIM_TYPE_OF(in), n, index)

PRIM_BEGIN_C
PRIM_API prim_status prim_reduce_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     prim_op op, void *result, prim_type result_type);
PRIM_API prim_status prim_argmin_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     size_t *index);
PRIM_API prim_status prim_argmax_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     size_t *index);
PRIM_END_C
#endif
