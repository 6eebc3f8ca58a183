/* Template: the kernel that sorts the segments of a window, for ranks of one width. If any of them
 * is more than short, the team sorts the whole tile, by the segment's number and then by rank. */
#include <prim/detail/device/inputs.h>
#include <prim/team/scan_counts.h>

#include "windows.h"

#define PRIM_NAME W(sort_windows)
#define HAS_TAGS 1
#include "ranked_items-inl.h"

/* Above its position, a tag first marks the head of a segment. Later it holds the segment's number;
 * or, where all are short, its length and the item's place in it, a byte each. */
PRIM_INLINE unsigned PRIM_ID(mark_of)(PRIM_T item) {
  return item.words[PRIM_ID(tag)] >> POSITION_BITS;
}

/* For the merges the position moves below the rank, so that the item is one long number. */
PRIM_INLINE PRIM_T PRIM_ID(number_of)(PRIM_T item) {
  uint32_t carry = item.words[PRIM_ID(tag)] & POSITION_MASK;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(tag); i++) {
    uint64_t shifted = (uint64_t)item.words[i] << POSITION_BITS | carry;
    item.words[i] = (uint32_t)shifted, carry = (uint32_t)(shifted >> 32);
  }
  item.words[PRIM_ID(tag)] = PRIM_ID(mark_of)(item) << POSITION_BITS | carry;
  return item;
}

/* The way back, which drops the mark. */
PRIM_INLINE PRIM_T PRIM_ID(item_of_number)(PRIM_T number) {
  PRIM_T item;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(tag); i++)
    item.words[i] = number.words[i + 1] << (32 - POSITION_BITS) | number.words[i] >> POSITION_BITS;
  item.words[PRIM_ID(tag)] = number.words[0] & POSITION_MASK;
  return item;
}

PRIM_INLINE bool PRIM_ID(goes_before)(PRIM_T a, PRIM_T b) {
  bool is_low_less =
      ((uint64_t)a.words[1] << 32 | a.words[0]) < ((uint64_t)b.words[1] << 32 | b.words[0]);
  return PRIM_ID(tag) == 1 ? is_low_less
                           : a.words[PRIM_ID(tag)] < b.words[PRIM_ID(tag)] + is_low_less;
}

#define PRIM_TEAM_NAME PRIM_NAME
#define PRIM_TEAM_T PRIM_T
#define PRIM_TEAM_LESS PRIM_ID(goes_before)
#define PRIM_TEAM_THREADS PRIM_ID(threads)
#define PRIM_TEAM_ITEMS PRIM_ID(items)
#define PRIM_TEAM_NEARLY_SORTED 1
#define PRIM_TEAM_TRUSTS_LESS 1
#include <prim/team/merge_sort.h>

typedef struct {
  PRIM_ID(team_merge_sort_storage) sort;
  prim_count_storage heads;
  prim_pieces pieces;
  uint32_t has; /* HAS_SHORT and HAS_LONGER */
} PRIM_ID(kernel_storage);
typedef window_set PRIM_ID(kernel_args);

PRIM_INLINE void PRIM_ID(sort_by_insertion)(PRIM_T *tile, prim_tile_run run) {
  PRIM_NO_UNROLL
  for (unsigned next = run.first + 1; next < run.end; next++) {
    PRIM_T item = tile[next];
    unsigned at = next;
    PRIM_NO_UNROLL
    for (; at > run.first && PRIM_LESS(item, tile[at - 1]); at--)
      tile[at] = tile[at - 1];
    tile[at] = item;
  }
}

PRIM_INLINE prim_tile_run PRIM_ID(run_of)(prim_indices offsets, window_edge start, size_t segment) {
  return (prim_tile_run){(unsigned)(prim_index_at(offsets, segment) - start.first),
                         (unsigned)(prim_index_at(offsets, segment + 1) - start.first)};
}

/* Sorts the tiny segments, notes the others, and marks the heads of all. */
PRIM_INLINE void PRIM_ID(visit_segments)(PRIM_ID(kernel_storage) * storage, segment_walk walk,
                                         window_edge start) {
  PRIM_NO_UNROLL
  for (size_t segment; take_segment(&walk, &segment);) {
    prim_tile_run run = PRIM_ID(run_of)(walk.all.offsets, start, segment);
    if (run.end - run.first <= LONGEST_TINY_SEGMENT)
      PRIM_ID(sort_by_insertion)(storage->sort.tile, run);
    else
      prim_team_or_32(&storage->has,
                      run.end - run.first <= LONGEST_SHORT_SEGMENT ? HAS_SHORT : HAS_LONGER);
    if (run.end > run.first)
      storage->sort.tile[run.first].words[PRIM_ID(tag)] |= 1 << POSITION_BITS;
  }
}

PRIM_INLINE void PRIM_ID(mark_places)(PRIM_T *tile, segment_walk walk, window_edge start) {
  PRIM_NO_UNROLL
  for (size_t segment; take_segment(&walk, &segment);) {
    prim_tile_run run = PRIM_ID(run_of)(walk.all.offsets, start, segment);
    unsigned mark = (run.end - run.first) << 8;
    PRIM_UNROLL_BY(4)
    for (unsigned at = run.first; at < run.end; at++, mark++) {
      uint32_t *tag = &tile[at].words[PRIM_ID(tag)];
      *tag = (*tag & POSITION_MASK) | mark << POSITION_BITS;
    }
  }
}

/* Within a segment the tags ascend, so they settle ties. */
PRIM_INLINE bool PRIM_ID(counts_below)(PRIM_T a, PRIM_T b) {
  uint64_t low_a = (uint64_t)a.words[0] << 32 | a.words[PRIM_ID(tag)];
  uint64_t low_b = (uint64_t)b.words[0] << 32 | b.words[PRIM_ID(tag)];
  if (PRIM_ID(tag) == 1)
    return low_a < low_b;
  return (uint64_t)a.words[1] < (uint64_t)b.words[1] + (low_a < low_b);
}

PRIM_INLINE unsigned PRIM_ID(sorted_place)(const PRIM_T *tile, unsigned at) {
  PRIM_T item = tile[at];
  unsigned place = at - PRIM_ID(mark_of)(item) % 256, length = PRIM_ID(mark_of)(item) / 256;
  const PRIM_T *segment = tile + place;
  PRIM_UNROLL_BY(4)
  for (unsigned i = 0; i < length; i++)
    place += PRIM_ID(counts_below)(segment[i], item);
  return place;
}

PRIM_INLINE void PRIM_ID(move_to_places)(PRIM_T *tile, unsigned word, const unsigned *places) {
  uint32_t words[PRIM_ID(items)];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    words[i] = tile[i * PRIM_ID(threads) + prim_thread()].words[word];
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    tile[places[i]].words[word] = words[i];
  prim_team_barrier();
}

/* Each turn of the first loop moves the places along, so that they stay in registers. */
PRIM_INLINE void PRIM_ID(sort_by_counting)(PRIM_T *tile, unsigned valid) {
  unsigned places[PRIM_ID(items)] = {0};
  PRIM_NO_UNROLL
  for (unsigned row = 0, at = prim_thread(); row < PRIM_ID(items); row++, at += PRIM_ID(threads)) {
    PRIM_UNROLL
    for (unsigned i = 1; i < PRIM_ID(items); i++)
      places[i - 1] = places[i];
    places[PRIM_ID(items) - 1] = at < valid ? PRIM_ID(sorted_place)(tile, at) : at;
  }
  PRIM_NO_UNROLL
  for (unsigned word = 0; word <= PRIM_ID(tag); word++)
    PRIM_ID(move_to_places)(tile, word, places);
}

PRIM_INLINE void PRIM_ID(sort_whole_tile)(PRIM_ID(kernel_storage) * storage, unsigned valid) {
  PRIM_T items[PRIM_ID(items)];
  unsigned heads = 0;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++) {
    items[i] = storage->sort.tile[prim_thread() * PRIM_ID(items) + i];
    items[i].words[PRIM_ID(tag)] += heads << POSITION_BITS;
    heads = PRIM_ID(mark_of)(items[i]);
  }
  unsigned heads_before = prim_team_count_threads(&storage->heads, heads).before;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++) {
    items[i].words[PRIM_ID(tag)] += heads_before << POSITION_BITS;
    items[i] = PRIM_ID(number_of)(items[i]);
  }
  PRIM_ID(team_merge_sort)(&storage->sort, items, valid);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    items[i] = PRIM_ID(item_of_number)(items[i]);
  PRIM_ID(put_own_items)(&storage->sort, items);
  prim_team_barrier();
}

PRIM_INLINE void PRIM_ID(kernel)(PRIM_ID(kernel_storage) * storage, window_set windows,
                                 size_t window) {
  prim_assume_team_size(PRIM_ID(threads));
  window_edge start = windows.edges[window], end = windows.edges[window + 1];
  empty_spare_tiles(windows, window);
  list_long_segment(windows, end);
  if (end.long_first <= start.first + 1)
    return;
  unsigned valid = (unsigned)(end.long_first - start.first);
  size_t end_segment = end.segment - (end.long_first < end.first);
  prim_indices offsets = windows.segments.offsets;
  prim_team_prefetch((char *)offsets.data + start.segment * offsets.size,
                     PRIM_LESSER(end_segment - start.segment, valid) * offsets.size);
  if (prim_thread() == 0) {
    prim_columns own = prim_columns_from(windows.layout, windows.data, start.first);
    storage->pieces = prim_one_piece(own, own, valid);
    storage->has = 0;
  }
  prim_team_barrier();
  PRIM_ID(load_tile)(windows.layout, &storage->pieces, storage->sort.tile);
  prim_team_barrier();
  segment_walk walk = walk_of_thread(offsets, start, end_segment, PRIM_ID(threads), PRIM_ID(items));
  PRIM_ID(visit_segments)(storage, walk, start);
  prim_team_barrier();
  if (storage->has & HAS_LONGER) {
    PRIM_ID(sort_whole_tile)(storage, valid);
  } else if (storage->has) {
    PRIM_ID(mark_places)(storage->sort.tile, walk, start);
    prim_team_barrier();
    PRIM_ID(sort_by_counting)(storage->sort.tile, valid);
  }
  PRIM_ID(store_tile)(windows.layout, &storage->pieces, storage->sort.tile);
}

#define PRIM_KERNEL PRIM_ID(kernel)
#include <prim/arch/kernel.h>

static window_engine PRIM_ID(engine)(const prim_context *ctx) {
  prim_merge_shape shape = prim_merge_shape_for(ctx, sizeof(PRIM_T));
  return (window_engine){PRIM_ID(kernel_launch), shape.threads, shape.threads * shape.items};
}

#include <prim/detail/device/undefine-inl.h>
