#include <math.h>
#include <stdlib.h>

#include "ranks.h"

/* Keys alone may differ from the stable order in the bits of their zeros and NaNs. */
static void check_keys_alone(const share *own, part keys, const void *sorted, prim_type type) {
  const void *found = contents(keys);
  uint64_t lost_bits = 0;
  for (size_t i = 0; i < own->n; i++)
    CHECK(compare_numbers(number_at(found, type, i), number_at(sorted, type, own->first + i),
                          PRIM_ASCENDING) == 0);
  for (size_t i = 0, size = size_of(type); i < own->n * size; i++)
    lost_bits +=
        (uint64_t)(((const uint8_t *)sorted)[own->first * size + i] - ((const uint8_t *)found)[i])
        << i % size * 8;
  MPI_Allreduce(MPI_IN_PLACE, &lost_bits, 1, MPI_UINT64_T, MPI_SUM, WORLD);
  CHECK_EQUAL(lost_bits, 0);
  release_part(keys);
}

/* A value size of 0 sorts keys alone. */
static void check_sort(share own, const void *keys, prim_type type, size_t value_size,
                       prim_direction direction) {
  size_t total = own.starts[n_ranks()], *order = reference_order(keys, type, total, direction);
  void *sorted = reference_gather(keys, size_of(type), order, total);
  part own_keys = place_part(&own, keys, size_of(type));
  if (value_size == 0) {
    CHECK_OK(own.ctx, prim_mpi_sort_raw(own.ctx, WORLD, own_keys.given, type, own.n, direction));
    check_keys_alone(&own, own_keys, sorted, type);
  } else {
    void *values = allocate(total, value_size);
    fill_random_bytes(values, total * value_size);
    void *moved = reference_gather(values, value_size, order, total);
    part own_values = place_part(&own, values, value_size);
    CHECK_OK(own.ctx, prim_mpi_sort_pairs_raw(own.ctx, WORLD, own_keys.given, type,
                                              own_values.given, value_size, own.n, direction));
    check_part(&own, own_keys, sorted, size_of(type));
    check_part(&own, own_values, moved, value_size);
    free(values);
    free(moved);
  }
  free(sorted);
  free(order);
}

static void check_random_sort(prim_context *ctx, prim_type type, size_t total, distribution shape,
                              prim_direction direction) {
  static const size_t value_sizes[] = {0, 0, 1, 3, 4, 8, 24};
  size_t value_size = value_sizes[random_below(COUNT_OF(value_sizes))];
  describe_case("rank %d: %zu keys of type %d, shape %d, direction %d, values of %zu", own_rank(),
                total, type, shape, direction, value_size);
  void *keys = random_numbers(type, total, shape);
  check_sort(random_share(ctx, total), keys, type, value_size, direction);
  free(keys);
}

TEST(every_type_and_shape) {
  FOR_EACH_TYPE (type)
    for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++)
      check_random_sort(ctx, type, random_below(2000), shape, (prim_direction)random_below(2));
}

TEST(cuts_among_zeros_infinities_and_nans) {
  for (size_t i = 0; i < 24; i++)
    check_random_sort(ctx, i % 2 ? PRIM_FLOAT : PRIM_DOUBLE, random_below(200), EXTREMES,
                      (prim_direction)(i / 2 % 2));
}

TEST(fewer_items_than_ranks) {
  for (size_t total = 0; total <= (size_t)n_ranks(); total++)
    check_random_sort(ctx, PRIM_INT64, total, ANY_BITS, PRIM_ASCENDING);
}

TEST(many_tiles) {
  check_random_sort(ctx, PRIM_UINT32, 70001, ANY_BITS, PRIM_ASCENDING);
  check_random_sort(ctx, PRIM_DOUBLE, 50001, FEW_VALUES, PRIM_DESCENDING);
}

TEST(macros) {
  share own = even_share(ctx, 2 * (size_t)n_ranks());
  double keys[] = {NAN, own_rank() % 2 ? 0.0 : -0.0};
  long values[] = {-1, own_rank()};
  CHECK_OK(ctx, prim_mpi_sort_pairs(ctx, WORLD, keys, values, 2, PRIM_DESCENDING));
  for (size_t i = 0, at = own.first; i < 2; i++, at++) {
    CHECK_EQUAL(values[i], at < (size_t)n_ranks() ? (long)at : -1);
    CHECK(values[i] < 0 ? isnan(keys[i])
                        : keys[i] == 0 && (signbit(keys[i]) == 0) == (at % 2 == 1));
  }
}

TEST(scratch_is_bounded_and_reused) {
  enum { N = 1 << 18, CONSTANT = 3 * 640 << 10 };
  share own = even_share(ctx, N * (size_t)n_ranks());
  uint64_t *items = random_numbers(PRIM_UINT64, N, ANY_BITS);
  part keys = place_whole(&own, items, N, 8), values = place_whole(&own, items, N, 8);
  for (int round = 0; round < 2; round++) {
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    CHECK_OK(ctx, prim_mpi_sort_pairs(ctx, WORLD, (uint64_t *)keys.given, (uint64_t *)values.given,
                                      N, (prim_direction)round));
    CHECK((stats_of(ctx).allocations == 0) == round);
    CHECK(stats_of(ctx).peak_scratch <= 33 * N + CONSTANT);
  }
  CHECK_ITEMS(contents(values), contents(keys), N, 8);
  release_part(keys);
  release_part(values);
  free(items);
}

/* Each rank's keys all go to the rank opposite, and are more than 2^31 bytes. */
HUGE_TEST(parts_above_2_gib) {
  size_t n = (1 << 28) + 12345;
  share own = even_share(ctx, n * (size_t)n_ranks());
  uint64_t *keys = allocate(n, sizeof *keys), last = own.starts[n_ranks()] - 1;
  for (size_t i = 0; i < n; i++)
    keys[i] = last - (own.first + i);
  CHECK_OK(ctx, prim_mpi_sort(ctx, WORLD, keys, n, PRIM_ASCENDING));
  for (size_t i = 0; i < n; i++)
    if (keys[i] != own.first + i)
      FAIL("key %zu of rank %d is %llu", i, own_rank(), (unsigned long long)keys[i]);
  free(keys);
}
