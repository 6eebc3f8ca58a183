/* The definition of even bins, worked out the slow way. */
#ifndef PRIM_TESTS_EVEN_BINS_H
#define PRIM_TESTS_EVEN_BINS_H

#include "numbers.h"

typedef struct {
  prim_type type;
  double lo, hi;
  size_t n_bins;
} even_bins;

/* The least number of the type that lies in this bin or beyond it. For integers it is held within
 * one of the type's range. Bin n_bins is what lies above the last. */
long double even_edge(even_bins bins, size_t bin);

#endif
