#include <math.h>
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/ordered_keys.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static void check_select(prim_context *ctx, prim_type type, size_t n, int shape,
                         size_t n_positions) {
  describe_case("%zu of %zu keys of type %d, shape %d", n_positions, n, type, shape);
  size_t size = size_of(type), *positions = random_positions(n_positions, n);
  void *given = shaped_keys(type, n, shape);
  test_array keys = place(ctx, given, n, size, random_skew(size));
  test_array out = place(ctx, NULL, n_positions, size, random_skew(size));
  CHECK_OK(ctx, prim_select_raw(ctx, keys.device, type, n, positions, n_positions, out.device));
  check_selected(fetch(out), given, type, n, positions, n_positions);
  CHECK_ITEMS(fetch(keys), given, n, size);
  release(keys), release(out), free(given), free(positions);
}

TEST(every_type_and_shape) {
  FOR_EACH_TYPE (type)
    for (int shape = 0; shape < N_KEY_SHAPES; shape++)
      if (!is_emulated() || random_below(4) == 0)
        check_select(ctx, type, 1 + random_below(by_back_end(3000, 20000, 50000)), shape,
                     1 + random_below(2) * random_below(6));
}

/* Each team or thread has several tiles, and more keys than it may keep. */
TEST(long_arrays) {
  for (int shape = 0; shape < N_KEY_SHAPES; shape++)
    check_select(ctx, (prim_type[]){PRIM_FLOAT, PRIM_INT64, PRIM_DOUBLE}[random_below(3)],
                 by_back_end(30011, 150001, 2500009), shape, random_below(3) ? 1 : 3);
}

TEST(any_number_of_positions) {
  static const size_t counts[] = {0, 2, 4, 5, 64, 65, 128, 129, 1000};
  for (size_t i = 0; i < COUNT_OF(counts); i++)
    check_select(ctx, i % 2 ? PRIM_DOUBLE : PRIM_FLOAT, by_back_end(3000, 20000, 200000),
                 (int[]){ANY_BITS, EXTREMES, EACH_BIT_MATTERS}[i % 3], counts[i]);
  check_select(ctx, PRIM_INT16, 1, ANY_BITS, 200);
}

TEST(a_zero_keeps_its_sign) {
  const double keys[] = {NAN, 0.0, -1, -0.0, INFINITY};
  double out[4];
  CHECK_OK(ctx, prim_select(ctx, keys, 5, ((size_t[]){2, 1, 4, 3}), 4, out));
  CHECK_ITEMS(out, ((double[]){0.0, -0.0, NAN, INFINITY}), 4, sizeof *out);
}

TEST(bad_positions) {
  int keys[] = {3, 1, 2}, out[] = {7, 7};
  size_t positions[] = {0, 3};
  CHECK_ERROR(ctx, prim_select(ctx, keys, 3, positions, 2, out), PRIM_ERROR_ARGUMENT,
              "positions[1] is 3, but there are 3 keys");
  CHECK_ERROR(ctx, prim_select(ctx, keys, 0, positions, 1, out), PRIM_ERROR_ARGUMENT,
              "positions[0] is 0, but there are 0 keys");
  CHECK_ERROR(ctx, prim_select(ctx, keys, 3, NULL, 1, out), PRIM_ERROR_ARGUMENT,
              "positions is NULL");
  CHECK(out[0] == 7 && out[1] == 7);
  if (info_of(ctx).device == PRIM_HOST)
    return;
  test_array far = place(ctx, positions, 1, sizeof *positions, 0);
  CHECK_ERROR(ctx, prim_select(ctx, keys, 3, far.device, 1, out), PRIM_ERROR_MAPPING,
              "positions is device memory: it must be on the host");
  release(far);
}
