#include "reader.h"

/* A reading ends with its row, unless rows are shorter than this. */
enum { LONG_ROW = 128 };

static prim_cursor cursor_at(const prim_axis *axes, unsigned n_axes, prim_offsets first,
                             size_t index) {
  prim_cursor cursor; /* zeroing all of it would take as long as a short line does */
  cursor.axes = axes;
  cursor.n_axes = n_axes;
  for (unsigned d = 0; d < n_axes; d++) {
    size_t rest = index ? index / axes[d].extent : 0;
    cursor.at[d] = index - rest * axes[d].extent;
    first = index ? prim_step_by(first, axes[d].strides, cursor.at[d]) : first;
    index = rest;
  }
  cursor.offsets = first;
  return cursor;
}

prim_cursor prim_cursor_at_line(const prim_field *field, size_t line) {
  return cursor_at(field->axes + field->n_inner, field->n_axes - field->n_inner,
                   (prim_offsets){{0}}, line);
}

prim_cursor prim_cursor_at_item(const prim_field *field, prim_offsets line, size_t item) {
  return cursor_at(field->axes, field->n_inner, line, item);
}

void prim_advance(prim_cursor *cursor, size_t n) {
  for (unsigned d = 0; d < cursor->n_axes; d++, n = 1) {
    const prim_axis *axis = &cursor->axes[d];
    size_t from = cursor->at[d];
    cursor->at[d] = from + n < axis->extent ? from + n : 0;
    cursor->offsets = prim_step_by(cursor->offsets, axis->strides, cursor->at[d] - from);
    if (cursor->at[d] > 0)
      return;
  }
}

static size_t rest_of_row(const prim_cursor *cursor) {
  return cursor->axes[0].extent - cursor->at[0];
}

static void skip(prim_cursor *cursor, size_t n) {
  for (size_t step; n > 0; n -= step)
    prim_advance(cursor, step = PRIM_LESSER(n, rest_of_row(cursor)));
}

prim_rows prim_take_rows(const prim_source *source, prim_cursor *cursor, size_t most) {
  const ptrdiff_t *offsets = cursor->offsets.of;
  const prim_axis *row = &cursor->axes[0], *next = row + 1;
  prim_rows rows = {source->data[PRIM_ITEMS] + offsets[PRIM_ITEMS],
                    source->flag_size ? source->data[PRIM_FLAGS] + offsets[PRIM_FLAGS] : NULL,
                    source->size,
                    source->flag_size,
                    PRIM_LESSER(most, rest_of_row(cursor)),
                    .n_rows = 1};
  if (rows.length == row->extent && most > row->extent) {
    rows.n_rows = PRIM_LESSER(most / row->extent, next->extent - cursor->at[1]);
    rows.item_step = next->strides.of[PRIM_ITEMS];
    rows.flag_step = next->strides.of[PRIM_FLAGS];
    cursor->at[1] += rows.n_rows - 1;
    cursor->offsets = prim_step_by(cursor->offsets, next->strides, rows.n_rows - 1);
  }
  prim_advance(cursor, rows.length);
  return rows;
}

void prim_open_reader(const prim_context *ctx, const prim_source *source, prim_reader *reader) {
  reader->ctx = ctx;
  reader->kernels = prim_kernels_for(ctx, sizeof(uint64_t));
  reader->source = source;
  reader->turns_factors = false;
}

INLINE void pack_rows(const char *data, int stream, prim_cursor cursor, size_t n, size_t size,
                      char *packed) {
  ptrdiff_t stride = cursor.axes[0].strides.of[stream];
  for (size_t row; n > 0; n -= row, packed += row * size) {
    const char *items = data + cursor.offsets.of[stream];
    row = PRIM_LESSER(n, rest_of_row(&cursor));
    if (stride == (ptrdiff_t)size && row >= 16)
      memcpy(packed, items, row * size);
    else
      for (size_t i = 0; i < row; i++)
        memcpy(packed + i * size, items + (ptrdiff_t)i * stride, size);
    prim_advance(&cursor, row);
  }
}

/* A stream's items side by side: where they lie, or else in `room`. */
static const void *items_of(const prim_reader *reader, const prim_cursor *cursor, int stream,
                            size_t size, void *room) {
  const char *data = reader->source->data[stream];
  if (reader->n <= rest_of_row(cursor) && prim_lies_in_rows(cursor->axes, stream, size))
    return data + cursor->offsets.of[stream];
  switch (size) {
  case 1: pack_rows(data, stream, *cursor, reader->n, 1, room); break;
  case 2: pack_rows(data, stream, *cursor, reader->n, 2, room); break;
  case 4: pack_rows(data, stream, *cursor, reader->n, 4, room); break;
  default: pack_rows(data, stream, *cursor, reader->n, 8, room);
  }
  return room;
}

static const prim_bits_64 *words_of(prim_reader *reader, const prim_cursor *cursor, int stream,
                                    prim_reading_room *room) {
  const prim_source *source = reader->source;
  if (source->size == sizeof(uint64_t))
    return items_of(reader, cursor, stream, source->size, room);
  uint64_t sign = source->is_signed ? (uint64_t)1 << (8 * source->size - 1) : 0;
  prim_coding coding = {source->is_floating ? PRIM_CODE_FLOAT_TO_DOUBLE : PRIM_CODE_INTEGER,
                        source->size, sign, -sign};
  reader->kernels->encode(&coding, items_of(reader, cursor, stream, source->size, &reader->packed),
                          reader->n, room);
  return room->words;
}

static void mark_nonzero(prim_reader *reader, const prim_cursor *cursor, int stream, size_t size,
                         uint64_t *marks) {
  const prim_kernels *kernels = prim_kernels_for(reader->ctx, size);
  prim_coding coding = prim_plain_coding(size);
  const void *flags = items_of(reader, cursor, stream, size, &reader->packed);
  kernels->mark_unlike(prim_words_of(kernels, &coding, flags, 0, reader->n, &reader->own_words),
                       reader->n, 0, false, marks);
}

static void begin_reading(prim_reader *reader, const prim_cursor *cursor, size_t most) {
  const prim_source *source = reader->source;
  size_t n = PRIM_LESSER(most, PRIM_READING);
  reader->n = n = cursor->axes[0].extent < LONG_ROW ? n : PRIM_LESSER(n, rest_of_row(cursor));
  reader->marks = prim_is_selective(source) ? reader->own_marks : NULL;
  if (source->flag_size) {
    mark_nonzero(reader, cursor, PRIM_FLAGS, source->flag_size, reader->own_marks);
    return;
  }
  memset(reader->own_marks, 0xff, sizeof reader->own_marks);
  if (n % MARKS_A_WORD)
    reader->own_marks[n / MARKS_A_WORD] = ((uint64_t)1 << n % MARKS_A_WORD) - 1;
}

static void turn_factors(prim_reader *reader) {
  const prim_bits_64 *factors = reader->factors;
  prim_bits_64 *turned = reader->own_factors.words;
  for (size_t i = 0, n = reader->n; i < n; i += 2) {
    uint64_t real = factors[i];
    turned[i] = factors[i + 1];
    turned[i + 1] = real ^ (uint64_t)1 << 63;
  }
  reader->factors = turned;
}

void prim_read(prim_reader *reader, prim_cursor *cursor, size_t most) {
  const prim_source *source = reader->source;
  begin_reading(reader, cursor, most);
  reader->words = words_of(reader, cursor, PRIM_ITEMS, &reader->own_words);
  if (source->factor)
    reader->factors = words_of(reader, cursor, PRIM_PARTNERS, &reader->own_factors);
  if (reader->turns_factors)
    turn_factors(reader);
  if (prim_skips_values(source))
    reader->kernels->unmark_missing(source, reader->words, reader->n, reader->own_marks);
  if (prim_skips_values(source) && source->factor)
    reader->kernels->unmark_missing(source, reader->factors, reader->n, reader->own_marks);
  skip(cursor, reader->n);
}

void prim_read_flags(prim_reader *reader, prim_cursor *cursor, size_t most, bool marks_zeros) {
  uint64_t nonzero[PRIM_COUNT_OF(reader->own_marks)];
  begin_reading(reader, cursor, most);
  mark_nonzero(reader, cursor, PRIM_ITEMS, reader->source->size, nonzero);
  for (size_t i = 0; i * MARKS_A_WORD < reader->n; i++)
    reader->own_marks[i] &= marks_zeros ? ~nonzero[i] : nonzero[i];
  reader->marks = reader->own_marks;
  skip(cursor, reader->n);
}

size_t prim_count_marks(const uint64_t *marks, size_t n) {
  size_t count = 0;
  for (size_t i = 0; i * MARKS_A_WORD < n; i++)
    count += (size_t)__builtin_popcountll(marks[i]);
  return count;
}

const prim_bits_64 *prim_words_or(const prim_reader *reader, const prim_bits_64 *words,
                                  uint64_t other, prim_reading_room *room) {
  if (!reader->marks)
    return words;
  reader->kernels->replace_unmarked(words, reader->n, reader->marks, other, room);
  return room->words;
}

static prim_coding coding_of(const prim_word_fold *fold) {
  return (prim_coding){prim_orders_doubles(fold) ? PRIM_CODE_FLOAT_BITS : PRIM_CODE_INTEGER,
                       sizeof(uint64_t), prim_flip_of(fold),
                       prim_orders_doubles(fold) ? PRIM_NANS_OF_A_SIGN : 0};
}

const prim_bits_64 *prim_terms_read(const prim_reader *reader, const prim_word_fold *fold,
                                    prim_reading_room *room) {
  prim_coding coding = coding_of(fold);
  if (reader->source->factor)
    reader->kernels->join_each(fold->is_floating ? PRIM_REAL_PRODUCT : PRIM_WORD_PRODUCT,
                               reader->words, reader->factors, reader->n, room);
  else if (prim_codes_words(fold))
    reader->kernels->encode(&coding, reader->words, reader->n, room);
  else
    return prim_words_or(reader, reader->words, fold->neutral, room);
  return prim_words_or(reader, room->words, fold->neutral, room);
}

const prim_bits_64 *prim_words_taken(const prim_reader *reader, prim_reading_room *room,
                                     size_t *n) {
  *n = reader->marks ? reader->kernels->keep_marked(reader->words, reader->n, reader->marks, room)
                     : reader->n;
  return reader->marks ? room->words : reader->words;
}

INLINE void store_as(const prim_bits_64 *words, size_t n, bool is_floating, size_t size,
                     ptrdiff_t stride, char *items) {
  for (size_t i = 0; i < n; i++)
    prim_set_bits(items + (ptrdiff_t)i * stride, size, 0, prim_narrow(is_floating, size, words[i]));
}

void prim_store_words(const prim_bits_64 *words, size_t n, bool is_floating, size_t size,
                      ptrdiff_t stride, char *items) {
  if (size == 8 && stride == 8)
    memcpy(items, words, n * size);
  else if (size == 8)
    store_as(words, n, false, 8, stride, items);
  else if (is_floating)
    store_as(words, n, true, 4, stride, items);
  else if (size == 4)
    store_as(words, n, false, 4, stride, items);
  else
    store_as(words, n, false, size, stride, items);
}

void prim_decode_terms(const prim_reader *reader, const prim_word_fold *fold, prim_bits_64 *terms,
                       size_t n) {
  prim_coding coding = coding_of(fold);
  if (prim_codes_words(fold))
    reader->kernels->decode(&coding, terms, n, terms);
}

void prim_write_terms(const prim_reader *reader, prim_cursor place, const prim_word_fold *fold,
                      prim_bits_64 *terms, size_t n) {
  prim_decode_terms(reader, fold, terms, n);
  for (size_t row; n > 0; n -= row, terms += row) {
    row = PRIM_LESSER(n, rest_of_row(&place));
    prim_store_words(terms, row, fold->is_floating, fold->out_size,
                     place.axes[0].strides.of[PRIM_PARTNERS],
                     reader->source->data[PRIM_PARTNERS] + place.offsets.of[PRIM_PARTNERS]);
    prim_advance(&place, row);
  }
}
