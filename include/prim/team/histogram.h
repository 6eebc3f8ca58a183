/* Template: a team's histogram, in counters that the caller keeps in team memory.
 *
 *   PRIM_TEAM_NAME, PRIM_TEAM_THREADS, PRIM_TEAM_ITEMS   as in team/reduce.h
 *   PRIM_TEAM_T         a sample
 *   PRIM_TEAM_COUNT_T   a counter: an integer, float or double
 *   PRIM_TEAM_BIN       optional: an integer bin(T sample). Without it, a sample is its own bin
 *
 * Every thread calls, with the same `valid` and `n_bins`. Samples whose bins are not from 0 to
 * n_bins - 1, and NaNs, are not counted. Put a barrier before the counters are read. */
#if !defined(PRIM_TEAM_NAME) || !defined(PRIM_TEAM_T) || !defined(PRIM_TEAM_COUNT_T) ||            \
    !defined(PRIM_TEAM_THREADS)
#error                                                                                             \
    "prim/team/histogram.h needs PRIM_TEAM_NAME, PRIM_TEAM_T, PRIM_TEAM_COUNT_T, PRIM_TEAM_THREADS"
#else

#include "../detail/team/bin_number.h"

#ifndef PRIM_TEAM_ITEMS
#define PRIM_TEAM_ITEMS 1
#endif
#ifndef PRIM_TEAM_BIN
#define PRIM_TEAM_BIN(sample) (sample)
#endif
#define PRIM_TEAM_ID(name) PRIM_JOIN(PRIM_TEAM_NAME, name)

#define PRIM_RADIX_NAME PRIM_TEAM_ID(bins)
#define PRIM_RADIX_KEY_T uint32_t
#include "../detail/team/radix_passes-inl.h"

typedef struct {
  PRIM_TEAM_ID(bins_storage) sort;
  prim_count_storage scan;
} PRIM_TEAM_ID(team_histogram_sort_storage);

/* Ends with a barrier, so that samples may be added at once. */
PRIM_INLINE void PRIM_TEAM_ID(team_histogram_clear)(PRIM_TEAM_COUNT_T *counts, unsigned n_bins) {
  PRIM_NO_UNROLL
  for (unsigned bin = prim_thread(); bin < n_bins; bin += prim_team_size())
    counts[bin] = 0;
  prim_team_barrier();
}

/* Adds blocked samples by atomics. There is no barrier, so threads may call it alone. */
PRIM_INLINE void PRIM_TEAM_ID(team_histogram_add)(const PRIM_TEAM_T *samples, unsigned valid,
                                                  unsigned n_bins, PRIM_TEAM_COUNT_T *counts) {
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++) {
    uint64_t bin = i < own ? PRIM_BIN_NUMBER(PRIM_TEAM_BIN(samples[i])) : n_bins;
    if (bin < n_bins) {
      PRIM_TEAM_ATOMIC
      counts[bin] += 1;
    }
  }
}

/* A bin's count is the end of its run in the sorted tile, less the start. */
PRIM_INLINE void PRIM_TEAM_ID(add_runs)(const uint32_t *sorted, unsigned valid,
                                        PRIM_TEAM_COUNT_T *counts) {
  for (unsigned i = prim_thread(); i < valid; i += prim_team_size())
    if (i > 0 && sorted[i - 1] != sorted[i])
      counts[sorted[i]] -= (PRIM_TEAM_COUNT_T)i;
  prim_team_barrier();
  for (unsigned i = prim_thread(); i < valid; i += prim_team_size())
    if (i + 1 == valid || sorted[i] != sorted[i + 1])
      counts[sorted[i]] += (PRIM_TEAM_COUNT_T)(i + 1);
}

/* Adds blocked samples with no atomics, in a time that does not depend on them. n_bins is at least
 * 1. There are six barriers for each byte of a bin's number, and five more; the last is at the end,
 * where the counters may be read and the storage is free again. */
PRIM_INLINE void
PRIM_TEAM_ID(team_histogram_add_by_sorting)(PRIM_TEAM_ID(team_histogram_sort_storage) * storage,
                                            const PRIM_TEAM_T *samples, unsigned valid,
                                            unsigned n_bins, PRIM_TEAM_COUNT_T *counts) {
  /* Strays sort as bin 0 and are taken off it, since a bin of their own could cost a pass. */
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS), strays = 0;
  uint32_t bins[PRIM_TEAM_ITEMS];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++) {
    uint64_t bin = i < own ? PRIM_BIN_NUMBER(PRIM_TEAM_BIN(samples[i])) : 0;
    bins[i] = bin < n_bins ? (uint32_t)bin : 0;
    strays += bin >= n_bins;
  }
  strays = prim_team_count_threads(&storage->scan, strays).total;
  if (prim_thread() == 0)
    counts[0] -= (PRIM_TEAM_COUNT_T)strays;

  unsigned bits = 8 * (unsigned)sizeof n_bins - (unsigned)__builtin_clz((n_bins - 1) | 1);
  PRIM_TEAM_ID(bins_sort)(&storage->sort, (PRIM_TEAM_ID(bins_items)){bins}, valid,
                          prim_order_of(PRIM_UINT32, PRIM_ASCENDING), bits);
  PRIM_TEAM_ID(add_runs)(storage->sort.keys, valid, counts);
  prim_team_barrier();
}

#undef PRIM_TEAM_COUNT_T
#undef PRIM_TEAM_BIN
#include "../detail/team/undefine-inl.h"
#endif
