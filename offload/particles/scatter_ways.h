/* The two ways of a scatter-reduce on a GPU. The job of each is a prim_scattering. */
#ifndef PRIM_OFFLOAD_PARTICLES_SCATTER_WAYS_H
#define PRIM_OFFLOAD_PARTICLES_SCATTER_WAYS_H

#include "lib/backend/scatter_reduce.h"

extern const prim_back_end prim_gpu_tallies;

/* For products and exact sums, which put the items in order first. */
extern const prim_back_end prim_gpu_ordered_fold;

#endif
