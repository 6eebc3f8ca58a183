/* Template: stable merge sort across a team.
 *
 *   PRIM_TEAM_NAME, PRIM_TEAM_T, PRIM_TEAM_THREADS   as in team/reduce.h
 *   PRIM_TEAM_ITEMS     items a thread, blocked; 1 if not defined. Odd counts are the fastest
 *   PRIM_TEAM_LESS      bool less(T a, T b), a strict weak order
 *   PRIM_TEAM_VALUE_T   optional: sort pairs, with values of this type
 *   PRIM_TEAM_NEARLY_SORTED   optional: 1 lets threads skip the merges that do not move their items
 *   PRIM_TEAM_TRUSTS_LESS     for prim's own keys, whose order cannot fail: 1 leaves out the checks
 *
 * Every thread calls, with the same `valid`, and gets its share of the sorted tile. Items from
 * `valid` on are never compared, and come back as rubbish. There are two barriers for each doubling
 * of the threads that hold items, and one more; the storage is free again on return.
 *
 * No item is lost, whatever the comparator answers. A thread only swaps its own items, and a merge
 * that turns out torn, as merge_shares.h puts it, is undone. */
#if !defined(PRIM_TEAM_NAME) || !defined(PRIM_TEAM_T) || !defined(PRIM_TEAM_LESS) ||               \
    !defined(PRIM_TEAM_THREADS)
#error "prim/team/merge_sort.h needs PRIM_TEAM_NAME, PRIM_TEAM_T, PRIM_TEAM_LESS, PRIM_TEAM_THREADS"
#else

#include "../arch/settle.h"
#include "../detail/team/merge_shares.h"

#ifndef PRIM_TEAM_ITEMS
#define PRIM_TEAM_ITEMS 1
#endif
#ifndef PRIM_TEAM_NEARLY_SORTED
#define PRIM_TEAM_NEARLY_SORTED 0
#endif
#ifndef PRIM_TEAM_TRUSTS_LESS
#define PRIM_TEAM_TRUSTS_LESS 0
#endif
#define PRIM_TEAM_ID(name) PRIM_JOIN(PRIM_TEAM_NAME, name)

#ifdef PRIM_TEAM_VALUE_T
typedef struct {
  PRIM_TEAM_T key;
  PRIM_TEAM_VALUE_T value;
} PRIM_TEAM_ID(merge_item);
#define PRIM_ITEM_LESS(a, b) PRIM_TEAM_LESS((a).key, (b).key)
#else
typedef PRIM_TEAM_T PRIM_TEAM_ID(merge_item);
#define PRIM_ITEM_LESS(a, b) PRIM_TEAM_LESS(a, b)
#endif
#define PRIM_ITEM_T PRIM_TEAM_ID(merge_item)

/* A merge reads, and ignores, one item past the end. */
typedef struct {
  alignas(16) alignas(PRIM_ITEM_T) PRIM_ITEM_T tile[(PRIM_TEAM_THREADS) * (PRIM_TEAM_ITEMS) + 1];
  prim_share of_warps[PRIM_WARPS_IN(PRIM_TEAM_THREADS)];
} PRIM_TEAM_ID(team_merge_sort_storage);

/* Sorts the first `own` items by insertion. Only neighbours swap, so equal ones keep their order.
 */
PRIM_INLINE void PRIM_TEAM_ID(sort_own_items)(PRIM_ITEM_T *items, unsigned own) {
  PRIM_UNROLL
  for (unsigned n_sorted = 1; n_sorted < PRIM_TEAM_ITEMS; n_sorted++) {
    if (n_sorted >= own)
      continue;
    PRIM_UNROLL
    for (unsigned i = (PRIM_TEAM_ITEMS)-1; i > 0; i--) {
      if (i > n_sorted)
        continue;
      PRIM_ITEM_T left = items[i - 1], right = items[i];
      bool swaps = PRIM_ITEM_LESS(right, left);
      items[i - 1] = swaps ? right : left;
      items[i] = swaps ? left : right;
    }
  }
}

PRIM_INLINE void PRIM_TEAM_ID(put_own_items)(PRIM_TEAM_ID(team_merge_sort_storage) * storage,
                                             const PRIM_ITEM_T *items) {
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    storage->tile[prim_thread() * (PRIM_TEAM_ITEMS) + i] = items[i];
}

PRIM_INLINE void PRIM_TEAM_ID(get_own_items)(const PRIM_TEAM_ID(team_merge_sort_storage) * storage,
                                             PRIM_ITEM_T *items) {
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    items[i] = storage->tile[prim_thread() * (PRIM_TEAM_ITEMS) + i];
}

/* The merge path: where run a stands once `skip` items have been merged. */
PRIM_INLINE unsigned PRIM_TEAM_ID(cut_runs)(const PRIM_ITEM_T *tile, prim_tile_run a,
                                            prim_tile_run b, unsigned skip) {
  unsigned mirror = a.first + b.first + skip - 1;
  unsigned low = a.first + skip - PRIM_LESSER(skip, b.end - b.first);
  unsigned high = PRIM_LESSER(a.first + skip, a.end);
  while (low < high) {
    unsigned middle = (low + high) / 2;
    if (PRIM_ITEM_LESS(tile[mirror - middle], tile[middle]))
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

/* A run as it is merged. Counting in bytes saves a multiplication for each item. */
typedef struct {
  PRIM_ITEM_T head;
  unsigned at, end;
} PRIM_TEAM_ID(merge_cursor);

PRIM_INLINE PRIM_TEAM_ID(merge_cursor)
    PRIM_TEAM_ID(cursor_at)(const PRIM_ITEM_T *tile, unsigned at, unsigned end) {
  unsigned item_size = sizeof *tile;
  return (PRIM_TEAM_ID(merge_cursor)){tile[at], at * item_size, end * item_size};
}

/* Settled, the two runs' loads stay apart and predicated, which is quicker than choosing one. */
PRIM_INLINE void PRIM_TEAM_ID(advance_if)(const PRIM_ITEM_T *tile, unsigned is_taken,
                                          PRIM_TEAM_ID(merge_cursor) * run) {
  prim_settle(&is_taken, sizeof is_taken);
  if (is_taken) {
    run->at += (unsigned)sizeof *tile;
    run->head = *(const PRIM_ITEM_T *)(const void *)((const char *)tile + run->at);
  }
}

/* This thread's items become those from `skip` on in the merge of two runs, if it is that long. */
PRIM_INLINE prim_share PRIM_TEAM_ID(merge_runs)(const PRIM_ITEM_T *tile, prim_tile_run a,
                                                prim_tile_run b, unsigned skip,
                                                PRIM_ITEM_T *items) {
  unsigned item_size = sizeof *tile, n_merged = a.end - a.first + b.end - b.first;
  if (skip >= n_merged)
    return (prim_share){b.end * item_size, b.end * item_size};
  unsigned cut = PRIM_TEAM_ID(cut_runs)(tile, a, b, skip);
  PRIM_TEAM_ID(merge_cursor) left = PRIM_TEAM_ID(cursor_at)(tile, cut, a.end);
  PRIM_TEAM_ID(merge_cursor)
  right = PRIM_TEAM_ID(cursor_at)(tile, b.first + skip - (cut - a.first), b.end);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++) {
    bool has_left = left.at < left.end, takes_right = right.at < right.end;
    if (has_left & takes_right)
      takes_right = PRIM_ITEM_LESS(right.head, left.head);
    items[i] = takes_right ? right.head : left.head;
    prim_settle(&items[i], sizeof items[i]); /* or the heads are copied, to choose from later */
    PRIM_TEAM_ID(advance_if)(tile, takes_right, &right);
    PRIM_TEAM_ID(advance_if)(tile, !takes_right, &left);
  }
  return (prim_share){cut * item_size,
                      skip + (PRIM_TEAM_ITEMS) < n_merged ? left.at : b.end * item_size};
}

/* The share of a thread that keeps its items while two adjacent runs are merged. */
PRIM_INLINE prim_share PRIM_TEAM_ID(unmoved_share)(prim_tile_run b) {
  unsigned start = prim_thread() * (PRIM_TEAM_ITEMS), end = start + (PRIM_TEAM_ITEMS);
  unsigned item_size = sizeof(PRIM_ITEM_T);
  return (prim_share){(start < b.end ? PRIM_LESSER(start, b.first) : b.end) * item_size,
                      (end < b.end ? PRIM_LESSER(end, b.first) : b.end) * item_size};
}

/* Whether merging two adjacent runs moves this thread's items, which lie in one of them. */
PRIM_INLINE bool PRIM_TEAM_ID(merge_moves)(const PRIM_ITEM_T *tile, prim_tile_run b,
                                           const PRIM_ITEM_T *items) {
  unsigned own_first = prim_thread() * (PRIM_TEAM_ITEMS);
  if (b.first == b.end || own_first >= b.end)
    return false;
  return own_first < b.first ? PRIM_ITEM_LESS(tile[b.first], items[(PRIM_TEAM_ITEMS)-1])
                             : PRIM_ITEM_LESS(items[0], tile[b.first - 1]);
}

/* The barrier after merges of `threads` threads each. Returns whether this thread must undo its
 * share. Merges that lie within one warp concern no other. */
PRIM_INLINE bool PRIM_TEAM_ID(end_merges)(PRIM_TEAM_ID(team_merge_sort_storage) * storage,
                                          prim_share share, unsigned threads) {
  if (PRIM_TEAM_TRUSTS_LESS || threads <= PRIM_LANES) {
    bool is_torn = !(PRIM_TEAM_TRUSTS_LESS) && prim_is_warp_torn(share);
    prim_team_barrier();
    return is_torn;
  }
  prim_put_warp_share(storage->of_warps, share);
  prim_team_barrier();
  return prim_is_team_torn(storage->of_warps);
}

PRIM_INLINE void PRIM_TEAM_ID(team_merge_sort)(PRIM_TEAM_ID(team_merge_sort_storage) * storage,
                                               PRIM_ITEM_T *items, unsigned valid) {
  PRIM_TEAM_ID(sort_own_items)(items, prim_own_items(valid, PRIM_TEAM_ITEMS));
  valid = PRIM_LESSER(valid, prim_tile_size(PRIM_TEAM_ITEMS));
  PRIM_NO_UNROLL
  for (unsigned threads = 1; threads * (PRIM_TEAM_ITEMS) < valid; threads *= 2) {
    unsigned place = prim_thread() & (2 * threads - 1), run_length = threads * (PRIM_TEAM_ITEMS);
    unsigned first = PRIM_LESSER((prim_thread() - place) * (PRIM_TEAM_ITEMS), valid);
    prim_tile_run a = {first, PRIM_LESSER(first + run_length, valid)};
    prim_tile_run b = {a.end, PRIM_LESSER(a.end + run_length, valid)};
    PRIM_TEAM_ID(put_own_items)(storage, items);
    prim_team_barrier();
    prim_share share =
        !(PRIM_TEAM_NEARLY_SORTED) || PRIM_TEAM_ID(merge_moves)(storage->tile, b, items)
            ? PRIM_TEAM_ID(merge_runs)(storage->tile, a, b, place * (PRIM_TEAM_ITEMS), items)
            : PRIM_TEAM_ID(unmoved_share)(b);
    if (__builtin_expect(PRIM_TEAM_ID(end_merges)(storage, share, 2 * threads), 0))
      PRIM_TEAM_ID(get_own_items)(storage, items);
  }
  if (!(PRIM_TEAM_TRUSTS_LESS))
    prim_team_barrier();
}

#ifdef PRIM_TEAM_VALUE_T
PRIM_INLINE void
PRIM_TEAM_ID(team_merge_sort_pairs)(PRIM_TEAM_ID(team_merge_sort_storage) * storage,
                                    PRIM_TEAM_T *keys, PRIM_TEAM_VALUE_T *values, unsigned valid) {
  PRIM_ITEM_T items[PRIM_TEAM_ITEMS];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    items[i].key = keys[i], items[i].value = values[i];
  PRIM_TEAM_ID(team_merge_sort)(storage, items, valid);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    keys[i] = items[i].key, values[i] = items[i].value;
}
#endif

#undef PRIM_ITEM_T
#undef PRIM_ITEM_LESS
#undef PRIM_TEAM_LESS
#undef PRIM_TEAM_VALUE_T
#undef PRIM_TEAM_NEARLY_SORTED
#undef PRIM_TEAM_TRUSTS_LESS
#include "../detail/team/undefine-inl.h"
#endif
