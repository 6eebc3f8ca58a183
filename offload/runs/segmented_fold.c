/* Segmented reduce and scan: a head is an item that an offset names. A first launch checks the
 * offsets, and finds the cuts between the warps' shares, so that no mix of segment lengths gives
 * one warp more than another. */
#include "lib/backend/cuts.h"
#include "offload/check.h"

#define RUN_THREADS 256
#include "runs.h"

typedef uint32_t find_cuts_storage;
typedef struct {
  prim_segments segments;
  size_t share, n_cuts;
  prim_segment_cut *cuts;
  shared_check check;
  prim_suspect suspect;
} find_cuts_args;

PRIM_INLINE void find_cuts(find_cuts_storage *ticket, find_cuts_args args, size_t team) {
  size_t i = team * THREADS + prim_thread(), cutting_teams = PRIM_DIVIDE_UP(args.n_cuts, THREADS);
  if (team >= cutting_teams)
    check_offsets(args.check, team - cutting_teams, THREADS, args.suspect);
  else if (i < args.n_cuts)
    args.cuts[i] = prim_segment_cut_at(args.segments, i * args.share);
  end_check(args.check.job, args.suspect, cutting_teams + args.check.teams, ticket);
}

#define PRIM_KERNEL find_cuts
#include <prim/arch/kernel.h>

prim_status prim_gpu_cut_segments(prim_context *ctx, prim_segments segments, size_t n, size_t share,
                                  size_t n_cuts, prim_segment_cut *cuts) {
  prim_validate_job check = prim_check_of_offsets(segments.offsets, segments.n, n);
  find_cuts_args args = {segments,
                         share,
                         n_cuts,
                         cuts,
                         share_check(ctx, check, THREADS),
                         prim_suspect_for(ctx, "offsets")};
  size_t teams = PRIM_DIVIDE_UP(args.n_cuts, THREADS) + args.check.teams;
  return find_cuts_launch(ctx, teams, THREADS, args);
}

typedef struct {
  prim_indices offsets;
  const prim_segment_cut *cuts;
  prim_folding folding;
  running_total which;
  prim_relay relay;
} segmented_args;

/* Together they fill a stretch at most, so even an offset after the last item has a place in it. */
typedef struct {
  prim_stretch items;
  size_t first_offset;
  unsigned n_offsets;
} share;

PRIM_INLINE share share_of(segmented_args args, size_t first_warp, size_t warps) {
  const prim_segment_cut *from = args.cuts + first_warp, *to = from + warps;
  return (share){{from->item, (unsigned)(to->item - from->item)},
                 from->offset,
                 (unsigned)(to->offset - from->offset)};
}

enum { TILES_AHEAD = 2 * PRIM_SLIDE_PREFETCH_TILES }; /* these tiles pass more quickly */

PRIM_INLINE void prefetch_ahead(segmented_args args, size_t tile) {
  if (tile + TILES_AHEAD >= args.relay.tiles)
    return;
  share ahead = share_of(args, (tile + TILES_AHEAD) * WARPS, WARPS);
  prefetch_column(args.folding.in, ahead.items.first, ahead.items.valid);
  prim_team_prefetch((const char *)args.offsets.data + ahead.first_offset * args.offsets.size,
                     (size_t)ahead.n_offsets * args.offsets.size);
}

enum { AT_ONCE = 4 };

/* Where in the stretch some offsets point: those from `first + at` on, a row apart. The low half of
 * each is enough to tell, whatever its width. */
PRIM_INLINE void load_places(segmented_args args, share own, size_t first, unsigned at,
                             unsigned *places) {
  PRIM_UNROLL
  for (unsigned i = 0; i < AT_ONCE; i++) {
    size_t s = first + PRIM_LESSER(at + i * PRIM_LANES, own.n_offsets - 1);
    const void *offset = (const char *)args.offsets.data + s * args.offsets.size;
    places[i] = *(const prim_bits_32 *)offset - (uint32_t)(own.items.first + args.offsets.base);
  }
}

/* Every lane calls, and gets a bit for each of its `rows` items. */
PRIM_INLINE uint32_t mark_heads(segmented_args args, share own, unsigned rows, uint32_t *of_lane) {
  of_lane[prim_lane()] = 0;
  prim_warp_barrier();
  PRIM_NO_UNROLL
  for (unsigned at = prim_lane(); at < own.n_offsets; at += AT_ONCE * PRIM_LANES) {
    unsigned places[AT_ONCE];
    load_places(args, own, own.first_offset, at, places);
    PRIM_UNROLL
    for (unsigned i = 0; i < AT_ONCE; i++)
      if (at + i * PRIM_LANES < own.n_offsets)
        prim_team_or_32(&of_lane[places[i] / rows], 1u << places[i] % rows);
  }
  prim_warp_barrier();
  return of_lane[prim_lane()];
}

#define WORD_TEMPLATE "offload/runs/segmented_fold-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

static prim_status launch_fold(prim_context *ctx, size_t tiles, bool is_wide, segmented_args args) {
  unsigned operation = args.folding.operation;
  if (args.which != TOTAL_ENDING && operation == PRIM_ADD_SINGLES)
    return monotone_sum_32_launch(ctx, tiles, THREADS, args);
  if (args.which != TOTAL_ENDING && operation == PRIM_ADD_DOUBLES)
    return monotone_sum_64_launch(ctx, tiles, THREADS, args);
  return (is_wide ? by_offset_64_launch : by_offset_32_launch)(ctx, tiles, THREADS, args);
}

typedef struct {
  bool is_wide;
  size_t tiles, share, n_cuts;
} fold_shape;

static fold_shape shape_of(const prim_context *ctx, const prim_segmented_job *job) {
  bool is_wide = prim_alignment_of(job->fold.out_type) == 8;
  size_t rows = is_wide ? rows_64 : rows_32, lanes = prim_gpu_of(ctx)->traits.lanes;
  size_t tiles = PRIM_DIVIDE_UP(prim_longest_sequence(job), THREADS * rows);
  return (fold_shape){is_wide, tiles, rows * lanes, tiles * (THREADS / lanes) + 1};
}

enum { CUTS };

static void plan_fold(const prim_context *ctx, const void *job, prim_plan *plan) {
  fold_shape shape = shape_of(ctx, job);
  prim_want_piece(plan, CUTS, shape.n_cuts, sizeof(prim_segment_cut));
  (shape.is_wide ? want_links_64 : want_links_32)(ctx, plan, shape.tiles);
}

static prim_status fold_segments(prim_context *ctx, const prim_segmented_job *job,
                                 const prim_plan *plan, running_total which) {
  fold_shape shape = shape_of(ctx, job);
  prim_segment_cut *cuts = plan->pieces[CUTS];
  PRIM_TRY(prim_gpu_cut_segments(ctx, job->segments, job->n, shape.share, shape.n_cuts, cuts));
  for (size_t part = 0; part < prim_parts_of(job->fold.in_type); part++) {
    segmented_args args = {job->segments.offsets, cuts,
                           prim_folding_of(job->fold, job->in, job->out, part), which,
                           prim_relay_of(ctx, shape.tiles)};
    PRIM_TRY(launch_fold(ctx, shape.tiles, shape.is_wide, args));
  }
  return PRIM_OK;
}

static bool goes_by_segment(const prim_segmented_job *job) {
  enum { LONG_SEGMENT = 128 };
  prim_type type = job->fold.in_type;
  return job->n / job->segments.n >= LONG_SEGMENT && job->fold.op == PRIM_SUM &&
         job->fold.out_type == type &&
         (type == PRIM_DOUBLE || prim_size_of(type) == sizeof(uint32_t));
}

static void plan_reduce(const prim_context *ctx, const void *job, prim_plan *plan) {
  if (goes_by_segment(job))
    prim_want_step(ctx, plan, &prim_gpu_reduce_by_segment, job);
  else
    plan_fold(ctx, job, plan);
}

static prim_status enqueue_reduce(prim_context *ctx, const void *job, const prim_plan *plan) {
  return goes_by_segment(job) ? prim_dispatch(ctx, &prim_gpu_reduce_by_segment, job)
                              : fold_segments(ctx, job, plan, TOTAL_ENDING);
}

const prim_back_end prim_gpu_segmented_reduce = {.plan = plan_reduce, .enqueue = enqueue_reduce};

static prim_status enqueue_scan(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_segmented_job *job = work;
  return fold_segments(ctx, job, plan, job->is_exclusive ? TOTAL_BEFORE : TOTAL_THROUGH);
}

const prim_back_end prim_gpu_segmented_scan = {.plan = plan_fold, .enqueue = enqueue_scan};
