/* Sorts that cannot have their usual scratch. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/queues.h"
#include "tests/support/random.h"
#include "tests/support/sort_checks.h"
#include "tests/support/streams.h"
#include "tests/support/tile_lengths.h"
#include "tests/support/watched_pool.h"

/* Several times what the least scratch holds, so that places are used again and again. */
static size_t long_length(void) { return by_back_end(42000, 60000, 1100000) + random_below(3000); }

static size_t moved_bytes(sort_case sort) {
  size_t value_size = sort.call == KEYS_ALONE ? 0
                      : sort.call == PAIRS    ? sort.value_size
                                              : size_of(sort.order_type);
  return sort.n * (size_of(sort.type) + value_size);
}

static size_t copied_bytes(sort_case sort) {
  return sort.call == ARGSORT ? sort.n * size_of(sort.type) : 0;
}

static void check_lean(prim_context *ctx, sort_case sort, distribution shape) {
  CHECK_OK(ctx, prim_context_set_threads(ctx, 1 + (int)random_below(6)));
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, copied_bytes(sort) + moved_bytes(sort) - 1));
  check_sort_case(ctx, sort, random_numbers(sort.type, sort.n, shape));
}

TEST(every_call_and_width) {
  const prim_type types[] = {PRIM_INT8, PRIM_UINT16, PRIM_FLOAT, PRIM_INT32, PRIM_DOUBLE};
  for (size_t round = 0; round < by_back_end(7, 20, 20); round++) {
    sort_call call = (sort_call)((round + 1) % N_SORT_CALLS);
    sort_case sort = random_sort_case(call, types[round % COUNT_OF(types)], long_length());
    check_lean(ctx, sort, round % 3 ? ANY_BITS : EXTREMES);
  }
}

/* Constant digits get no pass, and ordered keys shift all pages alike. */
TEST(every_distribution) {
  for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++) {
    prim_type type = is_emulated() ? PRIM_UINT16 : PRIM_UINT32;
    check_lean(ctx, random_sort_case(PAIRS, type, long_length()), shape);
  }
}

TEST(values_of_every_size_and_lengths_around_whole_pages) {
  const size_t sizes[] = {3, 4, 8, 40}, pages = long_length() / 1024 * 1024;
  for (size_t i = 0; i < COUNT_OF(sizes); i++) {
    sort_case sort = random_sort_case(PAIRS, PRIM_UINT8, pages + i - 1);
    sort.value_size = sizes[i], sort.is_staged = true;
    check_lean(ctx, sort, ANY_BITS);
  }
}

/* The host's threads get workspaces only beside this much data. */
TEST(long_arrays_in_a_twentieth) {
  if (is_emulated())
    SKIP("it is too long for the emulator");
  sort_case sort = random_sort_case(PAIRS, PRIM_UINT32, by_back_end(0, 700000, 9000000));
  sort.value_size = runs_kernels() ? 4 : 120;
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, moved_bytes(sort) / 20));
  check_sort_case(ctx, sort, random_numbers(sort.type, sort.n, ANY_BITS));
}

/* With no scratch to be had, the message gives the lean sort's need, and the arrays are not read.
 */
static size_t lean_bytes(prim_context *ctx, prim_type type, size_t value_size, size_t n) {
  void *keys, *values;
  CHECK_OK(ctx, prim_alloc(ctx, n * size_of(type), &keys));
  CHECK_OK(ctx, prim_alloc(ctx, n * value_size, &values));
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, 0));
  CHECK_ERROR(ctx, prim_sort_pairs_raw(ctx, keys, type, values, value_size, n, PRIM_ASCENDING),
              PRIM_ERROR_MEMORY, "bytes of scratch");
  size_t bytes = strtoull(strchr(prim_last_error(ctx), ':') + 1, NULL, 10);
  CHECK_OK(ctx, prim_free(ctx, keys));
  CHECK_OK(ctx, prim_free(ctx, values));
  return bytes;
}

TEST(a_twentieth_is_enough_from_a_million_items_and_20_megabytes) {
  if (!calls_wait() || is_emulated())
    SKIP("it plans for arrays that these ways would fill");
  CHECK_OK(ctx, prim_context_set_threads(ctx, 64));
  for (int round = 0; round < 40; round++) {
    prim_type type = (prim_type)(PRIM_UINT8 + round % 4);
    size_t value_size = 1 + random_below(round % 8 < 4 ? 8 : 64), size = size_of(type) + value_size;
    size_t least = size < 20 ? 20000000 / size + 1 : 1000000;
    size_t n = least + (round % 5 ? random_below(3 * least) : 0);
    describe_case("%zu keys of type %d with values of %zu bytes", n, type, value_size);
    size_t bytes = lean_bytes(ctx, type, value_size, n);
    CHECK(bytes > 0 && bytes <= n * size / 20);
  }
}

typedef prim_status key_sort(prim_context *, void *, prim_type, size_t, prim_direction);

TEST(zeros_and_nans_end_as_they_do_with_all_the_scratch) {
  key_sort *const sorts[] = {prim_sort_raw, prim_merge_sort_raw};
  size_t length = by_back_end(42000, 100000, 1100000); /* five threads take scratch */
  CHECK_OK(ctx, prim_context_set_threads(ctx, 5));
  for (size_t round = 0; round < by_back_end(1, 4, 4); round++) {
    float *keys = random_numbers(PRIM_FLOAT, length, EXTREMES);
    prim_direction direction = round / 2 ? PRIM_ASCENDING : PRIM_DESCENDING;
    test_array usual = place(ctx, keys, length, sizeof *keys, 0),
               lean = place(ctx, keys, length, sizeof *keys, 0);
    CHECK_OK(ctx, sorts[round % 2](ctx, usual.device, PRIM_FLOAT, length, direction));
    CHECK_OK(ctx, prim_scratch_set_limit(ctx, lean.bytes - 1));
    CHECK_OK(ctx, sorts[round % 2](ctx, lean.device, PRIM_FLOAT, length, direction));
    CHECK_OK(ctx, prim_scratch_set_limit(ctx, PRIM_NO_LIMIT));
    CHECK_ITEMS(fetch(lean), fetch(usual), length, sizeof *keys);
    release(usual), release(lean);
    free(keys);
  }
}

TEST(a_full_device_is_no_error) {
  SKIP_AS_GRAPHS();
  sort_case sort = random_sort_case(PAIRS, PRIM_INT8, long_length());
  sort.is_staged = false;
  watched_pool pool;
  open_pool(&pool, ctx);
  pool.largest = moved_bytes(sort) - 1;
  CHECK_ERROR(ctx, prim_context_set_threads(ctx, -1), PRIM_ERROR_ARGUMENT, "host_threads");
  check_sort_case(ctx, sort, random_numbers(sort.type, sort.n, ANY_BITS));
  CHECK(stats_of(ctx).peak_scratch <= pool.largest);
  CHECK(strstr(prim_last_error(ctx), "host_threads"));
  close_pool(&pool, ctx);
}

TEST(a_reservation_is_kept_and_the_allocator_is_asked_once) {
  SKIP_AS_GRAPHS();
  size_t n = long_length();
  prim_context *user = create_test_context(0);
  watched_pool pool;
  open_pool(&pool, user);
  CHECK_OK(user, prim_scratch_reserve(user, 2 * n * sizeof(int) - 1));
  pool.largest = 0;
  test_array keys = place_filled(ctx, n, 0, -1), values = place_filled(ctx, n, 0, 1);
  for (prim_direction way = PRIM_ASCENDING; way <= PRIM_DESCENDING; way++) {
    CHECK_OK(user, prim_sort_pairs(user, (int *)keys.device, (int *)values.device, n, way));
    CHECK_EQUAL(item_of(values, 0), way == PRIM_ASCENDING ? n - 1 : 0);
    CHECK_EQUAL(pool.requests, 2);
  }
  pool.largest = SIZE_MAX;
  CHECK_OK(user, prim_scratch_release(user));
  CHECK_OK(user,
           prim_sort_pairs(user, (int *)keys.device, (int *)values.device, n, PRIM_ASCENDING));
  CHECK(pool.held > 2 * n * sizeof(int));
  release(keys), release(values);
  close_pool(&pool, user);
  prim_context_destroy(user);
}

TEST(too_little_even_so_changes_nothing) {
  size_t n = long_length();
  int16_t *keys = random_numbers(PRIM_INT16, n, ANY_BITS);
  test_array kept = place(ctx, keys, n, sizeof *keys, 0);
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, 1000));
  CHECK_ERROR(ctx, prim_sort(ctx, (int16_t *)kept.device, n, PRIM_ASCENDING), PRIM_ERROR_MEMORY,
              "limit is 1000");
  CHECK_ITEMS(fetch(kept), keys, n, sizeof *keys);
  release(kept);
  free(keys);
}

/* A capture that merely has not been prepared for is refused, and not made slow. */
TEST(a_graph_is_lean_only_if_the_device_was_full) {
  if (!has_streams() || !calls_wait())
    SKIP("it needs graphs of its own");
  size_t n = long_length();
  prim_context *queue = create_queue();
  watched_pool pool;
  open_pool(&pool, queue);
  pool.largest = n * sizeof(int) - 1;
  CHECK_OK(queue, prim_scratch_reserve(queue, pool.largest));
  test_array keys = place_filled(ctx, n, 0, 0), falling = place_filled(ctx, n, (int)n - 1, -1);
  void *stream = stream_of(queue);
  begin_capture(stream);
  CHECK_ERROR(queue, prim_sort(queue, (int *)keys.device, n, PRIM_ASCENDING), PRIM_ERROR_MEMORY,
              "being captured");
  destroy_graph(end_capture(stream));
  CHECK_ERROR(queue, prim_wait(queue), PRIM_ERROR_MEMORY, "being captured");

  CHECK_OK(queue, prim_sort(queue, (int *)keys.device, n, PRIM_ASCENDING));
  begin_capture(stream);
  CHECK_OK(queue, prim_sort(queue, (int *)keys.device, n, PRIM_ASCENDING));
  void *graph = end_capture(stream);
  queue_copy(stream, falling.device, falling.bytes, keys.device);
  replay(graph, stream);
  CHECK_OK(queue, prim_wait(queue));
  const int *sorted = fetch(keys);
  for (size_t i = 0; i < n; i++)
    CHECK_EQUAL(sorted[i], i);
  destroy_graph(graph);
  release(keys), release(falling);
  close_pool(&pool, queue);
  prim_context_destroy(queue);
}
