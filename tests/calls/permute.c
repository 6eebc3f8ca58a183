#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <prim/device/tuning.h>

#include "tests/support/index_arrays.h"
#include "tests/support/numbers.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static const size_t item_sizes[] = {1, 2, 3, 4, 8, 12, 16, 24, 100, 1500};

static test_array place_random_items(prim_context *ctx, size_t n, size_t item_size) {
  void *items = allocate(n, item_size);
  fill_random_bytes(items, n * item_size);
  test_array array = place(ctx, items, n, item_size, random_skew(1));
  free(items);
  return array;
}

static size_t *random_indices(size_t n, size_t limit) {
  size_t *indices = allocate(n, sizeof *indices);
  for (size_t i = 0; i < n; i++)
    indices[i] = random_below(limit);
  return indices;
}

static size_t random_length(size_t item_size) {
  return random_tiled_length(by_back_end(100000, 400000, 4000000) / (item_size + 4));
}

static void check_gather(prim_context *ctx, size_t size, size_t n, size_t n_in) {
  describe_case("size %zu, n %zu, n_in %zu", size, n, n_in);
  size_t *order = random_indices(n, n_in);
  index_array indices = place_index_array(ctx, order, n, (int)random_below(2));
  test_array in = place_random_items(ctx, n_in, size), out = place_random_items(ctx, n, size);
  CHECK_OK(ctx, prim_gather_raw(ctx, in.device, size, n_in, indices.array.device, indices.type,
                                indices.base, n, out.device));
  void *expected = reference_gather(in.host, size, order, n);
  CHECK_ITEMS(fetch(out), expected, n, size);
  check_index_array(indices, order);
  release(in), release(out), free(expected), free(order);
}

TEST(gather_any_item_size) {
  for (size_t round = 0; round < 6 * COUNT_OF(item_sizes); round++) {
    size_t size = item_sizes[round / 6], n = random_length(size);
    check_gather(ctx, size, n, random_length(size));
  }
  check_gather(ctx, 20001, 5, 3);
}

/* Up to this many bytes, a GPU checks the indices in the launch that moves them. */
static size_t longest_single_launch(const prim_context *ctx) {
  return by_back_end(8, 8, PRIM_TUNED(prim_architecture_of(ctx), gather_gated)) * 2048;
}

TEST(a_short_gather_is_one_launch) {
  for (size_t beyond = 0; beyond < 2; beyond++) {
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    check_gather(ctx, 1, longest_single_launch(ctx) + beyond, 1000);
    CHECK_IF_WAITING(stats_of(ctx).launches == (runs_kernels() ? 1 + beyond : 0));
  }
}

/* Each place must hold one of the items sent to it, or what it held if none was. */
static void check_scatter(prim_context *ctx, size_t size, size_t n, size_t n_out) {
  describe_case("size %zu, n %zu, n_out %zu", size, n, n_out);
  size_t *places = random_indices(n, n_out);
  index_array indices = place_index_array(ctx, places, n, (int)random_below(2));
  test_array in = place_random_items(ctx, n, size), out = place_random_items(ctx, n_out, size);
  char *expected = duplicate(out.host, n_out, size);
  CHECK_OK(ctx, prim_scatter_raw(ctx, in.device, size, indices.array.device, indices.type,
                                 indices.base, n, out.device, n_out));
  const char *got = fetch(out);
  bool *is_explained = allocate(n_out, sizeof(bool));
  for (size_t i = 0; i < n; i++)
    if (!is_explained[places[i]]) {
      memcpy(expected + places[i] * size, (char *)in.host + i * size, size);
      is_explained[places[i]] = !memcmp(expected + places[i] * size, got + places[i] * size, size);
    }
  CHECK_ITEMS(got, expected, n_out, size);
  release(in), release(out), release(indices.array);
  free(is_explained), free(expected), free(places);
}

TEST(scatter_any_item_size) {
  for (size_t round = 0; round < 4 * COUNT_OF(item_sizes); round++) {
    size_t size = item_sizes[round / 4];
    check_scatter(ctx, size, random_length(size), random_length(size));
  }
}

TEST(scatter_stores_one_of_many_whole) {
  for (size_t round = 0; round < 3 * COUNT_OF(item_sizes); round++) {
    size_t size = item_sizes[round / 3];
    check_scatter(ctx, size, by_back_end(60000, 1000000, 10000000) / (size + 8), 1 + round % 3 * 7);
  }
}

TEST(permute_many_arrays_with_scratch_for_one) {
  enum { N_ARRAYS = COUNT_OF(item_sizes) - 1, LARGEST = 100 };
  for (int round = 0; round < 4; round++) {
    size_t n = round ? random_length(LARGEST) : by_back_end(2001, 40001, 200001);
    describe_case("n %zu", n);
    void *keys = random_numbers(PRIM_UINT32, n, ANY_BITS);
    size_t *order = reference_order(keys, PRIM_UINT32, n, PRIM_ASCENDING);
    index_array indices = place_index_array(ctx, order, n, round % 2);
    test_array placed[N_ARRAYS];
    prim_array arrays[N_ARRAYS];
    for (size_t i = 0; i < N_ARRAYS; i++) {
      size_t size = item_sizes[(i + 3) % N_ARRAYS];
      placed[i] = place_random_items(ctx, n, size);
      arrays[i] = (prim_array){placed[i].device, size};
    }
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    CHECK_OK(ctx, prim_permute_raw(ctx, arrays, N_ARRAYS, indices.array.device, indices.type,
                                   indices.base, n));
    CHECK(stats_of(ctx).peak_scratch <= n * LARGEST + 1024);
    for (size_t i = 0; i < N_ARRAYS; i++) {
      void *expected = reference_gather(placed[i].host, arrays[i].item_size, order, n);
      CHECK_ITEMS(fetch(placed[i]), expected, n, arrays[i].item_size);
      release(placed[i]), free(expected);
    }
    check_index_array(indices, order);
    free(order), free(keys);
  }
}

/* Aligned arrays go home from scratch in wide words, and then their last bytes. */
TEST(permute_aligned_arrays_of_every_word_size) {
  static const size_t sizes[] = {4, 4, 16, 1, 8, 2, 16, 12};
  for (size_t n = 4095; n <= 4097; n++) {
    size_t *order = random_indices(n, n);
    index_array indices = place_index_array(ctx, order, n, 0);
    test_array placed[COUNT_OF(sizes)];
    prim_array arrays[COUNT_OF(sizes)];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
      void *items = random_numbers(PRIM_UINT8, n * sizes[i], ANY_BITS);
      placed[i] = place(ctx, items, n, sizes[i], i == 1 ? 4 : 0);
      arrays[i] = (prim_array){placed[i].device, sizes[i]};
      free(items);
    }
    CHECK_OK(ctx, prim_permute_raw(ctx, arrays, COUNT_OF(sizes), indices.array.device, indices.type,
                                   0, n));
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
      void *expected = reference_gather(placed[i].host, sizes[i], order, n);
      CHECK_ITEMS(fetch(placed[i]), expected, n, sizes[i]);
      release(placed[i]), free(expected);
    }
    release(indices.array), free(order);
  }
}

TEST(plain_arrays) {
  double mass[] = {1.5, 2.5, 3.5}, picked[2], spread[] = {9, 9, 9, 9};
  char letter[] = {'a', 'b', 'c'};
  const int order[] = {2, 0, 1};
  CHECK_OK(ctx, prim_gather(ctx, mass, 3, order, 2, picked));
  CHECK_ITEMS(picked, ((double[]){3.5, 1.5}), 2, sizeof(double));
  CHECK_OK(ctx, prim_scatter(ctx, mass, order, 2, spread, 4));
  CHECK_ITEMS(spread, ((double[]){2.5, 9, 1.5, 9}), 4, sizeof(double));
  prim_array arrays[] = {PRIM_ARRAY(mass), PRIM_ARRAY(letter)};
  CHECK_OK(ctx, prim_permute(ctx, arrays, 2, order, 3));
  CHECK_ITEMS(mass, ((double[]){3.5, 1.5, 2.5}), 3, sizeof(double));
  CHECK_ITEMS(letter, "cab", 3, 1);
}

TEST(nothing_to_move) {
  CHECK_OK(ctx, prim_gather(ctx, (float *)NULL, 0, (int *)NULL, 0, (float *)NULL));
  CHECK_OK(ctx, prim_scatter(ctx, (float *)NULL, (int *)NULL, 0, (float *)NULL, 0));
  CHECK_OK(ctx, prim_permute(ctx, NULL, 0, (int[]){0}, 1));
  CHECK_OK(ctx, prim_permute(ctx, &PRIM_ARRAY((float *)NULL), 1, (int *)NULL, 0));
}

TEST(the_first_bad_index_is_named_and_nothing_moves) {
  for (int round = 0; round < 24; round++) {
    size_t n = round < 2 ? longest_single_launch(ctx) + 1 : random_tiled_length(70000);
    size_t size = round % 8 == 5 ? 3 : 1, *order = random_indices(n, n);
    size_t first = round % 3 ? random_below(n) : n - 1, base = random_below(2);
    order[first + random_below(n - first)] = SIZE_MAX;
    order[first] = n;
    char words[64];
    snprintf(words, sizeof words, "[%zu] is %zu, out of range", first, n + base);
    describe_case("n %zu: %s", n, words);
    index_array placed = place_index_array(ctx, order, n, (int)base);
    const void *indices = placed.array.device;
    test_array in = place_random_items(ctx, n, size), out = place_random_items(ctx, n, size);
    void *before = duplicate(out.host, n, size);
    prim_status status = round % 4 == 0 ? prim_gather_raw(ctx, in.device, 1, n, indices,
                                                          placed.type, placed.base, n, out.device)
                         : round % 4 == 1
                             ? prim_scatter_raw(ctx, in.device, size, indices, placed.type,
                                                placed.base, n, out.device, n)
                             : prim_permute_raw(ctx, &(prim_array){out.device, 1}, 1, indices,
                                                placed.type, placed.base, n);
    CHECK_ERROR(ctx, status, PRIM_ERROR_ARGUMENT, words);
    CHECK_ITEMS(fetch(out), before, n, size);
    release(in), release(out), release(placed.array), free(before), free(order);
  }
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  int in[] = {1, 2}, out[] = {7, 7}, order[] = {1, 0}, negative[] = {0, -3};
  CHECK_ERROR(ctx, prim_gather(ctx, in, 2, negative, 2, out), bad, "indices[1] is -3");
  CHECK_ERROR(ctx, prim_gather(ctx, in, 0, order, 2, out), bad, "points into 0 items");
  CHECK_ERROR(ctx, prim_scatter_raw(ctx, in, 4, order, PRIM_INT32, 1, 2, out, 2), bad,
              "indices[1] is 0");
  CHECK_ERROR(ctx, prim_scatter(ctx, in, (uint64_t[]){UINT64_MAX}, 1, out, 2), bad,
              "is 18446744073709551615");
  CHECK_ERROR(ctx, prim_gather(ctx, in, 2, (short[]){0}, 1, out), bad, "indices is int16");
  CHECK_ERROR(ctx, prim_gather(ctx, out, 2, order, 2, out), bad, "out overlaps in");
  CHECK_ERROR(ctx, prim_scatter(ctx, in, order, 2, order, 2), bad, "out overlaps indices");
  prim_array arrays[] = {PRIM_ARRAY(out), PRIM_ARRAY(out), {NULL, 4}, {in, 0}, PRIM_ARRAY(order)};
  CHECK_ERROR(ctx, prim_permute(ctx, arrays, 2, order, 2), bad, "arrays[1] overlaps arrays[0]");
  CHECK_ERROR(ctx, prim_permute(ctx, arrays + 1, 2, order, 2), bad, "arrays[1] is NULL");
  CHECK_ERROR(ctx, prim_permute(ctx, arrays + 3, 1, order, 2), bad, "items of 0 bytes");
  CHECK_ERROR(ctx, prim_permute(ctx, arrays + 4, 1, order, 2), bad, "overlaps order");
  CHECK_ERROR(ctx, prim_permute(ctx, NULL, 1, order, 2), bad, "arrays is NULL");
  CHECK_ERROR(ctx, prim_permute(ctx, arrays, 1000, order, 2), bad, "n_arrays is 1000");
  CHECK_ERROR(ctx, prim_permute(ctx, NULL, 0, negative, 2), bad, "order[1] is -3");
  CHECK(out[0] == 7 && out[1] == 7);
}

HUGE_TEST(beyond_32_bits) {
  size_t n = BEYOND_32_BITS;
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), window[WINDOW_ITEMS];
  uint32_t *order = allocate(PERIOD, sizeof *order);
  for (size_t i = 0; i < PERIOD; i++)
    order[i] = UINT32_MAX - (uint32_t)i;
  uint8_t *in = place_periodic(ctx, block, n, 1);
  uint32_t *indices = place_periodic(ctx, order, n, sizeof *order);
  void *out;
  CHECK_OK(ctx, prim_alloc(ctx, n, &out));
  CHECK_OK(ctx, prim_gather(ctx, in, n, indices, n, (uint8_t *)out));
  for (size_t w = 0; w < N_WINDOWS; w++) {
    size_t start = window_start(w, n);
    CHECK_OK(ctx, prim_copy_to_host(ctx, (uint8_t *)out + start, WINDOW_ITEMS, window));
    for (size_t i = 0; i < WINDOW_ITEMS; i++)
      CHECK_EQUAL(window[i], block[order[(start + i) % PERIOD] % PERIOD]);
  }
  free(order), free(block);
}
