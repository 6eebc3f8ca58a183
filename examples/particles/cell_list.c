/* A cell list: find the atoms' bounding box, cut it into cells, and sort the atoms by cell.
 *
 *   cell_list [--gpu] [FILE.pdb | COUNT]
 *
 * The program needs no offload compiler. Its arrays reach the device through prim_alloc. */
#include <stdio.h>
#include <stdlib.h>

#include "grid.h"

/* Each step runs twice and the second is timed, since the first also gets the scratch. */
enum { RUNS = 2 };

static grid find_box(prim_context *ctx, const atoms *all) {
  float *position[AXES];
  for (size_t axis = 0; axis < AXES; axis++)
    position[axis] = upload(ctx, all->position[axis], all->n, sizeof(float));

  grid box;
  double elapsed;
  for (int run = 0; run < RUNS; run++) {
    double start = seconds();
    box = fit_grid(ctx, position, all->n);
    elapsed = seconds() - start;
  }
  check_and_print_grid(&box, all);
  print_speed("Bounding box", elapsed, all->n, "atoms");
  return box;
}

/* Sorts `cell`, and `atom` with it. */
static void sort_by_cell(prim_context *ctx, int32_t *cell, uint32_t *atom, size_t n) {
  int32_t *keys = device_array(ctx, n, sizeof *keys);
  uint32_t *values = device_array(ctx, n, sizeof *values);
  double elapsed;
  for (int run = 0; run < RUNS; run++) {
    must(ctx, prim_copy_to_device(ctx, cell, n * sizeof *cell, keys));
    must(ctx, prim_copy_to_device(ctx, atom, n * sizeof *atom, values));
    double start = seconds();
    must(ctx, prim_sort_pairs(ctx, keys, values, n, PRIM_ASCENDING));
    elapsed = seconds() - start;
  }
  must(ctx, prim_copy_to_host(ctx, keys, n * sizeof *cell, cell));
  must(ctx, prim_copy_to_host(ctx, values, n * sizeof *atom, atom));
  print_speed("Sort by cell", elapsed, n, "atoms");
}

static void check_list(const int32_t *cell, const uint32_t *atom, const int32_t *home, size_t n) {
  size_t occupied = 0, fullest = 0, first_in_cell = 0;
  for (size_t i = 0; i < n; i++) {
    check(atom[i] < n && home[atom[i]] == cell[i], "each atom is listed under its cell");
    if (i == 0 || cell[i] > cell[i - 1]) {
      first_in_cell = i;
      occupied++;
    } else {
      check(cell[i] == cell[i - 1] && atom[i] > atom[i - 1], "the list is sorted, stably");
    }
    fullest = i + 1 - first_in_cell > fullest ? i + 1 - first_in_cell : fullest;
  }
  printf("Correct: %zu cells are occupied, and the fullest holds %zu\n", occupied, fullest);
}

int main(int argc, char **argv) {
  options chosen = read_options(argv, "FILE.pdb", 1000000);
  prim_context *ctx = open_device(chosen);
  atoms all = load_atoms(chosen);
  grid box = find_box(ctx, &all);

  int32_t *home = host_array(all.n, sizeof *home), *cell = host_array(all.n, sizeof *cell);
  uint32_t *atom = host_array(all.n, sizeof *atom);
  for (size_t i = 0; i < all.n; i++) {
    cell[i] = home[i] = cell_at(&box, all.position[0][i], all.position[1][i], all.position[2][i]);
    atom[i] = (uint32_t)i;
  }
  sort_by_cell(ctx, cell, atom, all.n);
  check_list(cell, atom, home, all.n);

  free(home);
  free(cell);
  free(atom);
  free_atoms(&all);
  prim_context_destroy(ctx);
}
