#include <stdlib.h>
#include <string.h>

#include <prim/detail/device/shapes.h>

#include "tests/support/pairs.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static void sort_part(sort_case sort, char *keys, size_t first, size_t n) {
  size_t size = size_of(sort.type);
  sort.n = n;
  size_t *order = stable_order(sort, keys + first * size);
  void *sorted = reference_gather(keys + first * size, size, order, n);
  memcpy(keys + first * size, sorted, n * size);
  free(order), free(sorted);
}

/* A merge is the stable sort of its two inputs, end to end. */
static void check_merge(prim_context *ctx, sort_case sort, distribution shape, size_t n_a) {
  describe_case("call %d, type %d, %zu of %zu, direction %d, values of %zu bytes, staged %d",
                sort.call, sort.type, n_a, sort.n, sort.direction, sort.value_size, sort.is_staged);
  void *keys = random_numbers(sort.type, sort.n, shape), *values = random_values(sort);
  sort_part(sort, keys, 0, n_a);
  sort_part(sort, keys, n_a, sort.n - n_a);
  size_t *order = stable_order(sort, keys);
  check_pairs_gathered(sort, merge_parts(ctx, sort, keys, values, n_a), keys, values, order);
  free(keys), free(values), free(order);
}

/* Often lopsided, or with one side empty. */
static size_t random_share(size_t n) {
  size_t share = random_below(random_below(3) ? n + 1 : PRIM_LESSER(n + 1, 3));
  return random_below(2) ? share : n - share;
}

TEST(merges_every_type_stably) {
  FOR_EACH_TYPE (type)
    for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++) {
      size_t n = random_below(random_below(4) ? by_back_end(25000, 50000, 50000) : 20);
      check_merge(ctx, random_sort_case((type + (unsigned)shape) % 2 ? PAIRS : KEYS_ALONE, type, n),
                  shape, random_share(n));
    }
}

/* The host merges these in vectors, a few at a time. */
TEST(merges_keys_alone_of_every_short_length) {
  const prim_type types[] = {PRIM_UINT32, PRIM_INT64, PRIM_FLOAT, PRIM_DOUBLE, PRIM_INT32};
  for (size_t n = 1; n < by_back_end(10, 300, 300); n++)
    check_merge(ctx, random_sort_case(KEYS_ALONE, types[n % COUNT_OF(types)], n),
                (distribution)random_below(N_DISTRIBUTIONS), random_share(n));
}

/* Zeros of both signs are equal, so their bits show whether they kept their order. */
TEST(merges_runs_that_start_or_end_in_zeros) {
  enum { N = 200 };
  for (unsigned round = 0; round < 4; round++) {
    describe_case("round %u", round);
    sort_case sort = random_sort_case(KEYS_ALONE, PRIM_FLOAT, N);
    sort.direction = round % 2 ? PRIM_ASCENDING : PRIM_DESCENDING;
    float keys[N];
    for (size_t i = 0; i < N; i++)
      keys[i] = i % 2 ? (round < 2 ? 1.0f : -1.0f) * (float)i : random_below(2) ? 0.0f : -0.0f;
    sort_part(sort, (char *)keys, 0, N / 2);
    sort_part(sort, (char *)keys, N / 2, N / 2);
    size_t *order = stable_order(sort, keys);
    check_pairs_gathered(sort, merge_parts(ctx, sort, keys, NULL, N / 2), keys, NULL, order);
    free(order);
  }
}

TEST(merges_around_whole_tiles_and_blocks) {
  const size_t tiles[] = {1, 2, by_back_end(20, 3, 100)};
  for (size_t i = 0; i < 3 * COUNT_OF(tiles); i++) {
    sort_case sort = random_sort_case(i % 2 ? KEYS_ALONE : PAIRS, PRIM_FLOAT, 0);
    sort.n = tiles[i / 3] * (runs_kernels() ? merge_tile_of_case(sort) : 16384) + i % 3 - 1;
    check_merge(ctx, sort, i % 4 ? ANY_BITS : FEW_VALUES, sort.n / 3);
  }
}

/* With more tiles than processors, so that teams prefetch. */
TEST(merges_with_a_launch_for_the_cuts) {
  sort_case sort = random_sort_case(PAIRS, PRIM_INT16, 0);
  sort.n = by_back_end(135, 3, PRIM_TUNED(prim_architecture_of(ctx), merge_uncut)) *
               merge_tile_of_case(sort) +
           1;
  check_merge(ctx, sort, ANY_BITS, sort.n / 2);
  CHECK_IF_WAITING(stats_of(ctx).launches == (runs_kernels() ? 2 : 0));
}

TEST(takes_null_for_an_empty_input) {
  const short keys[] = {1, 2}, *no_keys = NULL;
  const double values[] = {0.5, 1.5}, *no_values = NULL;
  short out_keys[2];
  double out_values[2];
  CHECK_OK(ctx, prim_merge_pairs(ctx, no_keys, no_values, 0, keys, values, 2, PRIM_ASCENDING,
                                 out_keys, out_values));
  CHECK_ITEMS(out_keys, keys, 2, sizeof *keys);
  CHECK_ITEMS(out_values, values, 2, sizeof *values);
  CHECK_OK(ctx, prim_merge(ctx, no_keys, 0, no_keys, 0, PRIM_ASCENDING, (short *)NULL));
}

TEST(refuses_what_it_cannot_merge) {
  int a[] = {1, 3, 5, 7}, b[] = {2, 4}, out[6];
  CHECK_ERROR(ctx, prim_merge(ctx, a, 2, b, 2, PRIM_ASCENDING, a), PRIM_ERROR_ARGUMENT,
              "prim_merge: out overlaps a");
  CHECK_EQUAL(a[1], 3);
  CHECK_ERROR(ctx, prim_merge(ctx, a, 4, (int *)NULL, 2, PRIM_ASCENDING, out), PRIM_ERROR_ARGUMENT,
              "b is NULL");
  CHECK_ERROR(ctx, prim_merge(ctx, a, 4, b, SIZE_MAX - 1, PRIM_ASCENDING, out), PRIM_ERROR_ARGUMENT,
              "b is too long");
  CHECK_ERROR(ctx, prim_merge(ctx, a, 4, b, 2, (prim_direction)7, out), PRIM_ERROR_ARGUMENT,
              "direction is 7");
  CHECK_ERROR(ctx, prim_merge_pairs(ctx, a, a, 1, b, b, 1, PRIM_ASCENDING, out, out + 1),
              PRIM_ERROR_ARGUMENT, "values overlaps keys");
}
