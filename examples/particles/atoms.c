#include "atoms.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../common/lines.h"

/* A PDB file's x, y and z lie side by side in columns 31 to 54. */
enum { FIRST_COLUMN = 31, FIELD_WIDTH = 8 };

/* Strict, so that a line whose columns have slipped is not read as other numbers. */
static float read_coordinate(const lines *in, size_t axis) {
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
  return coordinate;
}

static void add_atom(atoms *all, const lines *in) {
  bool is_full = (all->n & (all->n - 1)) == 0;
  for (size_t axis = 0; axis < AXES; axis++) {
    if (is_full)
      all->position[axis] = resize(all->position[axis], 2 * all->n + 1, sizeof(float));
    all->position[axis][all->n] = read_coordinate(in, axis);
  }
  all->n++;
}

static atoms read_pdb(const char *path) {
  atoms all = {0};
  size_t left_out = 0;
  bool model_has_ended = false;
  lines in = open_lines(path);
  while (next_line(&in)) {
    const char *record = in.text + strspn(in.text, " \t");
    bool is_atom = starts_with(record, "atom") || starts_with(record, "hetatm");
    if (is_atom && model_has_ended)
      left_out++;
    else if (is_atom)
      add_atom(&all, &in);
    else if (starts_with(record, "end") && all.n > 0)
      model_has_ended = true;
  }
  close_lines(&in);
  if (all.n == 0)
    die("%s has no ATOM or HETATM line: is it a PDB file?", path);
  if (left_out)
    printf("Leaving out the %zu atoms that follow the first model\n", left_out);
  return all;
}

static atoms generate(size_t n) {
  const double volume_of_each = 12.8; /* about that in a protein */
  float side = (float)cbrt(volume_of_each * (double)n);
  atoms all = {.n = n};
  for (size_t axis = 0; axis < AXES; axis++) {
    all.position[axis] = host_array(n, sizeof(float));
    for (size_t i = 0; i < n; i++)
      all.position[axis][i] = side * random_fraction();
  }
  return all;
}

atoms load_atoms(options chosen) {
  return chosen.file ? read_pdb(chosen.file) : generate(chosen.count);
}

void free_atoms(atoms *all) {
  for (size_t axis = 0; axis < AXES; axis++)
    free(all->position[axis]);
}
