#include <stdlib.h>
#include <string.h>

#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

static void check_round_trip(prim_context *ctx, size_t size, size_t rows, size_t columns,
                             size_t pitch, size_t skew) {
  describe_case("%zu by %zu items of %zu, pitch %zu, skew %zu", rows, columns, size, pitch, skew);
  size_t n = rows * pitch;
  char *packed = allocate(n, size), *padded = allocate(n, size), *fill = allocate(1, size);
  fill_random_bytes(packed, n * size);
  fill_random_bytes(fill, size);
  for (size_t i = 0; i < n; i++)
    memcpy(padded + i * size,
           i % pitch < columns ? packed + (i / pitch * columns + i % pitch) * size : fill, size);

  bool is_staged = random_below(4) == 0;
  test_array array = place(ctx, packed, n, size, skew);
  void *data = address_of(array, is_staged);
  CHECK_OK(ctx, prim_pad_raw(ctx, data, size, rows, columns, pitch, fill));
  CHECK_ITEMS(result_in(array, is_staged), padded, n, size);
  CHECK_OK(ctx, prim_unpad_raw(ctx, data, size, rows, columns, pitch));
  CHECK_ITEMS(result_in(array, is_staged), packed, rows * columns, size);
  CHECK(stats_of(ctx).peak_scratch <= 1 << 20);
  release(array), free(packed), free(padded), free(fill);
}

TEST(every_small_shape) {
  for (size_t rows = 0; rows < 4; rows++)
    for (size_t columns = 0; columns < 5; columns++)
      for (size_t pitch = columns; pitch < 6; pitch++)
        for (size_t size = 3; size <= 4; size++)
          check_round_trip(ctx, size, rows, columns, pitch, 0);
}

TEST(every_size_and_alignment) {
  static const size_t sizes[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 48, 100};
  for (size_t round = 0; round < 8 * COUNT_OF(sizes); round++) {
    size_t size = sizes[round / 8], unit = (size_t)1 << random_below(5);
    size_t columns = unit * (1 + random_below((size_t)1 << random_below(8)));
    size_t pitch = columns + unit * (1 + random_below((size_t)1 << random_below(8)));
    size_t rows = 1 + random_below(1 + by_back_end(200000, 1000000, 3000000) / size / pitch);
    check_round_trip(ctx, size, rows, columns, pitch, random_skew(1));
  }
}

TEST(rows_gaps_and_items_near_and_beyond_a_tile) {
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    check_round_trip(ctx, 4, 3, tile_edge(i), tile_edge(i) + 1 + i % 2, 0);
  check_round_trip(ctx, 4, 5, 40001, 40002, 0);
  check_round_trip(ctx, 4, 5, 3, 40002, 0);
  check_round_trip(ctx, 70004, 3, 1, 3, 0);
  check_round_trip(ctx, 33001, 3, 2, 3, 5);
}

TEST(many_groups_of_tiles) {
  size_t n = by_back_end(600000, 1000000, 20000000);
  check_round_trip(ctx, 4, n / 1000, 999, 1000, 0);
  check_round_trip(ctx, 4, n / 4, 3, 4, 0);
  check_round_trip(ctx, 8, n / 1024, 100, 1024, 0);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  int data[] = {1, 2, 3, 4}, fill = 0, *none = NULL;
  CHECK_ERROR(ctx, prim_pad(ctx, data, 2, 2, 1, &fill), bad, "pitch is 1");
  CHECK_ERROR(ctx, prim_unpad(ctx, data, 2, 2, 1), bad, "pitch is 1");
  CHECK_ERROR(ctx, prim_pad(ctx, data, 2, 1, 2, none), bad, "fill is NULL");
  CHECK_ERROR(ctx, prim_pad(ctx, data, 2, 1, 2, &data[3]), bad, "fill overlaps data");
  CHECK_ERROR(ctx, prim_unpad(ctx, none, 2, 1, 2), bad, "data is NULL");
  CHECK_ERROR(ctx, prim_unpad(ctx, data, SIZE_MAX / 2, 1, 3), bad, "too long");
  CHECK(data[0] == 1 && data[1] == 2 && data[2] == 3 && data[3] == 4);
}

HUGE_TEST(beyond_32_bits) {
  size_t columns = 1001, pitch = 1003, rows = BEYOND_32_BITS / columns;
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), found[WINDOW_ITEMS], fill = 42;
  uint8_t *data = place_periodic(ctx, block, rows * pitch, 1);
  for (int is_padded = 1; is_padded >= 0; is_padded--) {
    CHECK_OK(ctx, is_padded ? prim_pad(ctx, data, rows, columns, pitch, &fill)
                            : prim_unpad(ctx, data, rows, columns, pitch));
    size_t width = is_padded ? pitch : columns;
    for (size_t window = 0; window < N_WINDOWS; window++) {
      size_t start = window_start(window, rows * width);
      CHECK_OK(ctx, prim_copy_to_host(ctx, data + start, sizeof found, found));
      for (size_t i = 0, at = start; i < WINDOW_ITEMS; i++, at++)
        CHECK_EQUAL(found[i], at % width < columns
                                  ? block[(at / width * columns + at % width) % PERIOD]
                                  : fill);
    }
  }
  free(block);
}
