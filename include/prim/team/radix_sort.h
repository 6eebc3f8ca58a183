/* Template: stable radix sort across a team, in the order of prim_sort.
 *
 *   PRIM_TEAM_NAME, PRIM_TEAM_THREADS, PRIM_TEAM_ITEMS   as in team/reduce.h
 *   PRIM_TEAM_T         the key: an integer, float or double
 *   PRIM_TEAM_VALUE_T   optional: sort pairs, with values of this type
 *   PRIM_TEAM_BITS      optional: the keys are integers from 0 to below 2^BITS, which saves passes
 *
 * Every thread calls, with the same `valid` and direction, and gets its blocked share of the sorted
 * tile. Items from `valid` on are left alone. There are six barriers for each byte of the key, or
 * eight with values; the storage is free again on return. */
#if !defined(PRIM_TEAM_NAME) || !defined(PRIM_TEAM_T) || !defined(PRIM_TEAM_THREADS)
#error "prim/team/radix_sort.h needs PRIM_TEAM_NAME, PRIM_TEAM_T and PRIM_TEAM_THREADS"
#else

#include "../api/generic.h"

#ifndef PRIM_TEAM_ITEMS
#define PRIM_TEAM_ITEMS 1
#endif
#ifndef PRIM_TEAM_BITS
#define PRIM_TEAM_BITS (8 * sizeof(PRIM_TEAM_T))
#endif
#define PRIM_TEAM_ID(name) PRIM_JOIN(PRIM_TEAM_NAME, name)

#define PRIM_RADIX_NAME PRIM_TEAM_ID(radix)
#define PRIM_RADIX_KEY_T PRIM_TEAM_T
#ifdef PRIM_TEAM_VALUE_T
#define PRIM_RADIX_VALUE_T PRIM_TEAM_VALUE_T
#endif
#include "../detail/team/radix_passes-inl.h"

typedef PRIM_TEAM_ID(radix_storage) PRIM_TEAM_ID(team_radix_sort_storage);

#ifdef PRIM_TEAM_VALUE_T
PRIM_INLINE void PRIM_TEAM_ID(team_radix_sort_pairs)(PRIM_TEAM_ID(team_radix_sort_storage) *
                                                         storage,
                                                     PRIM_TEAM_T *keys, PRIM_TEAM_VALUE_T *values,
                                                     unsigned valid, prim_direction direction) {
  PRIM_TEAM_ID(radix_sort)(storage, (PRIM_TEAM_ID(radix_items)){keys, values}, valid,
                           prim_order_of(PRIM_TYPE_OF(keys), direction), PRIM_TEAM_BITS);
}
#else
PRIM_INLINE void PRIM_TEAM_ID(team_radix_sort)(PRIM_TEAM_ID(team_radix_sort_storage) * storage,
                                               PRIM_TEAM_T *keys, unsigned valid,
                                               prim_direction direction) {
  PRIM_TEAM_ID(radix_sort)(storage, (PRIM_TEAM_ID(radix_items)){keys}, valid,
                           prim_order_of(PRIM_TYPE_OF(keys), direction), PRIM_TEAM_BITS);
}
#endif

#undef PRIM_TEAM_VALUE_T
#undef PRIM_TEAM_BITS
#include "../detail/team/undefine-inl.h"
#endif
