/* References for summaries, norms and extremes, in long double and item by item. */
#ifndef PRIM_TESTS_STATISTICS_H
#define PRIM_TESTS_STATISTICS_H

#include "numbers.h"

prim_summary reference_summary(const void *items, prim_type type, size_t n);
void check_summary(prim_summary got, prim_summary expected);

long double reference_norm(const void *items, prim_type type, size_t n);

/* As close as a number of that type can be, but for the rounding of a long sum. */
void check_close(long double got, long double expected, prim_type type);

/* The first NaN, or else the first of the least or greatest. n is not 0. */
size_t reference_extreme(const void *items, prim_type type, size_t n, bool is_greatest);

#endif
