/* Checks of arrays that a job will trust. These run on the device, and
 * use no scratch. A message names the first bad position, counted from 0 whatever the base. */
#ifndef PRIM_LIB_CALLS_VALIDATE_H
#define PRIM_LIB_CALLS_VALIDATE_H

#include <prim/api/run.h>

#include "jobs/validate.h"

typedef struct {
  const char *name;
  prim_validate_job job; /* from prim_check_of_indices or prim_check_of_offsets */
} prim_index_check;

/* Ends a call that has nothing else to do. */
prim_status prim_only_check(prim_context *ctx, prim_call *call, prim_index_check check);

/* These go before and after a job that on a GPU makes the check itself. The second takes the
 * job's status, and words the message of a bad verdict. */
prim_status prim_check_unless_on_gpu(prim_context *ctx, prim_index_check check);
prim_status prim_explain_verdict(prim_context *ctx, prim_index_check check, prim_status status);

prim_status prim_check_edges(prim_context *ctx, const void *edges, prim_type type, size_t n_bins);

#endif
