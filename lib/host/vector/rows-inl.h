/* Sums and extremes of a field's rows, in one pass. A max is a min of negated numbers. */

typedef struct {
  bool adds;
  size_t size, flag_size; /* these three are constants */
  word sign;              /* to flip in each number of a min */
} row_fold;

INLINE real_vector start_of_rows(row_fold how) {
  return (real_vector)broadcast(how.adds ? LEAST_WORD : (word)prim_infinity_bits(sizeof(word)));
}

/* Where there is a NaN or there are two zeros, the two orders give one operand each. */
INLINE real_vector join_reals(row_fold how, real_vector a, real_vector b) {
  return how.adds ? a + b : (real_vector)((vector)least_reals(a, b) | (vector)least_reals(b, a));
}

INLINE real_vector term_of_lanes(row_fold how, vector numbers, vector flags) {
  vector terms = how.adds ? numbers : numbers ^ how.sign, is_out = (vector)(flags == 0);
  return (real_vector)(how.flag_size ? (terms & ~is_out) | ((vector)start_of_rows(how) & is_out)
                                     : terms);
}

INLINE real_vector terms_at(row_fold how, const char *items, const char *flags, size_t i) {
  return term_of_lanes(how, (vector)load_doubles(items + i * how.size, how.size),
                       how.flag_size ? load_narrow(flags + i * how.flag_size, how.flag_size)
                                     : broadcast(0));
}

/* In every lane. */
INLINE real_vector term_at(row_fold how, const char *items, const char *flags, size_t i) {
  uint64_t bits = prim_bits_at(items, how.size, i);
  return term_of_lanes(how, broadcast((word)prim_word_of_double(prim_real_of(bits, how.size))),
                       broadcast(how.flag_size ? (word)prim_bits_at(flags, how.flag_size, i) : 0));
}

INLINE const char *flags_of_row(row_fold how, const prim_rows *rows, size_t row) {
  return how.flag_size ? rows->flags + (ptrdiff_t)row * rows->flag_step : NULL;
}

/* The ends of the rows, which fill no line, have a total of their own. */
INLINE double fold_rows_by(row_fold how, const prim_rows *rows) {
  real_vector totals[ACCUMULATORS], ends = start_of_rows(how);
  size_t length = rows->length;
  UNROLL
  for (size_t k = 0; k < ACCUMULATORS; k++)
    totals[k] = ends;
  for (size_t row = 0; row < rows->n_rows; row++) {
    const char *items = rows->items + (ptrdiff_t)row * rows->item_step,
               *flags = flags_of_row(how, rows, row);
    size_t i = 0;
    for (; i + ACCUMULATORS * LANES <= length; i += ACCUMULATORS * LANES) {
      UNROLL
      for (size_t k = 0; k < ACCUMULATORS; k++)
        totals[k] = join_reals(how, totals[k], terms_at(how, items, flags, i + k * LANES));
    }
    for (; i < length; i++)
      ends = join_reals(how, ends, term_at(how, items, flags, i));
  }
  UNROLL
  for (size_t step = 1; step <= log_of(ACCUMULATORS); step++) {
    UNROLL
    for (size_t k = 0; k < (size_t)ACCUMULATORS >> step; k++)
      totals[k] = join_reals(how, totals[k], totals[k + (ACCUMULATORS >> step)]);
  }
  UNROLL
  for (size_t step = 1; step <= log_of(LANES); step++)
    totals[0] =
        join_reals(how, totals[0],
                   (real_vector)permute((vector)totals[0], lane_numbers() ^ (word)(LANES >> step)));
  return ((real_vector)((vector)join_reals(how, totals[0], ends) ^ how.sign))[0];
}

INLINE vector join_total(row_fold how, vector total, real_vector term) {
  return how.adds ? (vector)((real_vector)total + term)
                  : (vector)join_reals(how, (real_vector)(total ^ how.sign), term) ^ how.sign;
}

INLINE void fold_rows_abreast_by(row_fold how, const prim_rows *rows, word *totals) {
  size_t length = rows->length;
  for (size_t row = 0; row < rows->n_rows; row++) {
    const char *items = rows->items + (ptrdiff_t)row * rows->item_step,
               *flags = flags_of_row(how, rows, row);
    ptrdiff_t to_next_row = rows->item_step;
    size_t i = 0;
    for (; i + LANES <= length; i += LANES) {
      prefetch(items + i * how.size, row + 1 < rows->n_rows ? to_next_row : 0);
      store(totals + i, join_total(how, load(totals + i), terms_at(how, items, flags, i)));
    }
    for (; i < length; i++)
      totals[i] = join_total(how, broadcast(totals[i]), term_at(how, items, flags, i))[0];
  }
}

/* Makes a statement for each kind of rows. */
// clang-format off
#define WITH_FLAGS(adds, size, statement)                                                          \
  if (rows->flag_size == 0)      { const row_fold how = {adds, size, 0, sign}; statement; }        \
  else if (rows->flag_size == 1) { const row_fold how = {adds, size, 1, sign}; statement; }        \
  else                           { const row_fold how = {adds, size, 4, sign}; statement; }
#define WITH_ROW_FOLD(statement)                                                                   \
  word sign = op == PRIM_MAX_OF_ROWS ? LEAST_WORD : 0;                                             \
  if (op == PRIM_ADD_ROWS && rows->size == 4) { WITH_FLAGS(true, 4, statement) }                   \
  else if (op == PRIM_ADD_ROWS)               { WITH_FLAGS(true, 8, statement) }                   \
  else if (rows->size == 4)                   { WITH_FLAGS(false, 4, statement) }                  \
  else                                        { WITH_FLAGS(false, 8, statement) }

static double fold_rows(prim_row_op op, const prim_rows *rows) {
  double total;
  WITH_ROW_FOLD(total = fold_rows_by(how, rows))
  return total;
}

static void fold_rows_abreast(prim_row_op op, const prim_rows *rows, void *totals) {
  WITH_ROW_FOLD(fold_rows_abreast_by(how, rows, totals))
} // clang-format on

INLINE size_t count_rows_by(size_t flag_size, const prim_rows *rows) {
  vector zeros = broadcast(0);
  size_t length = rows->length, count = length / LANES * LANES * rows->n_rows;
  for (size_t row = 0; row < rows->n_rows; row++) {
    const char *flags = rows->flags + (ptrdiff_t)row * rows->flag_step;
    size_t i = 0;
    for (; i + LANES <= length; i += LANES)
      zeros -= (vector)(load_narrow(flags + i * flag_size, flag_size) == 0);
    for (; i < length; i++)
      count += prim_bits_at(flags, flag_size, i) != 0;
  }
  for (size_t lane = 0; lane < LANES; lane++)
    count -= (size_t)zeros[lane];
  return count;
}

static size_t count_rows(const prim_rows *rows) {
  return rows->flag_size == 1 ? count_rows_by(1, rows) : count_rows_by(4, rows);
}
