/* The launches of tallies.h. */
#include "scatter_ways.h"
#include "tally_sweep.h"

typedef tallying open_tallies_args, sweep_anchors_args, sweep_limbs_args, sweep_words_args,
    close_tallies_args;
typedef char open_tallies_storage;
typedef uint32_t close_tallies_storage;
typedef sweep_storage sweep_anchors_storage, sweep_limbs_storage, sweep_words_storage;

PRIM_INLINE size_t words_a_slot(const tallying *args) { return args->anchors ? 2 : 1; }

/* A slot's old value is one of its terms. */
PRIM_INLINE void open_tallies(open_tallies_storage *storage, tallying args, size_t team) {
  size_t i = team * THREADS + prim_thread(), n_slots = prim_slots_of(&args.job);
  if (i >= n_slots * args.copies)
    return;
  args.tallies[i * words_a_slot(&args)] = args.tallies[(i + 1) * words_a_slot(&args) - 1] = 0;
  if (args.anchors && i < n_slots)
    args.anchors[i] = prim_anchor_of(prim_old_word(&args.job, i), args.job.out.size);
}

PRIM_INLINE void sweep_anchors(sweep_storage *storage, tallying args, size_t team) {
  sweep(storage, &args, ANCHORS, team);
}

PRIM_INLINE void sweep_limbs(sweep_storage *storage, tallying args, size_t team) {
  sweep(storage, &args, LIMBS, team);
}

PRIM_INLINE void sweep_words(sweep_storage *storage, tallying args, size_t team) {
  sweep(storage, &args, WORDS, team);
}

PRIM_INLINE uint64_t close_sum(const tallying *args, size_t slot) {
  size_t size = args->job.out.size;
  uint32_t anchor = args->anchors[slot];
  tally old = limbs_of(prim_old_word(&args->job, slot), size, anchor);
  prim_int_128 low = old.low, high = (int64_t)old.high;
  PRIM_UNROLL_BY(4)
  for (size_t copy = 0; copy < args->copies; copy++) {
    const uint64_t *limbs = args->tallies + 2 * (copy * prim_slots_of(&args->job) + slot);
    low += limbs[0];
    high += (int64_t)limbs[1];
  }
  return prim_is_finite_anchor(anchor, size)
             ? prim_round_fixed(high * ((int64_t)1 << LOW_LIMB_BITS) + low, size, anchor)
             : prim_sum_of_infinities(low != 0, high != 0, size);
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
  size_t slot = team * THREADS + prim_thread();
  if (args.suspect.block->first_bad)
    end_check(prim_check_of_binning(&args.job.binning), args.suspect, args.teams, ticket);
  else if (slot < prim_slots_of(&args.job))
    prim_write_word(args.job.out, slot,
                    args.anchors ? close_sum(&args, slot) : close_word(&args, slot));
}

#define PRIM_KERNEL open_tallies
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_anchors
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_limbs
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sweep_words
#include <prim/arch/kernel.h>
#define PRIM_KERNEL close_tallies
#include <prim/arch/kernel.h>

enum { TALLY_PIECE, ANCHOR_PIECE };

/* With few slots, additions would wait in line unless each had many copies. */
static tallying shape_of(const prim_scattering *job) {
  enum { ENOUGH_TALLIES = 1 << 16, MOST_COPIES = 64 };
  size_t n = job->binning.n, teams = PRIM_DIVIDE_UP(n, TILE);
  size_t copies =
      PRIM_LESSER(ENOUGH_TALLIES / prim_slots_of(job), PRIM_LESSER(teams / 8, MOST_COPIES));
  copies = PRIM_GREATER(copies, n / MOST_TERMS_A_COPY + 1);
  return (tallying){*job, .copies = (uint32_t)copies, .teams = (uint32_t)teams};
}

static void plan_tallies(const prim_context *ctx, const void *job, prim_plan *plan) {
  bool is_sum = prim_is_fixed_point_sum(job);
  prim_want_piece(plan, TALLY_PIECE, prim_slots_of(job),
                  shape_of(job).copies * sizeof(uint64_t) << is_sum);
  if (is_sum)
    prim_want_piece(plan, ANCHOR_PIECE, prim_slots_of(job), sizeof(uint32_t));
}

static prim_status enqueue_tallies(prim_context *ctx, const void *job, const prim_plan *plan) {
  tallying args = shape_of(job);
  size_t n_slots = prim_slots_of(job);
  args.tallies = plan->pieces[TALLY_PIECE];
  args.anchors = plan->pieces[ANCHOR_PIECE];
  args.suspect = prim_suspect_for(ctx, "indices");
  PRIM_TRY(open_tallies_launch(ctx, PRIM_DIVIDE_UP(n_slots * args.copies, THREADS), THREADS, args));
  if (args.teams > 0)
    PRIM_TRY(
        (args.anchors ? sweep_anchors_launch : sweep_words_launch)(ctx, args.teams, THREADS, args));
  if (args.teams > 0 && args.anchors)
    PRIM_TRY(sweep_limbs_launch(ctx, args.teams, THREADS, args));
  args.teams = (uint32_t)PRIM_DIVIDE_UP(n_slots, THREADS);
  return close_tallies_launch(ctx, args.teams, THREADS, args);
}

const prim_back_end prim_gpu_tallies = {.plan = plan_tallies, .enqueue = enqueue_tallies};
