/* Queues with the caller's own kernels, templates and mappings. */
#include <string.h>

#include "tests/support/queued_way.h"
#include "tests/support/queues.h"
#include "tests/support/streams.h"

#include <prim/arch/arch.h>

enum { N = 20000, THREADS = 64, WIDTH = 75 };

typedef char add_storage;
typedef struct {
  int *items;
  const size_t *count;
} add_args;

PRIM_INLINE void add(add_storage *storage, add_args args, size_t team) {
  for (size_t i = prim_thread(); i < THREADS; i += prim_team_size())
    args.items[team * THREADS + i] += (int)*args.count;
}

#define PRIM_KERNEL add
#include <prim/arch/kernel.h>

typedef struct {
  int parts[WIDTH];
} wide_item;

PRIM_INLINE wide_item add_rows(wide_item a, wide_item b) {
  for (int i = 0; i < WIDTH; i++)
    a.parts[i] += b.parts[i];
  return a;
}

#define PRIM_NAME rows
#define PRIM_T wide_item
#define PRIM_OP add_rows
#include <prim/device/reduce.h>

static void check_nothing_waited(prim_context *queue) {
  if (has_streams() && strstr(info_of(queue).reason, "wait"))
    FAIL("%s", info_of(queue).reason);
}

TEST(a_kernel_reads_the_count_of_the_call_before_it) {
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, N, 0, 1), list = place_filled(queue, N, 0, 0);
  test_array count = place(queue, NULL, 1, sizeof(size_t), 0);
  int *at = items.device, least = -1;
  for (int round = 0; round < 3; round++) {
    CHECK_OK(queue, prim_flagged_indices(queue, at, N, (int *)list.device, (size_t *)count.device));
    CHECK_OK(queue, add_launch(queue, N / THREADS, THREADS, (add_args){at, count.device}));
  }
  CHECK_OK(queue, prim_reduce(queue, at, THREADS, PRIM_MIN, &least));
  CHECK_OK(queue, prim_gather(queue, at, 1, at, 1, (int *)list.device));
  CHECK_OK(queue, add_launch(queue, 1, THREADS, (add_args){at, count.device}));
  CHECK_ERROR(queue, prim_wait(queue), PRIM_ERROR_ARGUMENT, "prim_gather");
  CHECK(least == 3 * N - 1 && item_of(items, 0) == least);
  check_nothing_waited(queue);
  release(items), release(list), release(count);
  prim_context_destroy(queue);
}

TEST(a_large_start_may_be_on_either_side) {
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, 3 * WIDTH, 0, 1), total = place_filled(queue, WIDTH, 0, 0);
  wide_item start = {{[WIDTH - 1] = 1000}}, last = {{0}};
  CHECK_OK(queue, rows_reduce(queue, items.device, 3, &start, total.device));
  start.parts[WIDTH - 1] = 0;
  CHECK_OK(queue, rows_reduce(queue, items.device, 1, total.device, total.device));
  CHECK_OK(queue, rows_reduce(queue, items.device, 0, total.device, &last));
  CHECK_OK(queue, prim_wait(queue));
  CHECK_EQUAL(last.parts[WIDTH - 1], 1000 + 4 * (WIDTH - 1) + 3 * WIDTH);
  check_nothing_waited(queue);
  release(items), release(total);
  prim_context_destroy(queue);
}

#ifdef PRIM_TESTS_HAVE_DEVICES
TEST(mapped_scalars_are_written_on_both_sides) {
  if (info_of(ctx).device == PRIM_HOST)
    SKIP("there is no device");
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, N, 1, 0);
  int *at = items.device, carry = 5, total = -1, on_device[2];
#pragma omp target data map(to : carry, total)
  {
    carry = -1;
    CHECK_OK(queue, prim_reduce(queue, at, N, PRIM_SUM, &total));
    CHECK_OK(queue, prim_inclusive_scan(queue, at, N, PRIM_SUM, at, &carry));
    CHECK_OK(queue, prim_wait(queue));
    CHECK(total == N && carry == N + 5);
#pragma omp target map(from : on_device) map(alloc : carry, total)
    on_device[0] = total, on_device[1] = carry;
    CHECK(on_device[0] == N && on_device[1] == N + 5);
  }
  release(items);
  prim_context_destroy(queue);
}

TEST(a_call_that_waits_reads_the_hosts_copy_and_writes_both) {
  if (info_of(ctx).device == PRIM_HOST)
    SKIP("there is no device");
  if (!calls_wait())
    SKIP("every context of this run is queued");
  prim_context *waiting = create_test_context(0);
  test_array items = place_filled(waiting, N, 1, 0);
  int *at = items.device, carry = -1, totals[] = {-1, -1, -1};
  size_t kept = 0;
#pragma omp target data map(tofrom : carry, totals, kept)
  {
    carry = 5;
    CHECK_OK(waiting, prim_reduce(waiting, at, N, PRIM_SUM, &totals[0]));
    CHECK_OK(waiting, prim_reduce(waiting, at, 0, PRIM_PROD, &totals[2]));
    CHECK_OK(waiting, prim_inclusive_scan(waiting, at, N, PRIM_SUM, at, &carry));
    CHECK_OK(waiting, prim_unique(waiting, at, N, &kept));
    CHECK(totals[0] == N && carry == N + 5 && kept == N);
  }
  CHECK(totals[0] == N && totals[1] == -1 && totals[2] == 1 && carry == N + 5 && kept == N);
  release(items);
  prim_context_destroy(waiting);
}
#endif
