/* How the tiles of a chained merge sort wait for one another.
 *
 * At step s, a group of 2^s tiles merges the two runs that the same tiles made in the step before.
 * Nothing else touches that stretch of either array, so a tile waits for its own group alone, and
 * steps overlap. Each tile adds to its group's counter twice: when it has made its part of the
 * runs, and when it has done its part of their merge. The last addition zeroes the counter again.
 *
 * A tile that finds its step torn says so in the first addition. The group that waits for it then
 * merges nothing, and does that step again instead: each tile copies itself, so that both arrays
 * hold every item. No group waits for the last step, so a further launch does that one again.
 *
 * Two neighbours each search for the cut between them, and a comparator may give them different
 * answers. So one adds its cut to a word of that seam, and the other takes its own away. */
#ifndef PRIM_DEVICE_MERGE_CHAIN_H
#define PRIM_DEVICE_MERGE_CHAIN_H

#include "../detail/device/merges.h"
#include "ticket.h"

static_assert(3 * sizeof(uint32_t) * PRIM_TUNED(PRIM_ARCHITECTURE, merge_chained) <=
                  PRIM_COUNTER_BYTES,
              "a chain takes up to two counters and a seam for each tile");

/* A counter has its additions below this, and counts the torn tiles in multiples of it. */
enum { PRIM_TORN_TILE = 1 << 16 };

typedef struct {
  uint32_t counter; /* its number among the chain's; the tickets have number 0 */
  uint32_t tiles;   /* 0 if the tile's span has no such merge */
} prim_tile_group;

/* Within a span, a group is numbered by the tile that starts its second run, or would. */
PRIM_INLINE prim_tile_group prim_group_at(prim_merges merges, unsigned tile_size, uint32_t tile,
                                          unsigned step) {
  prim_span_tile span = prim_span_of(merges, tile);
  uint32_t index = (uint32_t)span.index, in_span = PRIM_DIVIDE_UP((uint32_t)span.n, tile_size);
  uint32_t size = 1u << step, first = index & -size;
  bool is_merging = step > 0 && size / 2 < in_span;
  return (prim_tile_group){2 * (tile - index) + first + size / 2,
                           is_merging ? PRIM_LESSER(size, in_span - first) : 0};
}

/* The first warp calls, before it reads the tile's runs. Returns false if they are torn. */
PRIM_INLINE bool prim_await_runs(prim_merges merges, prim_tile_group group) {
  if (group.tiles == 0)
    return true;
  uint32_t count;
  while ((count = prim_device_load_32(merges.counters + group.counter)) % PRIM_TORN_TILE <
         group.tiles)
    prim_pause();
  prim_acquire();
  return count < PRIM_TORN_TILE;
}

/* The step before went from this task's output to its runs. */
PRIM_INLINE prim_pieces prim_redo_step_before(prim_layout layout, prim_merge_task task) {
  return prim_one_piece(task.out, prim_columns_from(layout, task.run[0], task.before), task.valid);
}

/* What a tile reports, in team memory. Each addition is one thread's, from start to end. */
typedef struct {
  prim_tile_group merged, made;
  uint32_t cuts[2]; /* of the first run, before and after the tile; 0 if it searched for none */
  uint32_t is_torn;
} prim_chain_reports;

PRIM_INLINE bool prim_reports_merged(void) { return prim_thread() == prim_team_size() / 2; }
PRIM_INLINE bool prim_reports_made(void) { return prim_thread() == prim_team_size() - 1; }

PRIM_INLINE void prim_prepare_reports(prim_merges merges, unsigned tile_size, uint32_t tile,
                                      unsigned step, prim_chain_reports *reports) {
  if (prim_thread() == 0)
    reports->cuts[0] = reports->cuts[1] = reports->is_torn = 0;
  if (prim_reports_merged())
    reports->merged = prim_group_at(merges, tile_size, tile, step);
  if (prim_reports_made())
    reports->made = prim_group_at(merges, tile_size, tile, step + 1);
}

/* For a launch of any kind. */
PRIM_INLINE void prim_note_tear(prim_merges merges, prim_chain_reports *reports) {
  if (merges.counters)
    prim_team_or_32(&reports->is_torn, true);
  else
    prim_device_store_32(merges.is_torn, true);
}

/* What a tile has added to the word of a seam, and what it found there: 0 if it came first. */
typedef struct {
  uint32_t word, term, other_term;
} prim_seam;

/* The team calls these two in turn, and its first two threads take a seam each. A term is one more
 * than a cut, so that none is 0. */
PRIM_INLINE prim_seam prim_add_to_seam(prim_merges merges, uint32_t tile, unsigned step,
                                       const prim_chain_reports *reports) {
  uint32_t side = prim_settled(prim_thread()), next_tile = tile + side;
  if (!merges.counters || side > 1 || next_tile % (1u << step) == 0 || next_tile == merges.tiles)
    return (prim_seam){0};
  uint32_t word = 2 * merges.tiles + next_tile, size = reports->cuts[side] + 1;
  uint32_t term = side ? size : -size;
  return (prim_seam){word, term, prim_device_add_32(merges.counters + word, term)};
}

/* Terms that differ leave a rest, which must be gone before the next step uses the word. */
PRIM_INLINE void prim_check_seam(prim_merges merges, prim_seam seam, prim_chain_reports *reports) {
  if (seam.other_term == 0 || seam.other_term + seam.term == 0)
    return;
  prim_device_store_32(merges.counters + seam.word, 0);
  prim_note_tear(merges, reports);
}

/* Every thread calls, and learns whether the tile's step has another after it. The reports go out
 * while the first thread draws the next ticket, so that all three wait for memory at once. */
PRIM_INLINE bool prim_finish_chained_tile(prim_merges merges, const uint32_t *ticket,
                                          const prim_chain_reports *reports) {
  bool has_later_step = *ticket < (merges.n_steps - 1) * merges.tiles;
  prim_team_barrier();
  if (prim_reports_made() && reports->made.tiles > 0) {
    prim_release();
    prim_device_add_32(merges.counters + reports->made.counter,
                       1 + reports->is_torn * PRIM_TORN_TILE);
  } else if (prim_reports_made() && reports->is_torn) {
    prim_device_store_32(merges.is_torn, true);
  }
  if (prim_reports_merged() && reports->merged.tiles > 0) {
    uint32_t *counter = merges.counters + reports->merged.counter;
    if (prim_device_add_32(counter, 1) % PRIM_TORN_TILE == 2 * reports->merged.tiles - 1)
      prim_device_store_32(counter, 0);
  }
  return has_later_step;
}

#endif
