/* Template: reduce across a team.
 *
 *   PRIM_TEAM_NAME, PRIM_TEAM_T
 *   PRIM_TEAM_OP        T op(T left, T right), associative
 *   PRIM_TEAM_THREADS   the most threads that a team will have
 *   PRIM_TEAM_ITEMS     items a thread, blocked; 1 if not defined
 *
 * Every thread calls, with the same `valid` of at least 1, and thread 0 gets the result. Each
 * function has one barrier; put another before the storage is used again. */
#if !defined(PRIM_TEAM_NAME) || !defined(PRIM_TEAM_T) || !defined(PRIM_TEAM_OP) ||                 \
    !defined(PRIM_TEAM_THREADS)
#error "prim/team/reduce.h needs PRIM_TEAM_NAME, PRIM_TEAM_T, PRIM_TEAM_OP and PRIM_TEAM_THREADS"
#else

#include "../detail/team/tile.h"

#ifndef PRIM_TEAM_ITEMS
#define PRIM_TEAM_ITEMS 1
#endif
#define PRIM_TEAM_ID(name) PRIM_JOIN(PRIM_TEAM_NAME, name)

#define PRIM_WARP_NAME PRIM_TEAM_ID(team)
#define PRIM_WARP_T PRIM_TEAM_T
#define PRIM_WARP_OP PRIM_TEAM_OP
#include "../warp/reduce.h"

/* The threads that one part speaks for. Small values go through team memory one by one, which
 * spares all warps but the first their shuffles. */
enum { PRIM_TEAM_ID(threads_a_part) = sizeof(PRIM_TEAM_T) <= 8 ? 1 : PRIM_LANES };

typedef struct {
  alignas(16) alignas(PRIM_TEAM_T)
      PRIM_TEAM_T parts[PRIM_DIVIDE_UP(PRIM_TEAM_THREADS, PRIM_TEAM_ID(threads_a_part))];
} PRIM_TEAM_ID(team_reduce_storage);

typedef struct {
  PRIM_TEAM_T of_thread[PRIM_TEAM_THREADS];
} PRIM_TEAM_ID(team_reduce_commutative_storage);

PRIM_INLINE PRIM_TEAM_T PRIM_TEAM_ID(fold_own_items)(const PRIM_TEAM_T *items, unsigned valid) {
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS);
  PRIM_TEAM_T value = items[0];
  PRIM_UNROLL
  for (unsigned i = 1; i < PRIM_TEAM_ITEMS; i++)
    if (i < own)
      value = PRIM_TEAM_OP(value, items[i]);
  return value;
}

/* Keeps the operands' order: each lane of the first warp folds a stretch of the parts. */
PRIM_INLINE PRIM_TEAM_T PRIM_TEAM_ID(team_reduce)(PRIM_TEAM_ID(team_reduce_storage) * storage,
                                                  const PRIM_TEAM_T *items, unsigned valid) {
  enum { SHARE = PRIM_TEAM_ID(threads_a_part), STRETCH = PRIM_WARPS_IN(PRIM_TEAM_THREADS) };
  unsigned threads = prim_threads_with_items(valid, PRIM_TEAM_ITEMS);
  PRIM_TEAM_T value = PRIM_TEAM_ID(fold_own_items)(items, valid);
  if (SHARE > 1)
    value = PRIM_TEAM_ID(team_warp_reduce)(value, prim_lanes_among(threads));
  if (prim_thread() % SHARE == 0)
    storage->parts[prim_thread() / SHARE] = value;
  prim_team_barrier();
  if (prim_warp() > 0)
    return value;
  unsigned parts = PRIM_DIVIDE_UP(threads, SHARE), first = prim_lane() * STRETCH;
  PRIM_UNROLL
  for (unsigned i = 0; i < STRETCH; i++)
    if (first + i < parts)
      value = i ? PRIM_TEAM_OP(value, storage->parts[first + i]) : storage->parts[first];
  return SHARE > 1 ? value : PRIM_TEAM_ID(team_warp_reduce)(value, PRIM_DIVIDE_UP(parts, STRETCH));
}

/* For operators that commute: the first warp rakes up the others' values, and alone shuffles. */
PRIM_INLINE PRIM_TEAM_T
PRIM_TEAM_ID(team_reduce_commutative)(PRIM_TEAM_ID(team_reduce_commutative_storage) * storage,
                                      const PRIM_TEAM_T *items, unsigned valid) {
  unsigned threads = prim_threads_with_items(valid, PRIM_TEAM_ITEMS);
  PRIM_TEAM_T value = PRIM_TEAM_ID(fold_own_items)(items, valid);
  if (prim_warp() > 0)
    storage->of_thread[prim_thread()] = value;
  prim_team_barrier();
  if (prim_warp() > 0)
    return value;
  PRIM_UNROLL
  for (unsigned first = PRIM_LANES; first < PRIM_TEAM_THREADS; first += PRIM_LANES)
    if (first + prim_lane() < threads)
      value = PRIM_TEAM_OP(value, storage->of_thread[first + prim_lane()]);
  return PRIM_TEAM_ID(team_warp_reduce)(value, prim_lanes_among(threads));
}

#include "../detail/team/undefine-inl.h"
#endif
