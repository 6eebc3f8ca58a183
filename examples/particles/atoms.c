#include "atoms.h"

#include <math.h>
#include <stdlib.h>

#include "pdb.h"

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
