/* Each thread keeps a partial result, and those of a line are merged in a tree. If teams share
 * their lines, the last of them to finish merges the pieces' results in the same way. */
#include "lib/backend/field_reduce.h"

#include <prim/detail/device/last_team.h>

#include "plain_dot.h"
#include "terms.h"

typedef struct {
  field_walk walk;
  prim_reduction reduction;
  char *partials; /* of each line, for one piece after another */
} reduce_args;

#define STORAGE_FOR(partial)                                                                       \
  struct {                                                                                         \
    geometry shape;                                                                                \
    uint32_t ticket;                                                                               \
    exchange_row rows[sizeof(partial) / sizeof(uint64_t)];                                         \
  }

PRIM_INLINE uint64_t join_batch(unsigned op, uint64_t *terms) {
  PRIM_UNROLL
  for (int half = BATCH / 2; half > 0; half /= 2) {
    PRIM_UNROLL
    for (int i = 0; i < half; i++)
      terms[i] = prim_join_terms(op, terms[i], terms[i + half]);
  }
  return terms[0];
}

PRIM_INLINE void fold_batch(const prim_reduction *reduction, batch *got, uint64_t *total) {
  if (reduction->goal != PRIM_FOR_FOLD) {
    unsigned nonzero = nonzero_among(got->words);
    *total += (unsigned)__builtin_popcount(got->taken &
                                           (reduction->goal == PRIM_FOR_ALL ? ~nonzero : nonzero));
    return;
  }
  make_terms(&reduction->fold, got);
  WITH_CONSTANT_OP(reduction->fold.op, op,
                   *total = prim_join_terms(op, *total, join_batch(op, got->words)))
}

PRIM_INLINE void add_products_by(unsigned times, unsigned plus, batch *got, uint64_t *total) {
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    got->words[i] = prim_join_terms(times, got->words[i], got->factors[i]);
  replace_untaken(got->taken, 0, got->words);
  *total = prim_join_terms(plus, *total, join_batch(plus, got->words));
}

PRIM_INLINE void add_products(const prim_source *source, batch *got, uint64_t *total) {
  if (source->is_floating)
    add_products_by(PRIM_REAL_PRODUCT, PRIM_REAL_SUM, got, total);
  else
    add_products_by(PRIM_WORD_PRODUCT, PRIM_WORD_SUM, got, total);
}

PRIM_INLINE void search_batch(const prim_word_fold *fold, const geometry *shape, const batch *got,
                              prim_candidate *best) {
  int64_t least = INT64_MAX;
  int first = BATCH;
  PRIM_UNROLL
  for (int i = BATCH - 1; i >= 0; i--) {
    int64_t rank = prim_rank_of_word(fold, got->words[i]);
    if (got->taken >> i & 1 && rank <= least)
      least = rank, first = i;
  }
  uint64_t index = (uint64_t)(got->partner + first * shape->steps.of[PRIM_PARTNERS]);
  if (first < BATCH)
    prim_merge_candidates((prim_candidate){least, index}, best);
}

PRIM_INLINE double sum_of_squares(const uint64_t *words, double scale) {
  double sum = 0;
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++) {
    double x = prim_double_in(words[i]) * scale;
    sum = __builtin_fma(x, x, sum);
  }
  return sum;
}

PRIM_INLINE void square_batch(batch *got, prim_squares *squares) {
  replace_untaken(got->taken, 0, got->words);
  double sum = sum_of_squares(got->words, 1), scale = prim_scale_for(sum);
  prim_add_squares(scale, scale == 1 ? sum : sum_of_squares(got->words, scale), squares);
}

/* One thread's summary. Its centre moves to the mean each time that the count has doubled, which
 * keeps it within the items' spread. */
typedef struct {
  double min, max, sum, centre, distances, squares;
  uint32_t count, nans, count_at_centre;
} tally;

/* Any centre is right, so a float's quotient will do. */
PRIM_INLINE void move_centre(tally *own) {
  double count = own->count,
         centre = own->centre + own->distances * (double)(1 / (float)own->count);
  double step = centre - own->centre, distances = own->distances - count * step;
  own->squares -= step * (own->distances + distances);
  own->distances = distances;
  own->centre = centre;
  own->count_at_centre = own->count;
}

/* `numbers` has a bit for each item that counts. The others are zeros in `sum`. */
PRIM_INLINE void add_to_tally(const uint64_t *words, unsigned numbers, double sum, tally *own) {
  own->count += (unsigned)__builtin_popcount(numbers);
  own->sum += sum;
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    if (numbers >> i & 1) {
      double x = prim_double_in(words[i]), distance = x - own->centre;
      own->min = PRIM_LESSER(x, own->min);
      own->max = PRIM_GREATER(own->max, x);
      own->distances += distance;
      own->squares = __builtin_fma(distance, distance, own->squares);
    }
}

PRIM_INLINE double sum_of(const uint64_t *words) {
  uint64_t terms[BATCH];
  __builtin_memcpy(terms, words, sizeof terms);
  return prim_double_in(join_batch(PRIM_REAL_SUM, terms));
}

PRIM_INLINE void summarize_batch(const prim_source *source, batch *got, tally *own) {
  if (!source->is_floating) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      got->words[i] = prim_word_of_double(prim_real_of_word(source, got->words[i]));
  }
  unsigned numbers = got->taken;
  replace_untaken(numbers, 0, got->words);
  double sum = sum_of(got->words);
  if (sum != sum) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      numbers &= __builtin_isnan(prim_double_in(got->words[i])) ? ~(1u << i) : ~0u;
    own->nans += (unsigned)__builtin_popcount(got->taken & ~numbers);
    replace_untaken(numbers, 0, got->words);
    sum = sum_of(got->words);
  }
  if (!numbers)
    return;
  if (own->count == 0) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      own->centre = numbers >> i & 1 ? prim_double_in(got->words[i]) : own->centre;
  }
  if (numbers == WHOLE_BATCH)
    add_to_tally(got->words, WHOLE_BATCH, sum, own);
  else
    add_to_tally(got->words, numbers, sum, own);
  if (own->count / 2 >= own->count_at_centre)
    move_centre(own);
}

PRIM_INLINE prim_moments moments_of(const tally *own) {
  prim_moments moments = {own->count, own->min, own->max, own->sum, .nans = own->nans};
  if (own->count > 0)
    prim_set_spread(&moments, own->centre, own->distances, own->squares);
  return moments;
}

PRIM_INLINE void take_piece(const reduce_args *args, const geometry *shape, const post *own,
                            prim_goal method, bool has_factors, prim_partial *partial) {
  const field_walk *walk = &args->walk;
  unsigned threads = threads_a_line(walk);
  tally counted = {.min = __builtin_inf(), .max = -__builtin_inf()};
  PRIM_NO_UNROLL
  for (size_t index = own->piece * threads + own->worker; index < own->n_batches;
       index += walk->n_pieces * threads) {
    batch got;
    load_batch(walk, shape, own, index, has_factors, &got);
    if (has_factors)
      add_products(&walk->source, &got, &partial->total);
    else if (method == PRIM_FOR_FOLD)
      fold_batch(&args->reduction, &got, &partial->total);
    else if (method == PRIM_FOR_INDEX)
      search_batch(&args->reduction.fold, shape, &got, &partial->best);
    else if (method == PRIM_FOR_NORM)
      square_batch(&got, &partial->squares);
    else
      summarize_batch(&walk->source, &got, &counted);
  }
  if (method == PRIM_FOR_SUMMARY)
    partial->moments = moments_of(&counted);
}

/* Each line's first thread gets the result. Whole warps drop out first, and then only keep the
 * barriers. */
PRIM_INLINE void merge_threads(const reduce_args *args, exchange_row *rows, prim_goal method,
                               prim_partial *partial) {
  unsigned first = first_worker_bit(&args->walk);
  bool is_out = false;
  PRIM_NO_UNROLL
  for (unsigned bit = first + WALK_BITS - args->walk.line_bits; bit-- > first;) {
    if (is_out && 1u << bit < PRIM_LANES)
      return;
    is_out |= prim_thread() & 1u << bit & ~(PRIM_LANES - 1);
    prim_partial other = {.words = {0}};
    prim_copy_partial(method, partial, &other);
    fetch_words(rows, prim_thread() ^ 1u << bit, bit, prim_partial_size(method) / sizeof(uint64_t),
                other.words);
    if (!is_out)
      prim_merge_partial(method, &args->reduction.fold, &other, partial);
  }
}

PRIM_INLINE void *partial_of(const reduce_args *args, prim_goal method, size_t line, size_t piece) {
  return args->partials + (piece * args->walk.n_lines + line) * prim_partial_size(method);
}

PRIM_INLINE void take_pieces(const reduce_args *args, const post *own, prim_goal method,
                             prim_partial *partial) {
  prim_open_partial(method, &args->reduction.fold, partial);
  PRIM_NO_UNROLL
  for (unsigned piece = own->worker; own->n_batches && piece < args->walk.n_pieces;
       piece += threads_a_line(&args->walk)) {
    prim_partial other = {.words = {0}};
    prim_copy_partial(method, partial_of(args, method, own->line, piece), &other);
    prim_merge_partial(method, &args->reduction.fold, &other, partial);
  }
}

PRIM_INLINE void reduce_lines(geometry *shape, uint32_t *ticket, exchange_row *rows,
                              const reduce_args *args, size_t team, prim_goal method,
                              bool has_factors) {
  prim_assume_team_size(WALK_THREADS);
  const field_walk *walk = &args->walk;
  open_geometry(walk, shape);
  prim_team_barrier();
  post own = post_of(walk, shape, team);
  bool speaks = own.worker == 0 && own.line < walk->n_lines;
  prim_partial partial = {.words = {0}};
  prim_open_partial(method, &args->reduction.fold, &partial);
  take_piece(args, shape, &own, method, has_factors, &partial);
  merge_threads(args, rows, method, &partial);
  if (walk->n_pieces > 1) {
    if (speaks)
      prim_copy_partial(method, &partial, partial_of(args, method, own.line, own.piece));
    if (!prim_is_last_team((uint32_t *)(void *)walk->block->counters + own.group, walk->n_pieces,
                           ticket))
      return;
    take_pieces(args, &own, method, &partial);
    merge_threads(args, rows, method, &partial);
  }
  if (speaks)
    prim_deliver_partial(method, &args->reduction, shape->axes, walk->n_inner, own.line, &partial);
}

#define DEFINE_KERNEL(name, partial, method, has_factors)                                          \
  typedef reduce_args name##_args;                                                                 \
  typedef STORAGE_FOR(partial) name##_storage;                                                     \
  PRIM_INLINE void name(name##_storage *storage, reduce_args args, size_t team) {                  \
    reduce_lines(&storage->shape, &storage->ticket, storage->rows, &args, team, method,            \
                 has_factors);                                                                     \
  }

DEFINE_KERNEL(fold_lines, uint64_t, PRIM_FOR_FOLD, false)
#define PRIM_KERNEL fold_lines
#include <prim/arch/kernel.h>

DEFINE_KERNEL(multiply_lines, uint64_t, PRIM_FOR_FOLD, true)
#define PRIM_KERNEL multiply_lines
#define PRIM_KERNEL_REGISTERS MORE_REGISTERS
#include <prim/arch/kernel.h>

DEFINE_KERNEL(search_lines, prim_candidate, PRIM_FOR_INDEX, false)
#define PRIM_KERNEL search_lines
#include <prim/arch/kernel.h>

DEFINE_KERNEL(square_lines, prim_squares, PRIM_FOR_NORM, false)
#define PRIM_KERNEL square_lines
#include <prim/arch/kernel.h>

DEFINE_KERNEL(summarize_lines, prim_moments, PRIM_FOR_SUMMARY, false)
#define PRIM_KERNEL summarize_lines
#define PRIM_KERNEL_REGISTERS MORE_REGISTERS
#include <prim/arch/kernel.h>

static field_walk walk_for(const prim_context *ctx, const prim_field_reduce_job *job) {
  field_walk walk = walk_through(&job->field, false);
  bool has_more = job->field.source.factor || job->reduction.goal == PRIM_FOR_SUMMARY;
  size_t resident = resident_teams(ctx, has_more ? MORE_REGISTERS : USUAL_REGISTERS);
  choose_lines_a_team(resident, &walk);
  choose_pieces(resident, &walk);
  return walk;
}

/* Few enough partial results go in the notes. */
static void plan_reduce(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_field_reduce_job *job = work;
  field_walk walk = walk_for(ctx, job);
  size_t n = walk.n_pieces * walk.n_lines,
         size = prim_partial_size(prim_method_of(job->reduction.goal));
  if (walk.n_pieces > 1 && n * size > sizeof notes_of(NULL)->rest)
    prim_want_piece(plan, 0, n, size);
}

static prim_status enqueue_reduce(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_field_reduce_job *job = work;
  if (prim_is_plain_dot(&job->field))
    return prim_gpu_plain_dot(ctx, job);
  reduce_args args = {walk_for(ctx, job), job->reduction, plan->pieces[0]};
  PRIM_TRY(begin_walk(ctx, &job->field, &args.walk));
  if (!args.partials)
    args.partials = (char *)notes_of(args.walk.block)->rest;
  size_t teams = groups_of(&args.walk) * args.walk.n_pieces;
  switch (prim_method_of(job->reduction.goal)) {
  case PRIM_FOR_INDEX: return search_lines_launch(ctx, teams, WALK_THREADS, args);
  case PRIM_FOR_NORM: return square_lines_launch(ctx, teams, WALK_THREADS, args);
  case PRIM_FOR_SUMMARY: return summarize_lines_launch(ctx, teams, WALK_THREADS, args);
  default:
    return job->field.source.factor ? multiply_lines_launch(ctx, teams, WALK_THREADS, args)
                                    : fold_lines_launch(ctx, teams, WALK_THREADS, args);
  }
}

const prim_back_end prim_gpu_field_reduce = {.plan = plan_reduce, .enqueue = enqueue_reduce};
