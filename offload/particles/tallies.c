/* The launches of tallies.h. */
#include <prim/arch/wide.h>

#include "locality.h"
#include "scatter_ways.h"
#include "tally_sweep.h"

typedef tallying open_tallies_args, close_tallies_args;
typedef prim_count_storage open_tallies_storage;
typedef uint32_t close_tallies_storage;

#define NO_SLOT SIZE_MAX

/* Of a slot that is being closed. It is above every anchor. */
#define CLAIMED UINT32_MAX

PRIM_INLINE size_t visits_of(const tallying *args) {
  return args->goes_by_items ? args->job.binning.n * args->job.width : prim_slots_of(&args->job);
}

PRIM_INLINE size_t visited_slot(const tallying *args, size_t team) {
  const prim_scattering *job = &args->job;
  size_t i = team * THREADS + prim_thread();
  if (i >= visits_of(args))
    return NO_SLOT;
  if (!args->goes_by_items)
    return i;
  uint64_t bin = prim_bin_at(&job->binning, i / job->width);
  return bin < job->binning.n_bins ? bin * job->width + i % job->width : NO_SLOT;
}

/* A slot's old value is one of its terms. */
PRIM_INLINE void open_tallies(prim_count_storage *storage, tallying args, size_t team) {
  if (team == 0 && args.parts > 1) {
    bool is_scattered = are_keys_scattered(storage, args.job.binning.keys, args.job.binning.n);
    if (prim_thread() == 0)
      *args.is_scattered = is_scattered;
  }
  size_t slot = visited_slot(&args, team);
  if (slot == NO_SLOT)
    return;
  if (args.anchors)
    args.anchors[slot] =
        args.has_limbs ? prim_anchor_of(prim_old_word(&args.job, slot), args.job.out.size) : 0;
  PRIM_NO_UNROLL
  for (size_t copy = 0; copy < args.copies; copy++) {
    size_t at = copy * prim_slots_of(&args.job) + slot;
    if (args.has_limbs)
      prim_store_wide(&(tally){0, 0}, sizeof(tally), args.tallies + 2 * at);
    else
      args.tallies[at] = 0;
  }
}

/* The usual deposit has kernels of its own, which need fewer registers. */
#define SWEEP_KERNEL(name, call)                                                                   \
  typedef tallying name##_args;                                                                    \
  typedef char name##_storage;                                                                     \
  PRIM_INLINE void name(char *storage, tallying args, size_t team) { call; }

SWEEP_KERNEL(sweep_words, sweep(&args, WORDS, team))
SWEEP_KERNEL(sweep_anchors, sweep(&args, ANCHORS, team))
SWEEP_KERNEL(sweep_limbs, sweep(&args, LIMBS, team))
SWEEP_KERNEL(sweep_usual_anchors, sweep_usual(args, ANCHORS, team))
SWEEP_KERNEL(sweep_usual_limbs, sweep_usual(args, LIMBS, team))

PRIM_INLINE void close_sum(const tallying *args, size_t slot, uint32_t anchor) {
  size_t size = args->job.out.size;
  uint64_t old = prim_old_word(&args->job, slot);
  prim_int_128 low = 0, high = 0;
  PRIM_NO_UNROLL
  for (size_t copy = 0; copy < args->copies; copy++) {
    tally limbs;
    prim_load_wide(args->tallies + 2 * (copy * prim_slots_of(&args->job) + slot), sizeof limbs,
                   &limbs);
    low += limbs.low;
    high += (int64_t)limbs.high;
  }
  prim_int_128 terms = prim_is_finite_anchor(anchor, size)
                           ? high * ((int64_t)1 << LOW_LIMB_BITS) + low
                           : prim_infinities_as_total(low != 0, high != 0);
  if (args->job.starts_from_zero || !prim_keeps_old(old, terms, size, anchor))
    prim_write_word(args->job.out, slot, prim_close_fixed(old, terms, size, anchor));
}

PRIM_INLINE uint64_t close_word(const tallying *args, size_t slot) {
  const prim_scattering *job = &args->job;
  uint64_t word = encode_word(job, prim_old_word(job, slot));
  PRIM_UNROLL_BY(4)
  for (size_t copy = 0; copy < args->copies; copy++)
    word = join_words(job->op, word, args->tallies[copy * prim_slots_of(job) + slot]);
  return decode_word(job, word);
}

/* A sweep has too many teams to count them. So its report of a bad index stands while this launch
 * runs, in which each team then counts itself, and the last judges. */
PRIM_INLINE void close_tallies(uint32_t *ticket, tallying args, size_t team) {
  if (args.suspect.block->first_bad) {
    end_check(prim_check_of_binning(&args.job.binning), args.suspect, args.teams, ticket);
    return;
  }
  size_t slot = visited_slot(&args, team);
  if (slot == NO_SLOT)
    return;
  uint32_t anchor = args.anchors ? args.anchors[slot] : 0;
  if (args.goes_by_items &&
      (anchor == CLAIMED || prim_device_max_32(args.anchors + slot, CLAIMED) == CLAIMED))
    return;
  if (args.has_limbs)
    close_sum(&args, slot, anchor);
  else
    prim_write_word(args.job.out, slot, close_word(&args, slot));
}

#define PRIM_KERNEL open_tallies
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_anchors
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_limbs
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_usual_anchors
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_usual_limbs
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_words
#include <prim/arch/kernel.h>
#define PRIM_KERNEL close_tallies
#include <prim/arch/kernel.h>

enum { TALLY_PIECE, ANCHOR_PIECE };

/* With few slots, additions would wait in line unless each had many copies. */
static uint32_t copies_for(const prim_scattering *job) {
  enum { ENOUGH_TALLIES = 1 << 16, MOST_COPIES = 64, TILES_A_COPY = 16 };
  size_t n = job->binning.n,
         copies = PRIM_LESSER(ENOUGH_TALLIES / prim_slots_of(job),
                              PRIM_LESSER(n / TILE / TILES_A_COPY, MOST_COPIES));
  return (uint32_t)PRIM_GREATER(copies, n / MOST_TERMS_A_COPY + 1);
}

/* Beyond a few, another sweep costs more than the misses. */
static uint8_t parts_for(const prim_scattering *job) {
  enum { MOST_PARTS = 6, BYTES_A_SLOT = sizeof(tally) + sizeof(uint32_t) };
  size_t parts = PRIM_DIVIDE_UP(prim_slots_of(job) * BYTES_A_SLOT, CACHED_BYTES),
         n_bins = job->binning.n_bins;
  return parts <= MOST_PARTS && parts * parts <= n_bins && n_bins < job->binning.n / 2
             ? (uint8_t)parts
             : 1;
}

static tallying shape_of(const prim_scattering *job) {
  const prim_binning *binning = &job->binning;
  return (tallying){*job,
                    .copies = copies_for(job),
                    .teams = (uint32_t)PRIM_DIVIDE_UP(binning->n, TILE),
                    .cached_bins = (uint32_t)PRIM_DIVIDE_UP(binning->n_bins, parts_for(job)),
                    .parts = parts_for(job),
                    .has_limbs = prim_is_fixed_point_sum(job),
                    .goes_by_items = prim_has_few_items(job)};
}

static void plan_tallies(const prim_context *ctx, const void *job, prim_plan *plan) {
  tallying args = shape_of(job);
  prim_want_piece(plan, TALLY_PIECE, prim_slots_of(job),
                  args.copies * sizeof(uint64_t) << args.has_limbs);
  if (args.has_limbs || args.goes_by_items)
    prim_want_piece(plan, ANCHOR_PIECE, prim_slots_of(job), sizeof(uint32_t));
}

static prim_status enqueue_sweeps(prim_context *ctx, tallying args) {
  if (!args.has_limbs)
    return sweep_words_launch(ctx, args.teams, THREADS, args);
  bool is_usual = is_usual_deposit(&args.job) && args.range.first == 0;
  PRIM_TRY((is_usual ? sweep_usual_anchors_launch : sweep_anchors_launch)(ctx, args.teams, THREADS,
                                                                          args));
  return (is_usual ? sweep_usual_limbs_launch : sweep_limbs_launch)(ctx, args.teams, THREADS, args);
}

static prim_status enqueue_tallies(prim_context *ctx, const void *job, const prim_plan *plan) {
  tallying args = shape_of(job);
  size_t visiting_teams = PRIM_DIVIDE_UP(visits_of(&args), THREADS);
  args.tallies = plan->pieces[TALLY_PIECE];
  args.anchors = plan->pieces[ANCHOR_PIECE];
  args.is_scattered = prim_notes_of(ctx);
  args.suspect = prim_suspect_for(ctx, "indices");
  PRIM_TRY(open_tallies_launch(ctx, visiting_teams, THREADS, args));
  size_t n_bins = args.job.binning.n_bins;
  for (; args.teams > 0 && args.range.first < n_bins; args.range.first += args.range.n) {
    args.range.n = (uint32_t)PRIM_LESSER(n_bins - args.range.first, LONGEST_RANGE);
    PRIM_TRY(enqueue_sweeps(ctx, args));
  }
  args.teams = (uint32_t)visiting_teams;
  return close_tallies_launch(ctx, args.teams, THREADS, args);
}

const prim_back_end prim_gpu_tallies = {.plan = plan_tallies, .enqueue = enqueue_tallies};
