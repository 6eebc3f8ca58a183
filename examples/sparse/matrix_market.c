#include "matrix_market.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../common/example.h"
#include "../common/lines.h"

enum { MOST_WORDS = 5, LARGEST_SIZE = INT32_MAX };

typedef struct {
  lines in;
  char *words[MOST_WORDS];
  size_t n_words;

  bool is_pattern;
  int mirror;           /* the factor on the other triangle: 1, -1, or 0 for a general matrix */
  bool has_triangle[2]; /* whether an entry was below, or above, the diagonal */
  triplets entries;
} reader;

/* Splits the next line that has anything but a comment. The banner is no comment. */
static bool next_words(reader *r, bool wants_banner) {
  for (r->n_words = 0; r->n_words == 0 && next_line(&r->in);) {
    char *text = r->in.text + strspn(r->in.text, " \t");
    if (wants_banner && starts_with(text + strspn(text, "% "), "matrixmarket"))
      text += strspn(text, "% ");
    text[strcspn(text, "%")] = '\0';
    for (char *word = strtok(text, " \t"); word; word = strtok(NULL, " \t"), r->n_words++)
      if (r->n_words < MOST_WORDS)
        r->words[r->n_words] = word;
  }
  return r->n_words > 0;
}

static void expect_words(const reader *r, size_t count, const char *what) {
  if (r->n_words != count)
    reject_line(&r->in, "expected %s, with spaces between them, but found %zu words", what,
                r->n_words);
}

static bool is(const char *word, const char *lower_case) {
  return strlen(word) == strlen(lower_case) && starts_with(word, lower_case);
}

static void read_banner(reader *r) {
  if (!next_words(r, true))
    die("%s holds no matrix", r->in.path);
  if (r->n_words != 5 || !is(r->words[0], "matrixmarket") || !is(r->words[1], "matrix"))
    reject_line(&r->in, "expected a banner such as %s",
                "%%MatrixMarket matrix coordinate real general");
  const char *format = r->words[2], *field = r->words[3], *symmetry = r->words[4];
  if (!is(format, "coordinate"))
    reject_line(&r->in, "the format is \"%s\", but must be coordinate", format);
  r->is_pattern = is(field, "pattern");
  if (!r->is_pattern && !is(field, "real") && !is(field, "double") && !is(field, "integer"))
    reject_line(&r->in, "the entries are \"%s\", but must be real, integer or pattern", field);
  r->mirror = is(symmetry, "symmetric") - is(symmetry, "skew-symmetric");
  if (!r->mirror && !is(symmetry, "general"))
    reject_line(&r->in, "the matrix is \"%s\", but must be general, symmetric or skew-symmetric",
                symmetry);
}

static size_t read_whole(const reader *r, size_t word, const char *name, size_t least,
                         size_t most) {
  const char *text = r->words[word];
  char *end;
  unsigned long long number = strtoull(text, &end, 10);
  if (*end || *text == '-' || number < least || number > most)
    reject_line(&r->in, "%s is \"%.40s\", but must be a whole number from %zu to %zu", name, text,
                least, most);
  return (size_t)number;
}

static double read_value(const reader *r, size_t word) {
  char *text = r->words[word], *end;
  bool is_decimal = text[strspn(text, "+-.0123456789eEdD")] == '\0';
  char *fortran_exponent = strpbrk(text, "dD");
  if (is_decimal && fortran_exponent)
    *fortran_exponent = 'e';
  double value = strtod(text, &end);
  if (!is_decimal || *end || !isfinite(value))
    reject_line(&r->in, "the value is \"%.40s\", but must be a finite number such as -1.5e3", text);
  return value;
}

/* Returns the number of entries that the file promises. */
static size_t read_sizes(reader *r) {
  if (!next_words(r, false))
    reject_line(&r->in, "the file ends before the matrix's size");
  expect_words(r, 3, "the numbers of rows, columns and entries");
  r->entries.n_rows = read_whole(r, 0, "the number of rows", 0, LARGEST_SIZE);
  r->entries.n_columns = read_whole(r, 1, "the number of columns", 0, LARGEST_SIZE);
  if (r->mirror && r->entries.n_rows != r->entries.n_columns)
    reject_line(&r->in, "a symmetric matrix must be square");
  return read_whole(r, 2, "the number of entries", 0, LARGEST_SIZE);
}

static void append(triplets *entries, size_t row, size_t column, double value) {
  bool is_full = (entries->n & (entries->n - 1)) == 0;
  if (is_full) {
    entries->places = resize(entries->places, 2 * entries->n + 1, sizeof *entries->places);
    entries->values = resize(entries->values, 2 * entries->n + 1, sizeof *entries->values);
  }
  entries->places[entries->n] = place_of(row, column);
  entries->values[entries->n++] = value;
}

static void read_entry(reader *r) {
  if (r->is_pattern)
    expect_words(r, 2, "a row and a column");
  else
    expect_words(r, 3, "a row, a column and a value");
  size_t row = read_whole(r, 0, "the row", 1, r->entries.n_rows) - 1;
  size_t column = read_whole(r, 1, "the column", 1, r->entries.n_columns) - 1;
  double value = r->is_pattern ? 1 : read_value(r, 2);
  append(&r->entries, row, column, value);

  if (r->mirror < 0 && row == column && value != 0)
    reject_line(&r->in, "a skew-symmetric matrix has nothing on its diagonal");
  if (!r->mirror || row == column)
    return;
  r->has_triangle[row < column] = true;
  if (r->has_triangle[0] && r->has_triangle[1])
    reject_line(&r->in, "a symmetric file lists one triangle, but this one has entries in both: if "
                        "it lists the whole matrix, write general in its banner");
  append(&r->entries, column, row, r->mirror * value);
}

triplets read_matrix_market(const char *path) {
  reader r = {.in = open_lines(path)};
  read_banner(&r);
  size_t promised = read_sizes(&r), size_line = r.in.number, found = 0;
  for (; next_words(&r, false); found++) {
    if (found == promised)
      reject_line(&r.in, "there is more than the %zu entries that line %zu promises", promised,
                  size_line);
    read_entry(&r);
  }
  if (found < promised)
    reject_line(&r.in, "the file ends after %zu of the %zu entries that line %zu promises", found,
                promised, size_line);
  close_lines(&r.in);
  return r.entries;
}
