#include "decimal_sum.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLACES = WHOLE_PLACES + FRACTION_PLACES };

void add_decimal(double term, uint64_t times, decimal_sum *sum) {
  if (times == 0)
    return;
  double trace = isfinite(term) && term != 0 ? 0 : term;
  sum->zero_or_special = sum->has_terms ? sum->zero_or_special + trace : trace;
  sum->has_terms = true;
  if (!isfinite(term))
    return;
  char text[PLACES + 2];
  int length = snprintf(text, sizeof text, "%0*.*f", PLACES + 1, FRACTION_PLACES, fabs(term));
  CHECK_EQUAL(length, PLACES + 1);
  for (size_t i = 0; i < PLACES; i++)
    sum->places[i] += (text[i + (i >= WHOLE_PLACES)] - '0') * (term < 0 ? -1 : 1) * (int64_t)times;
}

/* Writes the digits of sign * sum, unless that is negative. */
static bool write_digits(const decimal_sum *sum, int sign, char *digits) {
  int64_t carry = 0;
  for (size_t i = PLACES; i-- > 0;) {
    int64_t place = sign * sum->places[i] + carry, digit = (place % 10 + 10) % 10;
    digits[i] = (char)('0' + digit);
    carry = (place - digit) / 10;
  }
  CHECK(carry == 0 || carry == -1);
  return carry == 0;
}

double round_decimal(const decimal_sum *sum, prim_type type) {
  char text[PLACES + 16] = "+";
  if (!write_digits(sum, 1, text + 1)) {
    text[0] = '-';
    CHECK(write_digits(sum, -1, text + 1));
  }
  if (!isfinite(sum->zero_or_special) || strspn(text + 1, "0") == PLACES)
    return sum->zero_or_special;
  CHECK(snprintf(text + 1 + PLACES, sizeof text - 1 - PLACES, "e-%d", FRACTION_PLACES) > 0);
  return type == PRIM_FLOAT ? (double)strtof(text, NULL) : strtod(text, NULL);
}
