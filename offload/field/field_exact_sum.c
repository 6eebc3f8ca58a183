/* The method of ../exact_sum.c, for a few lines in each team: a line has every few of the table's
 * columns. The rows of a line then become a long sum. Teams that share their lines add those to
 * totals in device memory, and the last of them takes the totals back. */
#include "lib/backend/field_reduce.h"

#include "loader.h"
#include "offload/check.h"

enum { COLUMNS = 32, PIECE_BITS = 16, MOST_LINE_BITS = 3 };

/* A term, shifted to its row, fits in 4 pieces, and a product in 8. */
enum { TERM_ROW_BITS = 8, TERM_PIECES = 4, PRODUCT_ROW_BITS = 16, PRODUCT_PIECES = 8 };
enum { ROWS = 256 + PRODUCT_PIECES - 1 };

/* No cell overflows within this many batches of each thread. */
enum { MOST_BATCHES = (1 << (31 - PIECE_BITS)) / BATCH / (WALK_THREADS / COLUMNS) };

__extension__ typedef __int128 wide_product;
typedef uint32_t table_row[COLUMNS];

/* After the digits come counts of the teams that have seen each kind of term. */
enum { TOTAL_WORDS = PRIM_LONG_DIGITS + PRIM_SEEN_BITS };

typedef struct {
  uint64_t words[TOTAL_WORDS];
  uint32_t finished_teams; /* in the first line of a group */
} line_total;

typedef struct {
  field_walk walk;
  prim_reduction reduction;
  line_total *totals;
} exact_args;

typedef struct {
  _Alignas(16) table_row table[ROWS];
  prim_long_sum sums[1 << MOST_LINE_BITS];
  geometry shape;
  uint32_t ticket;
} exact_storage;

/* The last piece has the sign. */
PRIM_INLINE void add_pieces(uint64_t bits, bool is_last, size_t rows_a_piece, table_row *row) {
  PRIM_UNROLL
  for (size_t piece = 0; piece < TERM_PIECES; piece++) {
    uint16_t value = (uint16_t)(bits >> piece * PIECE_BITS);
    prim_team_add_32(&row[piece * rows_a_piece][prim_thread() % COLUMNS],
                     is_last && piece == TERM_PIECES - 1 ? (uint32_t)(int16_t)value : value);
  }
}

/* Only the exponents tell, so only the upper halves are looked at. */
PRIM_INLINE bool are_finite(const uint64_t *words) {
  uint32_t greatest = 0;
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++)
    greatest = PRIM_GREATER(greatest, (uint32_t)(words[i] >> 32) & INT32_MAX);
  return prim_is_finite_word((uint64_t)greatest << 32);
}

/* These two return what they have seen. */
PRIM_INLINE unsigned add_terms(batch *got, table_row *table) {
  const size_t size = sizeof(double);
  replace_untaken(got->taken, prim_sign_bit(size), got->words);
  uint64_t signs = prim_sign_bit(size);
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++) {
    prim_term term = prim_term_of(got->words[i], size);
    add_pieces((uint64_t)term.significand << term.shift % TERM_ROW_BITS, true,
               PIECE_BITS / TERM_ROW_BITS, &table[term.shift / TERM_ROW_BITS]);
    signs &= got->words[i];
  }
  unsigned seen = got->taken ? prim_seen_in(signs, size) : 0;
  if (!are_finite(got->words)) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      seen |= prim_seen_in(got->words[i], size);
  }
  return seen;
}

PRIM_INLINE unsigned add_products(batch *got, table_row *table) {
  replace_untaken(got->taken, 0, got->words);
  replace_untaken(got->taken, 0, got->factors);
  unsigned seen = PRIM_SEEN_IN_ANY_DOT;
  if (!are_finite(got->words) || !are_finite(got->factors)) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      seen |= prim_seen_in_product(got->words[i], got->factors[i]);
  }
  PRIM_UNROLL
  for (int i = 0; i < BATCH; i++) {
    prim_term x = prim_term_of(got->words[i], sizeof(double));
    prim_term y = prim_term_of(got->factors[i], sizeof(double));
    unsigned position = x.shift + y.shift; /* neither factor has room for the whole shift */
    wide_product product = (wide_product)(int64_t)((uint64_t)x.significand << (position & 7)) *
                           (int64_t)((uint64_t)y.significand << (position & 8));
    table_row *row = &table[position / PRODUCT_ROW_BITS];
    add_pieces((uint64_t)product, false, 1, row);
    add_pieces((uint64_t)(product >> 64), true, 1, row + TERM_PIECES);
  }
  return seen;
}

PRIM_INLINE void add_piece(exact_storage *storage, const field_walk *walk, const post *own,
                           bool has_factors) {
  unsigned threads = threads_a_line(walk), seen = 0;
  PRIM_NO_UNROLL
  for (size_t index = (size_t)own->piece * threads + own->worker; index < own->n_batches;
       index += (size_t)walk->n_pieces * threads) {
    batch got;
    load_batch(walk, &storage->shape, own, index, has_factors, &got);
    seen |= has_factors ? add_products(&got, storage->table) : add_terms(&got, storage->table);
  }
  prim_team_or_32(&storage->sums[own->line % lines_a_team(walk)].seen, seen);
}

/* Each thread starts in a bank of its own. */
PRIM_INLINE void add_rows(exact_storage *storage, const field_walk *walk, bool has_factors) {
  unsigned lines = lines_a_team(walk);
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < ROWS * lines; i += WALK_THREADS) {
    unsigned row = i >> walk->line_bits;
    int64_t total = 0;
    PRIM_UNROLL_BY(4)
    for (unsigned column = i; column < i + COLUMNS; column += lines)
      total += (int32_t)storage->table[row][column % COLUMNS];
    if (!total)
      continue;
    prim_long_sum *sum = &storage->sums[i & (lines - 1)];
    prim_digit_parts term =
        prim_digit_parts_of(total, has_factors ? PRIM_PRODUCTS_ORIGIN + row * PRODUCT_ROW_BITS
                                               : PRIM_TERMS_ORIGIN + row * TERM_ROW_BITS);
    PRIM_UNROLL
    for (unsigned k = 0; k < PRIM_COUNT_OF(term.parts); k++)
      prim_team_add_64(&sum->digits[term.first_digit + k], term.parts[k]);
    prim_team_or_32(&sum->groups,
                    prim_group_of(term.first_digit) | prim_group_of(term.first_digit + 2));
  }
}

PRIM_INLINE void hand_in(const prim_long_sum *sums, unsigned lines, line_total *totals) {
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < lines * TOTAL_WORDS; i += WALK_THREADS) {
    unsigned line = i / TOTAL_WORDS, word = i % TOTAL_WORDS;
    uint64_t value = word < PRIM_LONG_DIGITS ? sums[line].digits[word]
                                             : sums[line].seen >> (word - PRIM_LONG_DIGITS) & 1;
    if (value)
      prim_device_add_64(&totals[line].words[word], value);
  }
}

/* It leaves the totals zeroed. */
PRIM_INLINE void take_back(line_total *totals, unsigned lines, prim_long_sum *sums) {
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < lines * TOTAL_WORDS; i += WALK_THREADS) {
    unsigned line = i / TOTAL_WORDS, word = i % TOTAL_WORDS;
    uint64_t value = prim_device_load_64(&totals[line].words[word]);
    if (word < PRIM_LONG_DIGITS)
      sums[line].digits[word] = value;
    if (!value)
      continue;
    prim_device_store_64(&totals[line].words[word], 0);
    if (word < PRIM_LONG_DIGITS)
      prim_team_or_32(&sums[line].groups, prim_group_of(word));
    else
      prim_team_or_32(&sums[line].seen, 1u << (word - PRIM_LONG_DIGITS));
  }
}

/* The accumulators may be on the host, so all their digits come and go at once. */
PRIM_INLINE void add_to_accumulators(prim_long_sum *sums, unsigned lines, prim_accumulator *given) {
  enum { DIGITS = PRIM_ACCUMULATOR_DIGITS };
  unsigned thread = prim_thread();
  PRIM_NO_UNROLL
  for (unsigned i = thread; i < lines * DIGITS; i += WALK_THREADS)
    sums[i / DIGITS].digits[PRIM_DIGITS_BELOW + i % DIGITS] += given[i / DIGITS].digits[i % DIGITS];
  if (thread < lines)
    given[thread].seen |= sums[thread].seen;
  prim_team_barrier();
  if (thread < lines)
    prim_carry_times((prim_digits){sums[thread].digits + PRIM_DIGITS_BELOW, DIGITS, 0}, 1);
  prim_team_barrier();
  PRIM_NO_UNROLL
  for (unsigned i = thread; i < lines * DIGITS; i += WALK_THREADS)
    given[i / DIGITS].digits[i % DIGITS] = sums[i / DIGITS].digits[PRIM_DIGITS_BELOW + i % DIGITS];
}

PRIM_INLINE void deliver(const prim_reduction *reduction, prim_long_sum *sums, size_t first,
                         unsigned lines) {
  size_t size = reduction->fold.out_size;
  if (reduction->stays_partial) {
    prim_bits_64 *out = (prim_bits_64 *)((prim_long_sum *)reduction->out + first);
    PRIM_NO_UNROLL
    for (unsigned i = prim_thread(); i < lines * sizeof *sums / sizeof *out; i += WALK_THREADS)
      out[i] = ((const prim_bits_64 *)sums)[i];
  } else if (reduction->goal == PRIM_FOR_ACCUMULATOR) {
    add_to_accumulators(sums, lines, (prim_accumulator *)reduction->out + first);
  } else if (prim_thread() < lines) {
    prim_set_bits(reduction->out, size, first + prim_thread(),
                  prim_round_long_sum(&sums[prim_thread()], size));
  }
}

PRIM_INLINE void clear(exact_storage *storage, unsigned lines) {
  size_t bytes = sizeof storage->table + (lines + 1) / 2 * 2 * sizeof *storage->sums;
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < bytes / sizeof(prim_bits_128); i += WALK_THREADS)
    ((prim_bits_128 *)storage)[i] = (prim_bits_128){0};
}

PRIM_INLINE void add_exactly(exact_storage *storage, const exact_args *args, size_t team,
                             bool has_factors) {
  prim_assume_team_size(WALK_THREADS);
  const field_walk *walk = &args->walk;
  open_geometry(walk, &storage->shape);
  clear(storage, lines_a_team(walk));
  prim_team_barrier();
  post own = post_of(walk, &storage->shape, team);
  add_piece(storage, walk, &own, has_factors);
  prim_team_barrier();
  add_rows(storage, walk, has_factors);
  prim_team_barrier();
  size_t first = own.group << walk->line_bits;
  unsigned lines = (unsigned)PRIM_LESSER(walk->n_lines - first, lines_a_team(walk));
  if (walk->n_pieces > 1) {
    line_total *totals = args->totals + first;
    hand_in(storage->sums, lines, totals);
    if (!prim_is_last_team(&totals->finished_teams, walk->n_pieces, &storage->ticket))
      return;
    take_back(totals, lines, storage->sums);
    prim_team_barrier();
  }
  deliver(&args->reduction, storage->sums, first, lines);
}

typedef exact_args exact_terms_args, exact_products_args;
typedef exact_storage exact_terms_storage, exact_products_storage;

PRIM_INLINE void exact_terms(exact_storage *storage, exact_args args, size_t team) {
  add_exactly(storage, &args, team, false);
}

PRIM_INLINE void exact_products(exact_storage *storage, exact_args args, size_t team) {
  add_exactly(storage, &args, team, true);
}

#define PRIM_KERNEL exact_terms
#include <prim/arch/kernel.h>

#define PRIM_KERNEL exact_products
#define PRIM_KERNEL_REGISTERS MORE_REGISTERS
#include <prim/arch/kernel.h>

/* Zeroes totals that are in scratch, and checks the accumulators that the host could not. */
typedef uint32_t prepare_sums_storage;
typedef struct {
  uint64_t *totals;
  const prim_accumulator *sums;
  size_t total_words, n_sums, teams;
  prim_suspect suspect;
} prepare_sums_args;

PRIM_INLINE void prepare_sums(uint32_t *ticket, prepare_sums_args args, size_t team) {
  enum { DIGITS = PRIM_ACCUMULATOR_DIGITS };
  size_t first = team * WALK_THREADS + prim_thread(), step = args.teams * WALK_THREADS;
  PRIM_NO_UNROLL
  for (size_t i = first; i < args.total_words; i += step)
    args.totals[i] = 0;
  if (args.n_sums == 0)
    return;
  PRIM_NO_UNROLL
  for (size_t i = first; i < args.n_sums * DIGITS; i += step)
    if (!prim_is_digit_of_sum(args.sums[i / DIGITS].seen, args.sums[i / DIGITS].digits[i % DIGITS]))
      report_bad(args.suspect, 0);
  prim_gpu_block *block = args.suspect.block;
  if (prim_is_last_team(&block->teams_done, args.teams, ticket) && prim_thread() == 0 &&
      prim_device_load_64(&block->first_bad)) {
    prim_device_store_64(&block->first_bad, 0);
    prim_halt_kernels((prim_verdict){.culprit = args.suspect});
  }
}

#define PRIM_KERNEL prepare_sums
#include <prim/arch/kernel.h>

/* A line's columns are those of its threads only if the lines lie across the team. */
static field_walk walk_for(const prim_context *ctx, const prim_field *field) {
  enum { LONG_LINE = 8 * WALK_THREADS };
  field_walk walk = walk_through(field, false);
  size_t resident = resident_teams(ctx, field->source.factor ? MORE_REGISTERS : USUAL_REGISTERS);
  bool is_shared = walk.lies_across || (walk.n_batches < LONG_LINE && walk.n_lines > resident);
  while (is_shared && walk.line_bits < MOST_LINE_BITS && lines_a_team(&walk) < walk.n_lines)
    walk.line_bits++;
  walk.lies_across = true;
  choose_pieces(resident, &walk);
  size_t least = PRIM_DIVIDE_UP(walk.n_batches, (size_t)threads_a_line(&walk) * MOST_BATCHES);
  if (least > walk.n_pieces) /* in whole waves of teams */
    walk.n_pieces *= (uint32_t)PRIM_DIVIDE_UP(least, walk.n_pieces);
  return walk;
}

static void plan_sums(const prim_context *ctx, const void *work, prim_plan *plan) {
  field_walk walk = walk_for(ctx, &((const prim_field_reduce_job *)work)->field);
  if (walk.n_pieces > 1 && walk.n_lines > PRIM_COUNTER_BYTES / sizeof(line_total))
    prim_want_piece(plan, 0, walk.n_lines, sizeof(line_total));
}

static prim_status prepare(prim_context *ctx, const prim_field_reduce_job *job, void *totals) {
  size_t lines = job->field.n_lines,
         teams = PRIM_LESSER(PRIM_DIVIDE_UP(lines, 4), resident_teams(ctx, USUAL_REGISTERS));
  prepare_sums_args args = {totals,
                            job->reduction.out,
                            totals ? lines * sizeof(line_total) / sizeof(uint64_t) : 0,
                            job->name_of_sums ? lines : 0,
                            teams,
                            prim_suspect_for(ctx, job->name_of_sums)};
  return prepare_sums_launch(ctx, teams, WALK_THREADS, args);
}

static prim_status enqueue_sums(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_field_reduce_job *job = work;
  void *scratch = plan->pieces[0];
  exact_args args = {walk_for(ctx, &job->field), job->reduction,
                     scratch ? scratch : prim_counters_of(ctx)};
  PRIM_TRY(begin_walk(ctx, &job->field, &args.walk));
  if (scratch || job->name_of_sums)
    PRIM_TRY(prepare(ctx, job, scratch));
  size_t teams = groups_of(&args.walk) * args.walk.n_pieces;
  return job->field.source.factor ? exact_products_launch(ctx, teams, WALK_THREADS, args)
                                  : exact_terms_launch(ctx, teams, WALK_THREADS, args);
}

const prim_back_end prim_gpu_field_exact_sum = {.plan = plan_sums, .enqueue = enqueue_sums};
