/* The loops that use vector instructions. vector/ builds them for each instruction set and for
 * words of 32 and of 64 bits; all sets give the same bits. Lengths count words. */
#ifndef PRIM_LIB_HOST_KERNELS_H
#define PRIM_LIB_HOST_KERNELS_H

#include <prim/api/exact_sum.h>

#include "coding.h"
#include "lib/backend/bins.h"
#include "lib/backend/field.h"
#include "lib/backend/moments.h"
#include "lib/backend/word_op.h"
#include "loops.h"

enum { MARKS_A_WORD = 64, PRIM_COUNTED_AT_ONCE = 8, PRIM_MOST_FOUND_BINS = 1 << 29 };
#define PRIM_UNSURE_BIN UINT32_MAX

/* Inclusive. */
typedef struct {
  int64_t least, greatest;
} prim_range;

/* Rows of floats or doubles where they lie, and of any flags, which have 1 or 4 bytes. */
typedef struct {
  const char *items, *flags;
  size_t size, flag_size, length, n_rows;
  ptrdiff_t item_step, flag_step; /* from one row to the next */
} prim_rows;

/* A min gives a NaN if there is one, and counts -0.0 below +0.0. */
typedef enum { PRIM_ADD_ROWS, PRIM_MIN_OF_ROWS, PRIM_MAX_OF_ROWS } prim_row_op;

typedef struct {
  size_t word_size, lanes;

  /* Items and words are one array, or apart. PRIM_CODE_FLOAT_RANK needs them apart. */
  void (*encode)(const prim_coding *coding, const void *items, size_t n, void *words);
  void (*decode)(const prim_coding *coding, const void *words, size_t n, void *items);

  /* A total is of the words alone, without the carry. That of no words is the identity. Each result
   * is `carry` joined with a running total, and then `outer`, if given, joined with that. Only the
   * floating operators take one. */
  void (*reduce)(prim_word_op op, const void *words, size_t n, void *total);
  void (*scan)(prim_word_op op, const void *words, size_t n, const void *carry, const void *outer,
               bool is_exclusive, void *out, void *total);

  /* Combines the carry with each item, for the floating operators. `out` may be `words`. */
  void (*add_carry)(prim_word_op op, const void *carry, const void *words, size_t n, void *out);

  /* An inclusive scan that starts from `carry`, and again from `opening` at each item whose words
   * are marked. It fills whole cache lines of `out`. */
  void (*scan_runs)(prim_word_op op, const void *words, size_t n, const uint64_t *heads,
                    const void *carry, const void *opening, void *out);

  prim_range (*find_range)(const void *words, size_t n);

  /* Adds to each of PRIM_COUNTED_AT_ONCE counts how many of a chunk's words equal that value. */
  void (*count_equal)(const void *words, size_t n, const void *values, size_t *counts);

  /* These two take items of a word's size, in a coding that has an inverse. A merge of runs
   * that are not sorted may lose items, and then returns false. */
  bool (*is_sorted)(const prim_coding *coding, const void *items, size_t n);
  bool (*merge)(const prim_coding *coding, const void *a, size_t n_a, const void *b, size_t n_b,
                void *out);

  /* Keys and values have a word's size and a rank coding. Bounds are words, which hold n_keys. */
  void (*search)(const prim_coding *coding, const void *keys, size_t n_keys, const void *values,
                 size_t n, bool is_upper, void *bounds);

  /* For up to PRIM_MOST_FOUND_BINS even bins, finds each sample's, bins->n for none, or
   * PRIM_UNSURE_BIN. Words are zero-extended integers or doubles, of 64 bits unless the rule is
   * PRIM_BY_RATIO. It fills whole cache lines of `found`. */
  void (*find_bins)(const prim_bins *bins, const void *words, size_t n, uint32_t *found);

  /* Given a coding, turns the words into items as it finishes with them. */
  void (*sort)(void *words, size_t n, const prim_coding *coding);

  /* Turns 256 items or more into words, puts those up to the pivot first, and counts them. */
  size_t (*partition)(const prim_coding *coding, void *items, size_t n, int64_t pivot);

  /* A word's digit is (word - range.least) >> shift, once it is clamped to the range. */
  void (*find_digits)(const void *words, size_t n, prim_range range, unsigned shift,
                      uint16_t *digits);

  /* Replaces word i by ((word - least) >> shift) << index_bits | i, and reads the i back. */
  void (*append_indices)(void *words, size_t n, int64_t least, unsigned shift, unsigned index_bits);
  void (*read_indices)(const void *words, size_t n, unsigned index_bits, uint16_t *indices);

  /* Sets bit i of `marks` if word i is unlike the value. If that `follows`, it is the word before.
   */
  void (*mark_unlike)(const void *words, size_t n, int64_t value, bool follows, uint64_t *marks);
  size_t (*keep_marked)(const void *words, size_t n, const uint64_t *marks, void *out);

  /* Adds floating number i of a chunk to sums[i % parts], with no carrying, and returns how many it
   * took: none, unless they are finite and close in size. It needs C's default environment. */
  size_t (*add_exactly)(const void *numbers, size_t n, unsigned parts, prim_accumulator *sums);

  /* The rest take a field's words, so only the kernels for 64 bits have them. */

  /* The commonest folds, straight from memory. The second joins item i of each row to totals[i],
   * and the third counts the flags that are not zero. */
  double (*fold_rows)(prim_row_op op, const prim_rows *rows);
  void (*fold_rows_abreast)(prim_row_op op, const prim_rows *rows, void *totals);
  size_t (*count_rows)(const prim_rows *rows);

  /* Joins a[i] with b[i]. `out` may be either. */
  void (*join_each)(prim_word_op op, const void *a, const void *b, size_t n, void *out);

  /* Puts `other` in the place of each word that is not marked. `out` may be `words`. */
  void (*replace_unmarked)(const void *words, size_t n, const uint64_t *marks, uint64_t other,
                           void *out);
  void (*unmark_missing)(const prim_source *source, const void *words, size_t n, uint64_t *marks);

  /* Of one double or more. With a NaN among them the sum is a NaN, and the rest means nothing. */
  prim_moments (*find_moments)(const void *words, size_t n);

  /* Gives each product as the sum of two doubles, unless a factor is too large or too small for
   * that. It needs C's default environment. */
  bool (*split_products)(const void *x, const void *y, size_t n, void *highs, void *lows);
} prim_kernels;

/* For the context's instruction set, and the narrower words that hold items of this size. */
const prim_kernels *prim_kernels_for(const prim_context *ctx, size_t item_size);

/* The n items from `start` as words: where they lie, or else converted into `room`. */
static inline const void *prim_words_of(const prim_kernels *kernels, const prim_coding *coding,
                                        const void *items, size_t start, size_t n, void *room) {
  const void *first = (const char *)items + start * coding->item_size;
  if (prim_is_plain_coding(coding, kernels->word_size))
    return first;
  kernels->encode(coding, first, n, room);
  return room;
}

#endif
