/* Gather, scatter and permute: their launches, and which of those checks the indices. */
#include "permute.h"

#include "move_words.h"

static move_words_args plan_move(const prim_indexed_job *job) {
  size_t word_size = prim_word_size(job->item_size, job->in, job->out, PRIM_WIDEST_ACCESS);
  size_t words_an_item = PRIM_GREATER(job->item_size / word_size, 1);
  return (move_words_args){.in = job->in,
                           .out = job->out,
                           .n_words = job->n * words_an_item,
                           .word_size = word_size,
                           .words_an_item = prim_divider_of(words_an_item),
                           .indices = job->indices,
                           .n = job->n,
                           .n_indexed = job->n_indexed,
                           .limit = limit_as_read(job->indices, job->n_indexed)};
}

static prim_status launch_move(prim_context *ctx, move_words_args args) {
  size_t words = PRIM_GREATER(args.n_words, PRIM_DIVIDE_UP(args.rescued_bytes, args.word_size));
  size_t teams = args.checking_teams + PRIM_DIVIDE_UP(words, TILE);
  args.teams = (uint32_t)teams;
  return move_words_launch(ctx, teams, THREADS, args);
}

/* Until the check is over, a tile loads item 0 in place of a bad index's. So there must be one. */
static prim_status check_and_move(prim_context *ctx, const prim_indexed_job *job, bool scatters) {
  move_words_args args = plan_move(job);
  args.scatters = scatters;
  if (args.n_words <= (size_t)PRIM_TUNED(prim_architecture_of(ctx), gather_gated) * TILE &&
      job->n_indexed > 0) {
    args.checking_teams = (uint32_t)share_check(ctx, check_of(args), THREADS).teams;
    args.suspect = prim_suspect_for(ctx, "indices");
  } else {
    PRIM_TRY(prim_gpu_validate(ctx, "indices", check_of(args)));
  }
  return launch_move(ctx, args);
}

/* Of the items that claim a place, the one whose store lands last owns it. */
typedef uint32_t claim_places_storage;
typedef struct {
  prim_indices indices, owners;
  size_t n, limit;
  prim_suspect suspect;
} claim_places_args;

PRIM_INLINE void claim_places(claim_places_storage *ticket, claim_places_args args, size_t team) {
  size_t end = PRIM_LESSER((team + 1) * TILE, args.n);
  for (size_t i = team * TILE + prim_thread(); i < end; i += THREADS) {
    size_t place = prim_index_at(args.indices, i);
    if (place < args.limit)
      prim_set_index(args.owners, place, i);
    else
      report_bad(args.suspect, i);
  }
  end_check(prim_check_of_indices(args.indices, args.n, args.limit), args.suspect,
            PRIM_DIVIDE_UP(args.n, TILE), ticket);
}

#define PRIM_KERNEL claim_places
#include <prim/arch/kernel.h>

static prim_status enqueue_gather(prim_context *ctx, const void *job, const prim_plan *plan) {
  return check_and_move(ctx, job, false);
}

const prim_back_end prim_gpu_gather = {.enqueue = enqueue_gather};

enum { OWNERS };

static void plan_scatter(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_indexed_job *job = work;
  if (!prim_has_word_items(job))
    prim_want_piece(plan, OWNERS, job->n_indexed, prim_size_to_count(job->n));
}

static prim_status enqueue_scatter(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_indexed_job *job = work;
  if (prim_has_word_items(job))
    return check_and_move(ctx, job, true);
  move_words_args args = plan_move(job);
  args.scatters = true;
  args.owners = prim_indices_in(plan->pieces[OWNERS], job->n);
  claim_places_args claims = {job->indices, args.owners, job->n, job->n_indexed,
                              prim_suspect_for(ctx, "indices")};
  PRIM_TRY(claim_places_launch(ctx, PRIM_DIVIDE_UP(job->n, TILE), THREADS, claims));
  return launch_move(ctx, args);
}

const prim_back_end prim_gpu_scatter = {.plan = plan_scatter, .enqueue = enqueue_scatter};

enum { ASIDE };

static void plan_permute(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_permute_job *job = work;
  prim_want_piece(plan, ASIDE, job->n, prim_largest_item_of(job));
}

/* Each launch gathers an array into scratch, and takes the one before it home from there. So the
 * first writes only scratch, and is the check too. */
prim_status prim_enqueue_permute(prim_context *ctx, const prim_permute_job *job, void *aside,
                                 const uint32_t *is_done) {
  for (size_t i = 0; i <= job->n_moves; i++) {
    prim_indexed_job gather = {aside, aside, PRIM_WIDEST_ACCESS, job->order, 0, job->n};
    if (i < job->n_moves) {
      gather.in = job->moves[i].in;
      gather.item_size = job->moves[i].item_size;
      gather.n = job->n;
    }
    move_words_args args = plan_move(&gather);
    args.is_done = is_done;
    if (i == 0) {
      args.suspect = prim_suspect_for(ctx, "order");
    } else {
      args.rescued = job->moves[i - 1].out;
      args.rescued_bytes = job->n * job->moves[i - 1].item_size;
    }
    PRIM_TRY(launch_move(ctx, args));
  }
  return PRIM_OK;
}

static prim_status enqueue_permute(prim_context *ctx, const void *job, const prim_plan *plan) {
  return prim_enqueue_permute(ctx, job, plan->pieces[ASIDE], NULL);
}

const prim_back_end prim_gpu_permute = {.plan = plan_permute, .enqueue = enqueue_permute};
