/* Positions on the host, in angstroms. */
#ifndef PRIM_EXAMPLES_PARTICLES_ATOMS_H
#define PRIM_EXAMPLES_PARTICLES_ATOMS_H

#include "../common/example.h"

enum { AXES = 3 };

typedef struct {
  size_t n;
  float *position[AXES];
} atoms;

/* The first model of a PDB file, or else atoms at random in a cube. */
atoms load_atoms(options chosen);
void free_atoms(atoms *all);

#endif
