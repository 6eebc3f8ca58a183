/* The lanes' share in merge_cuts-inl.h's search, which does not depend on the items' type. */
#ifndef PRIM_DETAIL_DEVICE_MERGE_SEARCH_H
#define PRIM_DETAIL_DEVICE_MERGE_SEARCH_H

#include "../warp/shuffle.h"

enum { PRIM_MERGE_WAYS = 4 };

/* A search takes `probes` neighbouring lanes for each run: a power of two, up to 8. */
typedef struct {
  unsigned probes;
  unsigned number;     /* of this thread's search, within the team */
  unsigned run, probe; /* this thread's part in it */
} prim_search;

PRIM_INLINE prim_search prim_own_search(unsigned probes) {
  unsigned group = prim_thread() >> __builtin_ctz(probes);
  return (prim_search){probes, group / PRIM_MERGE_WAYS, group % PRIM_MERGE_WAYS,
                       prim_thread() & (probes - 1)};
}

PRIM_INLINE unsigned prim_lane_of_probe(prim_search search, unsigned run, unsigned probe) {
  return (search.number * PRIM_MERGE_WAYS + run) * search.probes % PRIM_LANES + probe;
}

/* How many of these lanes probe one of n_runs runs. */
PRIM_INLINE unsigned prim_count_probes(prim_lane_mask lanes, prim_search search, unsigned first_run,
                                       unsigned n_runs) {
  uint32_t own = (uint32_t)(lanes >> prim_lane_of_probe(search, first_run, 0));
  return prim_count_lanes(own & UINT32_MAX >> (32 - n_runs * search.probes));
}

/* Strides are powers of two, so that neighbouring tiles mostly probe the same items. They are sized
 * for about as many to be taken as in the last round: few, if all come from one run. */
PRIM_INLINE unsigned prim_stride_bits(prim_search search, size_t left, unsigned taken) {
  uint64_t room = left + PRIM_MERGE_WAYS - 1;
  uint64_t strides = PRIM_LESSER(taken + PRIM_MERGE_WAYS - 1, 3 * search.probes);
  strides = PRIM_GREATER(strides, PRIM_MERGE_WAYS);
  if (room < strides)
    return 0;
  unsigned bits = (unsigned)(__builtin_clzll(strides) - __builtin_clzll(room));
  return bits - (room >> bits < strides);
}

/* The lanes whose strides surely come before the tile. A probe past its run has rank PRIM_LANES. */
PRIM_INLINE prim_lane_mask prim_passed_probes(prim_search search, unsigned rank, size_t left,
                                              unsigned bits) {
  size_t safe = ((left + PRIM_MERGE_WAYS - 1) >> bits) - (PRIM_MERGE_WAYS - 1);
  unsigned limit = (unsigned)PRIM_LESSER(safe, PRIM_LANES);
  PRIM_UNROLL
  for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++) {
    unsigned of_last = prim_shuffle_word(rank, prim_lane_of_probe(search, r, search.probes - 1));
    limit = PRIM_LESSER(limit, of_last + 1);
  }
  return prim_ballot(rank < limit);
}

#endif
