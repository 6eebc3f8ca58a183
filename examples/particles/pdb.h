#ifndef PRIM_EXAMPLES_PARTICLES_PDB_H
#define PRIM_EXAMPLES_PARTICLES_PDB_H

#include "atoms.h"

/* The ATOM and HETATM records of the first model. */
atoms read_pdb(const char *path);

#endif
