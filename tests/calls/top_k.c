#include <math.h>
#include <stdlib.h>

#include "lib/backend/select.h"
#include "tests/support/index_arrays.h"
#include "tests/support/ordered_keys.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static void check_top(prim_context *ctx, prim_type type, size_t n, size_t k, int shape) {
  prim_direction direction = (prim_direction)random_below(2);
  bool has_indices = random_below(4);
  describe_case("%zu of %zu keys of type %d, shape %d, direction %d", k, n, type, shape, direction);
  void *given = shaped_keys(type, n, shape);
  size_t size = size_of(type), *order = reference_order(given, type, n, direction);
  test_array keys = place(ctx, given, n, size, random_skew(size));
  test_array top = place(ctx, NULL, k, size, random_skew(size));
  index_array indices = place_index_array(ctx, NULL, has_indices ? k : 0, (int)random_below(2));
  CHECK_OK(ctx,
           prim_top_k_raw(ctx, keys.device, type, n, k, direction, top.device,
                          has_indices ? indices.array.device : NULL, indices.type, indices.base));
  void *expected = reference_gather(given, size, order, k);
  CHECK_ITEMS(fetch(top), expected, k, size);
  check_index_array(indices, order);
  CHECK_ITEMS(fetch(keys), given, n, size);
  release(keys), release(top), free(given), free(order), free(expected);
}

TEST(every_type_and_shape) {
  FOR_EACH_TYPE (type)
    for (int shape = 0; shape < N_KEY_SHAPES; shape++) {
      size_t n = 1 + random_below(by_back_end(3000, 10000, 50000));
      if (!is_emulated() || random_below(5) == 0)
        check_top(ctx, type, n, 1 + random_below(1 + (n - 1) / (1 + random_below(30))), shape);
    }
}

/* Each team or thread has several tiles, and ties are too many to collect. */
TEST(long_arrays) {
  for (int shape = 0; shape < N_KEY_SHAPES; shape++)
    check_top(ctx, (prim_type[]){PRIM_FLOAT, PRIM_INT64, PRIM_DOUBLE}[random_below(3)],
              by_back_end(30011, 150001, 2500009),
              shape % 4 == 1 ? PRIM_MOST_PLACED + 500
                             : 1 + random_below(by_back_end(300, 2000, 2000)),
              shape);
}

TEST(k_at_each_change_of_method) {
  size_t n = 3 * PRIM_MOST_PLACED + 100;
  const size_t counts[] = {0, 1, PRIM_MOST_PLACED, PRIM_MOST_PLACED + 1, n / 3, n / 3 + 1, n};
  for (size_t i = 0; i < COUNT_OF(counts); i++)
    check_top(ctx, PRIM_FLOAT, n, counts[i], i % 2 ? EXTREMES : ANY_BITS);
}

TEST(nans_are_last_and_zeros_tie) {
  const float keys[] = {NAN, -0.0f, 2, 0.0f, -1};
  float top[5];
  int indices[5];
  CHECK_OK(ctx, prim_top_k(ctx, keys, 5, 2, PRIM_DESCENDING, top, NULL));
  CHECK_ITEMS(top, ((float[]){2, -0.0f}), 2, sizeof *top);
  CHECK_OK(ctx, prim_top_k(ctx, keys, 5, 5, PRIM_DESCENDING, top, indices));
  CHECK_ITEMS(indices, ((int[]){2, 1, 3, 4, 0}), 5, sizeof *indices);
  CHECK_ERROR(ctx, prim_top_k(ctx, keys, 4, 5, PRIM_DESCENDING, top, indices), PRIM_ERROR_ARGUMENT,
              "k is 5, but there are only 4 keys");
}
