/* A term is cut into pieces of 16 bits, and each piece is added to the row of a table in team
 * memory that has its weight. Neighbouring threads have columns of their own, so their atomics
 * never meet in a bank, and the time does not depend on the numbers. A team adds its rows' totals
 * to the context's counters, and the last team makes accumulators of those. */
#include "lib/backend/rounding.h"
#include "lib/backend/verdict.h"

#include <prim/detail/device/last_team.h>
#include <prim/device/tuning.h>

enum { THREADS = 512, BYTES_A_THREAD = 64 };

/* Rows lie 8 bits apart, so that a shifted significand fits in as many bits as its number. */
enum { COLUMNS = 32, ROW_BITS = 8, PIECE_BITS = 16, ROWS_A_PIECE = PIECE_BITS / ROW_BITS };

/* No cell overflows within this many terms, since each puts one piece at most into it. */
#define MOST_TERMS_A_TEAM ((size_t)COLUMNS << (31 - PIECE_BITS))

/* The first rows count the threads that have seen each kind of term. */
#define PIECES_OF(size) (8 * (size) / PIECE_BITS)
#define ROWS_OF(size)                                                                              \
  (PRIM_SEEN_BITS + ((size) == sizeof(float) ? 256u : 2048u) / ROW_BITS +                          \
   (PIECES_OF(size) - 1) * ROWS_A_PIECE)

typedef uint32_t table_row[COLUMNS];

typedef struct {
  uint32_t finished_teams;
  uint64_t totals[2 * ROWS_OF(sizeof(double))]; /* of each row, for each part */
} exact_counters;
_Static_assert(sizeof(exact_counters) <= PRIM_COUNTER_BYTES, "the counters must hold the totals");

typedef struct {
  prim_exact_sum_job job;
  size_t teams;
  exact_counters *counters;
  prim_suspect suspect;
} exact_args;

/* Of a thread's terms: whether there are any, and their greatest leading words, read with a sign
 * and without. Between them, those two have every kind that matters. */
typedef struct {
  bool has_terms;
  int32_t greatest_signed;
  uint32_t greatest_unsigned;
} extremes;

PRIM_INLINE void note_term(uint64_t bits, size_t size, extremes *noted) {
  uint32_t word = size == sizeof(float) ? (uint32_t)bits
                                        : (uint32_t)(bits >> 32) | PRIM_LESSER((uint32_t)bits, 1);
  noted->greatest_signed = PRIM_GREATER(noted->greatest_signed, (int32_t)word);
  noted->greatest_unsigned = PRIM_GREATER(noted->greatest_unsigned, word);
}

PRIM_INLINE void count_kinds(extremes noted, size_t size, table_row *table) {
  unsigned shift = 8 * (unsigned)size - 32;
  unsigned seen = prim_seen_in((uint64_t)(uint32_t)noted.greatest_signed << shift, size) |
                  prim_seen_in((uint64_t)noted.greatest_unsigned << shift, size);
  for (unsigned kind = 0; noted.has_terms && kind < PRIM_SEEN_BITS; kind++)
    if (seen >> kind & 1)
      prim_team_add_32(&table[kind][prim_thread() % COLUMNS], 1);
}

PRIM_INLINE void add_term(uint64_t bits, size_t size, table_row *table) {
  prim_term term = prim_term_of(bits, size);
  uint64_t shifted = (uint64_t)term.significand << term.shift % ROW_BITS;
  table_row *row = &table[PRIM_SEEN_BITS + term.shift / ROW_BITS];
  PRIM_UNROLL
  for (size_t piece = 0; piece < PIECES_OF(size); piece++) {
    uint16_t value = (uint16_t)(shifted >> piece * PIECE_BITS);
    prim_team_add_32(&row[piece * ROWS_A_PIECE][prim_thread() % COLUMNS],
                     piece == PIECES_OF(size) - 1 ? (uint32_t)(int16_t)value : value);
  }
}

PRIM_INLINE void add_run(const uint64_t *terms, int run, size_t size, extremes *noted,
                         table_row *table) {
  PRIM_UNROLL
  for (int i = 0; i < run; i++) {
    note_term(terms[i], size, noted);
    add_term(terms[i], size, table);
  }
}

/* A thread's items lie THREADS apart, from `first`. Those from `left` on are read as 0. */
PRIM_INLINE void load_run(const void *data, size_t size, size_t first, int left, int run,
                          uint64_t *items) {
  const char *own = (const char *)data + first * size;
  PRIM_UNROLL
  for (int i = 0; i < run; i++)
    items[i] = i * THREADS < left ? prim_bits_at(own, size, (size_t)i * THREADS) : 0;
}

/* Under a mask, and at the array's end, runs are short enough to hold their flags too. */
enum { SHORT_RUN = BYTES_A_THREAD / sizeof(double) };

/* A bit for each item of the run. */
PRIM_INLINE uint32_t load_flags(const void *mask, size_t size, size_t first, int left) {
  uint64_t flags[SHORT_RUN];
  load_run(mask, size, first, left, SHORT_RUN, flags);
  uint32_t chosen = 0;
  PRIM_UNROLL
  for (int i = 0; i < SHORT_RUN; i++)
    chosen |= (uint32_t)(flags[i] != 0) << i;
  return chosen;
}

PRIM_INLINE uint32_t chosen_in_run(prim_flags mask, size_t first, int left) {
  switch (mask.size) {
  case 0: return (1u << PRIM_DIVIDE_UP(left, THREADS)) - 1;
  case 1: return load_flags(mask.data, 1, first, left);
  case 2: return load_flags(mask.data, 2, first, left);
  case 4: return load_flags(mask.data, 4, first, left);
  default: return load_flags(mask.data, 8, first, left);
  }
}

/* In the place of the other items stands -0.0, which changes no sum. */
PRIM_INLINE void add_chosen(prim_exact_sum_job job, size_t size, size_t first, extremes *noted,
                            table_row *table) {
  int left = (int)PRIM_LESSER(job.n - first, (size_t)SHORT_RUN * THREADS);
  uint64_t terms[SHORT_RUN];
  load_run(job.in, size, first, left, SHORT_RUN, terms);
  uint32_t chosen = chosen_in_run(job.mask, first, left);
  PRIM_UNROLL
  for (int i = 0; i < SHORT_RUN; i++)
    terms[i] = chosen >> i & 1 ? terms[i] : prim_sign_bit(size);
  noted->has_terms |= chosen != 0;
  add_run(terms, SHORT_RUN, size, noted, table);
}

PRIM_INLINE void add_share(exact_args args, size_t size, size_t team, table_row *table) {
  const int run = (int)(BYTES_A_THREAD / size);
  size_t tile = (size_t)run * THREADS, step = args.teams * tile, n = args.job.n;
  size_t first = team * tile + prim_thread();
  extremes noted = {false, INT32_MIN, (uint32_t)INT32_MIN};
  for (; !args.job.mask.size && first + tile - THREADS < n; first += step) {
    uint64_t terms[BYTES_A_THREAD / sizeof(float)];
    load_run(args.job.in, size, first, run * THREADS, run, terms);
    add_run(terms, run, size, &noted, table);
    noted.has_terms = true;
  }
  for (; first < n; first += step) {
    PRIM_NO_UNROLL
    for (size_t at = first; at < PRIM_LESSER(first + tile, n); at += (size_t)SHORT_RUN * THREADS)
      add_chosen(args.job, size, at, &noted, table);
  }
  count_kinds(noted, size, table);
}

/* With two parts, the even columns have the real one. Each thread starts in a bank of its own. */
PRIM_INLINE void hand_in(table_row *table, unsigned rows, unsigned parts, uint64_t *totals) {
  for (unsigned i = prim_thread(); i < rows * parts; i += THREADS) {
    int64_t total = 0;
    PRIM_UNROLL_BY(4)
    for (unsigned column = i; column < i + COLUMNS; column += parts)
      total += (int32_t)table[parts == 2 ? i / 2 : i][column % COLUMNS];
    if (total)
      prim_device_add_64(&totals[i], (uint64_t)total);
  }
}

/* The last team's. */
typedef struct {
  prim_accumulator sums[2];
  uint32_t seen[2], is_bad[2], ticket;
} sum_storage;

PRIM_INLINE prim_accumulator *given_sum(exact_args args, unsigned part) {
  return part ? args.job.sums[1] : args.job.sums[0];
}

/* In these two, a thread has one digit of one part. */
PRIM_INLINE void open_sums(sum_storage *storage, exact_args args, unsigned part, unsigned digit) {
  const prim_accumulator *given = given_sum(args, part);
  uint64_t seen = given ? given->seen : 0, value = given ? given->digits[digit] : 0;
  storage->sums[part].digits[digit] = value;
  if (digit == 0)
    storage->seen[part] = (uint32_t)seen;
  if (!prim_is_digit_of_sum(seen, value))
    prim_team_or_32(&storage->is_bad[part], true);
}

PRIM_INLINE void close_sums(const sum_storage *storage, exact_args args, unsigned part,
                            unsigned digit) {
  given_sum(args, part)->digits[digit] = storage->sums[part].digits[digit];
  if (digit == 0)
    given_sum(args, part)->seen = storage->seen[part];
}

PRIM_INLINE void add_rows(sum_storage *storage, exact_args args, size_t size) {
  for (unsigned i = prim_thread(); i < ROWS_OF(size) * args.job.parts; i += THREADS) {
    uint64_t total = prim_device_load_64(&args.counters->totals[i]);
    unsigned row = args.job.parts == 2 ? i / 2 : i, part = i - row * args.job.parts;
    if (!total)
      continue;
    prim_device_store_64(&args.counters->totals[i], 0);
    if (row < PRIM_SEEN_BITS) {
      prim_team_or_32(&storage->seen[part], 1u << row);
      continue;
    }
    prim_digit_parts term = prim_digit_parts_of(
        (int64_t)total, prim_least_position(size) + (row - PRIM_SEEN_BITS) * ROW_BITS);
    PRIM_UNROLL
    for (unsigned k = 0; k < PRIM_COUNT_OF(term.parts); k++)
      prim_team_add_64(&storage->sums[part].digits[term.first_digit + k], term.parts[k]);
  }
}

PRIM_INLINE void settle_sum(sum_storage *storage, exact_args args, unsigned part) {
  prim_accumulator *sum = &storage->sums[part];
  size_t size = args.job.rounded_size;
  sum->seen = storage->seen[part];
  prim_carry(sum);
  if (args.job.rounded)
    prim_set_bits(args.job.rounded, size, part, prim_round_to_bits(sum, size));
}

PRIM_INLINE void finish_sums(sum_storage *storage, exact_args args, size_t size) {
  unsigned part = prim_thread() / PRIM_ACCUMULATOR_DIGITS,
           digit = prim_thread() % PRIM_ACCUMULATOR_DIGITS;
  if (part < args.job.parts)
    open_sums(storage, args, part, digit);
  prim_team_barrier();
  add_rows(storage, args, size);
  prim_team_barrier();
  if (storage->is_bad[0] || storage->is_bad[1]) {
    args.suspect.argument = storage->is_bad[0] ? args.job.names[0] : args.job.names[1];
    if (prim_thread() == 0)
      prim_halt_kernels((prim_verdict){.culprit = args.suspect});
    return;
  }
  if (part < args.job.parts && digit == 0)
    settle_sum(storage, args, part);
  prim_team_barrier();
  if (part < args.job.parts && !args.job.rounded)
    close_sums(storage, args, part, digit);
}

PRIM_INLINE void add_exactly(table_row *table, sum_storage *sums, exact_args args, size_t size,
                             size_t team) {
  prim_assume_team_size(THREADS);
  unsigned rows = (unsigned)ROWS_OF(size);
  for (unsigned row = prim_thread() / COLUMNS; row < rows; row += THREADS / COLUMNS)
    table[row][prim_thread() % COLUMNS] = 0;
  if (prim_thread() < 2)
    sums->is_bad[prim_thread()] = false;
  prim_team_barrier();
  add_share(args, size, team, table);
  prim_team_barrier();
  hand_in(table, rows, args.job.parts, args.counters->totals);
  if (prim_is_last_team(&args.counters->finished_teams, args.teams, &sums->ticket))
    finish_sums(sums, args, size);
}

typedef exact_args exact_floats_args, exact_doubles_args;

typedef struct {
  table_row table[ROWS_OF(sizeof(float))];
  sum_storage sums;
} exact_floats_storage;

typedef struct {
  table_row table[ROWS_OF(sizeof(double))];
  sum_storage sums;
} exact_doubles_storage;

PRIM_INLINE void exact_floats(exact_floats_storage *storage, exact_args args, size_t team) {
  add_exactly(storage->table, &storage->sums, args, sizeof(float), team);
}

PRIM_INLINE void exact_doubles(exact_doubles_storage *storage, exact_args args, size_t team) {
  add_exactly(storage->table, &storage->sums, args, sizeof(double), team);
}

#define PRIM_KERNEL exact_floats
#include <prim/arch/kernel.h>

#define PRIM_KERNEL exact_doubles
#include <prim/arch/kernel.h>

static prim_status enqueue_sum(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_exact_sum_job *job = work;
  size_t tiles = PRIM_DIVIDE_UP(job->n * job->size, (size_t)THREADS * BYTES_A_THREAD);
  unsigned architecture = prim_architecture_of(ctx);
  size_t resident =
      (size_t)PRIM_TUNED(architecture, exact_teams) * PRIM_TUNED(architecture, processors);
  size_t teams =
      PRIM_GREATER(PRIM_LESSER(tiles, resident), PRIM_DIVIDE_UP(job->n, MOST_TERMS_A_TEAM));
  exact_args args = {*job, teams, prim_counters_of(ctx), prim_suspect_for(ctx, NULL)};
  return job->size == sizeof(float) ? exact_floats_launch(ctx, teams, THREADS, args)
                                    : exact_doubles_launch(ctx, teams, THREADS, args);
}

const prim_back_end prim_gpu_exact_sum = {.enqueue = enqueue_sum};
