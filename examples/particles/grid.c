#include "grid.h"

#include <stdio.h>

static const float CUTOFF = 4; /* in angstroms */
static const double MOST_CELLS = 1e8;

static double count_cells(grid *box) {
  double n_cells = 1;
  for (size_t axis = 0; axis < AXES; axis++) {
    box->cells_along[axis] = (int32_t)((box->high[axis] - box->low[axis]) / box->edge) + 1;
    n_cells *= box->cells_along[axis];
  }
  return n_cells;
}

grid fit_grid(prim_context *ctx, float *const position[AXES], size_t n) {
  grid box = {.edge = CUTOFF};
  for (size_t axis = 0; axis < AXES; axis++) {
    must(ctx, prim_reduce(ctx, position[axis], n, PRIM_MIN, &box.low[axis]));
    must(ctx, prim_reduce(ctx, position[axis], n, PRIM_MAX, &box.high[axis]));
  }
  while (count_cells(&box) > MOST_CELLS) /* one far atom can make the box vast */
    box.edge *= 2;
  box.n_cells = (size_t)count_cells(&box);
  return box;
}

void check_and_print_grid(const grid *box, const atoms *all) {
  printf("%zu atoms in the box", all->n);
  for (size_t axis = 0; axis < AXES; axis++) {
    const float *position = all->position[axis];
    float low = position[0], high = position[0];
    for (size_t i = 1; i < all->n; i++) {
      low = position[i] < low ? position[i] : low;
      high = position[i] > high ? position[i] : high;
    }
    check(box->low[axis] == low && box->high[axis] == high, "the box fits the atoms");
    printf(" [%.3f, %.3f]", low, high);
  }
  printf("\n%d x %d x %d cells with an edge of %.0f\n", box->cells_along[0], box->cells_along[1],
         box->cells_along[2], box->edge);
}
