/* The stable order of items by their bins: a counting sort, in which each thread counts a share. */
#ifndef PRIM_LIB_HOST_BIN_ORDER_H
#define PRIM_LIB_HOST_BIN_ORDER_H

#include "lib/backend/binning.h"

/* Pieces of scratch. */
enum { PRIM_BIN_ORDER, PRIM_BIN_COUNTS, PRIM_AFTER_BIN_PIECES };

void prim_plan_host_bin_order(const prim_context *ctx, prim_binning binning, prim_plan *plan);
prim_indices prim_find_bin_order(prim_context *ctx, prim_binning binning, const prim_plan *plan,
                                 prim_indices offsets);

#endif
