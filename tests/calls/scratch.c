/* The allocator, and measuring, reserving, limiting and releasing scratch. */
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/watched_pool.h"

enum { N = 20000 };

/* On a GPU the sort needs pieces of scratch, and the scan needs links. */
static prim_status order_then_scan(prim_context *ctx, uint32_t *keys, uint32_t *order, size_t n) {
  prim_status sorted = prim_argsort(ctx, keys, n, PRIM_DESCENDING, order);
  return sorted == PRIM_OK || sorted == PRIM_MEASURED
             ? prim_inclusive_scan(ctx, order, n, PRIM_SUM, order, NULL)
             : sorted;
}

static size_t measured(prim_context *ctx, size_t n) {
  size_t bytes;
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_ERROR(ctx, order_then_scan(ctx, NULL, NULL, n), PRIM_MEASURED, "measured and not run");
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  return bytes;
}

static test_array place_zeros(prim_context *ctx) {
  static const uint32_t zeros[2 * N];
  return place(ctx, zeros, 2 * (size_t)N, sizeof *zeros, 0);
}

/* The first N items are equal keys, and the rest get the sums of their positions. */
static void check_runs(prim_context *ctx, test_array array) {
  uint32_t *keys = array.device;
  CHECK_OK(ctx, order_then_scan(ctx, keys, keys + N, N));
  const uint32_t *sums = (const uint32_t *)fetch(array) + N;
  for (uint32_t i = 0; i < N; i++)
    CHECK_EQUAL(sums[i], i * (i + 1) / 2);
}

TEST(what_was_measured_and_reserved_serves_all_the_calls) {
  SKIP_AS_GRAPHS();
  test_array array = place_zeros(ctx);
  watched_pool pool;
  open_pool(&pool, ctx);
  size_t bytes = measured(ctx, N);
  CHECK(bytes >= N * sizeof(uint32_t) && pool.requests == 0 && stats_of(ctx).launches == 0);
  CHECK_OK(ctx, prim_scratch_reserve(ctx, bytes));
  CHECK_OK(ctx, prim_scratch_reserve(ctx, 1));
  check_runs(ctx, array);
  check_runs(ctx, array);
  CHECK(pool.requests == 1 && pool.held == bytes);
  CHECK_OK(ctx, prim_scratch_release(ctx));
  CHECK_EQUAL(pool.held, 0);
  check_runs(ctx, array);
  CHECK_EQUAL(pool.held, bytes);
  close_pool(&pool, ctx);
  release(array);
}

TEST(measures_more_than_the_device_holds) {
  size_t n = UINT32_MAX, bytes = measured(ctx, n);
  CHECK(bytes / n >= 12 && bytes / n <= 13);
  CHECK_EQUAL(measured(ctx, 0), 0);
}

/* Pieces then lie where links were, and the other way round. */
TEST(calls_take_turns_in_the_least_scratch_that_serves_each) {
  SKIP_AS_GRAPHS();
  test_array array = place_zeros(ctx);
  check_runs(ctx, array);
  size_t least = stats_of(ctx).peak_scratch;
  for (int is_limit = 0; is_limit < 2; is_limit++) {
    watched_pool pool;
    open_pool(&pool, ctx);
    CHECK_OK(ctx, (is_limit ? prim_scratch_set_limit : prim_scratch_reserve)(ctx, least));
    for (int round = 0; round < 3; round++)
      check_runs(ctx, array);
    CHECK(pool.requests == 1 && pool.most_held == least);
    close_pool(&pool, ctx);
  }
  release(array);
}

TEST(a_limit_gives_back_what_is_over_it_and_can_be_lifted) {
  SKIP_AS_GRAPHS();
  test_array array = place_zeros(ctx);
  watched_pool pool;
  open_pool(&pool, ctx);
  check_runs(ctx, array);
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, pool.held));
  CHECK(pool.held > 1000);
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, 1000));
  CHECK_EQUAL(pool.held, 0);
  uint32_t *keys = array.device;
  CHECK_ERROR(ctx, order_then_scan(ctx, keys, keys + N, N), PRIM_ERROR_MEMORY, "limit is 1000");
  CHECK_ERROR(ctx, prim_scratch_reserve(ctx, 1001), PRIM_ERROR_MEMORY, "1001 bytes of scratch");
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, PRIM_NO_LIMIT));
  check_runs(ctx, array);
  close_pool(&pool, ctx);
  release(array);
}

TEST(a_block_goes_back_to_the_allocator_that_gave_it) {
  watched_pool pool;
  void *before, *during;
  CHECK_OK(ctx, prim_alloc(ctx, 10, &before));
  open_pool(&pool, ctx);
  CHECK_OK(ctx, prim_alloc(ctx, 100, &during));
  CHECK_OK(ctx, prim_free(ctx, before));
  CHECK_OK(ctx, prim_context_set_allocator(ctx, NULL));
  CHECK_EQUAL(pool.held, 100);
  CHECK_OK(ctx, prim_free(ctx, during));
  close_pool(&pool, ctx);
}

TEST(destroying_a_context_gives_everything_back) {
  prim_context *user = create_test_context(0);
  watched_pool pool;
  open_pool(&pool, user);
  uint32_t *staged = allocate(2 * (size_t)N, sizeof *staged);
  void *block;
  CHECK_OK(user, prim_alloc(user, 100, &block));
  CHECK_OK(user, order_then_scan(user, staged, staged + N, N));
  CHECK(pool.held > 100);
  prim_context_destroy(user);
  close_pool(&pool, ctx);
  free(staged);
}

TEST(measuring_checks_arguments_and_writes_nothing) {
  int items[] = {1, 2}, copy[] = {0, 0}, sum = 7;
  size_t bytes;
  void *block;
  CHECK_OK(ctx, prim_alloc(ctx, sizeof items, &block));
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_ERROR(ctx, prim_reduce(ctx, items, 2, (prim_op)0, &sum), PRIM_ERROR_ARGUMENT, "op is 0");
  CHECK_ERROR(ctx, prim_reduce(ctx, items, 2, PRIM_SUM, &sum), PRIM_MEASURED, "");
  CHECK_ERROR(ctx, prim_reduce(ctx, items, 0, PRIM_SUM, &sum), PRIM_MEASURED, "");
  CHECK_ERROR(ctx, prim_copy_to_host(ctx, block, sizeof items, copy), PRIM_MEASURED, "");
  CHECK(sum == 7 && copy[1] == 0);
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  CHECK_ERROR(ctx, prim_reduce(ctx, (int *)NULL, 2, PRIM_SUM, &sum), PRIM_ERROR_ARGUMENT, "NULL");
}

TEST(bad_arguments) {
  size_t bytes;
  CHECK_ERROR(ctx, prim_scratch_measure_end(ctx, &bytes), PRIM_ERROR_ARGUMENT, "not measuring");
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_ERROR(ctx, prim_scratch_measure_begin(ctx), PRIM_ERROR_ARGUMENT, "measuring already");
  CHECK_ERROR(ctx, prim_scratch_measure_end(ctx, NULL), PRIM_ERROR_ARGUMENT, "bytes is NULL");
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  CHECK_ERROR(ctx, prim_scratch_reserve(ctx, SIZE_MAX), PRIM_ERROR_MEMORY, "out of memory");
  CHECK_ERROR(ctx, prim_context_set_allocator(ctx, &(prim_allocator){0}), PRIM_ERROR_ARGUMENT,
              "allocate function is NULL");
  watched_pool pool;
  open_pool(&pool, ctx);
  pool.skew = 8;
  CHECK_ERROR(ctx, prim_scratch_reserve(ctx, 100), PRIM_ERROR_MEMORY, "not aligned to 16 bytes");
  close_pool(&pool, ctx);
}
