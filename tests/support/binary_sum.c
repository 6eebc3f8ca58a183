#include "binary_sum.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

__extension__ typedef unsigned __int128 wide_unsigned;

void add_binary(double x, double y, uint64_t times, binary_sum *sum) {
  if (!isfinite(x) || !isfinite(y)) {
    sum->special += x * y;
    return;
  }
  int of_x, of_y;
  wide_unsigned product = (uint64_t)ldexp(frexp(fabs(x), &of_x), 53);
  product *= (uint64_t)ldexp(frexp(fabs(y), &of_y), 53);
  int64_t each = (x < 0) == (y < 0) ? (int64_t)times : -(int64_t)times;
  for (int place = of_x + of_y - 106 - LEAST_BINARY_PLACE; product; product >>= 1, place++)
    sum->places[place] += product & 1 ? each : 0;
}

enum { DIGITS = BINARY_PLACES / 4 };

/* Writes the digits of sign * sum, unless that is negative. */
static bool write_digits(const binary_sum *sum, int sign, char *digits) {
  int64_t carry = 0;
  for (size_t i = 0; i < DIGITS; i++) {
    const int64_t *bits = &sum->places[4 * i];
    int64_t total = sign * (bits[0] + 2 * bits[1] + 4 * bits[2] + 8 * bits[3]) + carry;
    digits[DIGITS - 1 - i] = "0123456789abcdef"[total & 15];
    carry = (total - (total & 15)) / 16;
  }
  return carry == 0;
}

double round_binary(const binary_sum *sum, prim_type type) {
  char text[DIGITS + 16] = "+0x";
  if (!isfinite(sum->special))
    return sum->special;
  if (!write_digits(sum, 1, text + 3)) {
    text[0] = '-';
    CHECK(write_digits(sum, -1, text + 3));
  }
  CHECK(snprintf(text + 3 + DIGITS, sizeof text - 3 - DIGITS, "p%d", LEAST_BINARY_PLACE) > 0);
  return type == PRIM_FLOAT ? (double)strtof(text, NULL) : strtod(text, NULL);
}
