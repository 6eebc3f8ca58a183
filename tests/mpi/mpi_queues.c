/* Calls across ranks with a queued context, and with scalars on the device. */
#include "ranks.h"
#include "tests/support/queues.h"

enum { N = 9000, UNTOUCHED = -7 };

static void check_device_scalars(prim_context *ctx) {
  test_array ones = place_filled(ctx, N, 1, 0), carry = place_filled(ctx, 1, 5, 0);
  test_array total = place_filled(ctx, 1, UNTOUCHED, 0);
  test_array index = place(ctx, NULL, 1, sizeof(size_t), 0);
  int *at = ones.device, all = N * n_ranks();
  CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, at, N, PRIM_SUM, (int *)total.device));
  CHECK_OK(ctx, prim_mpi_inclusive_scan(ctx, WORLD, at, N, PRIM_SUM, at, (int *)carry.device));
  CHECK_OK(ctx, prim_mpi_argmax(ctx, WORLD, at, N, (size_t *)index.device));
  CHECK(item_of(total, 0) == all && item_of(carry, 0) == 5 + all);
  CHECK_EQUAL(item_of(ones, 0), 6 + N * own_rank());
  CHECK_EQUAL(*(size_t *)fetch(index), all - 1);
  release(ones), release(carry), release(total), release(index);
}

TEST(scalars_may_be_on_the_device) {
  prim_context *queue = create_queue();
  check_device_scalars(ctx);
  check_device_scalars(own_rank() % 2 ? ctx : queue);
  CHECK_OK(queue, prim_wait(queue));
  prim_context_destroy(queue);
}

TEST(a_call_comes_after_the_queue_and_waits) {
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, N, 1, 0);
  int *at = items.device, greatest = UNTOUCHED, first = UNTOUCHED;
  CHECK_OK(queue, prim_inclusive_scan(queue, at, N, PRIM_SUM, at, NULL));
  CHECK_OK(queue, prim_reduce(queue, at, N, PRIM_MAX, &greatest));
  CHECK_OK(queue, prim_mpi_sort(queue, WORLD, at, N, PRIM_ASCENDING));
  CHECK_EQUAL(greatest, N);
  CHECK_OK(queue, prim_reduce(queue, at, 1, PRIM_MIN, &first));
  CHECK_OK(queue, prim_mpi_exclusive_scan(queue, WORLD, at, 0, PRIM_SUM, at, &greatest));
  CHECK(first == 1 + N * own_rank() / n_ranks() && greatest == N);
  CHECK_OK(queue, prim_wait(queue));
  release(items);
  prim_context_destroy(queue);
}

TEST(a_failure_in_one_ranks_queue_stops_all) {
  prim_context *queue = create_queue();
  bool is_culprit = own_rank() == n_ranks() - 1;
  test_array indices = place_filled(queue, N, is_culprit, 1), out = place_filled(queue, N, 0, 0);
  int *at = indices.device, greatest = UNTOUCHED;
  CHECK_OK(queue, prim_gather(queue, at, N, at, N, (int *)out.device));
  CHECK_ERROR(queue, prim_mpi_reduce(queue, WORLD, at, N, PRIM_MAX, &greatest), PRIM_ERROR_ARGUMENT,
              "until prim_wait clears");
  CHECK_EQUAL(greatest, UNTOUCHED);
  CHECK_ERROR(queue, prim_wait(queue), PRIM_ERROR_ARGUMENT,
              is_culprit ? "prim_gather: indices[8999]" : "prim_mpi_reduce: rank");
  CHECK_OK(queue, prim_mpi_reduce(queue, WORLD, at, N, PRIM_MAX, &greatest));
  CHECK_EQUAL(greatest, N);
  release(indices), release(out);
  prim_context_destroy(queue);
}
