#include "statistics.h"

#include <float.h>
#include <math.h>

static const long double tolerance = 1e-12L;

/* Distances from the least item are exact where the items are close. */
prim_summary reference_summary(const void *items, prim_type type, size_t n) {
  prim_summary found = {.min = INFINITY, .max = -INFINITY};
  long double sum = 0, height = 0, squares = 0;
  for (int pass = 0; pass < 3; pass++)
    for (size_t i = 0; i < n; i++) {
      double x = (double)number_at(items, type, i);
      if (isnan(x)) {
        found.nans += pass == 0;
      } else if (pass == 0) {
        found.count++, sum += x;
        found.min = fmin(found.min, x), found.max = fmax(found.max, x);
      } else if (pass == 1) {
        height += ((long double)x - found.min) / (long double)found.count;
      } else {
        long double distance = (long double)x - found.min - height;
        squares += distance * distance;
      }
    }
  found.sum = (double)sum;
  found.mean = (double)(sum / (long double)found.count);
  found.variance = (double)(squares / (long double)found.count);
  return found;
}

static void check_within(const char *name, long double got, long double expected,
                         long double error) {
  if (compare_numbers(got, expected, PRIM_ASCENDING) != 0 &&
      !(isfinite(expected) && fabsl(got - expected) <= error))
    FAIL("%s is %.21Lg, not %.21Lg", name, got, expected);
  note_check();
}

void check_summary(prim_summary got, prim_summary expected) {
  long double error = tolerance * fmaxl(fabsl(expected.min), fabsl(expected.max));
  CHECK_EQUAL(got.count, expected.count);
  CHECK_EQUAL(got.nans, expected.nans);
  check_within("min", got.min, expected.min, 0);
  check_within("max", got.max, expected.max, 0);
  check_within("sum", got.sum, expected.sum, error * (long double)expected.count);
  check_within("mean", got.mean, expected.mean, error);
  check_within("variance", got.variance, expected.variance, tolerance * expected.variance);
}

long double reference_norm(const void *items, prim_type type, size_t n) {
  _Static_assert(LDBL_MAX_EXP > 4 * DBL_MAX_EXP,
                 "a long double must hold the square of any double");
  long double sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += number_at(items, type, i) * number_at(items, type, i);
  return sqrtl(sum);
}

void check_close(long double got, long double expected, prim_type type) {
  if (type == PRIM_FLOAT)
    check_within("the result", got, (float)expected, FLT_EPSILON * expected + FLT_TRUE_MIN);
  else
    check_within("the result", got, (double)expected, tolerance * expected + DBL_TRUE_MIN);
}

size_t reference_extreme(const void *items, prim_type type, size_t n, bool is_greatest) {
  size_t best = 0;
  for (size_t i = 1; i < n && !isnan(number_at(items, type, best)); i++) {
    long double item = number_at(items, type, i), leader = number_at(items, type, best);
    if (isnan(item) || (is_greatest ? item > leader : item < leader))
      best = i;
  }
  return best;
}
