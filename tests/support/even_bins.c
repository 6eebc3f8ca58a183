#include "even_bins.h"

#include <float.h>
#include <math.h>

/* A sum in fixed point, wide enough for any double times any count. Digits may overflow their 32
 * bits until the sign is asked for. */
enum { DIGITS = 74, POINT = 1152, DIGIT_BITS = 32 };

typedef struct {
  int64_t digits[DIGITS];
} exact_sum;

/* Adds x * times, bit by bit. */
static void add_product(exact_sum *sum, long double x, uint32_t times) {
  int exponent;
  uint64_t mantissa = (uint64_t)ldexpl(frexpl(fabsl(x), &exponent), 64);
  for (; mantissa; mantissa &= mantissa - 1) {
    int place = POINT + exponent - 64 + __builtin_ctzll(mantissa);
    uint64_t term = (uint64_t)times << place % DIGIT_BITS;
    int64_t sign = x < 0 ? -1 : 1;
    sum->digits[place / DIGIT_BITS] += sign * (int64_t)(term & UINT32_MAX);
    sum->digits[place / DIGIT_BITS + 1] += sign * (int64_t)(term >> DIGIT_BITS);
  }
}

static bool is_negative(const exact_sum *sum) {
  int64_t carry = 0;
  for (size_t i = 0; i < DIGITS; i++)
    carry = (carry + sum->digits[i]) >> DIGIT_BITS;
  return carry < 0;
}

/* Whether (v - lo) * n_bins >= (hi - lo) * bin. */
static bool reaches(even_bins bins, size_t bin, long double v) {
  exact_sum sum = {{0}};
  add_product(&sum, v, (uint32_t)bins.n_bins);
  add_product(&sum, -(long double)bins.lo, (uint32_t)bins.n_bins);
  add_product(&sum, -(long double)bins.hi, (uint32_t)bin);
  add_product(&sum, (long double)bins.lo, (uint32_t)bin);
  return !is_negative(&sum);
}

static long double integer_edge(even_bins bins, size_t bin) {
  int top_bit = 8 * (int)size_of(bins.type) - 1;
  long double edge = is_signed(bins.type) ? -ldexpl(1, top_bit) : 0;
  for (int bit = top_bit; bit >= 0; bit--)
    if (!reaches(bins, bin, edge + ldexpl(1, bit) - 1))
      edge += ldexpl(1, bit);
  return reaches(bins, bin, edge) ? edge : edge + 1;
}

long double even_edge(even_bins bins, size_t bin) {
  if (!is_floating(bins.type))
    return integer_edge(bins, bin);
  double edge = bin == bins.n_bins
                    ? bins.hi
                    : bins.lo + (bins.hi - bins.lo) * (double)bin / (double)bins.n_bins;
  /* Minus infinity lies outside any bin. */
  return bins.type == PRIM_FLOAT ? (long double)fmaxf((float)edge, -FLT_MAX) : (long double)edge;
}
