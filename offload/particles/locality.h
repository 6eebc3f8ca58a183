/* Whether neighbouring items have neighbouring keys, as particles do that were in order a step ago.
 * If not, the work is better arranged around the caches than around the items. */
#ifndef PRIM_OFFLOAD_PARTICLES_LOCALITY_H
#define PRIM_OFFLOAD_PARTICLES_LOCALITY_H

#include <prim/team/scan_counts.h>

#include "lib/backend/binning.h"

/* Fewer items stay in the cache wherever they go, and so many bytes stay there while others stream
 * by. The emulator must reach both sides of each. */
#ifdef PRIM_ARCH_HEADER
enum { LEAST_UNCACHED_ITEMS = 3000, CACHED_BYTES = 6 << 10 };
#else
enum { LEAST_UNCACHED_ITEMS = 1 << 19, CACHED_BYTES = 24 << 20 };
#endif

/* Each thread of one team looks at one item of the n, and at the next. */
PRIM_INLINE size_t sampled_item(size_t n) { return (n - 1) / prim_team_size() * prim_thread(); }

PRIM_INLINE bool are_within(uint64_t a, uint64_t b, uint64_t distance) {
  return a - b + distance <= 2 * distance;
}

PRIM_INLINE bool jumps_after(prim_column keys, size_t i) {
  return !are_within(prim_read_word(keys, i), prim_read_word(keys, i + 1), 8);
}

/* Every thread of one team calls. */
PRIM_INLINE bool are_keys_scattered(prim_count_storage *storage, prim_column keys, size_t n) {
  return prim_team_count_threads(storage, jumps_after(keys, sampled_item(n))).total >
         prim_team_size() / 4 * 3;
}

#endif
