/* Reduce and the scans. Each rank reduces its items, and the agreement joins the totals. A scan
 * then starts from the total of the lower ranks. */
#include "collective.h"

#include "jobs/folding.h"

typedef struct {
  const void *in;
  size_t n;
  prim_fold fold;
  void *result; /* or the carry */
  void *out;
  bool is_exclusive;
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

static void join_words(prim_fold fold, uint64_t left[2], const uint64_t right[2]) {
  unsigned operation = prim_folding_of(fold, NULL, &(number){0}, 0).operation;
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
  call->arrays[0] = prim_numbers("in", job->in, job->n, job->fold.in_type, PRIM_READ);
}

static prim_status reduce_here(collective *call, const fold_job *job) {
  prim_fold fold = job->fold;
  number total;
  PRIM_TRY(prim_reduce_raw(call->ctx, call->arrays[0].address, fold.in_type, job->n, fold.op,
                           &total, fold.out_type));
  read_words(fold, &total, call->votes.items.words);
  return PRIM_OK;
}

static prim_status accumulate_here(collective *call, const fold_job *job) {
  const void *in = call->arrays[0].address;
  prim_accumulator *sums = call->votes.items.sums;
  sums[0] = sums[1] = (prim_accumulator){0};
  if (prim_is_complex(job->fold.in_type))
    return prim_accumulate_complex_raw(call->ctx, in, job->fold.in_type, job->n, sums, sums + 1);
  return prim_accumulate_raw(call->ctx, in, job->fold.in_type, job->n, sums);
}

static prim_status prepare_reduce(collective *call, void *work) {
  const fold_job *job = work;
  prim_fold types = job->fold;
  if (types.op == PRIM_EXACT_SUM) {
    PRIM_TRY(prim_check_floating_type(call->ctx, "in", types.in_type));
    types.op = PRIM_SUM;
  }
  PRIM_TRY(prim_check_fold(call->ctx, types, "in", "result"));
  PRIM_TRY(prim_check_scalar(call->ctx, "result", job->result));
  state_fold(call, job);
  PRIM_TRY(prim_bind_collective(call, 1));
  PRIM_TRY(prim_check_apart(call->ctx, "result", job->result, prim_size_of(job->fold.out_type),
                            PRIM_WRITE));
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

prim_status prim_mpi_reduce_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, prim_op op, void *result, prim_type result_type) {
  static const collective_course course = {prepare_reduce, join_totals, finish_reduce, false};
  fold_job job = {.in = in, .n = n, .fold = {op, type, result_type}, .result = result};
  return prim_run_collective(ctx, comm, "prim_mpi_reduce", &course, &job);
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

static prim_status scan_here(collective *call, void *work) {
  const fold_job *job = work;
  return (job->is_exclusive ? prim_exclusive_scan_raw : prim_inclusive_scan_raw)(
      call->ctx, call->arrays[0].address, job->fold.in_type, job->n, job->fold.op,
      call->arrays[1].address, job->fold.out_type, carry_through(job, &call->before, &(number){0}));
}

static prim_status prepare_scan(collective *call, void *work) {
  fold_job *job = work;
  PRIM_TRY(prim_check_fold(call->ctx, job->fold, "in", "out"));
  size_t size = prim_size_of(job->fold.out_type);
  bool has_carry = job->result;
  state_fold(call, job);
  STATE_CHOICE(call, SAME_USE_OF_CARRY, has_carry);
  call->arrays[1] = prim_numbers("out", job->out, job->n, job->fold.out_type, PRIM_WRITE);
  call->arrays[0].in_place_group = call->arrays[1].in_place_group = 1;
  PRIM_TRY(prim_bind_collective(call, 2));
  PRIM_TRY(prim_check_apart(call->ctx, "carry", job->result, size, PRIM_UPDATE));
  if (has_carry)
    prim_state_choice(call, SAME_CARRY, job->result, size);
  PRIM_TRY(prim_get_scratch_for(call, scan_here, job));
  return reduce_here(call, job);
}

static prim_status finish_scan(collective *call, void *work) {
  const fold_job *job = work;
  PRIM_TRY(scan_here(call, work));
  if (job->result)
    carry_through(job, &call->votes, job->result);
  return PRIM_OK;
}

static const collective_course scan_course = {prepare_scan, join_totals, finish_scan, true};

prim_status prim_mpi_inclusive_scan_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                        prim_type type, size_t n, prim_op op, void *out,
                                        prim_type out_type, void *carry) {
  fold_job job = {in, n, {op, type, out_type}, carry, out, false};
  return prim_run_collective(ctx, comm, "prim_mpi_inclusive_scan", &scan_course, &job);
}

prim_status prim_mpi_exclusive_scan_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                        prim_type type, size_t n, prim_op op, void *out,
                                        prim_type out_type, void *carry) {
  fold_job job = {in, n, {op, type, out_type}, carry, out, true};
  return prim_run_collective(ctx, comm, "prim_mpi_exclusive_scan", &scan_course, &job);
}
