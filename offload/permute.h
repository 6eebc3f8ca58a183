#ifndef PRIM_OFFLOAD_PERMUTE_H
#define PRIM_OFFLOAD_PERMUTE_H

#include "lib/backend/permute.h"

/* `aside` has room for the largest array. */
prim_status prim_enqueue_permute(prim_context *ctx, const prim_permute_job *job, void *aside);

#endif
