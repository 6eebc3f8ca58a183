#include "pdb.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../common/lines.h"

/* x, y and z lie side by side in columns 31 to 54, after three blank columns. */
enum { FIRST_BLANK_COLUMN = 28, FIRST_COLUMN = 31, FIELD_WIDTH = 8, DECIMALS = 3 };
static const char DIGITS[] = "0123456789";

/* Reads the text up to `end`, which may touch the next number. */
static float number_between(char *start, char *end) {
  char following = *end;
  *end = '\0';
  float number = strtof(start, NULL);
  *end = following;
  return number;
}

/* A number that is too wide for its columns spills into the blanks before x, or pushes the rest of
 * the line to the right. Its three decimals still show where each coordinate ends. */
static bool read_by_decimals(const lines *in, float point[AXES]) {
  enum { MOST_WHOLE_DIGITS = 7 };
  if (in->length < FIRST_COLUMN)
    return false;
  char *at = in->text + FIRST_BLANK_COLUMN - 1, *field = in->text + FIRST_COLUMN - 1;
  if (isdigit((unsigned char)at[-1])) /* a long residue number */
    at += strspn(at, DIGITS);
  for (size_t axis = 0; axis < AXES; axis++) {
    char *start = at + strspn(at, " "), *digits = start + (*start == '-' || *start == '+');
    size_t n_whole = strspn(digits, DIGITS);
    if (n_whole == 0 || n_whole > MOST_WHOLE_DIGITS || digits[n_whole] != '.' ||
        strspn(digits + n_whole + 1, DIGITS) < DECIMALS)
      return false;
    at = digits + n_whole + 1 + DECIMALS;
    if (at - field < FIELD_WIDTH)
      return false;
    point[axis] = number_between(start, at);
    field = at;
  }
  return true;
}

/* Strict, so that a line whose columns have slipped is not read as other numbers. */
static float read_by_columns(const lines *in, size_t axis) {
  size_t first = FIRST_COLUMN + axis * FIELD_WIDTH, last = first + FIELD_WIDTH - 1;
  if (in->length < last)
    reject_line(in, "the line ends before %c, which belongs in columns %zu to %zu", "xyz"[axis],
                first, last);
  char field[FIELD_WIDTH + 1] = "", *end;
  memcpy(field, in->text + first - 1, FIELD_WIDTH);
  float coordinate = strtof(field, &end);
  if (*end || !strchr(field, '.') || field[strspn(field, " +-.0123456789")])
    reject_line(in, "%c, in columns %zu to %zu, is \"%s\", not a number such as \" -12.345\"",
                "xyz"[axis], first, last, field);
  if (axis == 0 && in->text[first - 2] != ' ')
    reject_line(in, "column %zu is not blank, so it is unclear where x begins", first - 1);
  return coordinate;
}

static void add_atom(atoms *all, const lines *in) {
  float point[AXES];
  if (!read_by_decimals(in, point))
    for (size_t axis = 0; axis < AXES; axis++)
      point[axis] = read_by_columns(in, axis);
  bool is_full = (all->n & (all->n - 1)) == 0;
  for (size_t axis = 0; axis < AXES; axis++) {
    if (is_full)
      all->position[axis] = resize(all->position[axis], 2 * all->n + 1, sizeof(float));
    all->position[axis][all->n] = point[axis];
  }
  all->n++;
}

/* The whole name must match: docking programs write ENDROOT and END_RES within a model. */
static bool is_named(const char *record, const char *name) {
  if (!starts_with(record, name))
    return false;
  char following = record[strlen(name)];
  return !isalpha((unsigned char)following) && following != '_';
}

static bool parts_models(const char *record) {
  return starts_with(record, "endmdl") || is_named(record, "end") || is_named(record, "model");
}

atoms read_pdb(const char *path) {
  atoms all = {0};
  size_t left_out = 0, end_of_model = 0;
  lines in = open_lines(path);
  while (next_line(&in)) {
    const char *record = in.text + strspn(in.text, " \t");
    bool is_atom = starts_with(record, "atom") || starts_with(record, "hetatm");
    if (is_atom && end_of_model)
      left_out++;
    else if (is_atom)
      add_atom(&all, &in);
    else if (parts_models(record) && all.n > 0 && !end_of_model)
      end_of_model = in.number;
    else if (starts_with(record, "_atom_site."))
      reject_line(&in, "this is an mmCIF file: convert it to the PDB format");
  }
  close_lines(&in);
  if (all.n == 0)
    die("%s has no ATOM or HETATM line: is it a PDB file?", path);
  if (left_out)
    printf("Leaving out the %zu atoms that follow the first model, which ends on line %zu\n",
           left_out, end_of_model);
  return all;
}
