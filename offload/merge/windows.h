/* A segmented sort cuts the array into windows, each shorter than a tile. A segment
 * belongs to the window in which it starts, and one team sorts all of a window's segments at once.
 * Only the last of them can overrun the tile: it is then called long, and left to a merge sort.
 * A huge one is worth launches of its own, and goes to the radix sort, if the host can wait to
 * learn of it. */
#ifndef PRIM_OFFLOAD_MERGE_WINDOWS_H
#define PRIM_OFFLOAD_MERGE_WINDOWS_H

#include <prim/detail/device/merges.h>

#include "lib/backend/segmented.h"
#include "offload/check.h"

/* Where one window's segments end and the next one's begin. */
typedef struct {
  size_t segment, first; /* the next window's first segment, and its first item */
  size_t long_first;     /* where the long segment before them starts; `first` if there is none */
  size_t first_tile;     /* of that segment, among the tiles of all long segments */
} window_edge;

typedef struct {
  uint64_t tiles, longest; /* of those that are not huge */
  uint64_t n_huge;
} long_segments;

typedef struct {
  size_t first, n;
} huge_segment;

enum { MOST_HUGE_SEGMENTS = 2000 };

_Static_assert(sizeof(long_segments) + sizeof(huge_segment[MOST_HUGE_SEGMENTS]) <= PRIM_NOTE_BYTES,
               "the list of huge segments follows the totals in the notes");
_Static_assert(sizeof(long_segments) == sizeof(prim_hints), "the totals are the hints");

typedef struct {
  prim_layout layout;
  prim_columns data;
  prim_segments segments;
  size_t n_windows, least_huge;
  unsigned window_size, window_tile_size, merge_tile_size;
  window_edge *edges;
  prim_span_tile *spans;
  size_t most_tiles; /* of `spans` */
  prim_gpu_block *block;
} window_set;

/* The totals grow in the counters, and end as a note. */
PRIM_INLINE long_segments *counted_in(prim_gpu_block *block) { return (void *)block->counters; }
PRIM_INLINE long_segments *noted_in(prim_gpu_block *block) { return (void *)block->notes; }
PRIM_INLINE huge_segment *huge_segments_in(prim_gpu_block *block) {
  return (void *)(block->notes + sizeof(long_segments));
}

typedef uint32_t find_edges_storage;
typedef struct {
  window_set windows;
  size_t n, checking_teams;
  prim_suspect suspect;
  prim_hints *hints;
} find_edges_args;
enum { EDGES_A_TEAM = 64 };

/* Returns its first tile. Only bad offsets could make too many huge segments. */
PRIM_INLINE size_t count_long_segment(const window_set *windows, size_t first, size_t n) {
  long_segments *counted = counted_in(windows->block);
  if (n < windows->least_huge) {
    prim_device_max_64(&counted->longest, n);
    return prim_device_add_64(&counted->tiles, PRIM_DIVIDE_UP(n, windows->merge_tile_size));
  }
  size_t i = prim_device_add_64(&counted->n_huge, 1);
  if (i < MOST_HUGE_SEGMENTS)
    huge_segments_in(windows->block)[i] = (huge_segment){first, n};
  return 0;
}

PRIM_INLINE void find_edge(const window_set *windows, size_t window) {
  size_t start = window * windows->window_size;
  size_t segment = prim_first_segment_from(windows->segments, start);
  size_t first = prim_index_at(windows->segments.offsets, segment);
  size_t previous = prim_index_at(windows->segments.offsets, segment - (segment > 0));
  window_edge edge = {segment, first, first, 0};
  if (previous < start && previous + windows->window_size >= start &&
      first + windows->window_size > start + windows->window_tile_size) {
    edge.long_first = previous;
    edge.first_tile = count_long_segment(windows, previous, first - previous);
  }
  windows->edges[window] = edge;
}

PRIM_INLINE size_t edge_teams_of(const window_set *windows) {
  return windows->n_windows / EDGES_A_TEAM + 1;
}

/* A write to the host delays the launch's end, so there is no hint without a long segment. */
PRIM_INLINE void hand_over_totals(prim_gpu_block *block, prim_hints *hints) {
  long_segments totals = *noted_in(block) = *counted_in(block);
  *counted_in(block) = (long_segments){0, 0, 0};
  if (hints && (totals.tiles || totals.n_huge))
    *hints = (prim_hints){{totals.tiles, totals.longest, totals.n_huge}};
}

/* The teams after those check the offsets. */
PRIM_INLINE void find_edges(find_edges_storage *ticket, find_edges_args args, size_t team) {
  const window_set *windows = &args.windows;
  size_t window = team * EDGES_A_TEAM + prim_thread();
  shared_check check = {
      prim_check_of_offsets(windows->segments.offsets, windows->segments.n, args.n),
      args.checking_teams};
  if (team >= edge_teams_of(windows))
    check_offsets(check, team - edge_teams_of(windows), EDGES_A_TEAM, args.suspect);
  else if (window <= windows->n_windows)
    find_edge(windows, window);
  if (end_check(check.job, args.suspect, edge_teams_of(windows) + check.teams, ticket))
    hand_over_totals(windows->block, args.hints);
}

#define PRIM_KERNEL find_edges
#include <prim/arch/kernel.h>

/* A queued merge sort has as many tiles as there could be. The windows' teams empty the rest. */
PRIM_INLINE void empty_spare_tiles(window_set windows, size_t window) {
  size_t tile = window * prim_team_size() + prim_thread();
  if (tile < windows.most_tiles && tile >= noted_in(windows.block)->tiles)
    windows.spans[tile] = (prim_span_tile){0, 0, 0};
}

/* Every thread of a window's team calls. */
PRIM_INLINE void list_long_segment(window_set windows, window_edge end) {
  size_t n = end.first - end.long_first;
  if (n >= windows.least_huge)
    return;
  PRIM_NO_UNROLL
  for (size_t tile = prim_thread(); tile * windows.merge_tile_size < n; tile += prim_team_size())
    windows.spans[end.first_tile + tile] = (prim_span_tile){end.long_first, n, tile};
}

typedef struct {
  prim_status (*launch)(prim_context *ctx, size_t teams, unsigned threads, window_set windows);
  unsigned threads, tile_size;
} window_engine;

/* The segments of a window that one thread visits. */
typedef struct {
  prim_segments all; /* up to its last */
  size_t next;
  unsigned step;
} segment_walk;

/* Threads take turns, unless the segments are so many that most must be empty. Each then takes
 * those that start among its own share of the items, and leaps over the empty ones. */
PRIM_INLINE segment_walk walk_of_thread(prim_indices offsets, window_edge start, size_t end_segment,
                                        unsigned threads, unsigned items) {
  prim_segments window = {offsets, end_segment};
  if (end_segment - start.segment <= (size_t)4 * threads * items)
    return (segment_walk){window, start.segment + prim_thread(), threads};
  size_t first = start.first + (size_t)prim_thread() * items;
  prim_segments own = {offsets, prim_first_segment_from(window, first + items)};
  return (segment_walk){own, prim_first_segment_from(own, first), 1};
}

/* It is false at the walk's end. */
PRIM_INLINE bool take_segment(segment_walk *walk, size_t *segment) {
  if (walk->next >= walk->all.n)
    return false;
  size_t first = prim_index_at(walk->all.offsets, walk->next);
  if (walk->step == 1 && prim_index_at(walk->all.offsets, walk->next + 1) == first)
    walk->next = prim_first_segment_from(walk->all, first + 1) - 1;
  *segment = walk->next;
  walk->next += walk->step;
  return true;
}

/* A thread sorts a tiny segment by itself. In a short one, each item counts those below it. */
enum { LONGEST_TINY_SEGMENT = 8, LONGEST_SHORT_SEGMENT = 64 };

/* What a window may have. */
enum { HAS_SHORT = 1, HAS_LONGER = 2 };

#endif
