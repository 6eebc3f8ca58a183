#include <stdlib.h>

#include "ranks.h"
#include "tests/support/ordered_keys.h"

static void check_select(prim_context *ctx, prim_type type, size_t total, int shape,
                         size_t n_positions) {
  describe_case("rank %d: %zu of %zu keys of type %d, shape %d", own_rank(), n_positions, total,
                type, shape);
  void *given = shaped_keys(type, total, shape);
  size_t size = size_of(type), *positions = random_positions(n_positions, total);
  share own = random_share(ctx, total);
  part keys = place_part(&own, given, size), out = place_whole(&own, NULL, n_positions, size);
  CHECK_OK(own.ctx, prim_mpi_select_raw(own.ctx, WORLD, keys.given, type, own.n, positions,
                                        n_positions, out.given));
  check_selected(contents(out), given, type, total, positions, n_positions);
  check_part(&own, keys, given, size);
  release_part(out), free(given), free(positions);
}

TEST(every_type_and_any_number_of_positions) {
  static const size_t counts[] = {0, 1, 2, 5, 128, 300};
  FOR_EACH_TYPE (type)
    for (size_t i = 0; i < 2; i++)
      check_select(ctx, type, 1 + random_below(i ? 2000 : 5), (int)random_below(N_KEY_SHAPES),
                   counts[random_below(COUNT_OF(counts))]);
}

/* Ranks with many keys read them in rounds, while those with few sort theirs. */
TEST(a_median_of_many) {
  static const int shapes[] = {ANY_BITS, EXTREMES, ASCENDING_VALUES, EACH_BIT_MATTERS};
  for (size_t i = 0; i < COUNT_OF(shapes); i++)
    check_select(ctx, i % 2 ? PRIM_FLOAT : PRIM_DOUBLE, 70001, shapes[i], 1 + i % 3);
}

TEST(all_ranks_refuse_bad_positions) {
  int key = own_rank(), out = -1;
  size_t beyond = (size_t)n_ranks(), own = (size_t)own_rank(), last = beyond - 1;
  CHECK_ERROR(ctx, prim_mpi_select(ctx, WORLD, &key, 1, &beyond, 1, &out), PRIM_ERROR_ARGUMENT,
              "positions[0] is");
  if (n_ranks() > 1)
    CHECK_ERROR(ctx, prim_mpi_select(ctx, WORLD, &key, 1, &own, 1, &out), PRIM_ERROR_ARGUMENT,
                "the list of positions differs");
  CHECK_EQUAL(out, -1);
  CHECK_OK(ctx, prim_mpi_select(ctx, WORLD, &key, 1, &last, 1, &out));
  CHECK_EQUAL(out, last);
}
