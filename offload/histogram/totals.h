/* The caller's counts, to which every team adds.
 *
 * Few bins need no launch that zeroes them. Every team adds to a zeroed counter for each bin, whose
 * upper bits count the teams. The last to arrive stores the total, and zeroes the counter again. */
#ifndef PRIM_OFFLOAD_HISTOGRAM_TOTALS_H
#define PRIM_OFFLOAD_HISTOGRAM_TOTALS_H

#include <prim/api/gpu.h>
#include <prim/arch/arch.h>

#include "lib/backend/histogram.h"

enum {
  MOST_COUNTERS = PRIM_COUNTER_BYTES / sizeof(uint64_t),
  GROUP = 4,
  SUM_BITS = 46 /* more samples than a device holds, in fewer teams than the other bits count */
};

typedef struct {
  prim_indices counts;
  uint64_t *counters; /* NULL if the counts are ready to be added to */
  uint32_t teams;
  uint32_t pitch; /* from one group of counters to the next */
} totals;

/* Additions to one cache line wait in line, so each group gets its own where there is room. */
static inline uint32_t counter_pitch_for(size_t n_bins) {
  enum { LINE = PRIM_PREFETCH_BYTES / sizeof(uint64_t) };
  return PRIM_DIVIDE_UP(n_bins, GROUP) * LINE <= MOST_COUNTERS ? LINE : GROUP;
}

PRIM_INLINE uint64_t *counter_of(totals out, size_t bin) {
  return out.counters + bin / GROUP * out.pitch + bin % GROUP;
}

PRIM_INLINE void add_to_total(totals out, size_t bin, uint32_t count) {
  if (count == 0)
    return;
  if (out.counts.size == 4)
    prim_device_add_32((uint32_t *)out.counts.data + bin, count);
  else
    prim_device_add_64((uint64_t *)out.counts.data + bin, count);
}

/* Returns what the counter held before. */
PRIM_INLINE uint64_t arrive_at_counter(totals out, size_t bin, uint32_t count) {
  return prim_device_add_64(counter_of(out, bin), (uint64_t)1 << SUM_BITS | count);
}

PRIM_INLINE void settle_counter(totals out, size_t bin, uint32_t count, uint64_t before) {
  if (before >> SUM_BITS != out.teams - 1)
    return;
  prim_set_index(out.counts, bin, before % ((uint64_t)1 << SUM_BITS) + count);
  prim_device_store_64(counter_of(out, bin), 0);
}

#endif
