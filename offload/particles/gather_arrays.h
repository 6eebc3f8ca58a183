#ifndef PRIM_OFFLOAD_PARTICLES_GATHER_ARRAYS_H
#define PRIM_OFFLOAD_PARTICLES_GATHER_ARRAYS_H

#include "lib/backend/regroup.h"

/* What a sample says of a gather's indices. */
typedef struct {
  uint32_t often_jumps;  /* many of their sources are not beside the one before */
  uint32_t takes_detour; /* as in detour.h */
} gather_note;

/* `*note` becomes NULL if the indices are too few to matter. It uses the notes. */
prim_status prim_sample_indices(prim_context *ctx, prim_indices indices, size_t n, bool has_detour,
                                const gather_note **note);

/* The indices are good. It does nothing if there is a note of a detour. */
prim_status prim_enqueue_gathers(prim_context *ctx, const prim_gather_arrays_job *job,
                                 const gather_note *note);

#endif
