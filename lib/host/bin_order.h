/* The stable order of items by their bins: a counting sort, in which each thread counts a share. */
#ifndef PRIM_LIB_HOST_BIN_ORDER_H
#define PRIM_LIB_HOST_BIN_ORDER_H

#include "lib/backend/binning.h"

typedef struct {
  prim_binning binning;
  size_t shares;
  prim_indices order;
  prim_indices counts; /* for each share, of each bin and of the lost items */
} prim_host_bin_order;

/* The plan must stay where it is until the scratch has been got. */
void prim_plan_host_bin_order(prim_context *ctx, prim_binning binning, prim_host_bin_order *plan);
void prim_find_bin_order(prim_context *ctx, prim_host_bin_order *plan, prim_indices offsets);

#endif
