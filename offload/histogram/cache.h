/* Where team memory cannot hold all bins, it holds the crowded ones, since additions to one place
 * in device memory wait in line. A team nominates the bins of some samples; a crowded bin is
 * nominated so often that it wins its entry. Between barriers come, in this order:
 *
 *   clear_cache; nominate_bin; add_through_cache; flush_cache */
#ifndef PRIM_OFFLOAD_HISTOGRAM_CACHE_H
#define PRIM_OFFLOAD_HISTOGRAM_CACHE_H

#include "totals.h"

enum { CACHE_BITS = 10, CACHE_ENTRIES = 1 << CACHE_BITS };

typedef struct {
  uint64_t bins[CACHE_ENTRIES];
  uint32_t counts[CACHE_ENTRIES];
} bin_cache;

/* Each team hashes in its own way, so two crowded bins collide in few teams. */
PRIM_INLINE unsigned entry_of(size_t bin, size_t team) {
  const uint32_t golden_ratio = 0x9e3779b9;
  return (uint32_t)bin * (golden_ratio * (2 * (uint32_t)team + 1)) >> (32 - CACHE_BITS);
}

PRIM_INLINE void clear_cache(bin_cache *cache) {
  PRIM_NO_UNROLL
  for (unsigned entry = prim_thread(); entry < CACHE_ENTRIES; entry += prim_team_size())
    cache->bins[entry] = PRIM_NO_BIN, cache->counts[entry] = 0;
}

PRIM_INLINE void nominate_bin(bin_cache *cache, size_t team, size_t bin) {
  if (bin != PRIM_NO_BIN) /* any of the bins that threads nominate at once may win */
    (void)__atomic_exchange_n(&cache->bins[entry_of(bin, team)], bin, __ATOMIC_RELAXED);
}

PRIM_INLINE void add_through_cache(bin_cache *cache, size_t team, totals out, size_t bin) {
  if (bin == PRIM_NO_BIN)
    return;
  unsigned entry = entry_of(bin, team);
  if (cache->bins[entry] == bin)
    prim_team_add_32(&cache->counts[entry], 1);
  else
    add_to_total(out, bin, 1);
}

PRIM_INLINE void flush_cache(const bin_cache *cache, totals out) {
  PRIM_NO_UNROLL
  for (unsigned entry = prim_thread(); entry < CACHE_ENTRIES; entry += prim_team_size())
    add_to_total(out, cache->bins[entry], cache->counts[entry]);
}

#endif
