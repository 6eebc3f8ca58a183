/* Part of merge_sort.h: the kernel that makes one tile of a step of merges.h. It comes after
 * PRIM_ID(threads), PRIM_ID(items) and four functions that say how items lie in device memory:
 *
 *   prim_layout PRIM_ID(known_layout)(prim_layout), which makes constants of what it can
 *   T PRIM_ID(item_at)(prim_layout, const char *keys, size_t i)
 *   void PRIM_ID(load_tile)(prim_layout, const prim_pieces *, T *tile)
 *   void PRIM_ID(store_tile)(prim_layout, const prim_pieces *, const T *tile)
 *
 * PRIM_ID(trusts_less) is true for built-in keys. Their order cannot fail, so their sorts go
 * unchecked, and two searches for one cut of a merge agree. */
#include "../../device/merge_chain.h"

enum { PRIM_ID(tile_size) = PRIM_MERGE_TILE(PRIM_ID(threads), PRIM_ID(items)) };

#include "merge_cuts-inl.h"

#define PRIM_TEAM_NAME PRIM_ID(tile)
#define PRIM_TEAM_T PRIM_T
#define PRIM_TEAM_LESS PRIM_LESS
#define PRIM_TEAM_THREADS PRIM_ID(threads)
#define PRIM_TEAM_ITEMS PRIM_ID(items)
#define PRIM_TEAM_TRUSTS_LESS PRIM_ID(trusts_less)
#include "../../team/merge_sort.h"

typedef struct {
  PRIM_ID(tile_team_merge_sort_storage) sort;
  prim_pieces pieces, ahead;
  prim_chain_reports reports;
  uint32_t ticket;
} PRIM_ID(kernel_storage);
typedef prim_merges PRIM_ID(kernel_args);

static_assert(PRIM_TUNED(PRIM_ARCHITECTURE, merge_uncut) <= INT32_MAX / PRIM_ID(tile_size),
              "a team cuts runs in 32 bits");

/* Cuts two runs before and after a tile. One warp calls, and each half of it makes one search, with
 * a probe for each lane. */
PRIM_INLINE void PRIM_ID(cut_two_runs)(prim_layout layout, prim_merge_task task, prim_cut *from,
                                       prim_cut *to) {
  unsigned probes = PRIM_LESSER(PRIM_ID(threads), PRIM_LANES) / 2;
  probes = PRIM_GREATER(probes, 1);
  bool seeks_end = prim_lane() >= probes;
  unsigned shift = seeks_end ? probes : 0;
  uint32_t count = (uint32_t)task.before + (seeks_end ? task.valid : 0);
  uint32_t low = count - PRIM_LESSER(count, (uint32_t)task.length[1]),
           high = PRIM_LESSER(count, (uint32_t)task.length[0]);
  while (prim_ballot(low < high)) {
    uint32_t stride = (high - low) / (probes + 1) + 1;
    uint32_t probe = low + (prim_lane() - shift + 1) * stride - 1;
    bool is_past =
        probe >= high || PRIM_LESS(PRIM_ID(item_at)(layout, task.run[1].keys, count - 1 - probe),
                                   PRIM_ID(item_at)(layout, task.run[0].keys, probe));
    unsigned passed = prim_lowest_lane(prim_ballot(is_past) >> shift | (prim_lane_mask)1 << probes);
    low += passed * stride;
    high = PRIM_LESSER(high, low + stride - 1);
  }
  size_t at_start = prim_shuffle_word(low, 0), at_end = prim_shuffle_word(low, probes);
  *from = (prim_cut){{at_start, task.before - at_start, 0, 0}};
  *to = (prim_cut){{at_end, task.before + task.valid - at_end, 0, 0}};
}

/* One warp calls. */
PRIM_INLINE void PRIM_ID(locate_tile)(prim_merges merges, uint32_t tile, unsigned step,
                                      prim_pieces *pieces, prim_chain_reports *reports) {
  prim_cut from = {{0}}, to = {{0}};
  bool is_cut = step > 0 && merges.cuts;
  if (is_cut) /* these loads are under way while the task is worked out */
    from = merges.cuts[tile], to = merges.cuts[PRIM_LESSER(tile + 1, merges.tiles - 1)];
  prim_merge_task task = prim_task_of(merges, PRIM_ID(tile_size), tile, step);
  if (!is_cut || task.is_last)
    to = prim_cut_at_end(task);
  if (!is_cut && step > 0 && task.valid > 0) {
    bool are_runs_whole =
        !merges.counters ||
        prim_await_runs(merges, prim_group_at(merges, PRIM_ID(tile_size), tile, step));
    if (!PRIM_ID(trusts_less) && !are_runs_whole) {
      if (prim_lane() == 0)
        *pieces = prim_redo_step_before(merges.layout, task);
      return;
    }
    PRIM_ID(cut_two_runs)(merges.layout, task, &from, &to);
    if (!PRIM_ID(trusts_less) && prim_thread() == 0)
      reports->cuts[0] = (uint32_t)from.in_run[0], reports->cuts[1] = (uint32_t)to.in_run[0];
  }
  if (prim_lane() == 0 && !prim_find_pieces(merges.layout, task, &from, &to, pieces))
    prim_note_tear(merges, reports);
}

/* The first warp finds the tile's pieces, and the second those of a later tile, to prefetch. */
PRIM_INLINE void PRIM_ID(locate_tiles)(PRIM_ID(kernel_storage) * storage, prim_merges merges,
                                       uint32_t tile, unsigned step) {
  bool prefetches =
      PRIM_ID(threads) >= 2 * PRIM_LANES && merges.ahead && tile + merges.ahead < merges.tiles;
  if (prim_warp() <= prefetches)
    PRIM_ID(locate_tile)(merges, tile + prim_warp() * merges.ahead, step,
                         prim_warp() ? &storage->ahead : &storage->pieces, &storage->reports);
  prim_team_barrier();
  if (prefetches)
    prim_prefetch_pieces(&storage->ahead, true, merges.layout.key_size);
}

/* These three leave each thread its share of the result, and the tile free. */
PRIM_INLINE void PRIM_ID(sort_tile)(PRIM_ID(kernel_storage) * storage, PRIM_T *items) {
  PRIM_ID(tile_get_own_items)(&storage->sort, items);
  PRIM_ID(tile_team_merge_sort)(&storage->sort, items, prim_valid_in(&storage->pieces));
}

/* A torn merge is only noted, since the whole step will be done again. */
PRIM_INLINE void PRIM_ID(merge_pieces)(PRIM_ID(kernel_storage) * storage, prim_merges merges,
                                       prim_tile_run a, prim_tile_run b, unsigned skip,
                                       PRIM_T *items) {
  bool may_tear = !PRIM_ID(trusts_less) || merges.second.keys;
  prim_share share = PRIM_ID(tile_merge_runs)(storage->sort.tile, a, b, skip, items);
  if (may_tear)
    prim_put_warp_share(storage->sort.of_warps, share);
  prim_team_barrier();
  if (may_tear && prim_warp() == 0 && prim_is_team_torn(storage->sort.of_warps) && prim_lane() == 0)
    prim_note_tear(merges, &storage->reports);
}

/* The first threads merge pieces 0 and 1 while the others merge 2 and 3; then all join the two. */
PRIM_INLINE void PRIM_ID(merge_tile)(PRIM_ID(kernel_storage) * storage, prim_merges merges,
                                     PRIM_T *items) {
  const unsigned *end = storage->pieces.end;
  unsigned own = prim_thread() * PRIM_ID(items);
  unsigned second = PRIM_DIVIDE_UP(end[1], PRIM_ID(items)) * PRIM_ID(items);
  bool is_first = own < second;
  prim_tile_run a = is_first ? (prim_tile_run){0, end[0]} : (prim_tile_run){end[1], end[2]};
  prim_tile_run b = {a.end, is_first ? end[1] : end[3]};
  PRIM_ID(merge_pieces)(storage, merges, a, b, is_first ? own : own - second, items);
  if (end[1] == 0 || end[1] == end[3])
    return;
  PRIM_ID(tile_put_own_items)(&storage->sort, items);
  prim_team_barrier();
  a = (prim_tile_run){0, end[1]}, b = (prim_tile_run){second, second + end[3] - end[1]};
  PRIM_ID(merge_pieces)(storage, merges, a, b, own, items);
}

PRIM_INLINE void PRIM_ID(make_tile)(PRIM_ID(kernel_storage) * storage, prim_merges merges,
                                    uint32_t tile, unsigned step) {
  PRIM_T items[PRIM_ID(items)] = {0};
  prim_seam seam = PRIM_ID(trusts_less) ? (prim_seam){0}
                                        : prim_add_to_seam(merges, tile, step, &storage->reports);
  PRIM_ID(load_tile)(merges.layout, &storage->pieces, storage->sort.tile);
  prim_team_barrier();
  prim_check_seam(merges, seam, &storage->reports); /* its answer has come with the items */
  if (step == 0)
    PRIM_ID(sort_tile)(storage, items);
  else
    PRIM_ID(merge_tile)(storage, merges, items);
  PRIM_ID(tile_put_own_items)(&storage->sort, items);
  prim_team_barrier();
  PRIM_ID(store_tile)(merges.layout, &storage->pieces, storage->sort.tile);
}

/* A chain has one team for each tile, which draws tickets until it has made a tile of the last
 * step. So the teams that run first stay busy, however many have yet to start. With a team for each
 * ticket, those that wait would crowd those that work onto a few multiprocessors. */
PRIM_INLINE void PRIM_ID(kernel)(PRIM_ID(kernel_storage) * storage, prim_merges merges,
                                 size_t team) {
  prim_assume_team_size(PRIM_ID(threads));
  if (PRIM_ID(trusts_less) && prim_has_no_work(merges))
    return;
  merges.layout = PRIM_ID(known_layout)(merges.layout);
  PRIM_NO_UNROLL
  do {
    uint32_t tile = (uint32_t)team, step = merges.first_step;
    if (merges.counters) {
      uint32_t ticket = prim_take_ticket(merges.counters, (size_t)merges.n_steps * merges.tiles,
                                         &storage->ticket);
      tile = ticket % merges.tiles, step = ticket / merges.tiles;
      prim_prepare_reports(merges, PRIM_ID(tile_size), tile, step, &storage->reports);
    }
    PRIM_ID(locate_tiles)(storage, merges, tile, step);
    if (!PRIM_ID(trusts_less) || prim_valid_in(&storage->pieces) > 0) /* even empty, it has seams */
      PRIM_ID(make_tile)(storage, merges, tile, step);
  } while (merges.counters &&
           prim_finish_chained_tile(merges, &storage->ticket, &storage->reports));
}

#define PRIM_KERNEL PRIM_ID(kernel)
#define PRIM_KERNEL_REGISTERS PRIM_MERGE_REGISTERS(sizeof(PRIM_T))
#include "../../arch/kernel.h"

PRIM_INLINE prim_merge_engine PRIM_ID(engine)(const prim_context *ctx) {
  prim_merge_shape shape = prim_merge_shape_for(ctx, sizeof(PRIM_T));
  return (prim_merge_engine){PRIM_ID(kernel_launch), PRIM_ID(cut_kernel_launch), shape.threads,
                             PRIM_MERGE_TILE(shape.threads, shape.items), PRIM_ID(trusts_less)};
}
