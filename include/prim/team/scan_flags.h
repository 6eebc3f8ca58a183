/* Template: counts the set flags of a blocked tile. It takes PRIM_TEAM_NAME, PRIM_TEAM_THREADS and
 * PRIM_TEAM_ITEMS, as team/reduce.h does.
 *
 * Every thread calls, and gets the total. There are at most two barriers; put another before the
 * storage is used again. */
#if !defined(PRIM_TEAM_NAME) || !defined(PRIM_TEAM_THREADS)
#error "prim/team/scan_flags.h needs PRIM_TEAM_NAME and PRIM_TEAM_THREADS"
#else

#include "scan_counts.h"

#ifndef PRIM_TEAM_ITEMS
#define PRIM_TEAM_ITEMS 1
#endif
#define PRIM_TEAM_ID(name) PRIM_JOIN(PRIM_TEAM_NAME, name)

#define PRIM_RAKE_NAME PRIM_TEAM_ID(flags)
#define PRIM_RAKE_T unsigned
#define PRIM_RAKE_OP prim_add_counts
#include "../detail/team/rake-inl.h"

/* A count of up to two bits takes a ballot for each. Larger ones are quicker to rake. */
enum { PRIM_TEAM_ID(flags_are_raked) = (PRIM_TEAM_ITEMS) > 3 && PRIM_TEAM_ID(flags_can_rake) };

typedef union {
  prim_count_storage counts;
  unsigned raked[PRIM_TEAM_ID(flags_are_raked) ? PRIM_TEAM_ID(flags_raked_size) : 1];
} PRIM_TEAM_ID(team_scan_flags_storage);

PRIM_INLINE prim_count_prefix PRIM_TEAM_ID(count_flags)(PRIM_TEAM_ID(team_scan_flags_storage) *
                                                            storage,
                                                        unsigned count) {
  prim_count_prefix prefix;
  if (PRIM_TEAM_ID(flags_are_raked)) {
    unsigned none = 0;
    prefix.before = PRIM_TEAM_ID(flags_by_raking)(storage->raked, count, prim_team_size(), &none,
                                                  &prefix.total);
    return prefix;
  }
  if ((PRIM_TEAM_ITEMS) > 3)
    return prim_team_count_threads(&storage->counts, count);
  unsigned below = prim_count_lanes(prim_ballot(count & 1) & prim_lanes_below());
  if ((PRIM_TEAM_ITEMS) > 1)
    below += 2 * prim_count_lanes(prim_ballot(count & 2) & prim_lanes_below());
  prefix = prim_team_count_warps(&storage->counts, below + count);
  prefix.before += below;
  return prefix;
}

/* Only the first `valid` flags count. ranks[i] becomes `start` plus the number set before flags[i],
 * and the total includes `start`. */
PRIM_INLINE unsigned PRIM_TEAM_ID(team_scan_flags)(PRIM_TEAM_ID(team_scan_flags_storage) * storage,
                                                   const bool *flags, unsigned valid,
                                                   unsigned start, unsigned *ranks) {
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS), in_thread = 0;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    in_thread += i < own && flags[i];
  prim_count_prefix prefix = PRIM_TEAM_ID(count_flags)(storage, in_thread);
  unsigned rank = start + prefix.before;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++) {
    ranks[i] = rank;
    rank += i < own && flags[i];
  }
  return start + prefix.total;
}

#include "../detail/team/undefine-inl.h"
#endif
