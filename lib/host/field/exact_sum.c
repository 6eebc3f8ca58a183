/* A reading goes through the vector kernels if its magnitudes allow, and term by term if not. The
 * product of two floats is exact as a double, and that of two doubles as two. */
#include "lib/backend/field_reduce.h"

#include "pieces.h"

/* Fewer do not pay for an accumulator of their own. */
enum { FEW_TERMS = 32 };

__extension__ typedef __int128 wide_product;

static void deposit(int64_t value, unsigned position, prim_long_sum *sum) {
  prim_digit_parts term = prim_digit_parts_of(value, position);
  for (unsigned i = 0; i < PRIM_COUNT_OF(term.parts); i++)
    sum->digits[term.first_digit + i] += term.parts[i];
  sum->groups |= value ? prim_group_of(term.first_digit) | prim_group_of(term.first_digit + 2) : 0;
}

static size_t add_in_vectors(const prim_kernels *kernels, const prim_bits_64 *words, size_t n,
                             prim_long_sum *sum) {
  prim_accumulator own = {0};
  size_t done = kernels->add_exactly(words, n, 1, &own);
  sum->seen |= (uint32_t)own.seen;
  for (unsigned i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    if (own.digits[i]) {
      sum->digits[PRIM_DIGITS_BELOW + i] += own.digits[i];
      sum->groups |= prim_group_of(PRIM_DIGITS_BELOW + i);
    }
  return done;
}

static void add_terms(const prim_kernels *kernels, const prim_bits_64 *words, size_t n,
                      prim_long_sum *sum) {
  for (size_t i = n < FEW_TERMS ? 0 : add_in_vectors(kernels, words, n, sum); i < n; i++) {
    prim_term term = prim_term_of(words[i], sizeof *words);
    deposit(term.significand, PRIM_TERMS_ORIGIN + term.shift, sum);
    sum->seen |= prim_seen_in(words[i], sizeof *words);
  }
}

static void add_product(uint64_t x, uint64_t y, prim_long_sum *sum) {
  enum { LOW_BITS = 53 };
  prim_term a = prim_term_of(x, sizeof x), b = prim_term_of(y, sizeof y);
  wide_product product = (wide_product)a.significand * b.significand;
  unsigned position = PRIM_PRODUCTS_ORIGIN + a.shift + b.shift;
  deposit((int64_t)(product & (((int64_t)1 << LOW_BITS) - 1)), position, sum);
  deposit((int64_t)(product >> LOW_BITS), position + LOW_BITS, sum);
  sum->seen |= prim_seen_in_product(x, y);
}

static void add_products(const prim_reader *reader, prim_long_sum *sum) {
  prim_reading_room x_room, y_room, highs, lows;
  const prim_kernels *kernels = reader->kernels;
  const prim_bits_64 *x = prim_words_or(reader, reader->words, 0, &x_room);
  const prim_bits_64 *y = prim_words_or(reader, reader->factors, 0, &y_room);
  size_t n = reader->n;
  if (reader->source->size == sizeof(float)) {
    kernels->join_each(PRIM_REAL_PRODUCT, x, y, n, &highs);
    add_terms(kernels, highs.words, n, sum);
  } else if (n >= FEW_TERMS && kernels->split_products(x, y, n, &highs, &lows)) {
    add_terms(kernels, highs.words, n, sum);
    add_terms(kernels, lows.words, n, sum);
  } else {
    for (size_t i = 0; i < n; i++)
      add_product(x[i], y[i], sum);
  }
  sum->seen |= PRIM_SEEN_IN_ANY_DOT;
}

static void add_reading(const prim_reader *reader, prim_long_sum *sum) {
  prim_reading_room room;
  if (reader->source->factor)
    add_products(reader, sum);
  else if (!reader->marks || prim_count_marks(reader->marks, reader->n))
    add_terms(reader->kernels,
              prim_words_or(reader, reader->words, prim_word_of_double(-0.0), &room), reader->n,
              sum);
}

typedef struct {
  const prim_field_reduce_job *job;
  size_t n_pieces;
  prim_long_sum *sums; /* those of each line's pieces, if it has more than one */
} shared_sums;

static void add_piece(const void *shared, prim_reader *reader, const prim_piece *piece) {
  const shared_sums *work = shared;
  prim_cursor cursor = prim_cursor_at_item(&work->job->field, piece->offsets, piece->first);
  prim_long_sum sum = {0};
  for (size_t left = piece->length; left > 0; left -= reader->n) {
    prim_read(reader, &cursor, left);
    add_reading(reader, &sum);
  }
  prim_balance_digits(&sum);
  if (work->n_pieces > 1)
    work->sums[piece->line * work->n_pieces + piece->piece] = sum;
  else
    prim_deliver_long_sum(&work->job->reduction, piece->line, &sum);
}

static void plan_sums(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_field_reduce_job *job = work;
  size_t n_pieces = prim_cutting_of(&job->field, false).n_pieces;
  if (n_pieces > 1)
    prim_want_piece(plan, 0, job->field.n_lines * n_pieces, sizeof(prim_long_sum));
}

static prim_status sum_exactly(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_field_reduce_job *job = work;
  prim_cutting cutting = prim_cutting_of(&job->field, false);
  shared_sums shared = {job, cutting.n_pieces, plan->pieces[0]};
  prim_run_pieces(ctx, &job->field, cutting, false, add_piece, &shared);
  for (size_t line = 0; cutting.n_pieces > 1 && line < job->field.n_lines; line++) {
    prim_long_sum *sums = &shared.sums[line * cutting.n_pieces];
    for (size_t piece = 1; piece < cutting.n_pieces; piece++)
      prim_merge_long_sums(&sums[piece], sums);
    prim_deliver_long_sum(&job->reduction, line, sums);
  }
  return PRIM_OK;
}

const prim_back_end prim_host_field_exact_sum = {.plan = plan_sums, .enqueue = sum_exactly};
