/* The radix sorts' forms: types, directions, values, orders, scratch and errors. */
#include <math.h>
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/sort_checks.h"
#include "tests/support/tile_lengths.h"

static void check_shape(prim_context *ctx, sort_case sort, distribution shape) {
  check_sort_case(ctx, sort, random_numbers(sort.type, sort.n, shape));
}

static size_t usual_length(void) { return random_tiled_length(by_back_end(14000, 30000, 200000)); }

TEST(every_call_type_and_distribution) {
  FOR_EACH_TYPE (type) {
    for (sort_call call = 0; call < N_SORT_CALLS; call++)
      for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++)
        check_shape(ctx, random_sort_case(call, type, usual_length()), shape);
  }
}

TEST(limits_zeros_and_nans_in_both_directions) {
  FOR_EACH_TYPE (type) {
    for (sort_call call = 0; call < N_SORT_CALLS; call++)
      for (prim_direction direction = PRIM_ASCENDING; direction <= PRIM_DESCENDING; direction++) {
        sort_case sort = random_sort_case(call, type, 50 + random_below(1000));
        sort.direction = direction;
        check_shape(ctx, sort, EXTREMES);
      }
  }
}

TEST(a_thousand_keys_take_one_launch) {
  FOR_EACH_TYPE (type) {
    for (sort_call call = 0; call < N_SORT_CALLS; call++) {
      CHECK_OK(ctx, prim_context_reset_stats(ctx));
      check_shape(ctx, random_sort_case(call, type, 1000), ANY_BITS);
      CHECK_IF_WAITING(stats_of(ctx).launches == runs_kernels());
    }
  }
}

TEST(values_of_every_size) {
  const size_t sizes[] = {1, 2, 3, 4, 8, 12, 16, 100};
  const prim_type types[] = {PRIM_UINT8, PRIM_INT16, PRIM_FLOAT, PRIM_UINT64};
  for (size_t s = 0; s < COUNT_OF(sizes); s++)
    for (size_t t = 0; t < COUNT_OF(types); t++) {
      sort_case sort = random_sort_case(PAIRS, types[t], usual_length());
      sort.value_size = sizes[s];
      check_shape(ctx, sort, ANY_BITS);
      sort.n = 17000 + random_below(1000);
      check_shape(ctx, sort, SMALL_VALUES);
    }
}

TEST(orders_of_both_widths_and_bases) {
  const prim_type types[] = {PRIM_INT8, PRIM_UINT16, PRIM_INT32, PRIM_DOUBLE};
  for (size_t t = 0; t < COUNT_OF(types); t++)
    for (int form = 0; form < 8; form++) {
      sort_case sort = random_sort_case(form & 1 ? ARGSORT : SORT_WITH_ORDER, types[t], 0);
      sort.order_type = form & 2 ? PRIM_INT32 : PRIM_UINT64;
      sort.base = form / 4;
      for (; sort.n < 3; sort.n++)
        check_shape(ctx, sort, ANY_BITS);
      sort.n = usual_length();
      check_shape(ctx, sort, ANY_BITS);
    }
}

TEST(equal_keys_with_different_bits_repeat) {
  size_t n = by_back_end(20000, 300000, 1000000);
  float *keys = random_numbers(PRIM_FLOAT, n, EXTREMES), *first = NULL;
  for (int threads = 1; threads <= 4; threads++) {
    CHECK_OK(ctx, prim_context_set_threads(ctx, threads));
    test_array sorted = place(ctx, keys, n, sizeof *keys, 4 * (size_t)threads % 16);
    CHECK_OK(ctx, prim_sort(ctx, (float *)sorted.device, n, PRIM_ASCENDING));
    first = first ? first : duplicate(fetch(sorted), n, sizeof *first);
    CHECK_ITEMS(fetch(sorted), first, n, sizeof *first);
    release(sorted);
  }
  free(keys), free(first);
}

TEST(negative_nans_go_last) {
  float keys[129];
  for (int i = 0; i < 129; i++)
    keys[i] = i < 6 ? copysignf(NAN, -1) : (float)i;
  CHECK_OK(ctx, prim_sort(ctx, keys, 129, PRIM_ASCENDING));
  for (int i = 0; i < 129; i++)
    CHECK(i < 123 ? keys[i] == (float)(i + 6) : isnan(keys[i]) && signbit(keys[i]));
}

TEST(equal_keys_keep_their_order) {
  const double zeros[] = {0.0, -0.0, 0.0};
  const int peak[] = {0, 1, 0};
  int order[3];
  CHECK_OK(ctx, prim_argsort(ctx, zeros, 3, PRIM_ASCENDING, order));
  CHECK(order[0] == 0 && order[1] == 1 && order[2] == 2);
  CHECK_OK(ctx, prim_argsort(ctx, peak, 3, PRIM_DESCENDING, order));
  CHECK(order[0] == 1 && order[1] == 0 && order[2] == 2);
  check_shape(ctx, (sort_case){.call = KEYS_ALONE, .type = PRIM_INT32, .n = 256}, ALL_EQUAL);
}

static void check_scratch(prim_type type, size_t value_size) {
  const size_t constant = 1 << 20, n = by_back_end(1 << 18, 1 << 21, 1 << 24);
  describe_case("type %d with values of %zu bytes", type, value_size);
  prim_context *ctx = create_test_context(0);
  test_array keys = place(ctx, NULL, n, size_of(type), 0);
  test_array values = place(ctx, NULL, n, value_size, 0);
  for (int call = 0; call < 2; call++) {
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    CHECK_OK(ctx, value_size ? prim_sort_pairs_raw(ctx, keys.device, type, values.device,
                                                   value_size, n, PRIM_ASCENDING)
                             : prim_sort_raw(ctx, keys.device, type, n, PRIM_ASCENDING));
    size_t constants = runs_kernels() ? 1 : 1 + (size_t)info_of(ctx).host_threads;
    CHECK(stats_of(ctx).peak_scratch <= (keys.bytes + values.bytes) / 4 * 5 + constants * constant);
  }
  CHECK_EQUAL(stats_of(ctx).allocations, 0);
  release(keys), release(values);
  prim_context_destroy(ctx);
}

TEST(scratch_is_one_copy_and_a_quarter_and_is_reused) {
  check_scratch(PRIM_UINT8, 0);
  check_scratch(PRIM_UINT32, 0);
  check_scratch(PRIM_DOUBLE, 0);
  check_scratch(PRIM_INT16, 1);
  check_scratch(PRIM_UINT32, 4);
  check_scratch(PRIM_FLOAT, 12);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const prim_direction up = PRIM_ASCENDING;
  int keys[] = {4, 3, 2, 1}, order[4], *none = NULL;
  short shorts[4];
  CHECK_ERROR(ctx, prim_sort(ctx, none, 4, up), bad, "keys is NULL");
  CHECK_ERROR(ctx, prim_sort(ctx, keys, 4, (prim_direction)2), bad, "direction is 2");
  CHECK_ERROR(ctx, prim_sort_raw(ctx, keys, PRIM_COMPLEX_FLOAT, 2, up), bad, "sums only");
  CHECK_ERROR(ctx, prim_sort_raw(ctx, (char *)keys + 2, PRIM_INT32, 2, up), bad, "not aligned");
  CHECK_ERROR(ctx, prim_sort_pairs(ctx, keys, none, 4, up), bad, "values is NULL");
  CHECK_ERROR(ctx, prim_sort_pairs(ctx, keys, keys + 1, 2, up), bad, "values overlaps keys");
  CHECK_ERROR(ctx, prim_sort_pairs_raw(ctx, keys, PRIM_INT32, order, 0, 4, up), bad, "0 bytes");
  CHECK_ERROR(ctx, prim_argsort(ctx, keys, 4, up, keys), bad, "order overlaps keys");
  CHECK_ERROR(ctx, prim_sort_with_order(ctx, keys, 3, up, keys + 1), bad, "order overlaps keys");
  CHECK_ERROR(ctx, prim_argsort(ctx, keys, 4, up, none), bad, "order is NULL");
  CHECK_ERROR(ctx, prim_argsort(ctx, keys, 4, up, shorts), bad, "32 or 64 bits");
  CHECK_ERROR(ctx, prim_argsort(ctx, keys, (size_t)INT32_MAX + 2, up, order), bad, "too narrow");
  CHECK_ERROR(
      ctx, prim_argsort_raw(ctx, keys, PRIM_INT32, (size_t)INT32_MAX + 1, up, order, PRIM_INT32, 1),
      bad, "too narrow");
  CHECK_ERROR(ctx, prim_argsort_raw(ctx, keys, PRIM_INT32, 4, up, order, PRIM_INT32, 2), bad,
              "base is 2");
  CHECK(keys[0] == 4 && keys[1] == 3 && keys[2] == 2 && keys[3] == 1);
  CHECK_OK(ctx, prim_sort_pairs(ctx, none, none, 0, up));
}
