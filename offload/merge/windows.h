/* A segmented sort cuts the array into windows, each a little shorter than a tile. A segment
 * belongs to the window in which it starts, and one team sorts all of a window's segments at once.
 * Only the last of them can overrun the tile: it is then called long, and left to a merge sort. */
#ifndef PRIM_OFFLOAD_MERGE_WINDOWS_H
#define PRIM_OFFLOAD_MERGE_WINDOWS_H

#include <prim/device/merge_plan.h>

#include "jobs/segmented.h"

/* Where one window's segments end and the next one's begin. */
typedef struct {
  size_t segment, first; /* the next window's first segment, and its first item */
  size_t long_first;     /* where the long segment before them starts; `first` if there is none */
  size_t first_tile;     /* of that segment, among the tiles of all long segments */
} window_edge;

typedef struct {
  uint64_t tiles, longest;
} long_segments;

typedef struct {
  prim_layout layout;
  prim_columns data;
  prim_segments segments;
  size_t n_windows;
  unsigned window_size, window_tile_size, merge_tile_size;
  window_edge *edges;
  prim_span_tile *spans;
  long_segments *counted, *reported; /* in the context's counters, and in its mailbox */
} window_plan;

typedef char find_edges_storage;
typedef window_plan find_edges_args;
enum { EDGES_A_TEAM = 64 };

PRIM_INLINE void find_edges(find_edges_storage *storage, window_plan plan, size_t team) {
  size_t window = team * EDGES_A_TEAM + prim_thread(), start = window * plan.window_size;
  if (window > plan.n_windows)
    return;
  size_t segment = prim_first_segment_from(plan.segments, start);
  size_t first = prim_index_at(plan.segments.offsets, segment);
  size_t previous = prim_index_at(plan.segments.offsets, segment - (segment > 0));
  window_edge edge = {segment, first, first, 0};
  if (previous < start && previous + plan.window_size >= start &&
      first + plan.window_size > start + plan.window_tile_size) {
    edge.long_first = previous;
    edge.first_tile = prim_device_add_64(&plan.counted->tiles,
                                         PRIM_DIVIDE_UP(first - previous, plan.merge_tile_size));
    prim_device_max_64(&plan.counted->longest, first - previous);
  }
  plan.edges[window] = edge;
}

#define PRIM_KERNEL find_edges
#include <prim/arch/kernel.h>

/* Every thread of a window's team calls. The first team also hands the totals to the host. */
PRIM_INLINE void list_long_segment(window_plan plan, size_t window, window_edge end) {
  size_t n = end.first - end.long_first;
  PRIM_NO_UNROLL
  for (size_t tile = prim_thread(); tile * plan.merge_tile_size < n; tile += prim_team_size())
    plan.spans[end.first_tile + tile] = (prim_span_tile){end.long_first, n, tile};
  if (window == 0 && prim_thread() == 0) {
    *plan.reported = *plan.counted;
    *plan.counted = (long_segments){0, 0};
  }
}

typedef struct {
  prim_status (*launch)(prim_context *ctx, size_t teams, unsigned threads, window_plan plan);
  unsigned threads, tile_size;
} window_engine;

/* A thread sorts a segment of up to this many items by itself. */
enum { LONGEST_TINY_SEGMENT = 8 };

#endif
