#include <math.h>
#include <stdlib.h>

#include <prim/detail/device/shapes.h>

#include "tests/support/pairs.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

/* Frees the keys. */
static void check_merge_sort(prim_context *ctx, sort_case sort, void *keys) {
  describe_case("call %d, type %d, n %zu, direction %d, values of %zu bytes, staged %d", sort.call,
                sort.type, sort.n, sort.direction, sort.value_size, sort.is_staged);
  void *values = random_values(sort);
  size_t *order = stable_order(sort, keys);
  test_pairs data = place_pairs(ctx, sort, keys, values, 0, sort.n);
  CHECK_OK(ctx, sort.call == PAIRS
                    ? prim_merge_sort_pairs_raw(ctx, data.keys, sort.type, data.values,
                                                sort.value_size, sort.n, sort.direction)
                    : prim_merge_sort_raw(ctx, data.keys, sort.type, sort.n, sort.direction));
  check_pairs_gathered(sort, data, keys, values, order);
  free(keys), free(values), free(order);
}

static void check_random_keys(prim_context *ctx, sort_case sort) {
  distribution shape = random_below(2) ? ANY_BITS : (distribution)random_below(N_DISTRIBUTIONS);
  check_merge_sort(ctx, sort, random_numbers(sort.type, sort.n, shape));
}

static sort_case any_case(void) {
  return random_sort_case(random_below(2) ? PAIRS : KEYS_ALONE,
                          (prim_type)(PRIM_INT8 + random_below(PRIM_DOUBLE)), 0);
}

TEST(sorts_every_type_stably) {
  FOR_EACH_TYPE (type)
    for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++) {
      size_t n = random_below(by_back_end(6000, 20000, 50000));
      sort_case sort = random_sort_case((type + (unsigned)shape) % 2 ? PAIRS : KEYS_ALONE, type, n);
      check_merge_sort(ctx, sort, random_numbers(type, n, shape));
    }
}

TEST(sorts_the_shortest_arrays) {
  for (size_t n = 0; n < 45; n++) {
    sort_case sort = any_case();
    sort.n = n;
    check_random_keys(ctx, sort);
  }
}

TEST(sorts_around_whole_tiles_and_blocks) {
  static const size_t tiles[] = {1, 2, 3, 4, 5, 8, 16};
  for (size_t i = 0; i < 3 * (COUNT_OF(tiles) - !runs_kernels()); i++) {
    sort_case sort = any_case();
    sort.n = tiles[i / 3] * (runs_kernels() ? merge_tile_of_case(sort) : 16384) + i % 3 - 1;
    check_random_keys(ctx, sort);
  }
}

/* The last group of tiles is short or lacks a run, at one step or at all. The longest chain has
 * more teams than run at once. */
TEST(sorts_in_chains_of_uneven_length) {
  static const size_t tiles[] = {6, 7, 33, 127, 641};
  for (size_t i = 0; i < by_back_end(2, 2, COUNT_OF(tiles)); i++) {
    sort_case sort = any_case();
    sort.n = tiles[i] * merge_tile_of_case(sort) - random_below(merge_tile_of_case(sort));
    check_random_keys(ctx, sort);
  }
}

TEST(sorts_on_both_sides_of_one_launch) {
  if (!is_on_real_gpu())
    SKIP("it needs a real GPU");
  static const prim_type types[] = {PRIM_INT32, PRIM_UINT64, PRIM_FLOAT, PRIM_DOUBLE};
  for (size_t i = 0; i <= COUNT_OF(types); i++) {
    sort_case sort = random_sort_case(i == 2 ? PAIRS : KEYS_ALONE, types[i % COUNT_OF(types)], 0);
    bool is_chained = i == COUNT_OF(types);
    sort.n = PRIM_TUNED(prim_architecture_of(ctx), merge_chained) * merge_tile_of_case(sort) +
             !is_chained;
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    check_random_keys(ctx, sort);
    CHECK_IF_WAITING((stats_of(ctx).launches == 1) == is_chained);
  }
}

/* Beside integer keys, and where they are aligned, they travel in place of the positions. */
TEST(moves_values_of_one_word) {
  static const prim_type types[] = {PRIM_INT32, PRIM_UINT64, PRIM_FLOAT, PRIM_INT16};
  for (size_t i = 0; i < by_back_end(4, 4, 12); i++) {
    size_t n = 1 + random_below(by_back_end(9000, 40000, i == 0 ? 5000000 : 40000));
    sort_case sort = random_sort_case(PAIRS, types[i % COUNT_OF(types)], n);
    sort.value_size = 4;
    check_random_keys(ctx, sort);
  }
}

TEST(moves_large_values) {
  sort_case sort = random_sort_case(PAIRS, PRIM_INT16, 7000);
  sort.value_size = 100;
  check_random_keys(ctx, sort);
}

TEST(keeps_zeros_and_nans_in_their_order) {
  float keys[] = {-NAN, 0.0f, 1, -0.0f, NAN, 0.0f, -INFINITY};
  const float expected[] = {1, 0.0f, -0.0f, 0.0f, -INFINITY, -NAN, NAN};
  CHECK_OK(ctx, prim_merge_sort(ctx, keys, COUNT_OF(keys), PRIM_DESCENDING));
  CHECK_ITEMS(keys, expected, COUNT_OF(keys), sizeof *keys);
}

TEST(refuses_bad_arguments) {
  int keys[] = {3, 1, 2, 0};
  const int before[] = {3, 1, 2, 0};
  CHECK_ERROR(ctx, prim_merge_sort(ctx, (int *)NULL, 4, PRIM_ASCENDING), PRIM_ERROR_ARGUMENT,
              "prim_merge_sort: keys is NULL");
  CHECK_ERROR(ctx, prim_merge_sort(ctx, keys, 4, (prim_direction)2), PRIM_ERROR_ARGUMENT,
              "direction is 2");
  CHECK_ERROR(ctx, prim_merge_sort_pairs(ctx, keys, keys + 1, 2, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "values overlaps keys");
  CHECK_ERROR(ctx, prim_merge_sort_raw(ctx, keys, PRIM_COMPLEX_FLOAT, 2, PRIM_ASCENDING),
              PRIM_ERROR_ARGUMENT, "keys is complex");
  CHECK_ITEMS(keys, before, COUNT_OF(keys), sizeof *keys);
}

/* Sorted, the keys are their own histogram. */
HUGE_TEST(sorts_beyond_32_bits) {
  size_t n = BEYOND_32_BITS, ends[256] = {0};
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), found[WINDOW_ITEMS];
  for (size_t i = 0; i < PERIOD; i++)
    ends[block[i]] += n / PERIOD + (i < n % PERIOD);
  for (size_t key = 1; key < 256; key++)
    ends[key] += ends[key - 1];
  uint8_t *keys = place_periodic(ctx, block, n, 1);
  CHECK_OK(ctx, prim_merge_sort(ctx, keys, n, PRIM_ASCENDING));
  for (size_t key = 0; key < 256; key++) {
    size_t first = PRIM_LESSER(ends[key] - WINDOW_ITEMS / 2, n - WINDOW_ITEMS);
    CHECK_OK(ctx, prim_copy_to_host(ctx, keys + first, WINDOW_ITEMS, found));
    for (size_t i = 0; i < WINDOW_ITEMS; i++)
      CHECK_EQUAL(found[i], key + (first + i >= ends[key]));
  }
  free(block);
}
