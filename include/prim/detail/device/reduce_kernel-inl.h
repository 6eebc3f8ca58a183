/* Part of reduce.h: the reduction on a GPU. Each team folds its share, and the last to finish folds
 * those of all. The order of the operands depends on n alone. One thread then gives the total to
 *
 *   void PRIM_DELIVER(PRIM_OUTLET_T outlet, T total) */
#include "../../device/links.h"
#include "../../device/ticket.h"
#include "../team/tile.h"
#include "shapes.h"

enum {
  PRIM_ID(threads) = PRIM_REDUCE_THREADS(sizeof(PRIM_T)),
  PRIM_ID(rows) = PRIM_REDUCE_ROWS(PRIM_ID(chunk), sizeof(PRIM_T)), /* chunks in a thread's strip */
  PRIM_ID(strip) = PRIM_ID(rows) * PRIM_ID(chunk),
  PRIM_ID(tile) = PRIM_ID(threads) * PRIM_ID(strip)
};

#define PRIM_TEAM_NAME PRIM_ID(share)
#define PRIM_TEAM_T PRIM_T
#define PRIM_TEAM_OP PRIM_OP
#define PRIM_TEAM_THREADS PRIM_ID(threads)
#include "../../team/reduce.h"

typedef struct {
  PRIM_ID(source) source;
  size_t n, tiles_a_team;
  uint32_t teams;
  bool is_aligned;
  prim_gpu_block *block;
  PRIM_OUTLET_T outlet;
} PRIM_ID(kernel_args);

typedef struct {
  union {
    PRIM_ID(share_team_reduce_storage) team;
    PRIM_T of_warp[PRIM_WARPS_IN(PRIM_ID(threads))];
  };
  uint32_t ticket;
} PRIM_ID(kernel_storage);

/* Folds a thread's chunks, which are `stride` apart. If it has none, the result means nothing. */
PRIM_INLINE PRIM_T PRIM_ID(fold_rows)(PRIM_ID(source) source, size_t own, int stride, int left,
                                      bool is_wide) {
  PRIM_T items[PRIM_ID(strip)];
  PRIM_UNROLL
  for (int row = 0; row < PRIM_ID(rows); row++)
    PRIM_ID(load_chunk)(source, own, row * stride, left, is_wide,
                        &items[(ptrdiff_t)row * PRIM_ID(chunk)]);
  PRIM_T value = items[0];
  PRIM_UNROLL
  for (int i = 1; i < PRIM_ID(strip); i++)
    if (is_wide || i / PRIM_ID(chunk) * stride + i % PRIM_ID(chunk) < left)
      value = PRIM_OP(value, items[i]);
  return value;
}

PRIM_INLINE PRIM_T PRIM_ID(fold_strip)(PRIM_ID(kernel_args) args, size_t first, unsigned size,
                                       unsigned offset, unsigned stride) {
  unsigned valid = prim_valid_in_tile(first, args.n, size);
  offset = prim_settled(offset);
  int left = (int)valid - (int)offset;
  return args.is_aligned && valid == size
             ? PRIM_ID(fold_rows)(args.source, first + offset, (int)stride, left, true)
             : PRIM_ID(fold_rows)(args.source, first + offset, (int)stride, left, false);
}

#ifdef PRIM_COMMUTATIVE

/* The teams stride over the tiles, and each thread keeps its own fold to the end. */
PRIM_INLINE PRIM_T PRIM_ID(fold_share)(PRIM_ID(kernel_storage) * storage, PRIM_ID(kernel_args) args,
                                       size_t team) {
  unsigned offset = prim_thread() * PRIM_ID(chunk), stride = PRIM_ID(threads) * PRIM_ID(chunk);
  size_t start = team * PRIM_ID(tile);
  PRIM_T value = {0};
  for (size_t first = start; first + offset < args.n; first += (size_t)args.teams * PRIM_ID(tile)) {
    PRIM_T strip = PRIM_ID(fold_strip)(args, first, PRIM_ID(tile), offset, stride);
    value = first == start ? strip : PRIM_OP(value, strip);
  }
  unsigned threads = PRIM_DIVIDE_UP(prim_valid_in_tile(start, args.n, stride), PRIM_ID(chunk));
  return PRIM_ID(share_team_reduce)(&storage->team, &value, threads);
}

#else

/* Each warp walks a stretch of its own, and folds across its lanes at every step. */
PRIM_INLINE PRIM_T PRIM_ID(fold_share)(PRIM_ID(kernel_storage) * storage, PRIM_ID(kernel_args) args,
                                       size_t team) {
  enum { STEP = PRIM_LANES * PRIM_ID(strip), WARPS = PRIM_WARPS_IN(PRIM_ID(threads)) };
  size_t stretch = args.tiles_a_team * STEP, start = (team * WARPS + prim_warp()) * stretch;
  size_t end = PRIM_LESSER(start + stretch, args.n);
  PRIM_T value = {0};
  for (size_t first = start; first < end; first += STEP) {
    PRIM_T strip =
        PRIM_ID(fold_strip)(args, first, STEP, prim_lane() * PRIM_ID(strip), PRIM_ID(chunk));
    unsigned lanes = PRIM_DIVIDE_UP(prim_valid_in_tile(first, end, STEP), PRIM_ID(strip));
    strip = PRIM_ID(share_team_warp_reduce)(strip, lanes);
    value = first == start ? strip : PRIM_OP(value, strip);
  }
  if (prim_lane() == 0)
    storage->of_warp[prim_warp()] = value;
  prim_team_barrier();
  for (unsigned warp = 1; prim_thread() == 0 && warp < WARPS && start + warp * stretch < args.n;
       warp++)
    value = PRIM_OP(value, storage->of_warp[warp]);
  return value;
}

#endif

/* The teams' folds travel as links in the counters, which spares two fences. A team has sent its
 * link before it draws, so the last to draw never waits long. */
PRIM_INLINE PRIM_T PRIM_ID(take_fold)(prim_links links, size_t team) {
  PRIM_T value;
  while (prim_read_link(links, team, &value, sizeof value) == PRIM_LINK_MISSING)
    prim_pause();
  prim_zero_link(links, team, sizeof value);
  return value;
}

PRIM_INLINE PRIM_T PRIM_ID(fold_teams)(PRIM_ID(kernel_storage) * storage, prim_links links,
                                       unsigned teams) {
  unsigned each = PRIM_DIVIDE_UP(teams, PRIM_ID(threads)), first = prim_thread() * each;
  PRIM_T value = {0};
  PRIM_NO_UNROLL
  for (unsigned team = first; team < PRIM_LESSER(first + each, teams); team++) {
    PRIM_T next = PRIM_ID(take_fold)(links, team);
    value = team == first ? next : PRIM_OP(value, next);
  }
  return PRIM_ID(share_team_reduce)(&storage->team, &value, PRIM_DIVIDE_UP(teams, each));
}

PRIM_INLINE void PRIM_ID(kernel)(PRIM_ID(kernel_storage) * storage, PRIM_ID(kernel_args) args,
                                 size_t team) {
  prim_assume_team_size(PRIM_ID(threads));
  PRIM_T value = PRIM_ID(fold_share)(storage, args, team);
  if (args.teams > 1) {
    prim_links links = {(uint64_t *)(void *)args.block->counters, 1};
    if (prim_thread() == 0)
      prim_write_link(links, team, PRIM_LINK_TOTAL, &value, sizeof value);
    if (prim_take_ticket(&args.block->teams_done, args.teams, &storage->ticket) < args.teams - 1)
      return;
    value = PRIM_ID(fold_teams)(storage, links, args.teams);
  }
  if (prim_thread() == 0)
    PRIM_DELIVER(args.outlet, value);
}

#define PRIM_KERNEL PRIM_ID(kernel)
#define PRIM_KERNEL_REGISTERS PRIM_REGISTERS_FOR(sizeof(PRIM_T))
#include "../../arch/kernel.h"

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, reduce_on_gpu)(prim_context *ctx,
                                                            PRIM_ID(source) source, size_t n,
                                                            PRIM_OUTLET_T outlet) {
  size_t tiles = PRIM_DIVIDE_UP(n, PRIM_ID(tile));
  unsigned gpu = prim_architecture_of(ctx);
  size_t most_teams = PRIM_LESSER(PRIM_REDUCE_TEAMS(gpu), prim_links_in_counters(sizeof(PRIM_T)));
  size_t tiles_a_team = PRIM_DIVIDE_UP(tiles, most_teams),
         teams = PRIM_DIVIDE_UP(tiles, tiles_a_team);
  PRIM_ID(kernel_args)
  args = {source,
          n,
          tiles_a_team,
          (uint32_t)teams,
          PRIM_ID(is_aligned)(source),
          prim_gpu_of(ctx)->block,
          outlet};
  return PRIM_ID(kernel_launch)(ctx, teams, PRIM_ID(threads), args);
}

#undef PRIM_OUTLET_T
#undef PRIM_DELIVER
