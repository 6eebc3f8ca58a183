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
  int bit = of_x + of_y - 106 - LEAST_BINARY_PLACE;
  product <<= bit % 4;
  for (int place = bit / 4; product; product >>= 4, place++)
    sum->places[place] += (int64_t)(product & 15) * each;
}

/* Writes the digits of sign * sum, unless that is negative. */
static bool write_digits(const binary_sum *sum, int sign, char *digits) {
  int64_t carry = 0;
  for (size_t i = 0; i < HEX_PLACES; i++) {
    int64_t total = sign * sum->places[i] + carry;
    digits[HEX_PLACES - 1 - i] = "0123456789abcdef"[total & 15];
    carry = (total - (total & 15)) / 16;
  }
  return carry == 0;
}

double round_binary(const binary_sum *sum, prim_type type) {
  char text[HEX_PLACES + 16] = "+0x";
  if (!isfinite(sum->special))
    return sum->special;
  if (!write_digits(sum, 1, text + 3)) {
    text[0] = '-';
    CHECK(write_digits(sum, -1, text + 3));
  }
  CHECK(snprintf(text + 3 + HEX_PLACES, sizeof text - 3 - HEX_PLACES, "p%d", LEAST_BINARY_PLACE) >
        0);
  return type == PRIM_FLOAT ? (double)strtof(text, NULL) : strtod(text, NULL);
}
