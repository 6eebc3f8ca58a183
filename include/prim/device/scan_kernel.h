/* Part of scan.h: the scan on a GPU, in one pass. A tile stays in registers. Each warp owns a
 * stretch of it, as rows of one chunk a lane, so that loads and stores coalesce as they are. */
#include "../team/tile.h"
#include "shapes.h"
#include "ticket.h"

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
#include "../team/scan.h"

#define PRIM_LINK_NAME PRIM_ID(tile)
#define PRIM_LINK_T PRIM_T
#define PRIM_LINK_OP PRIM_OP
#include "look_back.h"

_Static_assert(!(PRIM_MONOTONE) || sizeof(PRIM_T) <= 2048,
               "PRIM_T is too large: a monotone scan takes up to 2 KiB");

typedef struct {
  PRIM_ID(tile_team_scan_storage) scan;
  PRIM_T before_tile[(PRIM_MONOTONE) ? PRIM_MOST_PIECES_BEFORE : 1];
  uint32_t ticket;
} PRIM_ID(kernel_storage);

typedef struct {
  PRIM_ID(job) job;        /* its carry is in the mailbox */
  uint64_t small_start[2]; /* the carry again if it fits, which saves a read across the bus */
  prim_links links;
  uint32_t *tickets, tiles;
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
PRIM_INLINE void PRIM_ID(hand_over_total)(PRIM_ID(row) * rows, int left, PRIM_T *carry) {
  PRIM_T last = rows[0][0];
  PRIM_UNROLL
  for (int i = 1; i < PRIM_ID(rows) * PRIM_ID(chunk); i++)
    if (i / PRIM_ID(chunk) * PRIM_ID(row_stride) + i % PRIM_ID(chunk) < left)
      last = rows[i / PRIM_ID(chunk)][i % PRIM_ID(chunk)];
  if (left > 0 && left <= PRIM_ID(rows) * PRIM_ID(row_stride) &&
      (left - 1) % PRIM_ID(row_stride) < PRIM_ID(chunk))
    *carry = last;
}

PRIM_INLINE PRIM_T PRIM_ID(start)(const PRIM_ID(kernel_args) * args) {
  PRIM_T start;
  if (sizeof start > sizeof args->small_start)
    return *args->job.carry;
  __builtin_memcpy(&start, args->small_start, PRIM_LESSER(sizeof start, sizeof args->small_start));
  return start;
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
    PRIM_T start = warps.total;
    if (tile == 0 && args->job.carry) {
      start = PRIM_ID(start)(args);
      warps.total = PRIM_OP(start, warps.total);
    }
    PRIM_T before = PRIM_ID(tile_look_back)(args->links, args->tiles, tile, warps.total);
    if (prim_lane() == 0)
      storage->before_tile[0] = tile == 0 ? start : before;
  }
  prim_team_barrier();
  PRIM_T before = storage->before_tile[0];
  bool tile_has_before = tile > 0 || args->job.carry;
  if (prim_warp() > 0)
    before = tile_has_before ? PRIM_OP(before, warps.before) : warps.before;
  if (tile_has_before || prim_warp() > 0)
    PRIM_ID(put_before_rows)(before, rows);
  return before;
}

/* The same, grouped as warp/monotone.h says. A carry that came with the arguments is every tile's
 * farthest piece, so the total is the carry joined with that of a scan without one. A larger carry
 * is slow to read, and is a piece of the first tile alone. */
PRIM_INLINE PRIM_T PRIM_ID(scan_monotone_tile)(PRIM_ID(kernel_storage) * storage,
                                               const PRIM_ID(kernel_args) * args, size_t tile,
                                               PRIM_ID(row) * rows) {
  bool is_small = sizeof(PRIM_T) <= sizeof args->small_start;
  bool takes_carry = args->job.carry && (is_small || tile == 0);
  PRIM_ID(scan_monotone_stretch)(rows);
  PRIM_ID(tile_team_prefix) warps = PRIM_ID(scan_warps)(storage, rows);
  if (prim_warp() > 0)
    PRIM_ID(put_before_rows)(warps.before, rows);
  else
    PRIM_ID(tile_look_back_for_pieces)(
        args->links, args->tiles, tile,
        takes_carry && !is_small ? PRIM_OP(PRIM_ID(start)(args), warps.total) : warps.total,
        storage->before_tile);
  prim_team_barrier();
  PRIM_T before = warps.before;
  unsigned n_pieces = prim_pieces_before(tile);
  PRIM_NO_UNROLL
  for (unsigned i = 0; i < n_pieces + takes_carry; i++) {
    PRIM_T piece = i < n_pieces ? storage->before_tile[i] : PRIM_ID(start)(args);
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
  size_t tile = prim_take_ticket(args.tickets, args.tiles, &storage->ticket),
         first = tile * PRIM_ID(tile);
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
  if (tile + PRIM_ID(ahead) + 1 < args.tiles)
    PRIM_ID(prefetch)(job.source, first + (size_t)PRIM_ID(ahead) * PRIM_ID(tile), PRIM_ID(tile));

  PRIM_T before = (PRIM_MONOTONE) ? PRIM_ID(scan_monotone_tile)(storage, &args, tile, rows)
                                  : PRIM_ID(scan_tile)(storage, &args, tile, rows);
  if (job.carry && tile == args.tiles - 1)
    PRIM_ID(hand_over_total)(rows, (int)prim_settled((uint32_t)left), job.carry + 1);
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
#define PRIM_KERNEL_REGISTERS PRIM_REGISTERS_FOR(sizeof(PRIM_T))
#include "../arch/kernel.h"

PRIM_INLINE prim_status PRIM_ID(on_gpu)(prim_context *ctx, PRIM_ID(job) job) {
  unsigned architecture = prim_architecture_of(ctx);
  unsigned threads = PRIM_TUNED_FOR(architecture, scan_threads, sizeof(PRIM_T));
  size_t rows = PRIM_SCAN_ROWS(architecture, PRIM_ID(chunk), sizeof(PRIM_T));
  size_t tiles = PRIM_DIVIDE_UP(job.n, threads * rows * PRIM_ID(chunk));
  prim_want_look_back(ctx, tiles, sizeof(PRIM_T));
  PRIM_TRY(prim_scratch_get(ctx));

  const prim_gpu *gpu = prim_gpu_of(ctx);
  PRIM_T *mailbox = (PRIM_T *)gpu->mailbox; /* the start, then the total */
  PRIM_ID(kernel_args)
  args = {.job = job,
          .links = prim_renew_links(ctx),
          .tickets = (uint32_t *)gpu->counters,
          .tiles = (uint32_t)tiles,
          .is_aligned = PRIM_ID(is_aligned)(job.source) &&
                        prim_is_aligned_for(job.out, sizeof(PRIM_OUT_T[PRIM_ID(chunk)])),
          .has_out = job.out != NULL};
  if (job.carry) {
    __builtin_memcpy(args.small_start, job.carry,
                     PRIM_LESSER(sizeof(PRIM_T), sizeof args.small_start));
    mailbox[0] = *job.carry;
    args.job.carry = mailbox;
  }
  PRIM_TRY(PRIM_ID(kernel_launch)(ctx, tiles, threads, args));
  if (job.carry)
    *job.carry = mailbox[1];
  return PRIM_OK;
}
