#ifndef PRIM_EXAMPLES_SPARSE_MATRIX_MARKET_H
#define PRIM_EXAMPLES_SPARSE_MATRIX_MARKET_H

#include "assemble.h"

/* Reads a coordinate file of real, integer or pattern entries into arrays on the host. A symmetric
 * or skew-symmetric matrix gets both its triangles. */
triplets read_matrix_market(const char *path);

#endif
