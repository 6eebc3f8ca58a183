/* The stable order of items by their bins, and where each bin starts in it.
 *
 * Items that are nearly in order and share short bins are counted: each draws a place in its bin,
 * and each bin is then sorted in team memory. Any others go to the radix sort. The GPU chooses, so
 * the launches of both ways are made, and those of the other way leave at once. */
#ifndef PRIM_OFFLOAD_PARTICLES_BIN_ORDER_H
#define PRIM_OFFLOAD_PARTICLES_BIN_ORDER_H

#include "lib/backend/binning.h"
#include "offload/radix/routes.h"

typedef struct {
  radix_note sort; /* its failure is set if the items go to the radix sort */
  uint32_t is_scattered;
} bin_order_note;

typedef struct {
  prim_binning binning;
  prim_indices order;
  char *spare;      /* the order's own scratch, which is free once it is found */
  uint32_t *counts; /* NULL if the items are not to be counted */
  radix_sort sort;
} bin_order;

/* The plan must stay where it is until the scratch has been got. Its spare has at least
 * `spare_bytes`. */
void prim_plan_bin_order(prim_context *ctx, prim_binning binning, size_t spare_bytes,
                         bin_order *plan);

prim_status prim_enqueue_bin_order(prim_context *ctx, const bin_order *plan, prim_indices offsets);

/* A note of whether the items were far from their order, or NULL. */
const uint32_t *prim_scattered_note(const prim_context *ctx, const bin_order *plan);

#endif
