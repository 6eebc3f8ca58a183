/* A line's threads scan a batch each, and then one another's totals, grouped as
 * detail/warp/monotone.h asks. If teams share their lines, a first launch finds the pieces' totals.
 *
 * But if there is one line and its output is a plain array, it is faster to copy the terms there
 * and have the tuned scan work in place. */
#include "lib/backend/field_scan.h"

#include "lib/backend/scan.h"
#include "terms.h"

typedef struct {
  field_walk walk;
  prim_word_fold fold;
  uint64_t starts[2]; /* of the first two lines; any others start as those do */
  void *carry;
  uint64_t *totals; /* of each line, for one piece after another, and last its start */
  bool is_exclusive, starts_from_carry, finds_totals;
} scan_lines_args;

typedef struct {
  geometry shape;
  exchange_row row;
} scan_lines_storage;

/* A batch's running totals, and after them that of all its items. */
typedef uint64_t running_totals[BATCH + 1];

PRIM_INLINE void scan_batch(unsigned op, const uint64_t *terms, uint64_t neutral,
                            running_totals run) {
  run[0] = neutral;
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    run[i + 1] = i ? prim_join_terms(op, run[i], terms[i]) : terms[i];
}

PRIM_INLINE void take_in_by(unsigned op, uint64_t earlier, running_totals run) {
  PRIM_UNROLL
  for (int i = 0; i <= BATCH; i++)
    run[i] = prim_join_terms(op, earlier, run[i]);
}

PRIM_INLINE void take_in(const prim_word_fold *fold, uint64_t earlier, running_totals run) {
  if (earlier != fold->neutral)
    WITH_CONSTANT_OP(fold->op, op, take_in_by(op, earlier, run))
}

/* In ever larger groups, the upper half takes in the last total of the lower. Then all take in
 * `*total`, which becomes the last thread's. */
PRIM_INLINE void scan_threads(scan_lines_storage *storage, const scan_lines_args *args,
                              uint64_t *total, running_totals run) {
  unsigned thread = prim_thread(), first = first_worker_bit(&args->walk);
  unsigned end = first + WALK_BITS - args->walk.line_bits;
  PRIM_NO_UNROLL
  for (unsigned bit = first; bit <= end; bit++) {
    uint64_t earlier = bit < end ? run[BATCH] : *total;
    if (bit < end)
      fetch_words(&storage->row, (thread | ((1u << bit) - (1u << first))) & ~(1u << bit), bit, 1,
                  &earlier);
    if (bit == end || thread >> bit & 1)
      take_in(&args->fold, earlier, run);
  }
  *total = run[BATCH];
  if (end > first)
    fetch_words(&storage->row, thread | ((1u << end) - (1u << first)), end - 1, 1, total);
}

/* Both are read before the choice, or LLVM would choose between their addresses in local memory. */
PRIM_INLINE void choose_results(const running_totals run, bool is_exclusive, uint64_t *results) {
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++) {
    uint64_t before = run[i], after = run[i + 1];
    results[i] = is_exclusive ? before : after;
  }
}

PRIM_INLINE void store_sized(char *data, ptrdiff_t step, size_t size, const batch *got) {
  ptrdiff_t offset = got->partner;
  PRIM_UNROLL
  for (unsigned i = 0; i < BATCH; i++, offset += step)
    if (i < got->n)
      prim_set_bits(prim_in_device_memory(data + offset), size, 0, got->words[i]);
}

PRIM_INLINE void store_terms(const field_walk *walk, const prim_word_fold *fold,
                             const geometry *shape, batch *got) {
  if (prim_codes_words(fold)) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      got->words[i] = prim_word_of_term(fold, got->words[i]);
  }
  if (fold->is_floating && fold->out_size == sizeof(float)) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      got->words[i] = prim_narrow(true, sizeof(float), got->words[i]);
  }
  char *out = walk->source.data[PRIM_PARTNERS];
  ptrdiff_t step = shape->steps.of[PRIM_PARTNERS];
  WITH_CONSTANT_SIZE(fold->out_size, size, store_sized(out, step, size, got))
}

PRIM_INLINE uint64_t *total_of(const scan_lines_args *args, size_t line, size_t piece) {
  return &args->totals[piece * args->walk.n_lines + line];
}

/* The last piece writes the carry, perhaps before the others have started. So they read a copy. */
PRIM_INLINE uint64_t start_of(const scan_lines_args *args, size_t line) {
  if (!args->starts_from_carry)
    return line % 2 ? args->starts[1] : args->starts[0];
  if (args->walk.n_pieces > 1 && !args->finds_totals)
    return *total_of(args, line, args->walk.n_pieces);
  return prim_term_of_output(&args->fold, prim_bits_at(args->carry, args->fold.out_size, line));
}

PRIM_INLINE uint64_t join_earlier_pieces(unsigned op, const scan_lines_args *args,
                                         const post *own) {
  uint64_t total = args->fold.neutral;
  PRIM_UNROLL_BY(8)
  for (unsigned piece = 0; piece < own->piece; piece++)
    total = prim_join_terms(op, total, *total_of(args, own->line, piece));
  return total;
}

PRIM_INLINE void end_piece(const scan_lines_args *args, const post *own, uint64_t start,
                           uint64_t before, uint64_t total) {
  const prim_word_fold *fold = &args->fold;
  if (args->finds_totals)
    *total_of(args, own->line, own->piece) = total;
  if (own->piece + 1 < args->walk.n_pieces)
    return;
  if (args->finds_totals)
    *total_of(args, own->line, args->walk.n_pieces) = start;
  else if (args->carry)
    prim_set_bits(args->carry, fold->out_size, own->line,
                  prim_output_of(fold, prim_join_terms(fold->op, start,
                                                       prim_join_terms(fold->op, before, total))));
}

PRIM_INLINE void scan_lines(scan_lines_storage *storage, scan_lines_args args, size_t team) {
  prim_assume_team_size(WALK_THREADS);
  const field_walk *walk = &args.walk;
  const prim_word_fold *fold = &args.fold;
  open_geometry(walk, &storage->shape);
  prim_team_barrier();
  post own = post_of(walk, &storage->shape, team);
  uint64_t start = own.n_batches ? start_of(&args, own.line) : 0;
  uint64_t before = fold->neutral, total = fold->neutral;
  if (own.n_batches && !args.finds_totals)
    WITH_CONSTANT_OP(fold->op, op, before = join_earlier_pieces(op, &args, &own))
  size_t threads = threads_a_line(walk),
         steps = PRIM_DIVIDE_UP(walk->n_batches, threads * walk->n_pieces);
  size_t first = own.piece * steps * threads,
         end = PRIM_LESSER(first + steps * threads, walk->n_batches);
  PRIM_NO_UNROLL
  for (; first < end; first += threads) {
    batch got = {.n = 0};
    if (first + own.worker < own.n_batches)
      load_batch(walk, &storage->shape, &own, first + own.worker, false, &got);
    make_terms(fold, &got);
    running_totals run;
    WITH_CONSTANT_OP(fold->op, op, scan_batch(op, got.words, fold->neutral, run))
    scan_threads(storage, &args, &total, run);
    if (args.finds_totals)
      continue;
    PRIM_NO_UNROLL
    for (int level = 0; level < 2; level++)
      take_in(fold, level ? start : before, run);
    choose_results(run, args.is_exclusive, got.words);
    store_terms(walk, fold, &storage->shape, &got);
  }
  if (own.n_batches && own.worker == 0)
    end_piece(&args, &own, start, before, total);
}

#define PRIM_KERNEL scan_lines
#include <prim/arch/kernel.h>

typedef geometry copy_terms_storage;
typedef struct {
  field_walk walk;
  prim_word_fold fold;
} copy_terms_args;

PRIM_INLINE void copy_terms(geometry *shape, copy_terms_args args, size_t team) {
  const field_walk *walk = &args.walk;
  open_geometry(walk, shape);
  prim_team_barrier();
  PRIM_NO_UNROLL
  for (size_t index = team * WALK_THREADS + prim_thread(); index < walk->n_batches;
       index += (size_t)walk->n_pieces * WALK_THREADS) {
    batch got;
    load_batch(walk, shape, &(post){0}, index, false, &got);
    make_terms(&args.fold, &got);
    store_terms(walk, &args.fold, shape, &got);
  }
}

#define PRIM_KERNEL copy_terms
#include <prim/arch/kernel.h>

static bool writes_plain_array(const prim_field_scan_job *job) {
  const prim_field *field = &job->field;
  bool does = field->n_lines == 1;
  size_t bytes = job->fold.out_size;
  for (unsigned d = 0; d < field->n_inner; bytes *= field->axes[d++].extent)
    does &= (size_t)field->axes[d].strides.of[PRIM_PARTNERS] == bytes;
  return does;
}

static prim_scan_job scan_in_place(const prim_field_scan_job *job) {
  void *out = job->field.source.data[PRIM_PARTNERS];
  return (prim_scan_job){out, job->field.length, job->of_outputs, job->is_exclusive,
                         out, job->carry,        job->start};
}

static prim_status copy_and_scan(prim_context *ctx, const prim_field_scan_job *job) {
  copy_terms_args args = {walk_through(&job->field, false), job->fold};
  choose_pieces(resident_teams(ctx, USUAL_REGISTERS), &args.walk);
  PRIM_TRY(begin_walk(ctx, &job->field, &args.walk));
  PRIM_TRY(copy_terms_launch(ctx, args.walk.n_pieces, WALK_THREADS, args));
  prim_scan_job scan = scan_in_place(job);
  uint64_t start = prim_output_of(&job->fold, prim_start_of(&job->fold));
  if (!job->carry)
    scan.start = &start; /* little-endian, like every GPU's host */
  return prim_dispatch(ctx, &prim_gpu_scan, &scan);
}

/* Two pieces would not make up for reading the line twice. */
static field_walk walk_for(const prim_context *ctx, const prim_field *field) {
  field_walk walk = walk_through(field, true);
  size_t resident = resident_teams(ctx, USUAL_REGISTERS);
  choose_lines_a_team(resident, &walk);
  choose_pieces(resident, &walk);
  walk.n_pieces = walk.n_pieces > 2 ? walk.n_pieces : 1;
  return walk;
}

static void plan_scan(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_field_scan_job *job = work;
  if (writes_plain_array(job)) {
    prim_scan_job scan = scan_in_place(job);
    prim_want_step(ctx, plan, &prim_gpu_scan, &scan);
    return;
  }
  field_walk walk = walk_for(ctx, &job->field);
  size_t n = (walk.n_pieces + 1) * walk.n_lines;
  if (walk.n_pieces > 1 && n > PRIM_COUNT_OF(notes_of(NULL)->rest))
    prim_want_piece(plan, 0, n, sizeof(uint64_t));
}

static prim_status enqueue_scan(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_field_scan_job *job = work;
  if (writes_plain_array(job))
    return copy_and_scan(ctx, job);
  uint64_t start = prim_start_of(&job->fold);
  scan_lines_args args = {walk_for(ctx, &job->field),
                          job->fold,
                          {start, start},
                          job->carry,
                          plan->pieces[0],
                          job->is_exclusive,
                          .starts_from_carry = job->carry && !job->start};
  for (size_t line = 0; job->start && line < job->field.n_lines; line++) {
    uint64_t bits = 0; /* little-endian, like every GPU's host */
    memcpy(&bits, (const char *)job->start + line * job->fold.out_size, job->fold.out_size);
    args.starts[line] = prim_term_of_output(&job->fold, bits);
  }
  PRIM_TRY(begin_walk(ctx, &job->field, &args.walk));
  if (!args.totals)
    args.totals = notes_of(args.walk.block)->rest;
  size_t teams = groups_of(&args.walk) * args.walk.n_pieces;
  args.finds_totals = true;
  if (args.walk.n_pieces > 1)
    PRIM_TRY(scan_lines_launch(ctx, teams, WALK_THREADS, args));
  args.finds_totals = false;
  return scan_lines_launch(ctx, teams, WALK_THREADS, args);
}

const prim_back_end prim_gpu_field_scan = {.plan = plan_scan, .enqueue = enqueue_scan};
