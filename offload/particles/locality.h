/* Whether neighbouring items have neighbouring keys, as particles do that were in order a step ago.
 * If not, the work is better arranged around the caches than around the items. */
#ifndef PRIM_OFFLOAD_PARTICLES_LOCALITY_H
#define PRIM_OFFLOAD_PARTICLES_LOCALITY_H

#include <prim/team/scan_counts.h>

#include "lib/backend/binning.h"

/* Fewer items stay in the cache wherever they go. The emulator must reach both sides. */
#ifdef PRIM_ARCH_HEADER
enum { LEAST_UNCACHED_ITEMS = 3000 };
#else
enum { LEAST_UNCACHED_ITEMS = 1 << 19 };
#endif

/* Every thread of one team calls, and each looks at one pair of neighbours. */
PRIM_INLINE bool are_keys_scattered(prim_count_storage *storage, prim_column keys, size_t n) {
  enum { NEAR = 8 };
  size_t i = (n - 1) / prim_team_size() * prim_thread();
  bool is_near = prim_read_word(keys, i + 1) - prim_read_word(keys, i) + NEAR <= 2 * (size_t)NEAR;
  return prim_team_count_threads(storage, is_near).total < prim_team_size() / 4;
}

#endif
