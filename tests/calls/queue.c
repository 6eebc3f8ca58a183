/* Queued calls, on any back end. graphs.c has those that are captured. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/queued_way.h"
#include "tests/support/queues.h"
#include "tests/support/streams.h"

enum { N = 9000, UNTOUCHED = -7 };

TEST(a_step_of_calls_ends_at_the_wait) {
  prim_context *queue = create_queue();
  test_array ones = place_filled(queue, N, 1, 0), sums = place_filled(queue, N, 0, 0);
  test_array list = place_filled(queue, N, 0, 0), carry = place_filled(queue, 1, 5, 0);
  test_array count = place(queue, NULL, 1, sizeof(size_t), 0);
  int *items = sums.device, greatest = UNTOUCHED;
  for (int round = 0; round < 2; round++) {
    greatest = UNTOUCHED;
    CHECK_OK(queue, prim_exclusive_scan(queue, (int *)ones.device, N, PRIM_SUM, items,
                                        (int *)carry.device));
    CHECK_OK(queue,
             prim_flagged_indices(queue, items, N, (int *)list.device, (size_t *)count.device));
    CHECK_OK(queue, prim_sort(queue, items, N, PRIM_DESCENDING));
    CHECK_OK(queue, prim_reduce(queue, items, N, PRIM_MAX, &greatest));
    if (has_streams())
      CHECK_EQUAL(greatest, UNTOUCHED);
    CHECK_OK(queue, prim_wait(queue));
    CHECK_EQUAL(greatest, 5 + (round + 1) * N - 1);
    CHECK_EQUAL(item_of(sums, 0), greatest);
    CHECK_EQUAL(item_of(carry, 0), greatest + 1);
    CHECK_EQUAL(*(size_t *)fetch(count), N);
  }
  release(ones), release(sums), release(list), release(carry), release(count);
  prim_context_destroy(queue);
}

TEST(any_context_takes_scalars_on_the_device) {
  test_array items = place_filled(ctx, N, 3, 1), total = place_filled(ctx, 1, UNTOUCHED, 0);
  test_array index = place(ctx, NULL, 1, sizeof(size_t), 0);
  CHECK_OK(ctx, prim_reduce(ctx, (int *)items.device, N, PRIM_SUM, (int *)total.device));
  CHECK_EQUAL(item_of(total, 0), N * (N + 5) / 2);
  CHECK_OK(ctx, prim_reduce(ctx, (int *)items.device, 0, PRIM_PROD, (int *)total.device));
  CHECK_EQUAL(item_of(total, 0), 1);
  CHECK_OK(ctx, prim_argmax(ctx, (int *)items.device, N, (size_t *)index.device));
  CHECK_EQUAL(*(size_t *)fetch(index), N - 1);

  int staged[] = {4, 4, 9, 9, 9, 2};
  CHECK_OK(ctx, prim_unique(ctx, staged, COUNT_OF(staged), (size_t *)index.device));
  CHECK_EQUAL(*(size_t *)fetch(index), 3);
  CHECK_ITEMS(staged, ((int[]){4, 9, 2}), 3, sizeof(int));
  release(items), release(total), release(index);
}

TEST(a_bad_index_stops_the_calls_behind_it) {
  prim_context *queue = create_queue();
  test_array keys = place_filled(queue, N, N, -1), later = place_filled(queue, N, N, -1);
  test_array indices = place_filled(queue, N, 2, 1), out = place_filled(queue, N, UNTOUCHED, 0);
  int before = 0, after = UNTOUCHED, staged[] = {3, 2, 1};
  CHECK_OK(queue, prim_sort(queue, (int *)keys.device, N, PRIM_ASCENDING));
  CHECK_OK(queue, prim_reduce(queue, (int *)keys.device, N, PRIM_MAX, &before));
  CHECK_OK(queue,
           prim_gather(queue, (int *)keys.device, N, (int *)indices.device, N, (int *)out.device));
  CHECK_OK(queue,
           prim_inclusive_scan(queue, (int *)later.device, N, PRIM_SUM, (int *)later.device, NULL));
  CHECK_OK(queue, prim_sort(queue, (int *)later.device, N, PRIM_ASCENDING));
  CHECK_OK(queue, prim_reduce(queue, (int *)keys.device, N, PRIM_MAX, &after));
  CHECK_OK(queue,
           prim_scatter(queue, (int *)keys.device, (int *)indices.device, N, (int *)out.device, 5));
  CHECK_OK(queue, prim_sort(queue, staged, COUNT_OF(staged), PRIM_ASCENDING));
  CHECK_ERROR(queue, prim_copy_to_host(queue, keys.device, sizeof after, &after),
              PRIM_ERROR_ARGUMENT, "until prim_wait clears");
  CHECK_ERROR(queue, prim_wait(queue), PRIM_ERROR_ARGUMENT,
              "prim_gather: indices[8998] is 9000, out of range");
  CHECK_OK(queue, prim_wait(queue));
  CHECK(before == N && after == UNTOUCHED && staged[0] == 3);
  CHECK(item_of(keys, 0) == 1 && item_of(out, 0) == UNTOUCHED);
  CHECK(item_of(later, 0) == N && item_of(later, N - 1) == 1);

  CHECK_OK(queue,
           prim_inclusive_scan(queue, (int *)later.device, N, PRIM_SUM, (int *)later.device, NULL));
  CHECK_OK(queue, prim_wait(queue));
  CHECK_EQUAL(item_of(later, N - 1), N * (N + 1) / 2);
  release(keys), release(later), release(indices), release(out);
  prim_context_destroy(queue);
}

TEST(the_wait_names_the_first_failure_of_either_kind) {
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, 4, 1, 1), out = place_filled(queue, 4, 0, 0);
  int *bad = items.device, total = UNTOUCHED;
  for (int refusal_comes_first = 0; refusal_comes_first < 2; refusal_comes_first++) {
    if (refusal_comes_first)
      CHECK_ERROR(queue, prim_reduce(queue, bad, 4, (prim_op)99, &total), PRIM_ERROR_ARGUMENT,
                  "op");
    CHECK_OK(queue, prim_gather(queue, bad, 4, bad, 4, (int *)out.device));
    CHECK_ERROR(queue, prim_sort(queue, bad, 4, (prim_direction)9), PRIM_ERROR_ARGUMENT,
                "direction");
    CHECK_ERROR(queue, prim_wait(queue), PRIM_ERROR_ARGUMENT,
                refusal_comes_first ? "prim_reduce: op is 99" : "prim_gather: indices[3] is 4");
    CHECK_OK(queue, prim_wait(queue));
  }
  CHECK_EQUAL(total, UNTOUCHED);
  release(items), release(out);
  prim_context_destroy(queue);
}

TEST(a_carry_on_the_host_is_refused_on_a_gpu) {
  if (!runs_kernels())
    SKIP("the host can always reach it");
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, N, 1, 0);
  int carry = 1, *at = items.device;
  CHECK_ERROR(queue, prim_inclusive_scan(queue, at, N, PRIM_SUM, at, &carry), PRIM_ERROR_MAPPING,
              "carry is on the host");
  CHECK_EQUAL(prim_wait(queue), PRIM_ERROR_MAPPING);
  CHECK(carry == 1 && item_of(items, N - 1) == 1);
  release(items);
  prim_context_destroy(queue);
}

TEST(an_accumulator_on_the_device_is_checked_there) {
  prim_context *queue = create_queue();
  test_array terms = place(queue, (double[]){1e300, 1, -1e300}, 3, sizeof(double), 0);
  test_array rubbish = place(queue, NULL, 1, sizeof(prim_accumulator), 0);
  test_array sum = place(queue, &(prim_accumulator){0}, 1, sizeof(prim_accumulator), 0);
  for (int i = 0; i < 3; i++)
    CHECK_OK(queue, prim_accumulate(queue, (double *)terms.device, 3, sum.device));
  prim_accumulate(queue, (double *)terms.device, 3, rubbish.device);
  CHECK_ERROR(queue, prim_wait(queue), PRIM_ERROR_ARGUMENT, "prim_accumulate: sum holds no sum");
  CHECK(prim_accumulator_to_double(fetch(sum)) == 3);
  release(terms), release(rubbish), release(sum);
  prim_context_destroy(queue);
}

TEST(inputs_on_the_host_are_read_at_once) {
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, N, 0, 1), rows = place_filled(queue, 200, 0, 1);
  int value = 7, fill[100] = {[99] = 42};
  size_t kept;
  CHECK_OK(queue, prim_remove(queue, (int *)items.device, N, &value, &kept));
  CHECK_OK(queue, prim_pad_raw(queue, rows.device, sizeof fill, 1, 1, 2, fill));
  value = fill[99] = 0;
  CHECK_OK(queue, prim_reduce(queue, (int *)items.device, 20, PRIM_MAX, &value));
  CHECK_OK(queue, prim_remove(queue, (int *)items.device, N - 1, &value, &kept));
  CHECK_OK(queue, prim_wait(queue));
  CHECK(kept == N - 2 && item_of(items, 7) == 8 && item_of(items, 19) == 21);
  CHECK_EQUAL(item_of(rows, 199), 42);
  release(items), release(rows);
  prim_context_destroy(queue);
}

TEST(any_number_of_results_may_be_due) {
  enum { MANY = 1200 };
  prim_context *queue = create_queue();
  test_array items = place_filled(queue, MANY, 0, 1);
  int *greatest = allocate(MANY, sizeof *greatest);
  for (size_t i = 0; i < MANY; i++)
    CHECK_OK(queue,
             prim_reduce(queue, (int *)items.device + i, i % 97 == 0, PRIM_SUM, &greatest[i]));
  union {
    int64_t wide;
    int halves[2];
  } both;
  CHECK_OK(queue, prim_reduce(queue, (int *)items.device, 3, PRIM_SUM, &both.halves[1]));
  CHECK_OK(queue, prim_reduce(queue, (int *)items.device, 5, PRIM_SUM, &both.wide));
  CHECK_OK(queue, prim_wait(queue));
  for (size_t i = 0; i < MANY; i++)
    CHECK_EQUAL(greatest[i], i % 97 == 0 ? i : 0);
  CHECK_EQUAL(both.wide, 10);
  free(greatest), release(items);
  prim_context_destroy(queue);
}

TEST(memory_outlasts_the_calls_that_use_it) {
  prim_context *queue = create_queue();
  test_array keys = place_filled(ctx, 4 * N, 4 * N, -1);
  void *spare;
  CHECK_OK(queue, prim_sort(queue, (int *)keys.device, N, PRIM_ASCENDING));
  CHECK_OK(queue, prim_sort(queue, (int *)keys.device, 2 * N, PRIM_ASCENDING));
  CHECK_OK(queue, prim_scratch_release(queue));
  CHECK_OK(queue, prim_alloc(queue, N * sizeof(int), &spare));
  CHECK_OK(queue, prim_inclusive_scan(queue, (int *)keys.device, N, PRIM_MAX, (int *)spare, NULL));
  CHECK_OK(queue, prim_free(queue, spare));
  CHECK_OK(queue, prim_sort(queue, (int *)keys.device, 4 * N, PRIM_ASCENDING));
  prim_context_destroy(queue);
  CHECK(item_of(keys, 0) == 1 && item_of(keys, 4 * N - 1) == 4 * N);
  release(keys);
}

TEST(two_contexts_run_on_two_streams) {
  if (!has_streams())
    SKIP("it needs streams");
  let_calls_through(true);
  size_t n = is_emulated() ? N : 1 << 23;
  int rounds = is_emulated() ? 2 : 40;
  prim_context *queues[2];
  test_array ones = place_filled(ctx, n, 1, 0), sums[2];
  void *streams[2];
  for (int q = 0; q < 2; q++) {
    queues[q] = create_test_context(0);
    streams[q] = create_stream();
    sums[q] = place_filled(ctx, n, 0, 0);
    CHECK_OK(queues[q], prim_context_set_stream(queues[q], streams[q]));
    CHECK(stream_of(queues[q]) == streams[q]);
  }
  for (int turn = 0; turn < 2 * rounds; turn++) {
    prim_context *queue = queues[turn % 2];
    int *own = sums[turn % 2].device;
    queue_copy(streams[turn % 2], ones.device, ones.bytes, own);
    CHECK_OK(queue, prim_inclusive_scan(queue, own, n, PRIM_SUM, own, NULL));
    CHECK_OK(queue, prim_sort(queue, own, n, PRIM_DESCENDING));
    CHECK_OK(queue, prim_merge_sort(queue, own, n / 16, PRIM_ASCENDING));
  }
  for (int q = 0; q < 2; q++) {
    CHECK_OK(queues[q], prim_wait(queues[q]));
    const int *got = fetch(sums[q]);
    size_t misplaced = 0;
    for (size_t i = 0; i < n; i++)
      misplaced += (size_t)got[i] != (i < n / 16 ? n - n / 16 + 1 + i : n - i);
    CHECK_EQUAL(misplaced, 0);
    destroy_stream(streams[q]);
    prim_context_destroy(queues[q]);
    release(sums[q]);
  }
  release(ones);
}

TEST(a_new_stream_comes_after_the_old) {
  if (!has_streams())
    SKIP("it needs streams");
  prim_context *queue = create_queue();
  test_array items = place_filled(ctx, N, 1, 0);
  int *at = items.device, last = 0;
  void *old = create_stream();
  CHECK(stream_of(queue) != NULL);
  CHECK_OK(queue, prim_context_set_stream(queue, old));
  CHECK_OK(queue, prim_inclusive_scan(queue, at, N, PRIM_SUM, at, NULL));
  destroy_stream(old);
  CHECK_OK(queue, prim_context_set_stream(queue, NULL));
  CHECK_OK(queue, prim_reduce(queue, at, N, PRIM_MAX, &last));
  CHECK_OK(queue, prim_wait(queue));
  CHECK(last == N && stream_of(queue) == NULL);
  release(items);
  prim_context_destroy(queue);
}
