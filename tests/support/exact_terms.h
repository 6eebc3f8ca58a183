/* Inputs and checks for exact sums. */
#ifndef PRIM_TESTS_EXACT_TERMS_H
#define PRIM_TESTS_EXACT_TERMS_H

#include "decimal_sum.h"

enum { POOL_SIZE = 48 };

/* Terms are drawn from a few values, so that the reference is quick at any length. */
typedef struct {
  prim_type type;
  double values[POOL_SIZE];
} term_pool;

/* Finite values whose exponents span a range of random place and width, and some zeros. */
term_pool random_pool(prim_type type);

/* Sets items[0], items[step] and so on below n, and adds them to the reference. */
void draw_terms(const term_pool *pool, size_t n, size_t step, void *items, decimal_sum *expected);

/* The same bits, where any NaN is expected to be the quiet one without a sign. */
void check_same_bits(double got, double expected);

/* Both roundings; then the same for what rounding to double left out, until nothing is left. */
void check_every_bit(prim_accumulator got, decimal_sum expected);

#endif
