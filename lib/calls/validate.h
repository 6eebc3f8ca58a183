/* Checks of arrays that a job will trust. The arrays are bound, so these run on the device; they
 * use no scratch. A message names the first bad position, counted from 0 whatever the base. */
#ifndef PRIM_LIB_CALLS_VALIDATE_H
#define PRIM_LIB_CALLS_VALIDATE_H

#include "jobs/validate.h"

typedef struct {
  const char *name;
  prim_validate_job job; /* from prim_check_of_indices or prim_check_of_offsets */
} prim_index_check;

/* Ends a call that has nothing to do but check. */
prim_status prim_end_with_check(prim_context *ctx, prim_index_check check);

/* These go before and after a job that on a GPU makes the check itself. The second ends the call.
 */
prim_status prim_check_unless_on_gpu(prim_context *ctx, prim_index_check check);
prim_status prim_end_checked_call(prim_context *ctx, prim_index_check check, prim_status status);

prim_status prim_check_edges(prim_context *ctx, const void *edges, prim_type type, size_t n_bins);

#endif
