/* Template: scan across a team, keeping the operands' order. It takes team/reduce.h's parameters,
 * and
 *
 *   PRIM_TEAM_MONOTONE   1 to group as warp/monotone.h says, or 0; by default 1 for floating types
 *
 * Every thread calls, with the same `valid` of at least 1 and the same start. Every thread gets the
 * total, start included, which is the next tile's start. Each function has at most two barriers;
 * put another before the storage is used again. */
#if !defined(PRIM_TEAM_NAME) || !defined(PRIM_TEAM_T) || !defined(PRIM_TEAM_OP) ||                 \
    !defined(PRIM_TEAM_THREADS)
#error "prim/team/scan.h needs PRIM_TEAM_NAME, PRIM_TEAM_T, PRIM_TEAM_OP and PRIM_TEAM_THREADS"
#else

#include "../detail/team/tile.h"

#ifndef PRIM_TEAM_ITEMS
#define PRIM_TEAM_ITEMS 1
#endif
#ifndef PRIM_TEAM_MONOTONE
#define PRIM_TEAM_MONOTONE PRIM_ROUNDS(PRIM_TEAM_T)
#endif
#define PRIM_TEAM_ID(name) PRIM_JOIN(PRIM_TEAM_NAME, name)

#define PRIM_WARP_NAME PRIM_TEAM_ID(team)
#define PRIM_WARP_T PRIM_TEAM_T
#define PRIM_WARP_OP PRIM_TEAM_OP
#include "../warp/scan.h"

#define PRIM_RAKE_NAME PRIM_TEAM_ID(scan)
#define PRIM_RAKE_T PRIM_TEAM_T
#define PRIM_RAKE_OP PRIM_TEAM_OP
#include "../detail/team/rake-inl.h"

typedef union {
  alignas(16) alignas(PRIM_TEAM_T) PRIM_TEAM_T of_warp[PRIM_WARPS_IN(PRIM_TEAM_THREADS)];
  PRIM_TEAM_T
  raked[PRIM_TEAM_ID(scan_can_rake) && !(PRIM_TEAM_MONOTONE) ? PRIM_TEAM_ID(scan_raked_size) : 1];
} PRIM_TEAM_ID(team_scan_storage);

/* `before` means nothing where nothing comes before. */
typedef struct {
  PRIM_TEAM_T before, total;
} PRIM_TEAM_ID(team_prefix);

/* Scans one value a warp, which is taken from the last of the warp's threads among `threads`. */
PRIM_INLINE PRIM_TEAM_ID(team_prefix)
    PRIM_TEAM_ID(team_scan_warps)(PRIM_TEAM_ID(team_scan_storage) * storage, PRIM_TEAM_T value,
                                  unsigned threads) {
  if (prim_lane() + 1 == prim_lanes_among(threads))
    storage->of_warp[prim_warp()] = value;
  prim_team_barrier();
  PRIM_TEAM_ID(team_prefix) prefix = {storage->of_warp[0], storage->of_warp[0]};
  uint32_t earlier = prim_earlier_warps();
  PRIM_UNROLL
  for (unsigned warp = 1; warp < PRIM_WARPS_IN(PRIM_TEAM_THREADS); warp++) {
    if (warp < PRIM_WARPS_IN(threads))
      prefix.total = PRIM_TEAM_OP(prefix.total, storage->of_warp[warp]);
    if (warp + 1 < PRIM_WARPS_IN(PRIM_TEAM_THREADS) && prim_is_earlier_warp(earlier, warp))
      prefix.before = prefix.total;
  }
  return prefix;
}

/* Scans one value a thread, of the first `threads`. */
PRIM_INLINE PRIM_TEAM_ID(team_prefix)
    PRIM_TEAM_ID(team_scan_threads)(PRIM_TEAM_ID(team_scan_storage) * storage, PRIM_TEAM_T value,
                                    unsigned threads) {
  unsigned lanes = prim_lanes_among(threads);
  value = PRIM_TEAM_ID(team_warp_scan)(value, lanes);
  PRIM_TEAM_ID(team_prefix) prefix = PRIM_TEAM_ID(team_scan_warps)(storage, value, threads);
  prim_shuffle(&value, sizeof value, PRIM_FROM_BELOW, 1);
  if (prim_lane() > 0 && prim_lane() < lanes)
    prefix.before = prim_warp() > 0 ? PRIM_TEAM_OP(prefix.before, value) : value;
  return prefix;
}

/* What comes before this thread's items, from `*start` on if that is not NULL. */
PRIM_INLINE PRIM_TEAM_ID(team_prefix)
    PRIM_TEAM_ID(team_prefix_of_items)(PRIM_TEAM_ID(team_scan_storage) * storage,
                                       const PRIM_TEAM_T *items, unsigned valid,
                                       const PRIM_TEAM_T *start) {
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS);
  PRIM_TEAM_T value = items[0];
  PRIM_UNROLL
  for (unsigned i = 1; i < PRIM_TEAM_ITEMS; i++)
    if (i < own)
      value = PRIM_TEAM_OP(value, items[i]);
  unsigned threads = prim_threads_with_items(valid, PRIM_TEAM_ITEMS);
  PRIM_TEAM_ID(team_prefix) prefix;
  if (PRIM_TEAM_ID(scan_can_rake)) {
    prefix.before =
        PRIM_TEAM_ID(scan_by_raking)(storage->raked, value, threads, start, &prefix.total);
    return prefix;
  }
  prefix = PRIM_TEAM_ID(team_scan_threads)(storage, value, threads);
  if (start) {
    prefix.before = prim_thread() > 0 ? PRIM_TEAM_OP(*start, prefix.before) : *start;
    prefix.total = PRIM_TEAM_OP(*start, prefix.total);
  }
  return prefix;
}

PRIM_INLINE void PRIM_TEAM_ID(team_take_piece)(PRIM_TEAM_T left_piece, PRIM_TEAM_T *items,
                                               unsigned own) {
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (i < own)
      items[i] = PRIM_TEAM_OP(left_piece, items[i]);
}

/* An inclusive scan of the items. `before` is for lane 0 alone. */
PRIM_INLINE PRIM_TEAM_ID(team_prefix)
    PRIM_TEAM_ID(team_monotone_scan)(PRIM_TEAM_ID(team_scan_storage) * storage, PRIM_TEAM_T *items,
                                     unsigned valid, const PRIM_TEAM_T *start) {
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS);
  unsigned threads = prim_threads_with_items(valid, PRIM_TEAM_ITEMS);
  PRIM_TEAM_T value = items[0], left_pieces[PRIM_MOST_LANE_STEPS];
  PRIM_UNROLL
  for (unsigned i = 1; i < PRIM_TEAM_ITEMS; i++)
    if (i < own)
      items[i] = value = PRIM_TEAM_OP(value, items[i]);
  value = PRIM_TEAM_ID(team_warp_monotone_scan)(value, prim_lanes_among(threads), left_pieces);
  PRIM_UNROLL
  for (unsigned lane_step = 0; lane_step != PRIM_LANE_STEPS; lane_step++)
    if (prim_takes_piece(lane_step))
      PRIM_TEAM_ID(team_take_piece)(left_pieces[lane_step], items, own);
  PRIM_TEAM_ID(team_prefix) prefix = PRIM_TEAM_ID(team_scan_warps)(storage, value, threads);
  if (prim_warp() > 0)
    PRIM_TEAM_ID(team_take_piece)(prefix.before, items, own);
  if (start) {
    PRIM_TEAM_ID(team_take_piece)(*start, items, own);
    prefix.before = prim_warp() > 0 ? PRIM_TEAM_OP(*start, prefix.before) : *start;
    prefix.total = PRIM_TEAM_OP(*start, prefix.total);
  }
  return prefix;
}

/* Makes that scan exclusive: each item moves one place on. */
PRIM_INLINE void PRIM_TEAM_ID(team_shift)(PRIM_TEAM_T before_warp, PRIM_TEAM_T *items,
                                          unsigned own) {
  PRIM_TEAM_T incoming = items[PRIM_TEAM_ITEMS - 1];
  prim_shuffle(&incoming, sizeof incoming, PRIM_FROM_BELOW, 1);
  PRIM_UNROLL
  for (unsigned i = PRIM_TEAM_ITEMS - 1; i > 0; i--)
    if (i < own)
      items[i] = items[i - 1];
  if (own > 0)
    items[0] = prim_lane() > 0 ? incoming : before_warp;
}

/* `start` may be NULL. */
PRIM_INLINE PRIM_TEAM_T PRIM_TEAM_ID(team_inclusive_scan)(PRIM_TEAM_ID(team_scan_storage) * storage,
                                                          PRIM_TEAM_T *items, unsigned valid,
                                                          const PRIM_TEAM_T *start) {
  if (PRIM_TEAM_MONOTONE)
    return PRIM_TEAM_ID(team_monotone_scan)(storage, items, valid, start).total;
  PRIM_TEAM_ID(team_prefix)
  prefix = PRIM_TEAM_ID(team_prefix_of_items)(storage, items, valid, start);
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS);
  if (own > 0 && (start || prim_thread() > 0))
    items[0] = PRIM_TEAM_OP(prefix.before, items[0]);
  PRIM_UNROLL
  for (unsigned i = 1; i < PRIM_TEAM_ITEMS; i++)
    if (i < own)
      items[i] = PRIM_TEAM_OP(items[i - 1], items[i]);
  return prefix.total;
}

PRIM_INLINE PRIM_TEAM_T PRIM_TEAM_ID(team_exclusive_scan)(PRIM_TEAM_ID(team_scan_storage) * storage,
                                                          PRIM_TEAM_T *items, unsigned valid,
                                                          PRIM_TEAM_T start) {
  unsigned own = prim_own_items(valid, PRIM_TEAM_ITEMS);
  PRIM_TEAM_ID(team_prefix) prefix;
  if (PRIM_TEAM_MONOTONE) {
    prefix = PRIM_TEAM_ID(team_monotone_scan)(storage, items, valid, &start);
    PRIM_TEAM_ID(team_shift)(prefix.before, items, own);
    return prefix.total;
  }
  prefix = PRIM_TEAM_ID(team_prefix_of_items)(storage, items, valid, &start);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (i < own) {
      PRIM_TEAM_T item = items[i];
      items[i] = prefix.before;
      prefix.before = PRIM_TEAM_OP(prefix.before, item);
    }
  return prefix.total;
}

#undef PRIM_TEAM_MONOTONE
#include "../detail/team/undefine-inl.h"
#endif
