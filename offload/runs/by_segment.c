/* A segmented reduce in which a lane folds a short segment, and a warp a longer one. No team waits
 * for another, which pays for long segments and for items that are read through indices.
 *
 * The items are also cut into chunks. The first launch, which checks the offsets, folds each chunk
 * that lies within one segment. So no warp reads more than two chunks' items of a segment. */
#include <prim/detail/warp/shuffle.h>

#include "lib/backend/folding.h"
#include "lib/backend/segmented.h"
#include "offload/check.h"
#include "offload/rows.h"

enum { THREADS = 256, WARPS = PRIM_WARPS_IN(THREADS), SHORT_SEGMENT = 16 };

#ifdef PRIM_ARCH_HEADER
enum { CHUNK = 600 };
#else
enum { CHUNK = 4096 };
#endif

typedef struct {
  prim_folding folding;
  prim_indices indices; /* of size 0 if there are none */
  prim_segments segments;
  size_t n;
  uint64_t *of_chunk;
  uint32_t checking_teams, segments_a_warp;
  prim_suspect suspect;
} by_segment;

typedef by_segment fold_chunks_args, fold_segments_args;
typedef uint32_t fold_chunks_storage;
typedef char fold_segments_storage;

/* Items from `first` on, `step` apart and before `end`. `at_once` is a constant of at most 16. */
PRIM_INLINE uint64_t fold_items(prim_folding folding, prim_indices indices, size_t first,
                                size_t end, unsigned step, unsigned at_once) {
  uint64_t total = folding.neutral;
  PRIM_NO_UNROLL
  for (; first < end; first += (size_t)at_once * step) {
    item_rows rows = {first, (unsigned)PRIM_LESSER(end - first, (size_t)at_once * step), 0, step,
                      at_once};
    uint64_t words[16];
    if (indices.size)
      load_rows(indices.data, indices.size == 4 ? 4 : 8, 1, rows, words);
    PRIM_UNROLL
    for (unsigned row = 0; row < at_once; row++)
      if (has_row(rows, row))
        words[row] = prim_read_word(folding.in, indices.size ? words[row] - indices.base
                                                             : item_of_row(rows, row));
      else
        words[row] = folding.neutral;
    PRIM_UNROLL
    for (unsigned row = 0; row < at_once; row++)
      total = prim_combine(folding.operation, total, words[row]);
  }
  return total;
}

/* The first lane gets the total. */
PRIM_INLINE uint64_t join_lanes(prim_folding folding, uint64_t total) {
  PRIM_NO_UNROLL
  for (unsigned distance = PRIM_LANES / 2; distance > 0; distance /= 2) {
    uint64_t other = total;
    prim_shuffle(&other, sizeof other, PRIM_FROM_ACROSS, distance);
    total = prim_combine(folding.operation, total, other);
  }
  return total;
}

PRIM_INLINE size_t offset_at(const by_segment *args, size_t s) {
  return prim_index_at(args->segments.offsets, s);
}

/* A warp's search. It stays within the offsets even if they are bad. */
PRIM_INLINE bool lies_in_one_segment(const by_segment *args, size_t chunk) {
  size_t segment = 0;
  for (size_t choices = args->segments.n; choices > 1;) {
    size_t step = PRIM_DIVIDE_UP(choices, PRIM_LANES), skipped = prim_lane() * step;
    prim_lane_mask started =
        prim_ballot(skipped < choices && offset_at(args, segment + skipped) <= chunk * CHUNK);
    skipped = prim_highest_lane(started | 1) * step;
    segment += skipped;
    choices = PRIM_LESSER(step, choices - skipped);
  }
  return offset_at(args, segment) <= chunk * CHUNK &&
         offset_at(args, segment + 1) >= (chunk + 1) * CHUNK;
}

PRIM_INLINE void fold_chunk(const by_segment *args, size_t chunk, unsigned at_once) {
  uint64_t total = join_lanes(args->folding,
                              fold_items(args->folding, args->indices, chunk * CHUNK + prim_lane(),
                                         (chunk + 1) * CHUNK, PRIM_LANES, at_once));
  if (prim_lane() == 0)
    args->of_chunk[chunk] = total;
}

/* The chunks' totals stand between the items before them and those after. */
PRIM_INLINE uint64_t fold_long_segment(const by_segment *args, size_t first, size_t end,
                                       unsigned at_once) {
  prim_folding folding = args->folding;
  size_t first_chunk = PRIM_DIVIDE_UP(first, CHUNK), end_chunk = end / CHUNK;
  bool has_chunks = first_chunk < end_chunk;
  uint64_t total = folding.neutral;
  if (has_chunks) {
    prim_folding of_totals = folding;
    of_totals.in =
        (prim_column){(char *)args->of_chunk, .size = sizeof total, .stride = sizeof total};
    total = fold_items(of_totals, (prim_indices){0}, first_chunk + prim_lane(), end_chunk,
                       PRIM_LANES, PRIM_LESSER(at_once, 4));
  }
  PRIM_NO_UNROLL
  for (unsigned side = 0; side <= has_chunks; side++)
    total = prim_combine(
        folding.operation, total,
        fold_items(folding, args->indices, (side ? end_chunk * CHUNK : first) + prim_lane(),
                   has_chunks && !side ? first_chunk * CHUNK : end, PRIM_LANES, at_once));
  return join_lanes(folding, total);
}

PRIM_INLINE void fold_own_segments(const by_segment *args, size_t warp, unsigned at_once) {
  size_t first_segment = warp * args->segments_a_warp, own = first_segment + prim_lane(), first = 0,
         end = 0;
  bool has_segment = prim_lane() < args->segments_a_warp && own < args->segments.n;
  if (has_segment)
    first = offset_at(args, own), end = offset_at(args, own + 1);
  bool is_long = end - first > SHORT_SEGMENT;
  if (has_segment && !is_long)
    prim_write_word(args->folding.out, own,
                    first == end ? args->folding.identity
                                 : fold_items(args->folding, args->indices, first, end, 1,
                                              PRIM_LESSER(at_once, 4)));
  PRIM_NO_UNROLL
  for (prim_lane_mask left = prim_ballot(is_long); left; left &= left - 1) {
    size_t bounds[] = {first, end};
    prim_shuffle(bounds, sizeof bounds, PRIM_FROM_LANE, prim_lowest_lane(left));
    uint64_t total = fold_long_segment(args, bounds[0], bounds[1], at_once);
    if (prim_lane() == 0)
      prim_write_word(args->folding.out, first_segment + prim_lowest_lane(left), total);
  }
}

/* In these, `takes_chunk` is a constant. */
PRIM_INLINE void fold_part(const by_segment *args, bool takes_chunk, size_t warp,
                           unsigned at_once) {
  if (takes_chunk)
    fold_chunk(args, warp, at_once);
  else
    fold_own_segments(args, warp, at_once);
}

PRIM_INLINE void add_plainly(by_segment args, bool takes_chunk, size_t warp, unsigned operation,
                             uint8_t size) {
  args.folding = prim_as_plain_sum(args.folding, operation, size);
  if (!args.indices.size)
    fold_part(&args, takes_chunk, warp, 64 / size);
  else
    fold_part(&args, takes_chunk, warp, 4);
}

PRIM_INLINE void fold_by_operation(const by_segment *args, bool takes_chunk, size_t warp) {
  bool is_plain = prim_is_plain_sum(&args->folding);
  if (is_plain && args->folding.operation == PRIM_ADD_DOUBLES)
    add_plainly(*args, takes_chunk, warp, PRIM_ADD_DOUBLES, sizeof(double));
  else if (is_plain && args->folding.operation == PRIM_ADD_SINGLES)
    add_plainly(*args, takes_chunk, warp, PRIM_ADD_SINGLES, sizeof(float));
  else if (is_plain && args->folding.in.size == sizeof(uint32_t))
    add_plainly(*args, takes_chunk, warp, PRIM_ADD_INTEGERS, sizeof(uint32_t));
  else
    fold_part(args, takes_chunk, warp, 1);
}

PRIM_INLINE void fold_chunks(uint32_t *ticket, by_segment args, size_t team) {
  prim_assume_team_size(THREADS);
  shared_check check = {prim_check_of_offsets(args.segments.offsets, args.segments.n, args.n),
                        args.checking_teams};
  size_t chunk = (team - check.teams) * WARPS + prim_warp();
  if (team < check.teams)
    check_offsets(check, team, THREADS, args.suspect);
  else if (chunk < args.n / CHUNK && lies_in_one_segment(&args, chunk))
    fold_by_operation(&args, true, chunk);
  end_check(check.job, args.suspect, check.teams + PRIM_DIVIDE_UP(args.n / CHUNK, WARPS), ticket);
}

PRIM_INLINE void fold_segments(char *storage, by_segment args, size_t team) {
  prim_assume_team_size(THREADS);
  fold_by_operation(&args, false, team * WARPS + prim_warp());
}

#define PRIM_KERNEL fold_chunks
#include <prim/arch/kernel.h>
#define PRIM_KERNEL fold_segments
#include <prim/arch/kernel.h>

enum { OF_CHUNK };

static void plan_reduce(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_want_piece(plan, OF_CHUNK, ((const prim_segmented_job *)job)->n / CHUNK, sizeof(uint64_t));
}

static prim_status enqueue_reduce(prim_context *ctx, const void *work, const prim_plan *plan) {
  enum { ITEMS_A_WARP = 512 };
  const prim_segmented_job *job = work;
  prim_segments segments = job->segments;
  size_t lanes = prim_gpu_of(ctx)->traits.lanes, warps = THREADS / lanes,
         segments_a_warp = PRIM_CLAMP(ITEMS_A_WARP / PRIM_DIVIDE_UP(job->n, segments.n), 1, lanes);
  by_segment args = {
      .indices = job->indices,
      .segments = segments,
      .n = job->n,
      .of_chunk = plan->pieces[OF_CHUNK],
      .checking_teams =
          (uint32_t)share_check(ctx, prim_check_of_offsets(segments.offsets, segments.n, job->n),
                                THREADS)
              .teams,
      .segments_a_warp = (uint32_t)segments_a_warp,
      .suspect = prim_suspect_for(ctx, "offsets")};
  if (job->indices.size)
    PRIM_TRY(
        prim_gpu_validate(ctx, "indices", prim_check_of_indices(job->indices, job->n, job->n_in)));
  for (size_t part = 0; part < prim_parts_of(job->fold.in_type); part++) {
    args.folding = prim_folding_of(job->fold, job->in, job->out, part);
    PRIM_TRY(fold_chunks_launch(ctx, args.checking_teams + PRIM_DIVIDE_UP(job->n / CHUNK, warps),
                                THREADS, args));
    PRIM_TRY(fold_segments_launch(ctx, PRIM_DIVIDE_UP(segments.n, warps * segments_a_warp), THREADS,
                                  args));
  }
  return PRIM_OK;
}

const prim_back_end prim_gpu_reduce_by_segment = {.plan = plan_reduce, .enqueue = enqueue_reduce};
