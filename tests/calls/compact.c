/* The calls that select by flags. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

enum { PARTITION = 1, COPY = 2, STAGED = 4, N_FORMS = 8 };

static test_array place_random(prim_context *ctx, size_t n, size_t size, size_t skew) {
  void *items = allocate(n, size);
  fill_random_bytes(items, n * size);
  test_array array = place(ctx, items, n, size, skew);
  free(items);
  return array;
}

static void check_form(prim_context *ctx, size_t form, size_t size, size_t n, size_t skew) {
  test_flags flags = place_flags(ctx, n);
  describe_case("form %zu, %zu items of %zu, skew %zu, flags of %zu", form, n, size, skew,
                flags.size);
  test_array in = place_random(ctx, n, size, skew);
  test_array out = form & COPY ? place(ctx, NULL, n, size, skew ? random_skew(1) : 0) : in;
  size_t count = SIZE_MAX, n_chosen;
  void *expected = chosen_first(in.host, size, flags.choices, n, &n_chosen);
  void *data = address_of(in, form & STAGED), *marks = address_of(flags.array, form & STAGED);
  if (form & COPY)
    CHECK_OK(ctx,
             (form & PARTITION ? prim_partition_copy_raw : prim_compact_copy_raw)(
                 ctx, data, size, marks, flags.size, n, address_of(out, form & STAGED), &count));
  else
    CHECK_OK(ctx, (form & PARTITION ? prim_partition_raw : prim_compact_raw)(
                      ctx, data, size, marks, flags.size, n, &count));
  CHECK_EQUAL(count, n_chosen);
  size_t written = form & PARTITION ? n : count;
  CHECK_ITEMS(result_in(out, form & STAGED), expected, written, size);
  if (form & COPY) {
    check_untouched(out.host, written * size, out.bytes);
    release(out);
  }
  release(in), release_flags(flags), free(expected);
}

TEST(every_form_size_and_alignment) {
  static const size_t sizes[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 48, 100};
  for (size_t i = 0; i < COUNT_OF(sizes); i++)
    for (size_t form = 0; form < N_FORMS; form++) {
      size_t n = random_tiled_length(by_back_end(60000, 400000, 1000000) / sizes[i]);
      check_form(ctx, form, sizes[i], n, random_skew(1));
    }
}

TEST(every_short_length_and_tile_edge) {
  for (size_t n = 0; n < 140; n++)
    check_form(ctx, random_below(N_FORMS), 1 + random_below(16), n, random_skew(1));
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    check_form(ctx, random_below(N_FORMS), (size_t)4 << i / 3 % 3, tile_edge(i), 0);
  for (size_t size = 1; size <= 16; size *= 2)
    for (size_t n = 8191; n <= 8193; n++)
      check_form(ctx, random_below(STAGED), size, n, 0);
}

TEST(items_larger_than_a_tile) {
  static const size_t sizes[] = {1001, 16383, 16385, 65536, 70004};
  for (size_t i = 0; i < COUNT_OF(sizes); i++)
    for (size_t form = 0; form < COPY; form++)
      check_form(ctx, form, sizes[i], by_back_end(9, 40, 200), 0);
}

TEST(many_groups_of_tiles) {
  for (size_t round = 0; round < by_back_end(4, 6, 12); round++)
    check_form(ctx, round % 2, round % 4 < 2 ? 4 : 16,
               by_back_end(round < 2 ? 550000 : 150000, 300000, 5000000) + random_below(9000), 0);
}

TEST(several_arrays) {
  for (size_t n_arrays = 0; n_arrays <= 64; n_arrays += n_arrays < 8 ? 1 : 56) {
    size_t n = random_tiled_length(100000 / (4 + 3 * n_arrays)), count = SIZE_MAX, n_chosen;
    bool is_staged = random_below(2);
    test_flags flags = place_flags(ctx, n);
    test_array placed[64];
    prim_array arrays[64];
    void *expected[64];
    free(chosen_first(flags.choices, 1, flags.choices, n, &n_chosen));
    for (size_t i = 0; i < n_arrays; i++) {
      size_t size = 1 + random_below(16);
      placed[i] = place_random(ctx, n, size, random_skew(1));
      arrays[i] = (prim_array){address_of(placed[i], is_staged), size};
      expected[i] = chosen_first(placed[i].host, size, flags.choices, n, &n_chosen);
    }
    CHECK_OK(ctx, prim_compact_arrays_raw(ctx, arrays, n_arrays, flags.array.device, flags.size, n,
                                          &count));
    CHECK_EQUAL(count, n_chosen);
    for (size_t i = 0; i < n_arrays; i++) {
      CHECK_ITEMS(result_in(placed[i], is_staged), expected[i], count, arrays[i].item_size);
      release(placed[i]), free(expected[i]);
    }
    release_flags(flags);
  }
}

TEST(flagged_indices) {
  static const prim_type types[] = {PRIM_INT32, PRIM_UINT32, PRIM_INT64, PRIM_UINT64};
  for (size_t round = 0; round < 48; round++) {
    prim_type type = types[round % 4];
    size_t n = round ? random_tiled_length(by_back_end(30000, 70000, 300000)) : 0, count = SIZE_MAX;
    int base = (int)random_below(2);
    bool is_staged = random_below(2);
    describe_case("n %zu, type %d, base %d", n, type, base);
    test_flags flags = place_flags(ctx, n);
    test_array out = place(ctx, NULL, n, size_of(type), random_skew(size_of(type)));
    CHECK_OK(ctx, prim_flagged_indices_raw(ctx, address_of(flags.array, is_staged), flags.size, n,
                                           address_of(out, is_staged), type, base, &count));
    void *indices = result_in(out, is_staged);
    size_t next = 0;
    for (size_t i = 0; i < n; i++)
      if (flags.choices[i])
        CHECK_EQUAL(number_at(indices, type, next++), i + (size_t)base);
    CHECK_EQUAL(count, next);
    check_untouched(indices, count * size_of(type), out.bytes);
    release(out), release_flags(flags);
  }
}

TEST(scratch_is_small_and_reused) {
  size_t n = by_back_end(200000, 2000000, 2000000), count;
  bool *choices = allocate(n, sizeof *choices);
  for (size_t i = 0; i < n; i++)
    choices[i] = i % 10;
  test_array flags = place(ctx, choices, n, 1, 0), data = place(ctx, NULL, n, 4, 0);
  size_t buffers = runs_kernels() ? 0 : (size_t)info_of(ctx).host_threads << 17;
  CHECK_OK(ctx, prim_compact(ctx, (float *)data.device, (bool *)flags.device, n, &count));
  CHECK(stats_of(ctx).peak_scratch <= data.bytes / 100 + buffers);
  CHECK_OK(ctx, prim_partition(ctx, (float *)data.device, (bool *)flags.device, n, &count));
  CHECK(stats_of(ctx).peak_scratch <=
        data.bytes / (runs_kernels() ? 1 : 10) + data.bytes / 100 + buffers);
  uint64_t allocations = stats_of(ctx).allocations;
  CHECK_OK(ctx, prim_partition(ctx, (float *)data.device, (bool *)flags.device, n, &count));
  CHECK_EQUAL(stats_of(ctx).allocations, allocations);
  release(flags), release(data), free(choices);
}

TEST(a_count_in_an_output_is_refused) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  size_t items[] = {5, 6}, out[2], *count = items + 1;
  int flags[] = {1, 1};
  prim_array array = PRIM_ARRAY(items);
  CHECK_ERROR(ctx, prim_partition(ctx, items, flags, 2, count), bad, "n_selected overlaps data");
  CHECK_ERROR(ctx, prim_compact_arrays(ctx, &array, 1, flags, 2, count), bad, "n_kept overlaps");
  CHECK_ERROR(ctx, prim_unique(ctx, items, 2, count), bad, "n_kept overlaps data");
  CHECK_ERROR(ctx, prim_flagged_indices(ctx, flags, 2, items, count), bad, "n_indices overlaps");
  CHECK_ERROR(ctx, prim_run_length_encode(ctx, items, 2, items, out, count), bad,
              "n_runs overlaps");
  CHECK(items[0] == 5 && items[1] == 6);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  int items[] = {1, 2, 3, 4}, flags[] = {0, 1, 0, 1}, *none = NULL;
  size_t count = 7;
  short narrow[4];
  prim_array twice[] = {PRIM_ARRAY(items), PRIM_ARRAY(items)};
  CHECK_ERROR(ctx, prim_compact(ctx, none, flags, 4, &count), bad, "data is NULL");
  CHECK_ERROR(ctx, prim_compact(ctx, items, none, 4, &count), bad, "flags is NULL");
  CHECK_ERROR(ctx, prim_compact(ctx, items, flags, 4, NULL), bad, "n_kept is NULL");
  CHECK_ERROR(ctx, prim_partition(ctx, items, flags, 4, NULL), bad, "n_selected is NULL");
  CHECK_ERROR(ctx, prim_partition(ctx, items, items, 4, &count), bad, "data overlaps flags");
  CHECK_ERROR(ctx, prim_compact_copy(ctx, items, flags, 4, none, &count), bad, "out is NULL");
  CHECK_ERROR(ctx, prim_compact_copy(ctx, items, flags, 3, items + 1, &count), bad,
              "out overlaps in");
  CHECK_ERROR(ctx, prim_compact_raw(ctx, items, 0, flags, 4, 4, &count), bad, "0 bytes");
  CHECK_ERROR(ctx, prim_compact_raw(ctx, items, 4, flags, 3, 4, &count), bad, "flags has items");
  CHECK_ERROR(ctx, prim_compact_arrays(ctx, twice, 2, flags, 4, &count), bad,
              "arrays[1] overlaps arrays[0]");
  CHECK_ERROR(ctx, prim_compact_arrays(ctx, NULL, 2, flags, 4, &count), bad, "arrays is NULL");
  CHECK_ERROR(ctx, prim_compact_arrays(ctx, twice, 257, flags, 4, &count), bad, "at most 256");
  CHECK_ERROR(ctx, prim_flagged_indices(ctx, flags, 4, narrow, &count), bad, "32 or 64 bits");
  CHECK_ERROR(ctx, prim_flagged_indices(ctx, flags, ((size_t)1 << 31) + 1, items, &count), bad,
              "too narrow");
  CHECK(items[0] == 1 && items[1] == 2 && items[2] == 3 && items[3] == 4 && count == 7);
}

HUGE_TEST(beyond_32_bits) {
  size_t n = BEYOND_32_BITS / 1000 * 1100 / PERIOD * PERIOD, count, a_period;
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), found[WINDOW_ITEMS];
  bool *choices = allocate(PERIOD, sizeof *choices);
  uint8_t *data = place_periodic(ctx, block, n, 1), *flags = place_periodic(ctx, choices, n, 1);
  CHECK_OK(ctx, prim_compact(ctx, data, flags, n, &count));
  CHECK_EQUAL(count, 0);
  CHECK_OK(ctx, prim_free(ctx, flags));

  for (size_t i = 0; i < PERIOD; i++)
    choices[i] = random_below(20);
  uint8_t *parted = chosen_first(block, 1, choices, PERIOD, &a_period);
  flags = place_periodic(ctx, choices, n, 1);
  CHECK_OK(ctx, prim_partition(ctx, data, flags, n, &count));
  CHECK_EQUAL(count, n / PERIOD * a_period);
  for (size_t window = 0; window < N_WINDOWS; window++) {
    size_t start = window_start(window, n);
    CHECK_OK(ctx, prim_copy_to_host(ctx, data + start, sizeof found, found));
    for (size_t i = 0, at = start; i < WINDOW_ITEMS; i++, at++)
      CHECK_EQUAL(found[i], at < count ? parted[at % a_period]
                                       : parted[a_period + (at - count) % (PERIOD - a_period)]);
  }
  free(block), free(choices), free(parted);
}
