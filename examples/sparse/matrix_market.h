#ifndef PRIM_EXAMPLES_SPARSE_MATRIX_MARKET_H
#define PRIM_EXAMPLES_SPARSE_MATRIX_MARKET_H

#include "assemble.h"

/* Reads a matrix into arrays on the host. One with a symmetry gets both its triangles, and an array
 * loses its zeros. */
triplets read_matrix_market(const char *path);

#endif
