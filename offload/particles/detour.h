/* Moving long arrays by a permutation that is all over the place. A plain gather would miss the
 * cache at every item. So the items make two legs: the first puts each block of the array in order,
 * within the cache, and the second merges the blocks, which it reads in runs. */
#ifndef PRIM_OFFLOAD_PARTICLES_DETOUR_H
#define PRIM_OFFLOAD_PARTICLES_DETOUR_H

#include "gather_arrays.h"
#include "lib/backend/permute.h"

/* The scratch that a detour wants, or 0 if these arrays are better without one. */
size_t prim_detour_bytes(const prim_permute_job *job);

/* It does nothing unless the note says so, and then overwrites the order. Moves may be in place. */
prim_status prim_enqueue_detour(prim_context *ctx, const prim_permute_job *job,
                                const gather_note *note, void *scratch);

#endif
