/* The two ways of a scatter-reduce on a GPU. Each plan must stay where it is until the scratch has
 * been got. A job's keys need not be there until it is enqueued. */
#ifndef PRIM_OFFLOAD_PARTICLES_SCATTER_PLANS_H
#define PRIM_OFFLOAD_PARTICLES_SCATTER_PLANS_H

#include "bin_order.h"
#include "tallies.h"

void prim_plan_tallies(prim_context *ctx, const prim_scattering *job, tallying *plan);
prim_status prim_enqueue_tallies(prim_context *ctx, tallying plan);

/* For products and exact sums, which put the items in order first. */
typedef struct {
  bin_order order;
  prim_indices offsets;
  void *of_chunks;
} ordered_fold;

void prim_plan_ordered_fold(prim_context *ctx, const prim_scattering *job, ordered_fold *plan);
prim_status prim_enqueue_ordered_fold(prim_context *ctx, const prim_scattering *job,
                                      const ordered_fold *plan);

#endif
