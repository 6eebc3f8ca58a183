/* The symmetric positive definite matrix of a solver, whole and on the host. */
#ifndef PRIM_EXAMPLES_SPARSE_LINEAR_SYSTEM_H
#define PRIM_EXAMPLES_SPARSE_LINEAR_SYSTEM_H

#include "../common/example.h"
#include "assemble.h"

typedef struct {
  size_t n_rows;
  csr matrix;
  double *diagonal;
} linear_system;

/* From the file, or else a mesh of about `count` nodes. It refuses a matrix that plainly is not
 * symmetric and positive definite. */
linear_system make_system(options chosen);
void free_system(linear_system whole);

#endif
