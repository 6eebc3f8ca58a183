#ifndef PRIM_LIB_CALLS_EXACT_SUM_H
#define PRIM_LIB_CALLS_EXACT_SUM_H

#include <prim/api/run.h>

/* How prim_reduce runs with PRIM_EXACT_SUM. */
prim_status prim_reduce_exactly(prim_context *ctx, prim_view in, prim_view result);

/* Refuses accumulators that were never zeroed. If only a GPU can tell, `*left_to_gpu` gets their
 * name, and otherwise NULL. */
prim_status prim_check_sums(prim_context *ctx, const char *name, prim_view sums,
                            const char **left_to_gpu);

#endif
