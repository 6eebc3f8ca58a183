/* Calls that move a list of arrays alike. The views of `call` are those before the list, and the
 * arrays are as long as the first. */
#ifndef PRIM_LIB_CALLS_LISTS_H
#define PRIM_LIB_CALLS_LISTS_H

#include <prim/api/run.h>

#include "lib/backend/compact.h"

prim_status prim_run_with_list(prim_context *ctx, prim_call call, const prim_array *arrays,
                               size_t n_arrays);

/* The inputs have a length of their own. */
prim_status prim_run_with_lists(prim_context *ctx, prim_call call, const prim_array *in,
                                size_t n_in, const prim_array *out, size_t n_arrays);

/* It returns how many there are. Those of a single list are in place. */
size_t prim_moves_of(const prim_call *call, prim_move *moves);

#endif
