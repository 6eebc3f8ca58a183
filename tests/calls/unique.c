/* Unique and remove. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <prim/device/slide.h>

#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

enum { REMOVE = 1, COPY = 2, STAGED = 4, N_FORMS = 8 };

static bool *differ_from(const void *keys, prim_type type, size_t n, const void *value) {
  bool *differ = allocate(n, sizeof *differ);
  for (size_t i = 0; i < n; i++)
    differ[i] =
        compare_numbers(number_at(keys, type, i), number_at(value, type, 0), PRIM_ASCENDING) != 0;
  return differ;
}

static prim_status call(prim_context *ctx, size_t form, void *in, prim_type type, size_t n,
                        const void *value, void *out, size_t *count) {
  if (form & REMOVE)
    return form & COPY ? prim_remove_copy_raw(ctx, in, type, n, value, out, count)
                       : prim_remove_raw(ctx, in, type, n, value, count);
  return form & COPY ? prim_unique_copy_raw(ctx, in, type, n, out, count)
                     : prim_unique_raw(ctx, in, type, n, count);
}

/* Frees the keys. */
static void check_keys(prim_context *ctx, size_t form, prim_type type, char *keys, size_t n) {
  describe_case("form %zu, type %d, n %zu", form, type, n);
  size_t size = size_of(type), count = SIZE_MAX, n_chosen;
  const void *value = keys + (n ? random_below(n) : 0) * size;
  bool *choices = form & REMOVE ? differ_from(keys, type, n, value) : heads_of_runs(keys, type, n);
  void *expected = chosen_first(keys, size, choices, n, &n_chosen);
  test_array in = place(ctx, keys, n, size, random_skew(size));
  test_array out = form & COPY ? place(ctx, NULL, n, size, random_skew(size)) : in;
  CHECK_OK(ctx, call(ctx, form, address_of(in, form & STAGED), type, n, value,
                     address_of(out, form & STAGED), &count));
  CHECK_EQUAL(count, n_chosen);
  CHECK_ITEMS(result_in(out, form & STAGED), expected, count, size);
  if (form & COPY) {
    check_untouched(out.host, count * size, out.bytes);
    release(out);
  }
  release(in), free(choices), free(expected), free(keys);
}

static void check_length(prim_context *ctx, size_t form, prim_type type, size_t n) {
  check_keys(ctx, form, type, random_runs(type, n), n);
}

TEST(every_type_and_form) {
  FOR_EACH_TYPE (type) {
    for (size_t form = 0; form < N_FORMS; form++) {
      check_length(ctx, form, type, random_below(3));
      check_length(ctx, form, type, random_tiled_length(by_back_end(30000, 70000, 300000)));
    }
  }
}

TEST(every_short_length_and_tile_edge) {
  for (size_t n = 0; n < 140; n++)
    check_length(ctx, random_below(N_FORMS), (prim_type)(PRIM_INT8 + n % 10), n);
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++)
      check_length(ctx, random_below(STAGED), type, tile_edge(i));
}

TEST(on_both_sides_of_short_tiles) {
  if (!runs_kernels())
    SKIP("only kernels have tiles");
  for (size_t i = 0; i < 4; i++) {
    prim_type type = i / 2 ? PRIM_DOUBLE : PRIM_INT32;
    size_t n =
        prim_few_slide_tiles(ctx) * PRIM_SLIDE_TILE(prim_architecture_of(ctx), size_of(type));
    check_length(ctx, random_below(STAGED), type, n + i % 2);
  }
}

TEST(on_both_sides_of_prefetching) {
  size_t tiles = by_back_end(8, 8, PRIM_TUNED(prim_architecture_of(ctx), slide_long));
  for (size_t beyond = 0; beyond < 2; beyond++)
    check_length(ctx, random_below(STAGED), PRIM_INT64,
                 (PRIM_GREATER(tiles, 2) - 1) *
                         PRIM_SLIDE_TILE(prim_architecture_of(ctx), sizeof(int64_t)) +
                     beyond);
}

/* Each tile's last key is then overwritten by the next tile, which must have read it first. */
TEST(one_repeat_shifts_everything) {
  size_t n = by_back_end(300000, 300000, 20000000);
  for (size_t repeat = 1; repeat < n; repeat *= 8192) {
    uint32_t *keys = allocate(n, sizeof *keys);
    for (size_t i = 0; i < n; i++)
      keys[i] = (uint32_t)(i - (i >= repeat));
    check_keys(ctx, 0, PRIM_UINT32, (char *)keys, n);
  }
}

TEST(zeros_and_nans_are_equal) {
  double keys[] = {-0.0, 0.0, NAN, -NAN, 1, 1, NAN, 0.0}, zero = 0;
  size_t count;
  CHECK_OK(ctx, prim_unique(ctx, keys, 8, &count));
  CHECK(count == 5 && signbit(keys[0]) && isnan(keys[1]) && keys[2] == 1 && isnan(keys[3]));
  CHECK_OK(ctx, prim_remove(ctx, keys, count, &keys[1], &count));
  CHECK_EQUAL(count, 3);
  CHECK_OK(ctx, prim_remove(ctx, keys, count, &zero, &count));
  CHECK(count == 1 && keys[0] == 1);
}

/* Negated, its bits are all ones, which is also the rank of a NaN. */
TEST(the_negative_number_nearest_zero_is_no_nan) {
  float floats[] = {NAN, -FLT_TRUE_MIN}, nan = NAN;
  double doubles[] = {-DBL_TRUE_MIN, NAN};
  size_t count;
  CHECK_OK(ctx, prim_unique(ctx, doubles, 2, &count));
  CHECK_EQUAL(count, 2);
  CHECK_OK(ctx, prim_remove(ctx, floats, 2, &nan, &count));
  CHECK(count == 1 && floats[0] == -FLT_TRUE_MIN);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  int keys[] = {1, 1, 2, 2}, *none = NULL;
  size_t count = 7;
  CHECK_ERROR(ctx, prim_unique(ctx, none, 4, &count), bad, "data is NULL");
  CHECK_ERROR(ctx, prim_unique(ctx, keys, 4, NULL), bad, "n_kept is NULL");
  CHECK_ERROR(ctx, prim_unique_copy(ctx, keys, 3, keys + 1, &count), bad, "out overlaps in");
  CHECK_ERROR(ctx, prim_remove(ctx, keys, 4, none, &count), bad, "value is NULL");
  CHECK_ERROR(ctx, prim_unique_raw(ctx, keys, PRIM_COMPLEX_FLOAT, 2, &count), bad, "complex");
  CHECK_ERROR(ctx, prim_unique_raw(ctx, (char *)keys + 1, PRIM_INT32, 2, &count), bad, "aligned");
  CHECK(keys[0] == 1 && keys[1] == 1 && keys[2] == 2 && keys[3] == 2 && count == 7);
}
