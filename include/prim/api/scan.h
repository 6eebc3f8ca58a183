/* Running totals. `out` may be `in`; for a sum it may have the 64-bit type of the input's kind.
 * `carry` is NULL, or a scalar of out's type that starts the scan and gets the total. */
#ifndef PRIM_API_SCAN_H
#define PRIM_API_SCAN_H

#include "generic.h"

#define prim_inclusive_scan(ctx, in, n, op, out, carry)                                            \
  prim_inclusive_scan_raw(ctx, in, PRIM_TYPE_OF(in), n, op, out,                                   \
                          PRIM_OUT_TYPE_OF(PRIM_ALIKE(out, carry)), carry)
#define prim_exclusive_scan(ctx, in, n, op, out, carry)                                            \
  prim_exclusive_scan_raw(ctx, in, PRIM_TYPE_OF(in), n, op, out,                                   \
                          PRIM_OUT_TYPE_OF(PRIM_ALIKE(out, carry)), carry)

PRIM_BEGIN_C
PRIM_API prim_status prim_inclusive_scan_raw(prim_context *ctx, const void *in, prim_type type,
                                             size_t n, prim_op op, void *out, prim_type out_type,
                                             void *carry);
PRIM_API prim_status prim_exclusive_scan_raw(prim_context *ctx, const void *in, prim_type type,
                                             size_t n, prim_op op, void *out, prim_type out_type,
                                             void *carry);
PRIM_END_C
#endif
