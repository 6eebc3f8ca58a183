/* Calls that expect sorted inputs, and get others. */
#include <stdlib.h>
#include <string.h>

#include <prim/detail/device/shapes.h>
#include <prim/detail/host/blocks.h>

#include "tests/support/index_arrays.h"
#include "tests/support/pairs.h"
#include "tests/support/permutations.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static void swap_keys(char *keys, size_t size, size_t i, size_t j) {
  uint64_t key;
  memcpy(&key, keys + i * size, size);
  memmove(keys + i * size, keys + j * size, size);
  memcpy(keys + j * size, &key, size);
}

/* Two runs that are sorted but for a few keys, which tear a merge in few places. */
static void *nearly_sorted_runs(sort_case sort, size_t n_a) {
  size_t size = size_of(sort.type);
  char *keys = random_numbers(sort.type, sort.n, random_below(3) ? ANY_BITS : EXTREMES);
  size_t *order = stable_order(sort, keys), next[] = {0, n_a};
  char *runs = allocate(sort.n, size);
  for (size_t i = 0; i < sort.n; i++)
    memcpy(runs + next[order[i] >= n_a]++ * size, keys + order[i] * size, size);
  for (size_t swaps = (size_t)1 << random_below(6); swaps > 0; swaps--)
    swap_keys(runs, size, random_below(sort.n), random_below(sort.n));
  free(keys), free(order);
  return runs;
}

static void check_merge(prim_context *ctx, sort_case sort, bool is_nearly_sorted) {
  size_t n_a = random_below(sort.n + 1), key_size = size_of(sort.type);
  distribution shape = random_below(2) ? ANY_BITS : (distribution)random_below(N_DISTRIBUTIONS);
  describe_case("call %d, type %d, %zu of %zu, nearly sorted %d, or distribution %d", sort.call,
                sort.type, n_a, sort.n, is_nearly_sorted, shape);
  void *keys =
      is_nearly_sorted ? nearly_sorted_runs(sort, n_a) : random_numbers(sort.type, sort.n, shape);
  void *values = random_values(sort);
  sort.is_staged = false;
  test_pairs out = merge_parts(ctx, sort, keys, values, n_a);
  size_t value_size = sort.call == PAIRS ? sort.value_size : 0;
  CHECK(fingerprint(fetch(out.placed_keys), key_size, fetch(out.placed_values), value_size,
                    sort.n) == fingerprint(keys, key_size, values, value_size, sort.n));
  release_pairs(out);
  free(keys), free(values);
}

static size_t tile_of(sort_case sort) {
  return runs_kernels() ? merge_tile_of_case(sort) : PRIM_BLOCK_ITEMS;
}

static sort_case any_case(void) {
  return random_sort_case(random_below(2) ? PAIRS : KEYS_ALONE,
                          (prim_type)(PRIM_INT8 + random_below(PRIM_DOUBLE)), 0);
}

/* The host merges these in vectors, which it fills up with the greatest key. */
TEST(short_merges_keep_every_key) {
  const prim_type types[] = {PRIM_UINT32, PRIM_INT64, PRIM_FLOAT, PRIM_DOUBLE, PRIM_INT32};
  for (size_t i = 0; i < by_back_end(20, 1500, 300); i++)
    check_merge(ctx,
                random_sort_case(KEYS_ALONE, types[i % COUNT_OF(types)], 1 + random_below(150)),
                i % 2);
}

TEST(merges_of_every_type_keep_every_pair) {
  FOR_EACH_TYPE (type)
    for (size_t i = 0; i < by_back_end(2, 2, 16); i++) {
      sort_case sort = random_sort_case(i % 2 ? PAIRS : KEYS_ALONE, type, 0);
      sort.n = 1 + random_below(3 * tile_of(sort));
      CHECK_OK(ctx, prim_context_set_threads(ctx, 1 + (int)random_below(4)));
      check_merge(ctx, sort, random_below(2));
    }
}

TEST(merges_around_whole_tiles_keep_every_pair) {
  const size_t tiles[] = {1, 2, by_back_end(4, 5, 100)};
  for (size_t i = 0; i < 6 * COUNT_OF(tiles); i++) {
    sort_case sort = any_case();
    sort.n = tiles[i / 6] * tile_of(sort) + i % 3 - 1;
    check_merge(ctx, sort, i % 2 && i < 12);
  }
}

/* The longest has more tiles than there are processors, so that teams prefetch. */
TEST(merges_on_both_sides_of_a_launch_for_the_cuts_keep_every_pair) {
  size_t uncut = by_back_end(20, 7, PRIM_TUNED(prim_architecture_of(ctx), merge_uncut));
  for (size_t i = 0; i < 3; i++) {
    sort_case sort = random_sort_case(i == 1 ? PAIRS : KEYS_ALONE, i ? PRIM_DOUBLE : PRIM_INT32, 0);
    sort.n = (i == 2 && is_emulated() ? 135 : uncut) * tile_of(sort) + i;
    check_merge(ctx, sort, false);
  }
}

static void check_bounds_lie_within(index_array bounds, size_t n) {
  const void *found = fetch(bounds.array);
  for (size_t i = 0; i < bounds.n; i++) {
    long double bound = number_at(found, bounds.type, i) - bounds.base;
    CHECK(bound >= 0 && bound <= (long double)n);
  }
  release(bounds.array);
}

TEST(searches_stay_within_the_keys) {
  FOR_EACH_TYPE (type)
    for (size_t round = 0; round < 3; round++) {
      size_t n = random_tiled_length(3000), n_values = 1 + random_below(600), size = size_of(type);
      describe_case("type %d, n %zu, n_values %zu", type, n, n_values);
      void *items = random_numbers(type, n + n_values, round ? SMALL_VALUES : ANY_BITS);
      test_array keys = place(ctx, items, n, size, 0);
      test_array values = place(ctx, (char *)items + n * size, n_values, size, 0);
      index_array found = place_index_array(ctx, NULL, n_values, (int)random_below(2));
      if (round == 2 && !is_floating(type))
        CHECK_OK(ctx, prim_bin_offsets_raw(ctx, keys.device, type, n, n_values - 1,
                                           found.array.device, found.type, found.base));
      else
        CHECK_OK(ctx, (round ? prim_upper_bound_raw
                             : prim_lower_bound_raw)(ctx, keys.device, type, n, values.device,
                                                     n_values, (prim_direction)random_below(2),
                                                     found.array.device, found.type, found.base));
      check_bounds_lie_within(found, n);
      release(keys), release(values), free(items);
    }
}
