#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/running_totals.h"
#include "tests/support/tile_lengths.h"

/* The result is checked to be no wider than its type. Frees the items. */
static void check_reduce(prim_context *ctx, fold_case fold, void *items, size_t n) {
  size_t size = size_of(fold.in), skew = random_skew(size);
  describe_case("op %d, type %d to %d, n %zu, skew %zu", fold.op, fold.in, fold.out, n, skew);
  uint64_t expected[2] = {UINT64_MAX, UINT64_MAX};
  void *start = allocate(1, size_of(fold.out)), *found = duplicate(expected, 1, sizeof expected);
  set_identity(fold, start);
  char *totals = running_totals(fold, start, items, n);
  memcpy(expected, totals + n * size_of(fold.out), size_of(fold.out));
  test_array in = place(ctx, items, n, size, skew);
  CHECK_OK(ctx, prim_reduce_raw(ctx, in.device, fold.in, n, fold.op, found, fold.out));
  CHECK_ITEMS(unify_nans(found, fold.out, 1), expected, 2, sizeof *expected);
  CHECK_ITEMS(fetch(in), items, n, size);
  release(in);
  free(start), free(found), free(totals), free(items);
}

static void check_length(prim_context *ctx, fold_case fold, size_t n) {
  check_reduce(ctx, fold, telling_inputs(fold, n), n);
}

TEST(every_operator_and_type) {
  for (size_t i = 0; i < N_FOLD_CASES; i++) {
    check_length(ctx, fold_case_at(i), 0);
    check_length(ctx, fold_case_at(i), 1);
    for (int round = 0; round < 4; round++)
      check_length(ctx, fold_case_at(i), random_tiled_length(by_back_end(40000, 40000, 300000)));
  }
}

TEST(every_short_length_and_tile_edge) {
  for (size_t n = 0; n < 300; n++)
    check_length(ctx, fold_case_at(random_below(N_FOLD_CASES)), n);
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    for (prim_type type = PRIM_INT8; type <= PRIM_INT64; type++)
      check_length(ctx, (fold_case){PRIM_SUM, type, type}, tile_edge(i));
}

TEST(long_inputs) {
  size_t n = by_back_end(300000, 300000, 3000000);
  for (int round = 0; round < 6; round++)
    check_length(ctx, fold_case_at(random_below(N_FOLD_CASES)), n + random_below(n));
  check_length(ctx, (fold_case){PRIM_SUM, PRIM_INT8, PRIM_INT64}, 4 * n + 1);
}

TEST(min_and_max_of_limits_and_nans) {
  FOR_EACH_TYPE (type) {
    for (int round = 0; round < 40; round++) {
      size_t n = round < 32 ? 1 + random_below(6) : random_tiled_length(20000);
      fold_case fold = {round % 2 ? PRIM_MIN : PRIM_MAX, type, type};
      check_reduce(ctx, fold, random_numbers(type, n, EXTREMES), n);
    }
  }
}

TEST(one_special_float_anywhere) {
  const long double cases[][2] = {{1, NAN},      {-1, -NAN},    {0.0L, -0.0L},
                                  {-0.0L, 0.0L}, {1, INFINITY}, {1, -INFINITY}};
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++)
    for (prim_op op = PRIM_SUM; op <= PRIM_MAX; op++)
      for (size_t c = 0; c < COUNT_OF(cases); c++) {
        size_t n = 1 + random_tiled_length(20000), odd_one = random_below(n);
        void *items = allocate(n, size_of(type));
        for (size_t i = 0; i < n; i++)
          set_number(items, type, i, cases[c][i == odd_one]);
        check_reduce(ctx, (fold_case){op, type, type}, items, n);
      }
}

static void check_complex_sum(prim_context *ctx, fold_case parts, size_t n) {
  prim_type in_type = parts.in == PRIM_FLOAT ? PRIM_COMPLEX_FLOAT : PRIM_COMPLEX_DOUBLE;
  prim_type out_type = parts.out == PRIM_FLOAT ? PRIM_COMPLEX_FLOAT : PRIM_COMPLEX_DOUBLE;
  describe_case("type %d to %d, n %zu", in_type, out_type, n);
  void *items = telling_inputs(parts, 2 * n), *found = allocate(2, size_of(parts.out));
  long double expected[2] = {0, 0};
  for (size_t i = 0; i < 2 * n; i++)
    expected[i % 2] += number_at(items, parts.in, i);
  test_array in = place(ctx, items, 2 * n, size_of(parts.in), random_skew(size_of(parts.in)));
  CHECK_OK(ctx, prim_reduce_raw(ctx, in.device, in_type, n, PRIM_SUM, found, out_type));
  CHECK(number_at(found, parts.out, 0) == expected[0]);
  CHECK(number_at(found, parts.out, 1) == expected[1]);
  release(in);
  free(items), free(found);
}

TEST(complex_sums) {
  for (size_t round = 0; round < 12; round++) {
    size_t n = round < 2 ? round : random_tiled_length(by_back_end(70000, 70000, 600000));
    check_complex_sum(ctx, (fold_case){PRIM_SUM, PRIM_FLOAT, PRIM_FLOAT}, n);
    check_complex_sum(ctx, (fold_case){PRIM_SUM, PRIM_FLOAT, PRIM_DOUBLE}, n);
    check_complex_sum(ctx, (fold_case){PRIM_SUM, PRIM_DOUBLE, PRIM_DOUBLE}, n);
  }
}

static void check_sum_repeats(prim_context *ctx, prim_type type, size_t n) {
  size_t size = size_of(type);
  void *items = rounding_inputs(type, n), *sums = allocate(2, size);
  long double total = 0, magnitude = 0;
  for (size_t i = 0; i < n; i++) {
    total += number_at(items, type, i);
    magnitude += fabsl(number_at(items, type, i));
  }
  for (size_t run = 0; run < 5; run++) {
    describe_case("type %d, n %zu, run %zu", type, n, run);
    CHECK_OK(ctx, prim_context_set_threads(ctx, (int)run + 1));
    test_array in = place(ctx, items, n, size, run * size % 16);
    void *sum = (char *)sums + (run ? size : 0);
    CHECK_OK(ctx, prim_reduce_raw(ctx, in.device, type, n, PRIM_SUM, sum, type));
    CHECK_ITEMS(sum, sums, 1, size);
    release(in);
  }
  long double epsilon = type == PRIM_FLOAT ? FLT_EPSILON : DBL_EPSILON;
  CHECK(fabsl(number_at(sums, type, 0) - total) <= 16 * epsilon * magnitude);
  free(items), free(sums);
}

TEST(floating_sums_ignore_alignment_and_threads) {
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++) {
    for (int round = 0; round < 6; round++)
      check_sum_repeats(ctx, type, random_tiled_length(40000));
    check_sum_repeats(ctx, type, by_back_end(300007, 600011, 5000011));
  }
}

TEST(plain_arrays_through_the_macro) {
  const signed char bytes[] = {100, 100, 100, -1};
  signed char wrapped;
  long long wide;
  CHECK_OK(ctx, prim_reduce(ctx, bytes, 4, PRIM_SUM, &wrapped));
  CHECK_OK(ctx, prim_reduce(ctx, bytes, 4, PRIM_SUM, &wide));
  CHECK_EQUAL(wrapped, 43);
  CHECK_EQUAL(wide, 299);

  const float complex waves[] = {1 + 2 * I, 3 - 5 * I};
  float complex wave;
  CHECK_OK(ctx, prim_reduce(ctx, waves, 2, PRIM_SUM, &wave));
  CHECK(wave == 4 - 3 * I);

  double least;
  CHECK_OK(ctx, prim_reduce(ctx, (const double *)NULL, 0, PRIM_MIN, &least));
  CHECK(isinf(least) && least > 0);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  float floats[] = {1, 2}, result = 7;
  int integers[] = {1, 2};
  long long wide;
  double complex waves[2] = {0};
  CHECK_ERROR(ctx, prim_reduce(ctx, (float *)NULL, 2, PRIM_SUM, &result), bad, "in is NULL");
  CHECK_ERROR(ctx, prim_reduce(ctx, floats, 2, PRIM_SUM, (float *)NULL), bad, "result is NULL");
  CHECK_ERROR(ctx, prim_reduce(ctx, floats, 2, (prim_op)0, &result), bad, "no operator");
  CHECK_ERROR(ctx, prim_reduce(ctx, floats, 2, PRIM_XOR, &result), bad, "bitwise");
  CHECK_ERROR(ctx, prim_reduce(ctx, integers, 2, PRIM_SUM, &result), bad, "result is float");
  CHECK_ERROR(ctx, prim_reduce(ctx, integers, 2, PRIM_MAX, &wide), bad, "result is int64");
  CHECK_ERROR(ctx, prim_reduce(ctx, waves, 1, PRIM_MIN, &waves[1]), bad, "sums only");
  CHECK_ERROR(ctx, prim_reduce(ctx, floats, SIZE_MAX / 2, PRIM_SUM, &result), bad, "too long");
  CHECK_ERROR(
      ctx, prim_reduce_raw(ctx, (char *)floats + 1, PRIM_FLOAT, 1, PRIM_SUM, &result, PRIM_FLOAT),
      bad, "not aligned");
  CHECK_ERROR(ctx, prim_reduce_raw(ctx, floats, (prim_type)13, 2, PRIM_SUM, &result, PRIM_FLOAT),
              bad, "unknown type");
  CHECK(result == 7);
}

HUGE_TEST(beyond_32_bits) {
  size_t n = BEYOND_32_BITS;
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), narrow;
  uint64_t expected = 0, wide;
  for (size_t i = 0; i < PERIOD; i++)
    expected += block[i] * (n / PERIOD + (i < n % PERIOD));
  const uint8_t *in = place_periodic(ctx, block, n, 1);
  CHECK_OK(ctx, prim_reduce(ctx, in, n, PRIM_SUM, &wide));
  CHECK_EQUAL(wide, expected);
  CHECK_OK(ctx, prim_reduce(ctx, in + 1, n - 1, PRIM_SUM, &narrow));
  CHECK_EQUAL(narrow, (uint8_t)(expected - block[0]));
  free(block);
}
