/* The stable order of items by their bins, and where each bin starts in it.
 *
 * Items that are nearly in order and share short bins are counted: each draws a place in its bin,
 * and each bin is then sorted in team memory. Any others go to the radix sort. The GPU chooses, so
 * the launches of both ways are made, and those of the other way leave at once. */
#ifndef PRIM_OFFLOAD_PARTICLES_BIN_ORDER_H
#define PRIM_OFFLOAD_PARTICLES_BIN_ORDER_H

#include "lib/backend/binning.h"
#include "offload/radix/routes.h"
#include "offload/radix/sweep.h"

/* The radix sort has two arrays of keys, which together take at most this many bytes an item, or 2.
 * If the bins do not fit, it sorts by one piece of them after another. */
typedef struct {
  prim_binning binning;
  size_t room_for_keys;
} bin_ordering;

/* Pieces of scratch. The spare is free once the order is found. */
enum { BIN_ORDER = RADIX_PIECES, BIN_SPARE, BIN_COUNTS, AFTER_BIN_PIECES };

/* The spare will have at least `spare_bytes`. */
void prim_plan_bin_order(const prim_context *ctx, bin_ordering job, size_t spare_bytes,
                         prim_plan *plan);

prim_status prim_enqueue_bin_order(prim_context *ctx, bin_ordering job, const prim_plan *plan,
                                   prim_indices offsets);

#endif
