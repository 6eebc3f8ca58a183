#include "matrix_market.h"

#include "../common/example.h"
#include "words.h"

enum { LARGEST_SIZE = INT32_MAX };

typedef enum { GENERAL, SYMMETRIC, SKEW_SYMMETRIC, HERMITIAN } symmetry;

typedef struct {
  double real, imaginary;
} number;

typedef struct {
  words line;
  bool is_array;
  size_t n_parts; /* the numbers that make a value: none in a pattern, and two if it is complex */
  symmetry kind;

  size_t next_row, next_column; /* of an array, whose entries do not say where they are */
  bool has_triangle[2];         /* whether an entry was below, or above, the diagonal */
  triplets entries;
} reader;

static size_t read_field(const words *line, size_t i) {
  if (word_is(line, i, "pattern"))
    return 0;
  if (word_is(line, i, "complex"))
    return 2;
  if (!word_is(line, i, "real") && !word_is(line, i, "double") && !word_is(line, i, "integer") &&
      !word_is(line, i, "unsigned-integer"))
    reject_line(&line->in,
                "the entries are \"%.40s\", but must be real, complex, integer or pattern",
                line->word[i]);
  return 1;
}

static symmetry read_symmetry(const words *line, size_t i) {
  static const char *const names[] = {"general", "symmetric", "skew-symmetric", "hermitian"};
  for (symmetry kind = GENERAL; kind <= HERMITIAN; kind++)
    if (word_is(line, i, names[kind]))
      return kind;
  reject_line(
      &line->in,
      "the matrix is \"%.40s\", but must be general, symmetric, skew-symmetric or hermitian",
      line->word[i]);
}

static void read_banner(reader *r) {
  words *line = &r->line;
  if (!next_words(line, true))
    die("%s holds no matrix", line->in.path);
  if (line->n != 5 || !word_is(line, 0, "matrixmarket"))
    reject_line(&line->in, "expected a banner such as %s",
                "%%MatrixMarket matrix coordinate real general");
  if (!word_is(line, 1, "matrix"))
    reject_line(&line->in, "the object is \"%.40s\", but must be matrix", line->word[1]);
  r->is_array = word_is(line, 2, "array");
  if (!r->is_array && !word_is(line, 2, "coordinate"))
    reject_line(&line->in, "the format is \"%.40s\", but must be coordinate or array",
                line->word[2]);
  r->n_parts = read_field(line, 3);
  if (r->is_array && r->n_parts == 0)
    reject_line(&line->in, "an array lists values, so it cannot be a pattern");
  r->entries.is_complex = r->n_parts == 2;
  r->kind = read_symmetry(line, 4);
}

/* An array goes down each column in turn. With a symmetry it lists only the lower triangle. */
static size_t first_listed_row(const reader *r, size_t column) {
  return r->kind == GENERAL ? 0 : column + (r->kind == SKEW_SYMMETRIC);
}

static size_t count_array_entries(const reader *r) {
  uint64_t rows = r->entries.n_rows, count = rows * r->entries.n_columns;
  if (r->kind != GENERAL)
    count = (r->kind == SKEW_SYMMETRIC ? count - rows : count + rows) / 2;
  if (count > LARGEST_SIZE)
    reject_line(&r->line.in, "the array has more than %d entries", LARGEST_SIZE);
  return (size_t)count;
}

/* Returns the number of entries that the file promises. */
static size_t read_sizes(reader *r) {
  words *line = &r->line;
  if (!next_words(line, false))
    reject_line(&line->in, "the file ends before the matrix's size");
  if (r->is_array)
    expect_words(line, 2, "an array's numbers of rows and columns");
  else
    expect_words(line, 3, "the numbers of rows, columns and entries");
  r->entries.n_rows = read_whole(line, 0, "the number of rows", 0, LARGEST_SIZE);
  r->entries.n_columns = read_whole(line, 1, "the number of columns", 0, LARGEST_SIZE);
  if (r->kind != GENERAL && r->entries.n_rows != r->entries.n_columns)
    reject_line(&line->in, "a matrix that is not general must be square");
  r->next_row = first_listed_row(r, 0);
  return r->is_array ? count_array_entries(r)
                     : read_whole(line, 2, "the number of entries", 0, LARGEST_SIZE);
}

static void append(triplets *entries, size_t row, size_t column, number value) {
  bool is_full = (entries->n & (entries->n - 1)) == 0;
  if (is_full) {
    entries->places = resize(entries->places, 2 * entries->n + 1, sizeof *entries->places);
    entries->values = resize(entries->values, 2 * entries->n + 1, value_size_of(*entries));
  }
  double *parts = entries->values + entries->n * parts_of(*entries);
  parts[0] = value.real;
  if (entries->is_complex)
    parts[1] = value.imaginary;
  entries->places[entries->n++] = place_of(row, column);
}

static bool is_zero(number value) { return value.real == 0 && value.imaginary == 0; }

static number mirror(symmetry kind, number value) {
  return (number){kind == SKEW_SYMMETRIC ? -value.real : value.real,
                  kind == SYMMETRIC ? value.imaginary : -value.imaginary};
}

static void add_entry(reader *r, size_t row, size_t column, number value) {
  append(&r->entries, row, column, value);
  if (r->kind == SKEW_SYMMETRIC && row == column && !is_zero(value))
    reject_line(&r->line.in, "a skew-symmetric matrix has nothing on its diagonal");
  if (r->kind == GENERAL || row == column)
    return;
  r->has_triangle[row < column] = true;
  if (r->has_triangle[0] && r->has_triangle[1])
    reject_line(&r->line.in, "a symmetric file lists one triangle, but this one has entries in "
                             "both: if it lists the whole matrix, write general in its banner");
  append(&r->entries, column, row, mirror(r->kind, value));
}

static number read_value(const reader *r, size_t first_word) {
  number value = {1, 0};
  if (r->n_parts >= 1)
    value.real = read_real(&r->line, first_word);
  if (r->n_parts == 2)
    value.imaginary = read_real(&r->line, first_word + 1);
  return value;
}

static void read_coordinate_entry(reader *r) {
  static const char *const layouts[] = {"a row and a column", "a row, a column and a value",
                                        "a row, a column, and a real and an imaginary part"};
  expect_words(&r->line, 2 + r->n_parts, layouts[r->n_parts]);
  size_t row = read_whole(&r->line, 0, "the row", 1, r->entries.n_rows) - 1;
  size_t column = read_whole(&r->line, 1, "the column", 1, r->entries.n_columns) - 1;
  add_entry(r, row, column, read_value(r, 2));
}

/* Several values on a line could be a row or a column, so they are refused. */
static void read_array_entry(reader *r) {
  expect_words(&r->line, r->n_parts,
               r->n_parts == 2 ? "a real and an imaginary part" : "one value on each line");
  number value = read_value(r, 0);
  if (!is_zero(value))
    add_entry(r, r->next_row, r->next_column, value);
  if (++r->next_row == r->entries.n_rows)
    r->next_row = first_listed_row(r, ++r->next_column);
}

triplets read_matrix_market(const char *path) {
  reader r = {.line.in = open_lines(path)};
  lines *in = &r.line.in;
  read_banner(&r);
  size_t promised = read_sizes(&r), size_line = in->number, found = 0;
  for (; next_words(&r.line, false); found++) {
    if (found == promised)
      reject_line(in, "there is more than the %zu entries that line %zu promises", promised,
                  size_line);
    (r.is_array ? read_array_entry : read_coordinate_entry)(&r);
  }
  if (found < promised)
    reject_line(in, "the file ends after %zu of the %zu entries that line %zu promises", found,
                promised, size_line);
  close_lines(in);
  return r.entries;
}
