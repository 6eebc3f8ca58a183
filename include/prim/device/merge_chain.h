/* How the tiles of a chained merge sort wait for one another.
 *
 * At step s, a group of 2^s tiles merges the two runs that the same tiles made in the step before.
 * Nothing else touches that stretch of either array, so a tile waits for its own group alone, and
 * steps overlap. Each tile adds to its group's counter twice: when it has made its part of the
 * runs, and when it has done its part of their merge. The last addition zeroes the counter again.
 */
#ifndef PRIM_DEVICE_MERGE_CHAIN_H
#define PRIM_DEVICE_MERGE_CHAIN_H

#include "merge_plan.h"
#include "ticket.h"

_Static_assert(2 * sizeof(uint32_t) * PRIM_TUNED(PRIM_ARCHITECTURE, merge_chained) <=
                   PRIM_COUNTER_BYTES,
               "a chain takes up to two counters a tile");

typedef struct {
  uint32_t counter; /* its number among the plan's; the tickets have number 0 */
  uint32_t tiles;   /* 0 if the tile's span has no such merge */
} prim_tile_group;

/* Within a span, a group is numbered by the tile that starts its second run, or would. */
PRIM_INLINE prim_tile_group prim_group_at(prim_merge_plan plan, unsigned tile_size, uint32_t tile,
                                          unsigned step) {
  prim_span_tile span = prim_span_of(plan, tile);
  uint32_t index = (uint32_t)span.index, in_span = PRIM_DIVIDE_UP((uint32_t)span.n, tile_size);
  uint32_t size = 1u << step, first = index & -size;
  bool merges = step > 0 && size / 2 < in_span;
  return (prim_tile_group){2 * (tile - index) + first + size / 2,
                           merges ? PRIM_LESSER(size, in_span - first) : 0};
}

/* The first warp calls, before it reads the tile's runs. */
PRIM_INLINE void prim_await_runs(prim_merge_plan plan, prim_tile_group group) {
  if (group.tiles == 0)
    return;
  while (prim_device_load_32(plan.counters + group.counter) < group.tiles)
    prim_pause();
  prim_acquire();
}

/* A tile's two additions, in team memory. Each is one thread's, from start to end. */
typedef struct {
  prim_tile_group merged, made;
} prim_chain_reports;

PRIM_INLINE bool prim_reports_merged(void) { return prim_thread() == prim_team_size() / 2; }
PRIM_INLINE bool prim_reports_made(void) { return prim_thread() == prim_team_size() - 1; }

PRIM_INLINE void prim_prepare_reports(prim_merge_plan plan, unsigned tile_size, uint32_t tile,
                                      unsigned step, prim_chain_reports *reports) {
  if (prim_reports_merged())
    reports->merged = prim_group_at(plan, tile_size, tile, step);
  if (prim_reports_made())
    reports->made = prim_group_at(plan, tile_size, tile, step + 1);
}

/* Every thread calls, and learns whether the tile's step has another after it. The reports go out
 * while the first thread draws the next ticket, so that all three wait for memory at once. */
PRIM_INLINE bool prim_finish_chained_tile(prim_merge_plan plan, const uint32_t *ticket,
                                          const prim_chain_reports *reports) {
  bool has_later_step = *ticket < (plan.n_steps - 1) * plan.tiles;
  prim_team_barrier();
  if (prim_reports_made() && reports->made.tiles > 0) {
    prim_release();
    prim_device_add_32(plan.counters + reports->made.counter, 1);
  }
  if (prim_reports_merged() && reports->merged.tiles > 0) {
    uint32_t *counter = plan.counters + reports->merged.counter;
    if (prim_device_add_32(counter, 1) == 2 * reports->merged.tiles - 1)
      prim_device_store_32(counter, 0);
  }
  return has_later_step;
}

#endif
