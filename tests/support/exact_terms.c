#include "exact_terms.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "random.h"

static double random_value(prim_type type, int exponent) {
  int digits = type == PRIM_FLOAT ? FLT_MANT_DIG : DBL_MANT_DIG;
  uint64_t one = (uint64_t)1 << (digits - 1);
  uint64_t fractions[] = {0, 1, one - 1, random_below(one), random_below(one), random_below(one)};
  double value =
      ldexp((double)(one + fractions[random_below(COUNT_OF(fractions))]), exponent - digits);
  return type == PRIM_FLOAT ? (double)(float)value : value;
}

term_pool random_pool(prim_type type) {
  /* Around the widest that the host takes in one pass, or two. */
  static const int spans[] = {0, 7, 40, 50, 51, 79, 80, 154, 155, 400, 800, 3000};
  int least = type == PRIM_FLOAT ? FLT_MIN_EXP - FLT_MANT_DIG : DBL_MIN_EXP - DBL_MANT_DIG;
  int range = (type == PRIM_FLOAT ? FLT_MAX_EXP : DBL_MAX_EXP) - least;
  int span = spans[random_below(COUNT_OF(spans))];
  span = span < range ? span : range;
  int offsets[] = {0, range - span, (int)random_below((size_t)(range - span) + 1)};
  least += offsets[random_below(2) ? 2 : random_below(2)];
  size_t minus_in_four = random_below(5);

  term_pool pool = {.type = type};
  for (size_t i = 0; i < POOL_SIZE; i++) {
    int exponent = least + (i < 8 ? (int)i % 2 * span : (int)random_below((size_t)span + 1));
    double value = i == POOL_SIZE - 1 ? 0 : random_value(type, exponent);
    pool.values[i] = random_below(4) < minus_in_four ? -value : value;
  }
  return pool;
}

void draw_terms(const term_pool *pool, size_t n, size_t step, void *items, decimal_sum *expected) {
  uint64_t times[POOL_SIZE] = {0};
  for (size_t i = 0; i < n; i += step) {
    size_t drawn = random_below(POOL_SIZE);
    if (pool->type == PRIM_FLOAT)
      ((float *)items)[i] = (float)pool->values[drawn];
    else
      ((double *)items)[i] = pool->values[drawn];
    times[drawn]++;
  }
  for (size_t i = 0; i < POOL_SIZE; i++)
    add_decimal(pool->values[i], times[i], expected);
}

void check_same_bits(double got, double expected) {
  uint64_t got_bits, expected_bits = 0x7ff8000000000000;
  memcpy(&got_bits, &got, sizeof got);
  if (!isnan(expected))
    memcpy(&expected_bits, &expected, sizeof expected);
  if (got_bits != expected_bits)
    FAIL("the sum is %a, not %a", got, expected);
}

/* A total beyond the largest double is brought down to it first, if that is quick. */
void check_every_bit(prim_accumulator got, decimal_sum expected) {
  prim_context *host;
  CHECK(prim_context_create(&host, PRIM_HOST, 0) == PRIM_OK);
  for (int round = 0; round < 64; round++) {
    double nearest = round_decimal(&expected, PRIM_DOUBLE);
    check_same_bits(prim_accumulator_to_double(&got), nearest);
    check_same_bits((double)prim_accumulator_to_float(&got), round_decimal(&expected, PRIM_FLOAT));
    if (nearest == 0 || !isfinite(expected.zero_or_special))
      break;
    double removed = isinf(nearest) ? copysign(DBL_MAX, -nearest) : -nearest;
    CHECK_OK(host, prim_accumulate(host, &removed, 1, &got));
    add_decimal(removed, 1, &expected);
  }
  prim_context_destroy(host);
}
