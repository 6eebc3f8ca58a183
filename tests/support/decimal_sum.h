/* The reference for exact sums, in decimal. Every double is a finite decimal fraction, which printf
 * writes in full; those are added as on paper, and strtod or strtof rounds the total. */
#ifndef PRIM_TESTS_DECIMAL_SUM_H
#define PRIM_TESTS_DECIMAL_SUM_H

#include "test.h"

enum { WHOLE_PLACES = 340, FRACTION_PLACES = 1074 };

/* Empty when zeroed. */
typedef struct {
  int64_t places[WHOLE_PLACES + FRACTION_PLACES]; /* the highest first, not yet carried */
  bool has_terms;
  double zero_or_special; /* the IEEE sum, with every finite term but -0.0 taken as +0.0 */
} decimal_sum;

void add_decimal(double term, uint64_t times, decimal_sum *sum);

/* To a float or a double. */
double round_decimal(const decimal_sum *sum, prim_type type);

#endif
