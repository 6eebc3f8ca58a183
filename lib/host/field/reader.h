/* The host's general loader. It turns some of a field's items into words side by side, which is all
 * that the vector kernels take. Doubles that lie so already are not copied. */
#ifndef PRIM_LIB_HOST_FIELD_READER_H
#define PRIM_LIB_HOST_FIELD_READER_H

#include "lib/backend/word_fold.h"
#include "lib/host/kernels.h"

/* A reading has at most this many words, so that a few stay in L1 together. */
enum { PRIM_READING = 1024 };

typedef struct {
  _Alignas(PRIM_CACHE_LINE) prim_bits_64 words[PRIM_READING];
} prim_reading_room;

/* A place along some axes. The items along the first are a row. */
typedef struct {
  const prim_axis *axes;
  unsigned n_axes;
  size_t at[PRIM_MOST_AXES];
  prim_offsets offsets;
} prim_cursor;

prim_cursor prim_cursor_at_line(const prim_field *field, size_t line);
prim_cursor prim_cursor_at_item(const prim_field *field, prim_offsets line, size_t item);

/* By no more than the rest of its row. */
void prim_advance(prim_cursor *cursor, size_t n);

/* Whether the vector kernels can take a stream's items along this axis where they lie. */
static inline bool prim_lies_in_rows(const prim_axis *axis, int stream, size_t size) {
  return axis->strides.of[stream] == (ptrdiff_t)size;
}

/* Takes from 1 to `most` items, as whole rows or a part of one, and moves on. */
prim_rows prim_take_rows(const prim_source *source, prim_cursor *cursor, size_t most);

typedef struct {
  const prim_context *ctx;
  const prim_kernels *kernels;
  const prim_source *source;
  bool turns_factors;

  /* The last reading. */
  size_t n;
  const prim_bits_64 *words, *factors;
  const uint64_t *marks; /* of the items that are taken; NULL if all must be */

  uint64_t own_marks[PRIM_READING / MARKS_A_WORD];
  prim_reading_room packed, own_words, own_factors;
} prim_reader;

void prim_open_reader(const prim_context *ctx, const prim_source *source, prim_reader *reader);

/* Reads from 1 to `most` items, and moves on. The axes and the place alone decide how many. */
void prim_read(prim_reader *reader, prim_cursor *cursor, size_t most);

/* The same, but it gives only marks: of the items that are taken, and are zero or are not. */
void prim_read_flags(prim_reader *reader, prim_cursor *cursor, size_t most, bool marks_zeros);

size_t prim_count_marks(const uint64_t *marks, size_t n);

/* These give the last reading's words, and may write `room`. The first puts `other` in the place of
 * those that are not taken. The second gives terms, with the factors multiplied in. The third
 * leaves out what is not taken, and sets `*n`. */
const prim_bits_64 *prim_words_or(const prim_reader *reader, const prim_bits_64 *words,
                                  uint64_t other, prim_reading_room *room);
const prim_bits_64 *prim_terms_read(const prim_reader *reader, const prim_word_fold *fold,
                                    prim_reading_room *room);
const prim_bits_64 *prim_words_taken(const prim_reader *reader, prim_reading_room *room, size_t *n);

/* Back to words, in place. */
void prim_decode_terms(const prim_reader *reader, const prim_word_fold *fold, prim_bits_64 *terms,
                       size_t n);

/* Writes n terms to the partners, from that place on. It spoils them. */
void prim_write_terms(const prim_reader *reader, prim_cursor place, const prim_word_fold *fold,
                      prim_bits_64 *terms, size_t n);

/* Narrows words to items of that size, `stride` bytes apart. */
void prim_store_words(const prim_bits_64 *words, size_t n, bool is_floating, size_t size,
                      ptrdiff_t stride, char *items);

#endif
