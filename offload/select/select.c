/* The launches of a select or a top-k. */
#include "lib/backend/assign.h"
#include "places.h"

/* A guess may gain nothing. Then come the rounds over the codes, any over the indices, and the one
 * that collects. */
static unsigned most_rounds(const sweep_job *job) {
  unsigned rounds = 1 + PRIM_DIVIDE_UP(8u * job->from.key_size, prim_row_bits_for(job->n_targets));
  if (job->from.most_collected)
    rounds += PRIM_DIVIDE_UP(prim_bits_in(job->from.n), PRIM_TALLY_BITS) + 1;
  return rounds;
}

static prim_status launch_opening(prim_context *ctx, const sweep_job *job,
                                  const prim_wish *wishes) {
  size_t n = job->n_targets;
  prim_guess guess =
      prim_guess_for(&job->from, prim_position_of(wishes[0]), prim_position_of(wishes[n - 1]));
  if (n > 1)
    PRIM_TRY(prim_gpu_assign(ctx, wishes, true, n * sizeof *wishes, job->memory->wishes));
  return open_rounds_launch(ctx, PRIM_DIVIDE_UP(1u << guess.bits, KEYS_A_TEAM) + 1, THREADS,
                            (open_rounds_args){*job, guess, wishes[0]});
}

static unsigned usual_rounds(const sweep_job *job) {
  if (job->out)
    return job->from.key_size == 8 ? 4 : 3;
  return job->from.n < (size_t)1 << 24 && job->from.most_collected <= MOST_COUNTED ? 2 : 3;
}

/* A call that waits makes as many rounds as usually suffice, and then asks whether they did.
 * `closing` may be NULL. */
static prim_status run_rounds(prim_context *ctx, sweep_job job, const prim_wish *wishes,
                              const place_top_args *closing) {
  job.hints = prim_hints_of(ctx);
  PRIM_TRY(launch_opening(ctx, &job, wishes));
  unsigned most = most_rounds(&job), end = job.hints ? usual_rounds(&job) : most;
  for (prim_hints hints = {{0}}; job.round < most && !hints.words[0]; end += 3) {
    for (; job.round < PRIM_LESSER(end, most); job.round++)
      PRIM_TRY(prim_launch_round(ctx, &job));
    if (closing)
      PRIM_TRY(place_top_launch(ctx, PRIM_DIVIDE_UP(job.from.most_collected, KEYS_A_TEAM), THREADS,
                                *closing));
    if (job.hints)
      PRIM_TRY(prim_await_hints(ctx, &hints));
  }
  return PRIM_OK;
}

enum { MEMORY, CANDIDATES };

/* Every job starts with its selection. */
static void plan_rounds(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_want_piece(plan, MEMORY, prim_round_bytes(ctx, job), 1);
}

static prim_status enqueue_select(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_select_job *job = work;
  sweep_job sweep = {job->from, plan->pieces[MEMORY], (unsigned)job->n_wishes, .out = job->out};
  return run_rounds(ctx, sweep, job->wishes, NULL);
}

const prim_back_end prim_gpu_select = {.plan = plan_rounds, .enqueue = enqueue_select};

static prim_status enqueue_collect(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_collect_job *job = work;
  sweep_job sweep = {job->from, plan->pieces[MEMORY], 1, .collected = job->indices};
  return run_rounds(ctx, sweep, &(prim_wish){(job->from.most_collected - 1) * PRIM_MOST_TARGETS},
                    NULL);
}

const prim_back_end prim_gpu_collect = {.plan = plan_rounds, .enqueue = enqueue_collect};

static void plan_short_top(const prim_context *ctx, const void *job, prim_plan *plan) {
  plan_rounds(ctx, job, plan);
  prim_want_piece(plan, CANDIDATES, MOST_COUNTED, sizeof(uint64_t));
}

/* The rounds may stop at a few candidates too many, which get no place. */
static prim_status enqueue_short_top(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_short_top_job *job = work;
  size_t k = job->first.from.most_collected, n = job->first.from.n;
  sweep_job sweep = {job->first.from, plan->pieces[MEMORY], 1,
                     .collected = {.data = plan->pieces[CANDIDATES], .size = sizeof(uint64_t)}};
  sweep.from.most_collected = PRIM_LESSER(PRIM_LESSER(k + SPARE_CANDIDATES, MOST_COUNTED), n);
  return run_rounds(ctx, sweep, &(prim_wish){(k - 1) * PRIM_MOST_TARGETS},
                    &(place_top_args){sweep, k, job->top_keys, job->first.indices});
}

const prim_back_end prim_gpu_short_top = {.plan = plan_short_top, .enqueue = enqueue_short_top};

/* The opening clears the tally. Its guess is then replaced. */
static prim_status run_single(prim_context *ctx, const prim_selection *from, void *memory,
                              const prim_rounds *rounds, prim_tally *tally) {
  sweep_job job = {*from, memory, 1, .is_single = true};
  PRIM_TRY(open_rounds_launch(ctx, 2, THREADS, (open_rounds_args){job, .guess.first = -1}));
  job.n_targets = rounds->n_rows, job.round = rounds->n_ended;
  size_t bytes = offsetof(prim_rounds, targets) + rounds->n_rows * sizeof(prim_target);
  PRIM_TRY(prim_gpu_assign(ctx, rounds, true, bytes, &job.memory->rounds));
  PRIM_TRY(prim_launch_round(ctx, &job));
  return prim_fetch(ctx, &job.memory->tally, sizeof *tally, tally);
}

const prim_single_round prim_gpu_round = {prim_round_bytes, run_single};
