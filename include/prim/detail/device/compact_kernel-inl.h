/* Template: the one engine of compaction on a GPU, a slide whose look-back counts the kept items.
 *
 *   PRIM_SLIDE_NAME, PRIM_SLIDE_T
 *   PRIM_SLIDE_PREFETCHES   optional: it pays where the items are all that is read
 *
 * and, defined before this is included:
 *
 *   NAME_selector    what decides
 *   uint32_t NAME_select(NAME_selector, const T *in, prim_stretch, unsigned at, T *items)
 *                    loads this lane's items of a batch, and sets a bit for each row to keep
 *
 * No item moves up, as slide.h requires. `select` may also read the item before its stretch. An
 * earlier tile could write there only if it, and all before it, kept every item; and a stretch that
 * would land on itself is not written. */
#include "../../device/slide.h"
#include "../../team/scan_counts.h"
#include "indices.h"

#define PRIM_SLIDE_ID(name) PRIM_JOIN(PRIM_SLIDE_NAME, name)

enum {
  PRIM_SLIDE_ID(batch) = PRIM_SLIDE_BATCH(sizeof(PRIM_SLIDE_T)),
  PRIM_SLIDE_ID(rows) = PRIM_SLIDE_ROWS(PRIM_ARCHITECTURE, sizeof(PRIM_SLIDE_T)),
  PRIM_SLIDE_ID(stretch) = PRIM_SLIDE_ID(rows) * PRIM_LANES
};

typedef struct {
  PRIM_SLIDE_ID(selector) selector;
  const PRIM_SLIDE_T *in;
  size_t n;
  PRIM_SLIDE_T *out;      /* may be `in` */
  prim_indices n_kept;    /* its data may be NULL */
  size_t words_an_item;   /* where an item is several of PRIM_SLIDE_T; or 0 */
  PRIM_SLIDE_T *rejected; /* where the other items go, or NULL */
  const uint64_t *gap;    /* a note of how many items they leave free there first, or NULL */
} PRIM_SLIDE_ID(job);

typedef struct {
  PRIM_SLIDE_ID(job) job;
  prim_relay relay;
  unsigned rows; /* one batch, if the array is short */
} PRIM_SLIDE_ID(kernel_args);

typedef struct {
  PRIM_SLIDE_T of_warp[PRIM_WARPS_IN(PRIM_SLIDE_THREADS)][PRIM_SLIDE_ID(stretch)];
  prim_count_storage counts;
  prim_slide_storage slide;
} PRIM_SLIDE_ID(kernel_storage);

/* Kept items fill `staged` from the front, and the others from the back. Returns how many are kept.
 */
PRIM_INLINE unsigned PRIM_SLIDE_ID(stage)(PRIM_SLIDE_ID(job) job, prim_stretch stretch,
                                          PRIM_SLIDE_T *staged) {
  unsigned kept = 0;
  PRIM_NO_UNROLL
  for (unsigned at = 0; at < stretch.valid; at += PRIM_SLIDE_ID(batch) * PRIM_LANES) {
    PRIM_SLIDE_T items[PRIM_SLIDE_ID(batch)];
    uint32_t keeps = PRIM_SLIDE_ID(select)(job.selector, job.in, stretch, at, items);
    unsigned valid_rows = (stretch.valid - at + PRIM_LANES - 1 - prim_lane()) / PRIM_LANES;
    keeps &= (1u << PRIM_LESSER(valid_rows, PRIM_SLIDE_ID(batch))) - 1;
    unsigned from_back = PRIM_SLIDE_ID(stretch) - 1 - at - prim_lane();
    PRIM_UNROLL
    for (unsigned row = 0; row < PRIM_SLIDE_ID(batch); row++) {
      bool is_kept = keeps >> row & 1;
      prim_lane_mask keepers = prim_ballot(is_kept);
      unsigned rank = kept + prim_count_lanes(keepers & prim_lanes_below());
      staged[is_kept ? rank : rank + from_back - row * PRIM_LANES] = items[row];
      kept += prim_count_lanes(keepers);
    }
  }
  return kept;
}

/* The warp writes in rows that are aligned in memory. `step` is 1 or -1. */
PRIM_INLINE void PRIM_SLIDE_ID(write)(const PRIM_SLIDE_T *staged, int step, unsigned count,
                                      PRIM_SLIDE_T *out) {
  for (int i = (int)prim_first_in_aligned_rows(out, sizeof *out); i < (int)count;
       i += (int)PRIM_LANES)
    out[i] = staged[i * step];
}

PRIM_INLINE void PRIM_SLIDE_ID(kernel)(PRIM_SLIDE_ID(kernel_storage) * storage,
                                       PRIM_SLIDE_ID(kernel_args) args, size_t team) {
  (void)team;
  prim_assume_team_size(PRIM_SLIDE_THREADS);
  PRIM_SLIDE_ID(job) job = args.job;
  size_t tile = prim_take_turn(args.relay, &storage->slide.turn);
#ifdef PRIM_SLIDE_PREFETCHES
  size_t ahead = tile + PRIM_SLIDE_PREFETCH_TILES, size = (size_t)PRIM_SLIDE_THREADS * args.rows;
  if (PRIM_SLIDE_PREFETCH_TILES && args.relay.tiles >= PRIM_TUNED(PRIM_ARCHITECTURE, slide_long) &&
      ahead + 1 < args.relay.tiles)
    prim_team_prefetch(job.in + ahead * size, size * sizeof *job.in);
#endif

  prim_stretch stretch = prim_own_stretch(tile, args.rows, job.n);
  PRIM_SLIDE_T *staged = storage->of_warp[prim_warp()];
  unsigned kept = PRIM_SLIDE_ID(stage)(job, stretch, staged);
  prim_count_prefix warps = prim_team_count_warps(&storage->counts, kept);
  size_t before = prim_await_earlier_tiles(&storage->slide, args.relay, tile, warps.total);
  if (tile + 1 == args.relay.tiles && prim_thread() == 0 && job.n_kept.data)
    prim_set_index(job.n_kept, 0, (before + warps.total) / PRIM_GREATER(job.words_an_item, 1));

  before += warps.before;
  if (job.out != job.in || before != stretch.first || kept < stretch.valid)
    PRIM_SLIDE_ID(write)(staged, 1, kept, job.out + before);
  if (!job.rejected)
    return;
  size_t gap = job.gap ? *job.gap * job.words_an_item : 0;
  PRIM_SLIDE_ID(write)(staged + PRIM_SLIDE_ID(stretch) - 1, -1, stretch.valid - kept,
                       job.rejected + gap + (stretch.first - before));
}

#define PRIM_KERNEL PRIM_SLIDE_ID(kernel)
#include "../../arch/kernel.h"

/* The plan has called prim_want_slide. */
PRIM_INLINE prim_status PRIM_JOIN(PRIM_SLIDE_NAME, slide_on_gpu)(prim_context *ctx,
                                                                 PRIM_SLIDE_ID(job) job) {
  bool is_short = prim_slide_tiles(ctx, job.n, sizeof(PRIM_SLIDE_T)) <= prim_few_slide_tiles(ctx);
  unsigned rows = is_short ? PRIM_SLIDE_ID(batch)
                           : PRIM_SLIDE_ROWS(prim_architecture_of(ctx), sizeof(PRIM_SLIDE_T));
  size_t tiles = PRIM_DIVIDE_UP(job.n, (size_t)PRIM_SLIDE_THREADS * rows);
  return PRIM_SLIDE_ID(kernel_launch)(
      ctx, tiles, PRIM_SLIDE_THREADS,
      (PRIM_SLIDE_ID(kernel_args)){job, prim_relay_of(ctx, tiles), rows});
}

#undef PRIM_SLIDE_ID
#undef PRIM_SLIDE_NAME
#undef PRIM_SLIDE_T
#undef PRIM_SLIDE_PREFETCHES
