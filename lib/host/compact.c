#include "lib/backend/compact.h"

#include "sieve.h"
#include "threads.h"

static prim_selection flagged(prim_flags flags, bool is_set) {
  return (prim_selection){.keys = flags.data,
                          .coding = prim_plain_coding(flags.size),
                          .rule = is_set ? PRIM_UNLIKE_VALUE : PRIM_LIKE_VALUE};
}

static size_t largest_item_of(const prim_compact_job *job) {
  size_t largest = job->flags.size;
  for (size_t i = 0; i < job->n_moves; i++)
    largest = PRIM_GREATER(largest, job->moves[i].item_size);
  return largest;
}

static void plan_compact(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_compact_job *job = work;
  prim_want_sieve(ctx, plan, job->n, largest_item_of(job));
}

static prim_status compact(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_compact_job *job = work;
  prim_host_sieve sieve = prim_sieve_of(ctx, plan, job->n, largest_item_of(job));
  if (job->n_moves == 0)
    prim_set_index(job->n_kept, 0, prim_count_selected(sieve, flagged(job->flags, true)));
  for (size_t i = 0; i < job->n_moves; i++)
    prim_set_index(job->n_kept, 0,
                   prim_sift_items(sieve, flagged(job->flags, true), job->moves[i]));
  return PRIM_OK;
}

const prim_back_end prim_host_compact = {.plan = plan_compact, .enqueue = compact};

/* One pass of a sieve. With no `move.out` it only counts. */
typedef struct {
  prim_selection selection;
  prim_move move;
  size_t n;
  prim_indices n_kept;
} sift_job;

static void plan_sift(const prim_context *ctx, const void *work, prim_plan *plan) {
  const sift_job *job = work;
  prim_want_sieve(ctx, plan, job->n, job->move.item_size);
}

static prim_status sift(prim_context *ctx, const void *work, const prim_plan *plan) {
  const sift_job *job = work;
  prim_host_sieve sieve = prim_sieve_of(ctx, plan, job->n, job->move.item_size);
  prim_set_index(job->n_kept, 0,
                 job->move.out ? prim_sift_items(sieve, job->selection, job->move)
                               : prim_count_selected(sieve, job->selection));
  return PRIM_OK;
}

static prim_status dispatch_sift(prim_context *ctx, prim_selection selection, prim_move move,
                                 size_t n, size_t *n_kept) {
  static const prim_back_end sifter = {.plan = plan_sift, .enqueue = sift};
  return prim_dispatch(ctx, &sifter,
                       &(sift_job){selection, move, n, {.data = n_kept, .size = sizeof *n_kept}});
}

/* In place, the rejected items wait in scratch while the selected ones close up. */
typedef struct {
  const prim_partition_job *whole;
  size_t n_rejected;
} counted_job;

enum { REJECTED = PRIM_SIEVE_PIECES };

static void plan_counted(const prim_context *ctx, const void *work, prim_plan *plan) {
  const counted_job *job = work;
  prim_move move = job->whole->move;
  if (move.out == move.in && job->n_rejected)
    prim_want_piece(plan, REJECTED, job->n_rejected, move.item_size);
  prim_want_sieve(ctx, plan, job->whole->n, move.item_size);
}

static prim_status partition_counted(prim_context *ctx, const void *work, const prim_plan *plan) {
  const counted_job *counted = work;
  const prim_partition_job *job = counted->whole;
  size_t size = job->move.item_size;
  prim_host_sieve sieve = prim_sieve_of(ctx, plan, job->n, size);
  char *rear = (char *)job->move.out + (job->n - counted->n_rejected) * size,
       *room = plan->pieces[REJECTED];
  prim_sift_items(sieve, flagged(job->flags, false),
                  (prim_move){job->move.in, room ? room : rear, size});
  prim_set_index(job->n_selected, 0, prim_sift_items(sieve, flagged(job->flags, true), job->move));
  if (room)
    prim_copy_in_shares(ctx, room, counted->n_rejected * size, rear);
  return PRIM_OK;
}

static void plan_partition(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_partition_job *job = work;
  plan_counted(ctx, &(counted_job){job, job->n}, plan);
}

static prim_status partition(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_partition_job *job = work;
  static const prim_back_end once_counted = {.plan = plan_counted, .enqueue = partition_counted};
  counted_job counted = {job, 0};
  PRIM_TRY(dispatch_sift(ctx, flagged(job->flags, false),
                         (prim_move){.item_size = job->move.item_size}, job->n,
                         &counted.n_rejected));
  return prim_dispatch(ctx, &once_counted, &counted);
}

const prim_back_end prim_host_partition = {
    .plan = plan_partition, .enqueue = partition, .chooses_by_data = true};

static void plan_filter(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_filter_job *job = work;
  prim_want_sieve(ctx, plan, job->n, prim_size_of(job->type));
}

static prim_status filter(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_filter_job *job = work;
  size_t size = prim_size_of(job->type);
  prim_selection selection = prim_heads_of_runs(job->in, job->type);
  if (job->value) {
    selection.rule = PRIM_UNLIKE_VALUE;
    selection.value = prim_word_of(ctx, &selection.coding, job->value);
  }
  prim_host_sieve sieve = prim_sieve_of(ctx, plan, job->n, size);
  prim_set_index(job->n_kept, 0,
                 prim_sift_items(sieve, selection, (prim_move){job->in, job->out, size}));
  return PRIM_OK;
}

const prim_back_end prim_host_filter = {.plan = plan_filter, .enqueue = filter};

prim_status prim_compact_on_host(prim_context *ctx, const void *in, size_t item_size, size_t n,
                                 prim_flag_items *flag, const void *work, void *out,
                                 size_t *n_kept) {
  prim_selection selection = flagged((prim_flags){work, 1}, true);
  selection.flag = flag;
  return dispatch_sift(ctx, selection, (prim_move){in, out, item_size}, n, n_kept);
}
