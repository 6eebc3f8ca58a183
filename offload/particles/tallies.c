/* The launches of tallies.h. */
#include "scatter_plans.h"
#include "tally_sweep.h"

typedef tallying open_tallies_args, sweep_anchors_args, sweep_limbs_args, sweep_words_args,
    close_tallies_args;
typedef char open_tallies_storage;
typedef uint32_t close_tallies_storage;
typedef sweep_storage sweep_anchors_storage, sweep_limbs_storage, sweep_words_storage;

PRIM_INLINE size_t words_a_slot(const tallying *plan) { return plan->anchors ? 2 : 1; }

/* A slot's old value is one of its terms. */
PRIM_INLINE void open_tallies(open_tallies_storage *storage, tallying plan, size_t team) {
  size_t i = team * THREADS + prim_thread(), n_slots = prim_slots_of(&plan.job);
  if (i >= n_slots * plan.copies)
    return;
  plan.tallies[i * words_a_slot(&plan)] = plan.tallies[(i + 1) * words_a_slot(&plan) - 1] = 0;
  if (plan.anchors && i < n_slots)
    plan.anchors[i] = prim_anchor_of(prim_old_word(&plan.job, i), plan.job.out.size);
}

PRIM_INLINE void sweep_anchors(sweep_storage *storage, tallying plan, size_t team) {
  sweep(storage, &plan, ANCHORS, team);
}

PRIM_INLINE void sweep_limbs(sweep_storage *storage, tallying plan, size_t team) {
  sweep(storage, &plan, LIMBS, team);
}

PRIM_INLINE void sweep_words(sweep_storage *storage, tallying plan, size_t team) {
  sweep(storage, &plan, WORDS, team);
}

PRIM_INLINE uint64_t close_sum(const tallying *plan, size_t slot) {
  size_t size = plan->job.out.size;
  uint32_t anchor = plan->anchors[slot];
  tally old = limbs_of(prim_old_word(&plan->job, slot), size, anchor);
  prim_int_128 low = old.low, high = (int64_t)old.high;
  PRIM_UNROLL_BY(4)
  for (size_t copy = 0; copy < plan->copies; copy++) {
    const uint64_t *limbs = plan->tallies + 2 * (copy * prim_slots_of(&plan->job) + slot);
    low += limbs[0];
    high += (int64_t)limbs[1];
  }
  return prim_is_finite_anchor(anchor, size)
             ? prim_round_fixed(high * ((int64_t)1 << LOW_LIMB_BITS) + low, size, anchor)
             : prim_sum_of_infinities(low != 0, high != 0, size);
}

PRIM_INLINE uint64_t close_word(const tallying *plan, size_t slot) {
  const prim_scattering *job = &plan->job;
  uint64_t word = encode_word(job, prim_old_word(job, slot));
  PRIM_UNROLL_BY(4)
  for (size_t copy = 0; copy < plan->copies; copy++)
    word = join_words(job->op, word, plan->tallies[copy * prim_slots_of(job) + slot]);
  return decode_word(job, word);
}

/* A sweep has too many teams to count them. So its report of a bad index stands while this launch
 * runs, in which each team then counts itself, and the last judges. */
PRIM_INLINE void close_tallies(uint32_t *ticket, tallying plan, size_t team) {
  size_t slot = team * THREADS + prim_thread();
  if (plan.suspect.block->first_bad)
    end_check(prim_check_of_binning(&plan.job.binning), plan.suspect, plan.teams, ticket);
  else if (slot < prim_slots_of(&plan.job))
    prim_write_word(plan.job.out, slot,
                    plan.anchors ? close_sum(&plan, slot) : close_word(&plan, slot));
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

/* With few slots, additions would wait in line unless each had many copies. */
void prim_plan_tallies(prim_context *ctx, const prim_scattering *job, tallying *plan) {
  enum { ENOUGH_TALLIES = 1 << 16, MOST_COPIES = 64 };
  size_t n = job->binning.n, n_slots = prim_slots_of(job), teams = PRIM_DIVIDE_UP(n, TILE);
  size_t copies = PRIM_LESSER(ENOUGH_TALLIES / n_slots, PRIM_LESSER(teams / 8, MOST_COPIES));
  copies = PRIM_GREATER(copies, n / MOST_TERMS_A_COPY + 1);
  *plan = (tallying){*job, .copies = (uint32_t)copies, .teams = (uint32_t)teams};
  bool is_sum = prim_is_fixed_point_sum(job);
  prim_scratch_want(ctx, (void *)&plan->tallies, n_slots, copies * sizeof(uint64_t) << is_sum);
  if (is_sum)
    prim_scratch_want(ctx, (void *)&plan->anchors, n_slots, sizeof *plan->anchors);
}

prim_status prim_enqueue_tallies(prim_context *ctx, tallying plan) {
  size_t n_slots = prim_slots_of(&plan.job);
  plan.suspect = prim_suspect_for(ctx, "indices");
  PRIM_TRY(open_tallies_launch(ctx, PRIM_DIVIDE_UP(n_slots * plan.copies, THREADS), THREADS, plan));
  if (plan.teams > 0)
    PRIM_TRY(
        (plan.anchors ? sweep_anchors_launch : sweep_words_launch)(ctx, plan.teams, THREADS, plan));
  if (plan.teams > 0 && plan.anchors)
    PRIM_TRY(sweep_limbs_launch(ctx, plan.teams, THREADS, plan));
  plan.teams = (uint32_t)PRIM_DIVIDE_UP(n_slots, THREADS);
  return close_tallies_launch(ctx, plan.teams, THREADS, plan);
}
