/* Checks of arrays that a job will trust. The arrays are bound, so these run on the device; they
 * use no scratch. A message names the first bad position, counted from 0 whatever the base. */
#ifndef PRIM_LIB_CALLS_VALIDATE_H
#define PRIM_LIB_CALLS_VALIDATE_H

#include "jobs/indices.h"

/* That the n_segments + 1 offsets do not decrease, and lie within an array of n items. */
prim_status prim_check_offsets(prim_context *ctx, const char *name, prim_indices offsets,
                               size_t n_segments, size_t n);

/* That each of the n indices is that of one of `limit` items. */
prim_status prim_check_indices(prim_context *ctx, const char *name, prim_indices indices, size_t n,
                               size_t limit);

/* That a histogram's n_bins + 1 edges do not decrease, and that none is NaN. */
prim_status prim_check_edges(prim_context *ctx, const void *edges, prim_type type, size_t n_bins);

#endif
