/* The engine of the keyed and segmented calls on a GPU: a scan that starts afresh at each head.
 *
 * A warp brings its stretch into team memory. Each thread folds its own neighbouring items, the
 * team scans those folds and looks back, and each thread then replaces its items by running totals.
 * The order of the operands depends only on where the heads are. runs_width.h has the steps. */
#ifndef PRIM_OFFLOAD_RUNS_RUNS_H
#define PRIM_OFFLOAD_RUNS_RUNS_H

#include <prim/device/slide.h>
#include <prim/team/scan_counts.h>

#include "jobs/folding.h"

enum { THREADS = PRIM_SLIDE_THREADS, WARPS = PRIM_WARPS_IN(THREADS), BANK_BYTES = 128 };

/* What an item is replaced by. */
typedef enum {
  TOTAL_THROUGH,
  TOTAL_BEFORE, /* a head gets the identity */
  TOTAL_ENDING  /* as before, but a head gets the total of the run that ends there */
} running_total;

PRIM_INLINE uint64_t opening_of(prim_folding folding, running_total which) {
  return which == TOTAL_BEFORE ? folding.identity : folding.neutral;
}

/* One copy of the rare operations keeps the kernels small. */
static __attribute__((noinline)) uint64_t combine_any(unsigned operation, uint64_t a, uint64_t b) {
  return prim_combine(operation, a, b);
}

/* The warp starts to bring these bytes into the device's cache. */
PRIM_INLINE void warp_prefetch(const void *data, size_t stride, size_t first, size_t end) {
  PRIM_NO_UNROLL
  for (size_t at = first * stride + (size_t)prim_lane() * PRIM_PREFETCH_BYTES; at < end * stride;
       at += (size_t)PRIM_LANES * PRIM_PREFETCH_BYTES)
    prim_prefetch((const char *)data + at);
}

#endif
