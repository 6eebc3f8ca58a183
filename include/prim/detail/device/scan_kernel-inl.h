/* Part of scan.h: the scan on a GPU, in one pass. A tile stays in registers. Each warp owns a
 * stretch of it, as rows of one chunk a lane, so that loads and stores coalesce as they are.
 *
 * PRIM_LOAD_CARRY and PRIM_STORE_CARRY, if defined, turn a carry into a value and back, given the
 * instance's parameters. */
#include "../team/tile.h"
#include "shapes.h"
#include "start.h"

enum {
  PRIM_ID(threads) = PRIM_TUNED_FOR(PRIM_ARCHITECTURE, scan_threads, sizeof(PRIM_T)),
  PRIM_ID(ahead) = PRIM_TUNED_FOR(PRIM_ARCHITECTURE, scan_prefetch, sizeof(PRIM_T)),
  PRIM_ID(rows) = PRIM_SCAN_ROWS(PRIM_ARCHITECTURE, PRIM_ID(chunk), sizeof(PRIM_T)),
  PRIM_ID(row_stride) = PRIM_LANES * PRIM_ID(chunk),
  PRIM_ID(tile) = PRIM_ID(threads) * PRIM_ID(rows) * PRIM_ID(chunk)
};
typedef PRIM_T PRIM_ID(row)[PRIM_ID(chunk)];

#define PRIM_TEAM_NAME PRIM_ID(tile)
#define PRIM_TEAM_T PRIM_T
#define PRIM_TEAM_OP PRIM_OP
#define PRIM_TEAM_THREADS PRIM_ID(threads)
#include "../../team/scan.h"

#define PRIM_LINK_NAME PRIM_ID(tile)
#define PRIM_LINK_T PRIM_T
#define PRIM_LINK_OP PRIM_OP
#include "../../device/look_back.h"

static_assert(!(PRIM_MONOTONE) || sizeof(PRIM_T) <= 2048,
              "PRIM_T is too large: a monotone scan takes up to 2 KiB");

typedef struct {
  PRIM_ID(tile_team_scan_storage) scan;
  PRIM_T before_tile[(PRIM_MONOTONE) ? PRIM_MOST_PIECES_BEFORE + 1 : 1];
  prim_turn turn;
} PRIM_ID(kernel_storage);

typedef struct {
  PRIM_ID(job) job;
  prim_start start;
  prim_relay relay;
  bool is_aligned, has_out; /* without `out`, a monotone scan finds only its total */
} PRIM_ID(kernel_args);

/* In these, `own` is the thread's first item, and `left` items from it on are valid. */
PRIM_INLINE void PRIM_ID(load_rows)(PRIM_ID(source) source, size_t own, int left, bool is_wide,
                                    PRIM_ID(row) * rows) {
  PRIM_UNROLL
  for (int row = 0; row < PRIM_ID(rows); row++)
    PRIM_ID(load_chunk)(source, own, row * PRIM_ID(row_stride), left, is_wide, rows[row]);
}

PRIM_INLINE void PRIM_ID(store_rows)(PRIM_ID(job) job, size_t own, int left, bool is_wide,
                                     PRIM_ID(row) * rows) {
  PRIM_UNROLL
  for (int row = 0; row < PRIM_ID(rows); row++) {
    int at = row * PRIM_ID(row_stride);
    PRIM_OUT_T chunk[PRIM_ID(chunk)];
    PRIM_UNROLL
    for (int i = 0; i < PRIM_ID(chunk); i++) {
      chunk[i] = PRIM_ID(output)(job.source, rows[row][i]);
      if (!is_wide && at + i < left)
        (job.out + own)[at + i] = chunk[i];
    }
    if (is_wide)
      prim_store_wide(chunk, sizeof chunk, job.out + own + at);
  }
}

PRIM_INLINE void PRIM_ID(put_before)(PRIM_T before, PRIM_T *row) {
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(chunk); i++)
    row[i] = PRIM_OP(before, row[i]);
}

PRIM_INLINE void PRIM_ID(put_before_rows)(PRIM_T before, PRIM_ID(row) * rows) {
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++)
    PRIM_ID(put_before)(before, rows[row]);
}

PRIM_INLINE void PRIM_ID(scan_own_row)(PRIM_ID(row) row) {
  PRIM_UNROLL
  for (unsigned i = 1; i < PRIM_ID(chunk); i++)
    row[i] = PRIM_OP(row[i - 1], row[i]);
}

/* An inclusive scan of the warp's stretch. The last lane's last item becomes its total. */
PRIM_INLINE void PRIM_ID(scan_stretch)(PRIM_ID(row) * rows) {
  enum { LAST = PRIM_ID(chunk) - 1 };
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++) {
    PRIM_ID(scan_own_row)(rows[row]);
    PRIM_T below = PRIM_ID(tile_team_warp_scan)(rows[row][LAST], PRIM_LANES);
    prim_shuffle(&below, sizeof below, PRIM_FROM_BELOW, 1);
    if (row > 0) {
      PRIM_T above = rows[row - 1][LAST];
      prim_shuffle(&above, sizeof above, PRIM_FROM_LANE, PRIM_LANES - 1);
      below = prim_lane() > 0 ? PRIM_OP(above, below) : above;
    }
    if (row > 0 || prim_lane() > 0)
      PRIM_ID(put_before)(below, rows[row]);
  }
}

/* The same, grouped as warp/monotone.h says. */
PRIM_INLINE void PRIM_ID(scan_monotone_stretch)(PRIM_ID(row) * rows) {
  enum { LAST = PRIM_ID(chunk) - 1 };
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++) {
    PRIM_ID(scan_own_row)(rows[row]);
    PRIM_UNROLL
    for (unsigned step = 0; step != PRIM_LANE_STEPS; step++) {
      PRIM_T piece = rows[row][LAST];
      prim_shuffle(&piece, sizeof piece, PRIM_FROM_LANE, prim_giver_of_piece(step));
      if (prim_takes_piece(step)) {
        PRIM_ID(put_before)(piece, rows[row]);
        prim_settle(rows[row], sizeof rows[row]); /* predicated instructions, with no selects */
      }
    }
    if (row > 0) {
      PRIM_T above = rows[row - 1][LAST];
      prim_shuffle(&above, sizeof above, PRIM_FROM_LANE, PRIM_LANES - 1);
      PRIM_ID(put_before)(above, rows[row]);
    }
  }
}

/* Makes an inclusive scan exclusive: each item moves one place on, and `before` comes in first. */
PRIM_INLINE void PRIM_ID(shift_stretch)(PRIM_T before, PRIM_ID(row) * rows) {
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++) {
    PRIM_T last = rows[row][PRIM_ID(chunk) - 1];
    PRIM_T incoming = prim_lane() == PRIM_LANES - 1 ? before : last;
    prim_shuffle(&incoming, sizeof incoming, PRIM_FROM_LANE,
                 (prim_lane() + PRIM_LANES - 1) % PRIM_LANES);
    PRIM_UNROLL
    for (unsigned i = PRIM_ID(chunk) - 1; i > 0; i--)
      rows[row][i] = rows[row][i - 1];
    rows[row][0] = incoming;
    before = last;
  }
}

/* The thread that has the last valid item writes it. */
PRIM_INLINE void PRIM_ID(hand_over_total)(PRIM_ID(row) * rows, int left, PRIM_ID(job) job) {
  PRIM_T last = rows[0][0];
  PRIM_UNROLL
  for (int i = 1; i < PRIM_ID(rows) * PRIM_ID(chunk); i++)
    if (i / PRIM_ID(chunk) * PRIM_ID(row_stride) + i % PRIM_ID(chunk) < left)
      last = rows[i / PRIM_ID(chunk)][i % PRIM_ID(chunk)];
#ifdef PRIM_STORE_CARRY
  last = PRIM_STORE_CARRY(last, job.source.params);
#endif
  if (left > 0 && left <= PRIM_ID(rows) * PRIM_ID(row_stride) &&
      (left - 1) % PRIM_ID(row_stride) < PRIM_ID(chunk))
    *job.carry = last;
}

/* The last tile overwrites the carry. So a tile puts the start in team memory before a barrier that
 * comes before its look-back, which is safe as in slide.h. */
PRIM_INLINE void PRIM_ID(fetch_start)(const PRIM_ID(kernel_args) * args, PRIM_T *slot) {
  PRIM_T start;
  PRIM_READ_START(args->start, PRIM_T, &start);
#ifdef PRIM_LOAD_CARRY
  start = PRIM_LOAD_CARRY(start, args->job.source.params);
#endif
  *slot = start;
}

/* In a monotone scan, a small start is every tile's farthest piece, so the total is the start
 * joined with that of a scan without one. Any other is the first tile's alone. */
enum { PRIM_ID(shares_start) = (PRIM_MONOTONE) && sizeof(PRIM_T) <= 16 };

PRIM_INLINE bool PRIM_ID(takes_start)(const PRIM_ID(kernel_args) * args, size_t tile) {
  return args->start.is_given && (PRIM_ID(shares_start) || tile == 0);
}

PRIM_INLINE PRIM_ID(tile_team_prefix)
    PRIM_ID(scan_warps)(PRIM_ID(kernel_storage) * storage, PRIM_ID(row) * rows) {
  return PRIM_ID(tile_team_scan_warps)(&storage->scan, rows[PRIM_ID(rows) - 1][PRIM_ID(chunk) - 1],
                                       PRIM_ID(threads));
}

/* Scans the rows inclusively, and returns what comes before the warp's stretch. The first warp
 * finds what comes before the tile, and a barrier shares it. */
PRIM_INLINE PRIM_T PRIM_ID(scan_tile)(PRIM_ID(kernel_storage) * storage,
                                      const PRIM_ID(kernel_args) * args, size_t tile,
                                      PRIM_ID(row) * rows) {
  PRIM_ID(scan_stretch)(rows);
  PRIM_ID(tile_team_prefix) warps = PRIM_ID(scan_warps)(storage, rows);
  if (prim_warp() == 0) {
    if (PRIM_ID(takes_start)(args, tile))
      warps.total = PRIM_OP(storage->before_tile[0], warps.total);
    PRIM_T before = PRIM_ID(tile_look_back)(prim_links_of(args->relay, &storage->turn),
                                            args->relay.tiles, tile, warps.total);
    if (prim_lane() == 0 && tile > 0)
      storage->before_tile[0] = before;
  }
  prim_team_barrier();
  PRIM_T before = storage->before_tile[0];
  bool tile_has_before = tile > 0 || args->start.is_given;
  if (prim_warp() > 0)
    before = tile_has_before ? PRIM_OP(before, warps.before) : warps.before;
  if (tile_has_before || prim_warp() > 0)
    PRIM_ID(put_before_rows)(before, rows);
  return before;
}

/* The same, grouped as warp/monotone.h says. */
PRIM_INLINE PRIM_T PRIM_ID(scan_monotone_tile)(PRIM_ID(kernel_storage) * storage,
                                               const PRIM_ID(kernel_args) * args, size_t tile,
                                               PRIM_ID(row) * rows) {
  bool takes_start = PRIM_ID(takes_start)(args, tile);
  PRIM_ID(scan_monotone_stretch)(rows);
  PRIM_ID(tile_team_prefix) warps = PRIM_ID(scan_warps)(storage, rows);
  if (prim_warp() > 0)
    PRIM_ID(put_before_rows)(warps.before, rows);
  else
    PRIM_ID(tile_look_back_for_pieces)(
        prim_links_of(args->relay, &storage->turn), args->relay.tiles, tile,
        takes_start && !PRIM_ID(shares_start) ? PRIM_OP(storage->before_tile[0], warps.total)
                                              : warps.total,
        storage->before_tile);
  prim_team_barrier();
  PRIM_T before = warps.before;
  unsigned n_pieces = prim_pieces_before(tile);
  PRIM_NO_UNROLL
  for (unsigned i = 0; i < n_pieces + takes_start; i++) {
    PRIM_T piece = storage->before_tile[i];
    PRIM_ID(put_before_rows)(piece, rows);
    before = i > 0 || prim_warp() > 0 ? PRIM_OP(piece, before) : piece;
  }
  return before;
}

PRIM_INLINE void PRIM_ID(kernel)(PRIM_ID(kernel_storage) * storage, PRIM_ID(kernel_args) args,
                                 size_t team) {
  (void)team;
  prim_assume_team_size(PRIM_ID(threads));
  PRIM_ID(job) job = args.job;
  size_t tile = prim_take_turn(args.relay, &storage->turn), first = tile * PRIM_ID(tile);
  unsigned valid = prim_valid_in_tile(first, job.n, PRIM_ID(tile));
  unsigned offset = prim_settled(prim_warp() * PRIM_ID(rows) * PRIM_ID(row_stride) +
                                 prim_lane() * PRIM_ID(chunk));
  int left = (int)valid - (int)offset;
  bool is_wide = args.is_aligned && valid == PRIM_ID(tile);

  PRIM_ID(row) rows[PRIM_ID(rows)];
  if (is_wide)
    PRIM_ID(load_rows)(job.source, first + offset, left, true, rows);
  else
    PRIM_ID(load_rows)(job.source, first + offset, left, false, rows);
  if (tile + PRIM_ID(ahead) + 1 < args.relay.tiles)
    PRIM_ID(prefetch)(job.source, first + (size_t)PRIM_ID(ahead) * PRIM_ID(tile), PRIM_ID(tile));
  if (prim_thread() == 0 && PRIM_ID(takes_start)(&args, tile))
    PRIM_ID(fetch_start)(&args,
                         &storage->before_tile[(PRIM_MONOTONE) ? prim_pieces_before(tile) : 0]);

  PRIM_T before = (PRIM_MONOTONE) ? PRIM_ID(scan_monotone_tile)(storage, &args, tile, rows)
                                  : PRIM_ID(scan_tile)(storage, &args, tile, rows);
  if (job.carry && tile == args.relay.tiles - 1)
    PRIM_ID(hand_over_total)(rows, (int)prim_settled((uint32_t)left), job);
  if ((PRIM_MONOTONE) && !args.has_out)
    return;
  if (job.is_exclusive)
    PRIM_ID(shift_stretch)(before, rows);
  if (is_wide)
    PRIM_ID(store_rows)(job, first + offset, left, true, rows);
  else
    PRIM_ID(store_rows)(job, first + offset, (int)prim_settled((uint32_t)left), false, rows);
}

#define PRIM_KERNEL PRIM_ID(kernel)
#define PRIM_KERNEL_REGISTERS                                                                      \
  ((PRIM_MONOTONE) && sizeof(PRIM_T) == 16 ? 80 : PRIM_REGISTERS_FOR(sizeof(PRIM_T)))
#include "../../arch/kernel.h"

PRIM_INLINE size_t PRIM_ID(tiles_in)(const prim_context *ctx, size_t n) {
  unsigned architecture = prim_architecture_of(ctx);
  size_t rows = PRIM_SCAN_ROWS(architecture, PRIM_ID(chunk), sizeof(PRIM_T));
  return PRIM_DIVIDE_UP(n, PRIM_TUNED_FOR(architecture, scan_threads, sizeof(PRIM_T)) * rows *
                               PRIM_ID(chunk));
}

PRIM_INLINE void PRIM_JOIN(PRIM_NAME, scan_want_links)(const prim_context *ctx, prim_plan *plan,
                                                       size_t n) {
  prim_want_look_back(ctx, plan, PRIM_ID(tiles_in)(ctx, n), sizeof(PRIM_T));
}

/* `known_start` is on the host. Without it, the scan starts from the carry, if there is one. */
PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, scan_on_gpu)(prim_context *ctx, PRIM_ID(job) job,
                                                          const void *known_start) {
  unsigned threads = PRIM_TUNED_FOR(prim_architecture_of(ctx), scan_threads, sizeof(PRIM_T));
  size_t tiles = PRIM_ID(tiles_in)(ctx, job.n);
  PRIM_ID(kernel_args)
  args = {.job = job,
          .start = prim_start_of(known_start, job.carry, sizeof(PRIM_T)),
          .relay = prim_relay_of(ctx, tiles),
          .is_aligned = PRIM_ID(is_aligned)(job.source) &&
                        prim_is_aligned_for(job.out, sizeof(PRIM_OUT_T[PRIM_ID(chunk)])),
          .has_out = job.out != NULL};
  return PRIM_ID(kernel_launch)(ctx, tiles, threads, args);
}

#undef PRIM_LOAD_CARRY
#undef PRIM_STORE_CARRY
