/* Inputs and checks for floating running sums, which must follow the signs of their terms. */
#ifndef PRIM_TESTS_RUNNING_SUMS_H
#define PRIM_TESTS_RUNNING_SUMS_H

#include "numbers.h"

typedef enum {
  HALF_ZEROS,     /* the others between 0 and 1 */
  ZERO_STRETCHES, /* of any length, up to many tiles */
  MOSTLY_TINY,    /* near the last place of the sum */
  EITHER_SIGN,    /* and half of them zeros, of either sign too */
  NOT_FINITE,     /* a few are infinities or NaNs */
  N_WEIGHT_SHAPES
} weight_shape;

/* The caller frees them. */
void *random_weights(prim_type type, size_t n, weight_shape shape);

/* Every `stride`th number of an array. */
typedef struct {
  const void *data;
  prim_type type;
  size_t stride;
} number_list;

/* Checks the sums through each of n terms, from `start`. Each must be close to the true sum, and
 * must not step against its term; a zero term must give exactly what adding it would. */
void check_running_sums(long double start, number_list terms, number_list sums, size_t n);

/* The same with another bound on the error, as a share of the sum of the terms' magnitudes. */
void check_running_sums_within(long double epsilons, long double start, number_list terms,
                               number_list sums, size_t n);

#endif
