/* The reference for exact dot products. Their hexadecimal digits are added as on paper, and strtod
 * or strtof rounds the total. */
#ifndef PRIM_TESTS_BINARY_SUM_H
#define PRIM_TESTS_BINARY_SUM_H

#include "test.h"

enum { HEX_PLACES = 1100, LEAST_BINARY_PLACE = -2252 };

/* Empty when zeroed. */
typedef struct {
  int64_t places[HEX_PLACES]; /* the lowest first, not yet carried */
  double special;             /* the sum of the products with a factor that is not finite */
} binary_sum;

void add_binary(double x, double y, uint64_t times, binary_sum *sum);

/* To a float or a double. A true sum of zero is +0.0. */
double round_binary(const binary_sum *sum, prim_type type);

#endif
