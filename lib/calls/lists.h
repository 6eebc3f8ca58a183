/* Calls that move a list of arrays alike. */
#ifndef PRIM_LIB_CALLS_LISTS_H
#define PRIM_LIB_CALLS_LISTS_H

#include <prim/api/run.h>

/* The views of `call` are those before the list, and the arrays are as long as the first. */
prim_status prim_run_with_list(prim_context *ctx, prim_call call, const prim_array *arrays,
                               size_t n_arrays);

#endif
