/* From a histogram's arguments to the rule by which its back end bins samples. */
#ifndef PRIM_LIB_CALLS_BINS_H
#define PRIM_LIB_CALLS_BINS_H

#include "bin_limits.h"
#include "lib/backend/bins.h"

prim_status prim_check_limits(prim_context *ctx, prim_type type, prim_limits limits, size_t n_bins);

/* The limits have been checked. It returns whether any sample of this type lies between them. */
bool prim_even_bins(prim_type type, prim_limits limits, size_t n_bins, prim_bins *bins);

/* `edges` is an address on the device. */
prim_bins prim_bins_between(const void *edges, prim_type edge_type, prim_type type, size_t n_bins);

#endif
