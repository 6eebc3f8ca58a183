/* Reduce and the scans. Each rank reduces its items, and the agreement joins the totals. A scan
 * then starts from the total of the lower ranks.
 *
 * A scan of floating sums must start from the very sum at which the rank before it ends, or it
 * could fall there. So each rank finds its total as its scan will, and all add up all totals in
 * order. */
#include "collective.h"

#include "lib/backend/folding.h"

enum { IN, OUT, CARRY };

typedef struct {
  prim_fold fold;
  void *result; /* or the carry */
  bool is_exclusive;
  char *totals; /* of a scan of floating sums: one for each rank */
} fold_job;

/* Room for a number of any type. */
typedef struct {
  uint64_t bits[2];
} number;

static void read_words(prim_fold fold, const void *value, uint64_t words[2]) {
  for (size_t part = 0; part < prim_parts_of(fold.out_type); part++)
    words[part] = prim_read_word(prim_column_of(value, fold.out_type, part), 0);
}

static void write_words(prim_fold fold, const uint64_t words[2], void *value) {
  for (size_t part = 0; part < prim_parts_of(fold.out_type); part++)
    prim_set_bits(value, prim_alignment_of(fold.out_type), part, words[part]);
}

static prim_folding folding_of(prim_fold fold) {
  static number room; /* never touched: only the operation and its constants are wanted */
  return prim_folding_of(fold, NULL, &room, 0);
}

static void join_words(prim_fold fold, uint64_t left[2], const uint64_t right[2]) {
  unsigned operation = folding_of(fold).operation;
  for (size_t part = 0; part < prim_parts_of(fold.out_type); part++)
    left[part] = prim_combine(operation, left[part], right[part]);
}

static void join_totals(const void *work, ballot *left, const ballot *right) {
  const fold_job *job = work;
  if (job->fold.op != PRIM_EXACT_SUM)
    join_words(job->fold, left->items.words, right->items.words);
  else
    for (size_t part = 0; part < prim_parts_of(job->fold.in_type); part++)
      prim_accumulator_merge(&right->items.sums[part], &left->items.sums[part]);
}

static void state_fold(collective *call, const fold_job *job) {
  STATE_CHOICE(call, SAME_TYPE, job->fold.in_type);
  STATE_CHOICE(call, SAME_OUT_TYPE, job->fold.out_type);
  STATE_CHOICE(call, SAME_OP, job->fold.op);
}

static prim_status reduce_here(collective *call, const fold_job *job) {
  prim_fold fold = job->fold;
  prim_view in = call->local->views[IN];
  number total;
  PRIM_TRY(prim_reduce_raw(call->ctx, in.data, in.type, in.count, fold.op, &total, fold.out_type));
  read_words(fold, &total, call->votes.items.words);
  return PRIM_OK;
}

static prim_status accumulate_here(collective *call, const fold_job *job) {
  prim_view in = call->local->views[IN];
  prim_accumulator *sums = call->votes.items.sums;
  sums[0] = sums[1] = (prim_accumulator){0};
  if (prim_is_complex(job->fold.in_type))
    return prim_accumulate_complex_raw(call->ctx, in.data, in.type, in.count, sums, sums + 1);
  return prim_accumulate_raw(call->ctx, in.data, in.type, in.count, sums);
}

static void plan_reduce(collective *call, void *work, prim_plan *plan) {
  fold_job *job = work;
  job->result = call->local->views[OUT].data;
  state_fold(call, job);
}

static prim_status prepare_reduce(collective *call, void *work) {
  const fold_job *job = work;
  return (job->fold.op == PRIM_EXACT_SUM ? accumulate_here : reduce_here)(call, job);
}

static void round_sums(prim_fold fold, const prim_accumulator sums[2], void *result) {
  uint64_t words[2];
  for (size_t part = 0; part < prim_parts_of(fold.out_type); part++)
    words[part] = prim_kind_of(fold) == PRIM_SINGLES
                      ? prim_word_of_float(prim_accumulator_to_float(&sums[part]))
                      : prim_word_of_double(prim_accumulator_to_double(&sums[part]));
  write_words(fold, words, result);
}

/* If no rank has items, the ballot is still the last rank's, whose total is the identity. */
static prim_status finish_reduce(collective *call, void *work) {
  const fold_job *job = work;
  if (job->fold.op == PRIM_EXACT_SUM)
    round_sums(job->fold, call->votes.items.sums, job->result);
  else
    write_words(job->fold, call->votes.items.words, job->result);
  return PRIM_OK;
}

prim_status prim_reduce_across(prim_context *ctx, MPI_Comm comm, const char *name,
                               prim_call local) {
  static const collective_course course = {plan_reduce, prepare_reduce, join_totals,
                                           .finish = finish_reduce};
  fold_job job = {.fold = prim_fold_of(&local, IN, OUT)};
  return prim_run_collective(ctx, comm, name, &course, local, &job);
}

prim_status prim_mpi_reduce_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, prim_op op, void *result, prim_type result_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(result, 1, result_type)};
  return RUN_ACROSS(ctx, comm, prim_reduce_call, views, .op = op);
}

/* Writes the carry joined with a ballot's total. With neither there is no start, and it gives NULL.
 */
static void *carry_through(const fold_job *job, const ballot *totals, void *value) {
  uint64_t words[2] = {totals->items.words[0], totals->items.words[1]};
  if (job->result)
    read_words(job->fold, job->result, words);
  if (job->result && totals->n > 0)
    join_words(job->fold, words, totals->items.words);
  write_words(job->fold, words, value);
  return job->result || totals->n > 0 ? value : NULL;
}

static prim_status scan_from(collective *call, const fold_job *job, void *start) {
  prim_view in = call->local->views[IN], out = call->local->views[OUT];
  return (job->is_exclusive ? prim_exclusive_scan_raw : prim_inclusive_scan_raw)(
      call->ctx, in.data, in.type, in.count, job->fold.op, out.data, out.type, start);
}

static void plan_scan(collective *call, void *work, prim_plan *plan) {
  fold_job *job = work;
  job->result = call->local->views[CARRY].data;
  bool has_carry = job->result;
  state_fold(call, job);
  STATE_CHOICE(call, SAME_USE_OF_CARRY, has_carry);
  if (has_carry)
    prim_state_choice(call, SAME_CARRY, job->result, prim_size_of(job->fold.out_type));
  prim_steps_want_scan(call->ctx, plan,
                       &(prim_scan_job){.n = call->local->views[IN].count, .fold = job->fold});
}

static prim_status prepare_scan(collective *call, void *job) { return reduce_here(call, job); }

static prim_status finish_scan(collective *call, void *work) {
  const fold_job *job = work;
  PRIM_TRY(scan_from(call, job, carry_through(job, &call->before, &(number){0})));
  if (job->result)
    carry_through(job, &call->votes, job->result);
  return PRIM_OK;
}

static prim_status prepare_running_sum(collective *call, void *work) {
  fold_job *job = work;
  size_t size = prim_size_of(job->fold.out_type);
  PRIM_TRY(prim_steps_pin(call->ctx, call->ranks * size, &job->totals));
  uint64_t neutral = folding_of(job->fold).neutral;
  number total;
  write_words(job->fold, (uint64_t[]){neutral, neutral}, &total);
  PRIM_TRY(prim_steps_sum_as_scan(call->ctx, call->local->views[IN],
                                  prim_view_of_numbers(&total, 1, job->fold.out_type)));
  memcpy(job->totals + (size_t)call->rank * size, &total, size);
  return PRIM_OK;
}

static prim_status finish_running_sum(collective *call, void *work) {
  const fold_job *job = work;
  size_t size = prim_size_of(job->fold.out_type);
  TRY_MPI(call, MPI_Allgather(MPI_IN_PLACE, (int)size, MPI_BYTE, job->totals, (int)size, MPI_BYTE,
                              call->comm));
  prim_folding folding = folding_of(job->fold);
  uint64_t zero = job->is_exclusive ? folding.identity : folding.neutral;
  uint64_t sum[2] = {zero, zero}, total[2] = {0, 0};
  if (job->result)
    read_words(job->fold, job->result, sum);
  number start;
  for (size_t rank = 0; rank < call->ranks; rank++) {
    if (rank == (size_t)call->rank)
      write_words(job->fold, sum, &start);
    read_words(job->fold, job->totals + rank * size, total);
    join_words(job->fold, sum, total);
  }
  PRIM_TRY(scan_from(call, job, &start));
  if (job->result)
    write_words(job->fold, sum, job->result);
  return PRIM_OK;
}

prim_status prim_scan_across(prim_context *ctx, MPI_Comm comm, const char *name, prim_call local) {
  static const collective_course usual = {plan_scan, prepare_scan, join_totals, finish_scan,
                                          .writes_arrays = true};
  static const collective_course of_floating_sums = {plan_scan, prepare_running_sum, NULL,
                                                     finish_running_sum, .writes_arrays = true};
  fold_job job = {prim_fold_of(&local, IN, OUT),
                  .is_exclusive = local.description == &prim_exclusive_scan_call};
  bool is_floating_sum = job.fold.op == PRIM_SUM && !prim_is_integer(job.fold.in_type);
  return prim_run_collective(ctx, comm, name, is_floating_sum ? &of_floating_sums : &usual, local,
                             &job);
}

prim_status prim_mpi_inclusive_scan_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                        prim_type type, size_t n, prim_op op, void *out,
                                        prim_type out_type, void *carry) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_numbers(out, n, out_type),
                       prim_view_of_numbers(carry, 1, out_type)};
  return RUN_ACROSS(ctx, comm, prim_inclusive_scan_call, views, .op = op);
}

prim_status prim_mpi_exclusive_scan_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                        prim_type type, size_t n, prim_op op, void *out,
                                        prim_type out_type, void *carry) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_numbers(out, n, out_type),
                       prim_view_of_numbers(carry, 1, out_type)};
  return RUN_ACROSS(ctx, comm, prim_exclusive_scan_call, views, .op = op);
}
