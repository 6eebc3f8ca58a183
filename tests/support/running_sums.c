#include "running_sums.h"

#include <float.h>
#include <math.h>

#include "arrays.h"
#include "random.h"

static double random_fraction(void) { return (double)(random_bits() >> 11) * 0x1p-53; }

static double random_weight(prim_type type, size_t n, weight_shape shape) {
  double epsilon = type == PRIM_FLOAT ? FLT_EPSILON : DBL_EPSILON;
  double weight = random_below(2) ? random_fraction() : 0;
  if (shape == MOSTLY_TINY && random_below(50))
    return weight * epsilon * (double)(1 << random_below(12));
  if (shape == EITHER_SIGN)
    return random_below(2) ? weight : -weight;
  if (shape == NOT_FINITE && random_below(n) < 2)
    return (double[]){INFINITY, INFINITY, -INFINITY, NAN, -NAN}[random_below(5)];
  return weight;
}

void *random_weights(prim_type type, size_t n, weight_shape shape) {
  void *weights = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++) {
    set_number(weights, type, i, random_weight(type, n, shape));
    if (shape == ZERO_STRETCHES && random_below(n / 16 + 1) == 0)
      i += random_below(n / 2 + 1) >> random_below(8);
  }
  return weights;
}

static long double number_in(number_list list, size_t i) {
  return number_at(list.data, list.type, i * list.stride);
}

static bool is_same(long double a, long double b) {
  return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

static bool follows_term(long double before, long double term, long double sum) {
  if (term == 0)
    return is_same(before + term, sum);
  return term > 0 ? sum >= before : sum <= before;
}

void check_running_sums(long double start, number_list terms, number_list sums, size_t n) {
  check_running_sums_within(16, start, terms, sums, n);
}

void check_running_sums_within(long double epsilons, long double start, number_list terms,
                               number_list sums, size_t n) {
  long double epsilon = sums.type == PRIM_FLOAT ? FLT_EPSILON : DBL_EPSILON;
  long double before = start, total = start, lost = 0, magnitude = fabsl(start);
  size_t i = 0;
  for (; i < n && isfinite(total + number_in(terms, i)); i++) {
    long double term = number_in(terms, i), sum = number_in(sums, i), old_total = total;
    total += term;
    lost += term - (total - old_total);
    magnitude += fabsl(term);
    if (!follows_term(before, term, sum))
      FAIL("term %zu is %La, but the sum goes from %La to %La", i, term, before, sum);
    if (!(fabsl(sum - total - lost) <= epsilons * epsilon * magnitude))
      FAIL("sum %zu is %La, far from %La", i, sum, total);
    before = sum;
  }
  /* In doubles, since arithmetic on infinite long doubles is slow. */
  for (double spoilt = (double)total; i < n; i++) {
    spoilt += (double)number_in(terms, i);
    double sum = (double)number_in(sums, i);
    if (isnan(spoilt) ? !isnan(sum) : sum != spoilt)
      FAIL("sum %zu is %a, not %a", i, sum, spoilt);
  }
}
