#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/index_arrays.h"
#include "tests/support/numbers.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

/* Frees the keys. */
static test_array place_sorted(prim_context *ctx, void *keys, prim_type type, size_t n,
                               prim_direction direction) {
  size_t *order = reference_order(keys, type, n, direction);
  void *sorted = reference_gather(keys, size_of(type), order, n);
  test_array array = place(ctx, sorted, n, size_of(type), random_skew(size_of(type)));
  free(sorted), free(order), free(keys);
  return array;
}

/* Walks the keys once, beside the values in their sorted order. */
static size_t *reference_bounds(const void *keys, size_t n, const void *values, size_t n_values,
                                prim_type type, prim_direction direction, bool is_upper) {
  size_t *order = reference_order(values, type, n_values, direction);
  size_t *bounds = allocate(n_values, sizeof *bounds);
  for (size_t i = 0, passed = 0; i < n_values; i++) {
    long double value = number_at(values, type, order[i]);
    while (passed < n &&
           compare_numbers(number_at(keys, type, passed), value, direction) < is_upper)
      passed++;
    bounds[order[i]] = passed;
  }
  free(order);
  return bounds;
}

static void check_bounds(prim_context *ctx, prim_type type, distribution shape, size_t n,
                         size_t n_values) {
  prim_direction direction = (prim_direction)random_below(2);
  describe_case("type %d, shape %d, direction %d, n %zu, n_values %zu", type, shape, direction, n,
                n_values);
  size_t size = size_of(type);
  test_array keys = place_sorted(ctx, random_numbers(type, n, shape), type, n, direction);
  char *sought = random_numbers(type, n_values, random_below(2) ? shape : EXTREMES);
  for (size_t i = 0; n && i < n_values; i += 2)
    memcpy(sought + i * size, (char *)keys.host + random_below(n) * size, size);
  test_array values = place(ctx, sought, n_values, size, random_skew(size));
  for (int is_upper = 0; is_upper < 2; is_upper++) {
    index_array found = place_index_array(ctx, NULL, n_values, (int)random_below(2));
    CHECK_OK(ctx, (is_upper ? prim_upper_bound_raw : prim_lower_bound_raw)(
                      ctx, keys.device, type, n, values.device, n_values, direction,
                      found.array.device, found.type, found.base));
    size_t *expected = reference_bounds(keys.host, n, sought, n_values, type, direction, is_upper);
    check_index_array(found, expected);
    free(expected);
  }
  release(keys), release(values), free(sought);
}

TEST(bounds_of_every_type_and_distribution) {
  FOR_EACH_TYPE (type) {
    for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++)
      check_bounds(ctx, type, shape, random_tiled_length(3000), random_tiled_length(1100));
  }
  check_bounds(ctx, PRIM_FLOAT, ANY_BITS, 20001, 40001);
}

TEST(bounds_in_every_short_array) {
  for (size_t n = 0; n < 35; n++)
    check_bounds(ctx, n % 2 ? PRIM_DOUBLE : PRIM_INT16, SMALL_VALUES, n, 200);
  check_bounds(ctx, PRIM_INT32, ANY_BITS, 10, 0);
}

static void check_bin_offsets(prim_context *ctx, prim_type type, size_t n, size_t n_bins) {
  describe_case("type %d, n %zu, n_bins %zu", type, n, n_bins);
  void *unsorted = random_numbers(type, n, EXTREMES);
  size_t spacing = 1 + random_below(2) * random_below(50);
  for (size_t i = n / 16; i < n; i++) {
    size_t bin = random_below(n_bins + 9) / spacing * spacing;
    set_number(unsorted, type, i, (long double)bin - 3);
  }
  test_array keys = place_sorted(ctx, unsorted, type, n, PRIM_ASCENDING);
  index_array offsets = place_index_array(ctx, NULL, n_bins + 1, (int)random_below(2));
  CHECK_OK(ctx, prim_bin_offsets_raw(ctx, keys.device, type, n, n_bins, offsets.array.device,
                                     offsets.type, offsets.base));
  size_t *expected = allocate(n_bins + 1, sizeof *expected);
  for (size_t bin = 0, below = 0; bin <= n_bins; bin++) {
    while (below < n && number_at(keys.host, type, below) < (long double)bin + offsets.base)
      below++;
    expected[bin] = below;
  }
  check_index_array(offsets, expected);
  release(keys), free(expected);
}

TEST(bin_offsets_of_every_integer_type) {
  const size_t bin_counts[] = {0, 1, 127, 128, 255, 256, 257, 3000, 70000};
  for (prim_type type = PRIM_INT8; type <= PRIM_UINT64; type++)
    for (size_t i = 0; i < COUNT_OF(bin_counts); i++)
      check_bin_offsets(ctx, type, random_below(8) ? random_tiled_length(5000) : 0, bin_counts[i]);
}

TEST(plain_arrays) {
  const float keys[] = {-0.0f, 0.0f, 2, NAN}, values[] = {0.0f, -NAN, INFINITY};
  int found[3];
  CHECK_OK(ctx, prim_lower_bound(ctx, keys, 4, values, 3, PRIM_ASCENDING, found));
  CHECK_ITEMS(found, ((int[]){0, 3, 3}), 3, sizeof(int));
  CHECK_OK(ctx, prim_upper_bound(ctx, keys, 4, values, 3, PRIM_ASCENDING, found));
  CHECK_ITEMS(found, ((int[]){2, 4, 3}), 3, sizeof(int));
  const int cells[] = {-1, 0, 0, 1, 5};
  CHECK_OK(ctx, prim_bin_offsets(ctx, cells, 5, 2, found));
  CHECK_ITEMS(found, ((int[]){1, 3, 4}), 3, sizeof(int));
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  int keys[] = {1, 2}, found[] = {7, 7};
  size_t too_many = (size_t)INT32_MAX + 1;
  CHECK_ERROR(ctx, prim_lower_bound(ctx, keys, 2, keys, 2, 5, found), bad, "direction is 5");
  CHECK_ERROR(ctx, prim_upper_bound(ctx, keys, 2, found, 2, PRIM_ASCENDING, found), bad,
              "indices overlaps values");
  CHECK_ERROR(ctx, prim_lower_bound(ctx, keys, 2, (int *)NULL, 2, PRIM_ASCENDING, found), bad,
              "values is NULL");
  CHECK_ERROR(ctx, prim_lower_bound(ctx, keys, too_many, keys, 2, PRIM_ASCENDING, found), bad,
              "too narrow");
  CHECK_ERROR(ctx, prim_bin_offsets(ctx, keys, too_many, 1, found), bad, "too narrow");
  CHECK_ERROR(ctx, prim_bin_offsets(ctx, (float[]){0}, 1, 1, found), bad, "must be integers");
  CHECK_ERROR(ctx, prim_bin_offsets(ctx, keys, 2, SIZE_MAX, found), bad, "offsets is too long");
  CHECK_ERROR(ctx, prim_bin_offsets(ctx, keys, 2, 1, (int *)NULL), bad, "offsets is NULL");
  CHECK(found[0] == 7 && found[1] == 7);
}
