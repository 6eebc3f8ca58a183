/* Cubic cells over the atoms' bounding box. */
#ifndef PRIM_EXAMPLES_PARTICLES_GRID_H
#define PRIM_EXAMPLES_PARTICLES_GRID_H

#include "atoms.h"

typedef struct {
  float low[AXES], high[AXES], edge;
  int32_t cells_along[AXES];
  size_t n_cells;
} grid;

/* `position` is on the device. */
grid fit_grid(prim_context *ctx, float *const position[AXES], size_t n);

void check_and_print_grid(const grid *box, const atoms *all);

/* The point is in the box. */
static inline int32_t cell_at(const grid *box, float x, float y, float z) {
  const float point[AXES] = {x, y, z};
  int32_t cell = 0;
  for (int axis = AXES - 1; axis >= 0; axis--)
    cell = cell * box->cells_along[axis] + (int32_t)((point[axis] - box->low[axis]) / box->edge);
  return cell;
}

#endif
