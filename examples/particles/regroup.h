/* What a particle code does after each push. */
#ifndef PRIM_EXAMPLES_PARTICLES_REGROUP_H
#define PRIM_EXAMPLES_PARTICLES_REGROUP_H

#include <stdbool.h>

#include <prim/prim.h>

/* Every array is on the device. */
typedef struct {
  size_t n, n_cells;
  float *position[3], *velocity[3];
  uint32_t *id;

  int32_t *cell; /* the push sets these two: -1 and false for a particle that has left */
  bool *is_inside;

  uint32_t *order;
  uint32_t *cell_start; /* cell c holds the particles from cell_start[c] up to cell_start[c + 1] */
} particles;

/* Drops the particles that have left, and groups the others by cell. */
prim_status regroup(prim_context *ctx, particles *p);

#endif
