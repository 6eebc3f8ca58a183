/* From a histogram's arguments to the rule by which its back end bins samples. */
#ifndef PRIM_LIB_CALLS_BINS_H
#define PRIM_LIB_CALLS_BINS_H

#include <prim/api/run.h>

#include "bin_limits.h"
#include "lib/backend/bins.h"

/* For a call whose first view is the samples. `edges` is the number of that view, if it has one. */
prim_status prim_check_bins(prim_context *ctx, const prim_call *call, size_t n_bins, size_t edges);

/* It returns whether any sample can lie in them. */
bool prim_bins_of(const prim_call *call, size_t n_bins, size_t edges, prim_bins *bins);

#endif
