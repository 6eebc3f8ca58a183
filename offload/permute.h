#ifndef PRIM_OFFLOAD_PERMUTE_H
#define PRIM_OFFLOAD_PERMUTE_H

#include "lib/backend/permute.h"

/* `aside` has room for the largest array. */
/* `is_done` is NULL, or a note that the arrays have been moved in another way. */
prim_status prim_enqueue_permute(prim_context *ctx, const prim_permute_job *job, void *aside,
                                 const uint32_t *is_done);

#endif
