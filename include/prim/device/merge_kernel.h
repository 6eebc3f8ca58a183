/* Part of merge_sort.h: the kernel that makes one tile of a step of merge_plan.h. It comes after
 * PRIM_ID(threads), PRIM_ID(items) and three functions that say how items lie in device memory:
 *
 *   T PRIM_ID(item_at)(prim_layout, const char *keys, size_t i)
 *   void PRIM_ID(load_tile)(prim_layout, const prim_pieces *, T *tile)
 *   void PRIM_ID(store_tile)(prim_layout, const prim_pieces *, const T *tile) */
#include "../warp/shuffle.h"
#include "merge_plan.h"

enum { PRIM_ID(tile_size) = PRIM_MERGE_TILE(PRIM_ID(threads), PRIM_ID(items)) };

#include "merge_cuts.h"

#define PRIM_TEAM_NAME PRIM_ID(tile)
#define PRIM_TEAM_T PRIM_T
#define PRIM_TEAM_LESS PRIM_LESS
#define PRIM_TEAM_THREADS PRIM_ID(threads)
#define PRIM_TEAM_ITEMS PRIM_ID(items)
#include "../team/merge_sort.h"

typedef struct {
  PRIM_ID(tile_team_merge_sort_storage) sort;
  prim_pieces pieces;
  uint32_t ticket;
} PRIM_ID(kernel_storage);
typedef prim_merge_plan PRIM_ID(kernel_args);

/* The first warp calls. */
PRIM_INLINE void PRIM_ID(plan_tile)(prim_merge_plan plan, size_t tile, unsigned step,
                                    prim_pieces *pieces) {
  prim_merge_task task = prim_task_of(plan, PRIM_ID(tile_size), tile, step);
  prim_cut from = {{0}}, to = prim_cut_at_end(task);
  if (step > 0 && plan.counters)
    prim_await_step(plan, step);
  if (step > 0 && plan.cuts) {
    from = plan.cuts[tile];
    to = task.is_last ? to : plan.cuts[tile + 1];
  } else if (step > 0 && task.valid > 0) {
    PRIM_ID(cut_two_runs)(plan.layout, task, &from, &to);
  }
  if (prim_lane() == 0)
    prim_find_pieces(plan.layout, task, from, to, pieces);
}

/* These two leave each thread its share of the result, and the storage free. */
PRIM_INLINE void PRIM_ID(sort_tile)(PRIM_ID(kernel_storage) * storage, PRIM_T *items) {
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    items[i] = storage->sort.tile[prim_thread() * PRIM_ID(items) + i];
  PRIM_ID(tile_team_merge_sort)(&storage->sort, items, prim_valid_in(&storage->pieces));
}

/* The first threads merge pieces 0 and 1 while the others merge 2 and 3; then all join the two. */
PRIM_INLINE void PRIM_ID(merge_tile)(PRIM_ID(kernel_storage) * storage, PRIM_T *items) {
  const unsigned *end = storage->pieces.end;
  unsigned own = prim_thread() * PRIM_ID(items);
  unsigned second = PRIM_DIVIDE_UP(end[1], PRIM_ID(items)) * PRIM_ID(items);
  bool is_first = own < second;
  prim_run a = is_first ? (prim_run){0, end[0]} : (prim_run){end[1], end[2]};
  prim_run b = {a.end, is_first ? end[1] : end[3]};
  PRIM_ID(tile_merge_runs)(storage->sort.tile, a, b, is_first ? own : own - second, items);
  prim_team_barrier();
  if (end[1] == 0 || end[1] == end[3])
    return;
  PRIM_ID(tile_put_own_items)(&storage->sort, items);
  prim_team_barrier();
  a = (prim_run){0, end[1]}, b = (prim_run){second, second + end[3] - end[1]};
  PRIM_ID(tile_merge_runs)(storage->sort.tile, a, b, own, items);
  prim_team_barrier();
}

PRIM_INLINE void PRIM_ID(make_tile)(PRIM_ID(kernel_storage) * storage, prim_layout layout,
                                    unsigned step) {
  PRIM_T items[PRIM_ID(items)] = {0};
  PRIM_ID(load_tile)(layout, &storage->pieces, storage->sort.tile);
  prim_team_barrier();
  if (step == 0)
    PRIM_ID(sort_tile)(storage, items);
  else
    PRIM_ID(merge_tile)(storage, items);
  PRIM_ID(tile_put_own_items)(&storage->sort, items);
  prim_team_barrier();
  PRIM_ID(store_tile)(layout, &storage->pieces, storage->sort.tile);
}

PRIM_INLINE void PRIM_ID(kernel)(PRIM_ID(kernel_storage) * storage, prim_merge_plan plan,
                                 size_t team) {
  prim_assume_team_size(PRIM_ID(threads));
  uint32_t tile = (uint32_t)team, step = plan.first_step;
  if (plan.counters) {
    uint32_t ticket =
        prim_take_ticket(plan.counters, (size_t)plan.n_steps * plan.tiles, &storage->ticket);
    tile = ticket % plan.tiles, step = ticket / plan.tiles;
  }
  if (prim_warp() == 0)
    PRIM_ID(plan_tile)(plan, tile, step, &storage->pieces);
  prim_team_barrier();
  if (prim_valid_in(&storage->pieces) > 0)
    PRIM_ID(make_tile)(storage, plan.layout, step);
  if (plan.counters)
    prim_finish_chained_tile(plan);
}

#define PRIM_KERNEL PRIM_ID(kernel)
#define PRIM_KERNEL_REGISTERS (sizeof(PRIM_T) <= 16 ? 64 : sizeof(PRIM_T) <= 32 ? 128 : 255)
#include "../arch/kernel.h"

PRIM_INLINE prim_merge_engine PRIM_ID(engine)(void) {
  return (prim_merge_engine){PRIM_ID(kernel_launch), PRIM_ID(cut_kernel_launch), PRIM_ID(threads),
                             PRIM_ID(tile_size)};
}
