/* The cells of particles, laid out as in a time step and as on its worst days. */
#ifndef PRIM_TESTS_PARTICLES_H
#define PRIM_TESTS_PARTICLES_H

#include "test.h"

typedef enum {
  FEW_MOVED,
  MANY_MOVED,
  ANYWHERE,
  ONE_CELL,
  ONE_CROWDED_CELL,
  FULLEST_CELLS,
  MOSTLY_EMPTY,
  NEARLY_ALL_EMPTY,
  ANYWHERE_IN_SMALL_CELLS,
  N_LAYOUTS
} particle_layout;

typedef struct {
  int32_t *cells; /* the caller frees them */
  size_t n, n_cells;
} particles;

particles lay_out_particles(particle_layout layout, size_t n, bool loses_some);

/* Enough that the back end takes its way for long arrays. */
size_t many_particles(void);

static inline size_t cell_or_lost(particles p, size_t i) {
  return p.cells[i] >= 0 && (size_t)p.cells[i] < p.n_cells ? (size_t)p.cells[i] : p.n_cells;
}

#endif
