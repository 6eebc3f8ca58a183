#ifndef PRIM_LIB_CALLS_EXACT_SUM_H
#define PRIM_LIB_CALLS_EXACT_SUM_H

#include "jobs/types.h"

/* The rest of a prim_reduce with PRIM_EXACT_SUM, once the call has begun. */
prim_status prim_reduce_exactly(prim_context *ctx, const void *in, size_t n, prim_fold fold,
                                void *result);

#endif
