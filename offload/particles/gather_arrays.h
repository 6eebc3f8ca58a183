#ifndef PRIM_OFFLOAD_PARTICLES_GATHER_ARRAYS_H
#define PRIM_OFFLOAD_PARTICLES_GATHER_ARRAYS_H

#include "lib/backend/regroup.h"

/* The indices are good. `is_scattered` is a note of locality.h's answer for them, or NULL. */
prim_status prim_enqueue_gathers(prim_context *ctx, const prim_gather_arrays_job *job,
                                 const uint32_t *is_scattered);

#endif
