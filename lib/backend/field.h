/* A field as back ends read it. A line is the items that go into one result, or one running total.
 * Items and lines are numbered along axes, of which the first varies fastest.
 *
 * A number travels in a word: an integer extended by its sign, a float or a double as a double. The
 * parts of a complex number lie along an axis of their own. */
#ifndef PRIM_BACKEND_FIELD_H
#define PRIM_BACKEND_FIELD_H

#include <prim/api/section.h>

#include "folding.h"

/* The arrays that are walked in step. The second is a factor or an output; or it has no memory, and
 * its offset is the item's number in its line. */
enum { PRIM_ITEMS, PRIM_PARTNERS, PRIM_FLAGS, PRIM_STREAMS };

typedef struct {
  ptrdiff_t of[PRIM_STREAMS];
} prim_offsets;

typedef struct {
  size_t extent;
  prim_offsets strides;
} prim_axis;

PRIM_INLINE prim_offsets prim_step_by(prim_offsets from, prim_offsets strides, size_t steps) {
  PRIM_UNROLL
  for (int stream = 0; stream < PRIM_STREAMS; stream++)
    from.of[stream] += strides.of[stream] * (ptrdiff_t)steps;
  return from;
}

/* Complex factors are read as real ones, which gives the real part of conj(x) * y. Each odd line
 * gives the imaginary part, by reading y turned: (imaginary, -real). */
enum { PRIM_NO_FACTOR, PRIM_REAL_FACTOR, PRIM_COMPLEX_FACTOR };

typedef struct {
  char *data[PRIM_STREAMS];
  uint64_t fill;
  uint8_t size, flag_size; /* the latter is 0 without a mask */
  uint8_t factor;
  bool is_signed, is_floating, skips_fill, skips_nans;
} prim_source;

/* A line has one axis at least, and so do the lines. */
enum { PRIM_MOST_AXES = PRIM_MOST_DIMENSIONS + 3 };

typedef struct {
  prim_source source;
  size_t length, n_lines;         /* a line may be empty */
  unsigned n_inner, n_axes;       /* the inner axes are those of a line, */
  prim_axis axes[PRIM_MOST_AXES]; /* and come first */
} prim_field;

/* `bits` are zero-extended. */
PRIM_INLINE uint64_t prim_widen(const prim_source *source, size_t size, uint64_t bits) {
  if (size == sizeof(float) && source->is_floating)
    return prim_word_of_double((double)prim_float_in(bits));
  uint64_t sign = source->is_signed ? (uint64_t)1 << (8 * size - 1) : 0;
  return (bits ^ sign) - sign;
}

/* The bits of the item that gave this word, zero-extended. */
PRIM_INLINE uint64_t prim_narrow(bool is_floating, size_t size, uint64_t word) {
  if (size == sizeof(float) && is_floating)
    return prim_word_of_float((float)prim_double_in(word));
  return word & UINT64_MAX >> (64 - 8 * size);
}

PRIM_INLINE bool prim_skips_values(const prim_source *source) {
  return source->skips_fill || source->skips_nans;
}

PRIM_INLINE bool prim_is_selective(const prim_source *source) {
  return source->flag_size || prim_skips_values(source);
}

/* A floating fill is a NaN if there is none, and so equals nothing. */
PRIM_INLINE bool prim_is_missing(const prim_source *source, uint64_t word) {
  double x = prim_double_in(word);
  if (!source->is_floating)
    return word == source->fill;
  return (x == prim_double_in(source->fill)) | (source->skips_nans & (x != x));
}

/* Whether neighbouring lines lie closer together than the items of one line. */
static inline bool prim_lies_across(const prim_field *field) {
  const prim_axis *along = &field->axes[0], *across = &field->axes[field->n_inner];
  ptrdiff_t to_item = along->strides.of[PRIM_ITEMS], to_line = across->strides.of[PRIM_ITEMS];
  return field->n_lines > 1 && PRIM_GREATER(to_line, -to_line) < PRIM_GREATER(to_item, -to_item);
}

#endif
