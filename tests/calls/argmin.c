#include <math.h>
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/numbers.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static size_t first_extreme(const void *items, prim_type type, size_t n, prim_direction direction) {
  size_t best = 0;
  for (size_t i = 0; i < n; i++) {
    long double item = number_at(items, type, i);
    if (isnan(item))
      return i;
    if (compare_numbers(item, number_at(items, type, best), direction) < 0)
      best = i;
  }
  return best;
}

/* Frees the items. */
static void check_both(prim_context *ctx, void *items, prim_type type, size_t n) {
  size_t skew = random_skew(size_of(type)), least = SIZE_MAX, greatest = SIZE_MAX;
  describe_case("type %d, n %zu, skew %zu", type, n, skew);
  test_array in = place(ctx, items, n, size_of(type), skew);
  CHECK_OK(ctx, prim_argmin_raw(ctx, in.device, type, n, &least));
  CHECK_OK(ctx, prim_argmax_raw(ctx, in.device, type, n, &greatest));
  CHECK_EQUAL(least, first_extreme(items, type, n, PRIM_ASCENDING));
  CHECK_EQUAL(greatest, first_extreme(items, type, n, PRIM_DESCENDING));
  release(in);
  free(items);
}

TEST(every_type_and_distribution) {
  FOR_EACH_TYPE (type) {
    for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++)
      for (int round = 0; round < 4; round++) {
        size_t n =
            round ? random_tiled_length(by_back_end(30000, 30000, 300000)) : 1 + random_below(5);
        check_both(ctx, random_numbers(type, n, shape), type, n);
      }
  }
}

/* The extremes, or NaNs, lie at a few random places among items that are all alike. */
static void check_planted(prim_context *ctx, prim_type type, size_t n) {
  void *items = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++)
    set_number(items, type, i, 5);
  const long double planted[] = {9, 0.0L, -0.0L, 9, 0.0L, NAN, -NAN};
  size_t n_planted = is_floating(type) && random_below(2) ? 7 : 5;
  for (size_t i = 0; i < n_planted; i++)
    set_number(items, type, random_below(8) ? random_below(n) : n - 1, planted[i]);
  check_both(ctx, items, type, n);
}

TEST(first_of_equals_at_every_tile_edge) {
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    for (int round = 0; round < 4; round++)
      check_planted(ctx, (prim_type)(PRIM_INT8 + random_below(10)), tile_edge(i));
}

TEST(first_of_equals_in_long_inputs) {
  size_t n = by_back_end(150000, 300000, 2000000);
  FOR_EACH_TYPE (type) {
    check_planted(ctx, type, n + random_below(n));
  }
}

TEST(items_that_equal_the_identity) {
  float highs[10];
  double lows[10];
  unsigned char bytes[10];
  for (size_t i = 0; i < 10; i++)
    highs[i] = INFINITY, lows[i] = -(double)INFINITY, bytes[i] = UCHAR_MAX;
  size_t found[] = {9, 9, 9};
  CHECK_OK(ctx, prim_argmin(ctx, highs, 10, &found[0]));
  CHECK_OK(ctx, prim_argmax(ctx, lows, 10, &found[1]));
  CHECK_OK(ctx, prim_argmin(ctx, bytes, 10, &found[2]));
  CHECK(found[0] == 0 && found[1] == 0 && found[2] == 0);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  float items[] = {1, 2};
  size_t index = 7;
  CHECK_ERROR(ctx, prim_argmin(ctx, items, 0, &index), bad, "n is 0");
  CHECK_ERROR(ctx, prim_argmax(ctx, items, 2, NULL), bad, "index is NULL");
  CHECK_ERROR(ctx, prim_argmax(ctx, (float *)NULL, 2, &index), bad, "in is NULL");
  CHECK_ERROR(ctx, prim_argmin_raw(ctx, items, PRIM_COMPLEX_FLOAT, 1, &index), bad, "sums only");
  CHECK_EQUAL(index, 7);
}

HUGE_TEST(beyond_32_bits) {
  size_t n = BEYOND_32_BITS, index;
  int8_t *block = random_numbers(PRIM_INT8, PERIOD, SMALL_VALUES);
  int8_t *in = place_periodic(ctx, block, n, 1);
  const int8_t extremes[] = {-100, 100};
  const size_t places[] = {n - 2, n - PERIOD, n / 2 + 5};
  for (size_t i = 0; i < COUNT_OF(places); i++) {
    CHECK_OK(ctx, prim_copy_to_device(ctx, extremes, 2, in + places[i]));
    CHECK_OK(ctx, prim_argmin(ctx, in, n, &index));
    CHECK_EQUAL(index, places[i]);
    CHECK_OK(ctx, prim_argmax(ctx, in, n, &index));
    CHECK_EQUAL(index, places[i] + 1);
  }
  free(block);
}
