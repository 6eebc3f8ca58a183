#ifndef PRIM_LIB_CALLS_EXACT_SUM_H
#define PRIM_LIB_CALLS_EXACT_SUM_H

#include <prim/api/run.h>

/* How prim_reduce runs with PRIM_EXACT_SUM. */
prim_status prim_reduce_exactly(prim_context *ctx, prim_view in, prim_view result);

#endif
