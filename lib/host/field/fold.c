#include "fold.h"

/* Shorter rows are worth packing. */
enum { LEAST_ROW = 16 };

static bool counts_flags(const prim_reduction *reduction) {
  return reduction->goal >= PRIM_FOR_COUNT && reduction->goal <= PRIM_FOR_ALL;
}

static bool are_flags_in_rows(const prim_axis *axis, int stream, size_t size) {
  return (size == 1 || size == 4) && prim_lies_in_rows(axis, stream, size);
}

static bool folds_rows(const prim_word_fold *fold, const prim_source *source,
                       const prim_axis *axis) {
  return fold->is_floating && fold->op != PRIM_REAL_PRODUCT && !source->factor &&
         !prim_skips_values(source) && axis->extent >= LEAST_ROW &&
         prim_lies_in_rows(axis, PRIM_ITEMS, source->size) &&
         (!source->flag_size || are_flags_in_rows(axis, PRIM_FLAGS, source->flag_size));
}

static prim_row_op row_op_of(const prim_word_fold *fold) {
  return fold->op == PRIM_REAL_SUM ? PRIM_ADD_ROWS
         : fold->flip              ? PRIM_MAX_OF_ROWS
                                   : PRIM_MIN_OF_ROWS;
}

static uint64_t count_flags(prim_reader *reader, prim_cursor *cursor, size_t n, bool counts_zeros) {
  const prim_source *source = reader->source;
  size_t count = 0;
  if (source->flag_size || !are_flags_in_rows(cursor->axes, PRIM_ITEMS, source->size)) {
    for (; n > 0; n -= reader->n) {
      prim_read_flags(reader, cursor, n, counts_zeros);
      count += prim_count_marks(reader->marks, reader->n);
    }
    return count;
  }
  for (size_t left = n; left > 0;) {
    prim_rows rows = prim_take_rows(source, cursor, left);
    rows.flags = rows.items, rows.flag_size = rows.size, rows.flag_step = rows.item_step;
    count += reader->kernels->count_rows(&rows);
    left -= rows.length * rows.n_rows;
  }
  return counts_zeros ? n - count : count;
}

uint64_t prim_fold_items(const prim_reduction *reduction, prim_reader *reader, prim_cursor *cursor,
                         size_t n) {
  const prim_word_fold *fold = &reduction->fold;
  if (counts_flags(reduction))
    return count_flags(reader, cursor, n, reduction->goal == PRIM_FOR_ALL);
  uint64_t total = fold->neutral, term;
  for (bool has_rows = folds_rows(fold, reader->source, cursor->axes); n > 0;) {
    if (has_rows) {
      prim_rows rows = prim_take_rows(reader->source, cursor, n);
      term = prim_term_of_word(
          fold, prim_word_of_double(reader->kernels->fold_rows(row_op_of(fold), &rows)));
      n -= rows.length * rows.n_rows;
    } else {
      prim_reading_room room;
      prim_read(reader, cursor, n);
      reader->kernels->reduce(fold->op, prim_terms_read(reader, fold, &room), reader->n, &term);
      n -= reader->n;
    }
    total = prim_join_terms(fold->op, total, term);
  }
  return total;
}

static const prim_bits_64 *read_terms(const prim_reduction *reduction, prim_reader *reader,
                                      prim_cursor *cursor, size_t most, prim_reading_room *room) {
  if (!counts_flags(reduction)) {
    prim_read(reader, cursor, most);
    return prim_terms_read(reader, &reduction->fold, room);
  }
  prim_read_flags(reader, cursor, most, reduction->goal == PRIM_FOR_ALL);
  for (size_t i = 0, n = reader->n; i < n; i++)
    room->words[i] = 1;
  return prim_words_or(reader, room->words, 0, room);
}

static void read_abreast(const prim_reduction *reduction, prim_reader *reader,
                         const prim_cursor *lines, prim_cursor item, const prim_piece *piece,
                         prim_bits_64 *totals) {
  prim_reading_room room;
  for (size_t left = piece->length; left > 0; left--, prim_advance(&item, 1)) {
    prim_cursor cursor = prim_cursor_abreast(lines, &item);
    for (size_t i = 0; i < piece->n_lines; i += reader->n) {
      const prim_bits_64 *terms = read_terms(reduction, reader, &cursor, piece->n_lines - i, &room);
      reader->kernels->join_each(reduction->fold.op, totals + i, terms, reader->n, totals + i);
    }
  }
}

/* A row here is one item of each of some lines, and the rows follow the lines' first axis. */
static void take_rows_abreast(const prim_word_fold *fold, const prim_reader *reader,
                              const prim_cursor *lines, prim_cursor item, const prim_piece *piece,
                              prim_bits_64 *totals) {
  const prim_axis *along = item.axes;
  for (size_t left = piece->length, n; left > 0; left -= n, prim_advance(&item, n)) {
    n = PRIM_LESSER(left, along->extent - item.at[0]);
    prim_cursor cursor = prim_cursor_abreast(lines, &item);
    for (size_t i = 0; i < piece->n_lines;) {
      prim_rows rows = prim_take_rows(reader->source, &cursor,
                                      PRIM_LESSER(piece->n_lines - i, cursor.axes->extent));
      rows.n_rows = n;
      rows.item_step = along->strides.of[PRIM_ITEMS];
      rows.flag_step = along->strides.of[PRIM_FLAGS];
      reader->kernels->fold_rows_abreast(row_op_of(fold), &rows, totals + i);
      i += rows.length;
    }
  }
}

static bool are_lines_short_rows(const prim_field *field, const prim_word_fold *fold) {
  return field->n_inner == 1 && field->length <= PRIM_SHORT_ROW &&
         folds_rows(fold, &field->source, field->axes);
}

bool prim_folds_abreast(const prim_field *field, const prim_reduction *reduction) {
  return prim_method_of(reduction->goal) == PRIM_FOR_FOLD &&
         (prim_reads_abreast(field) ||
          (field->n_lines > 1 && are_lines_short_rows(field, &reduction->fold)));
}

/* Such a line is one piece. */
static void take_row_by_row(const prim_field *field, const prim_word_fold *fold,
                            const prim_reader *reader, prim_cursor lines, size_t n,
                            prim_bits_64 *totals) {
  const prim_source *source = &field->source;
  prim_rows row = {
      .size = source->size, .flag_size = source->flag_size, .length = field->length, .n_rows = 1};
  for (size_t i = 0; i < n; i++, prim_advance(&lines, 1)) {
    row.items = source->data[PRIM_ITEMS] + lines.offsets.of[PRIM_ITEMS];
    if (row.flag_size)
      row.flags = source->data[PRIM_FLAGS] + lines.offsets.of[PRIM_FLAGS];
    totals[i] = prim_term_of_word(
        fold, prim_word_of_double(reader->kernels->fold_rows(row_op_of(fold), &row)));
  }
}

void prim_fold_abreast(const prim_field *field, const prim_reduction *reduction,
                       prim_reader *reader, const prim_piece *piece, prim_bits_64 *totals) {
  const prim_word_fold fold = reduction->fold;
  size_t n = piece->n_lines;
  prim_cursor lines = prim_cursor_at_line(field, piece->line);
  if (are_lines_short_rows(field, &fold)) {
    take_row_by_row(field, &fold, reader, lines, n, totals);
    return;
  }
  prim_cursor item = prim_cursor_at_item(field, (prim_offsets){{0}}, piece->first);
  bool has_rows = folds_rows(&fold, &field->source, lines.axes);
  uint64_t start = has_rows ? prim_word_of_term(&fold, fold.neutral) : fold.neutral;
  for (size_t i = 0; i < n; i++)
    totals[i] = start;
  if (!has_rows) {
    read_abreast(reduction, reader, &lines, item, piece, totals);
    return;
  }
  take_rows_abreast(&fold, reader, &lines, item, piece, totals);
  for (size_t i = 0; prim_codes_words(&fold) && i < n; i++)
    totals[i] = prim_term_of_word(&fold, totals[i]);
}
