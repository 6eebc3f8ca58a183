/* prim_alloc, prim_free and the two copies. */
#include <pthread.h>
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"

static void *device_bytes(prim_context *ctx, size_t bytes) {
  void *memory;
  CHECK_OK(ctx, prim_alloc(ctx, bytes, &memory));
  return memory;
}

TEST(copies_go_there_and_back) {
  static const size_t lengths[] = {1, 255, 4097, (1 << 20) + 1, (9 << 20) + 3};
  for (size_t i = 0; i < COUNT_OF(lengths); i++) {
    size_t n = lengths[i];
    char *sent = allocate(n, 1), *received = allocate(n, 1), *device = device_bytes(ctx, n + 3);
    fill_random_bytes(sent, n);
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    CHECK_OK(ctx, prim_copy_to_device(ctx, sent, n, device + 3));
    CHECK_OK(ctx, prim_copy_to_host(ctx, device + 3, n, received));
    CHECK_ITEMS(received, sent, n, 1);
    CHECK_EQUAL(stats_of(ctx).bytes_staged, info_of(ctx).device == PRIM_HOST ? 0 : 2 * n);
    CHECK_OK(ctx, prim_free(ctx, device));
    free(sent);
    free(received);
  }
}

TEST(it_is_used_in_place_under_every_flag) {
  static const unsigned flags[] = {0, PRIM_DEVICE_POINTERS, PRIM_REQUIRE_MAPPED};
  for (size_t i = 0; i < COUNT_OF(flags); i++) {
    prim_context *own = create_test_context(flags[i]);
    int items[] = {1, 20, 300}, sum = 0, *device = device_bytes(own, sizeof items);
    CHECK_OK(own, prim_copy_to_device(own, items, sizeof items, device));
    CHECK_OK(own, prim_context_reset_stats(own));
    CHECK_OK(own, prim_reduce(own, device + 1, 2, PRIM_SUM, &sum));
    CHECK_EQUAL(sum, 320);
    CHECK_EQUAL(stats_of(own).bytes_staged, 0);
    prim_context_destroy(own); /* which frees it */
  }
}

TEST(nothing_is_null) {
  CHECK(device_bytes(ctx, 0) == NULL);
  CHECK_OK(ctx, prim_free(ctx, NULL));
  CHECK_OK(ctx, prim_copy_to_device(ctx, NULL, 0, NULL));
  CHECK_OK(ctx, prim_copy_to_host(ctx, NULL, 0, NULL));
  CHECK_EQUAL(stats_of(ctx).allocations, 0);
}

TEST(a_failed_allocation_leaves_the_rest) {
  void *kept = device_bytes(ctx, 8), *memory = kept;
  CHECK_ERROR(ctx, prim_alloc(ctx, SIZE_MAX, &memory), PRIM_ERROR_MEMORY, "out of memory on");
  CHECK(memory == NULL);
  CHECK_ERROR(ctx, prim_alloc(ctx, 1, NULL), PRIM_ERROR_ARGUMENT, "memory is NULL");
  CHECK_EQUAL(stats_of(ctx).allocations, 1);
  CHECK_OK(ctx, prim_free(ctx, kept));
}

TEST(any_context_frees_a_block_but_only_once) {
  prim_context *other = create_test_context(0);
  char *first = device_bytes(ctx, 8), *middle = device_bytes(ctx, 8), *last = device_bytes(ctx, 8);
  CHECK_ERROR(ctx, prim_free(ctx, middle + 1), PRIM_ERROR_ARGUMENT, "not from prim_alloc");
  CHECK_OK(other, prim_free(other, middle));
  CHECK_ERROR(ctx, prim_free(ctx, middle), PRIM_ERROR_ARGUMENT, "already freed");
  prim_context_destroy(other);
  CHECK_OK(ctx, prim_free(ctx, first));
  CHECK_OK(NULL, prim_free(NULL, last));
}

TEST(a_destroyed_context_takes_only_its_own_blocks) {
  prim_context *other = create_test_context(0);
  void *blocks[40];
  for (size_t i = 0; i < COUNT_OF(blocks); i++)
    blocks[i] = device_bytes(i % 3 ? other : ctx, 8);
  prim_context_destroy(other);
  for (size_t i = 0; i < COUNT_OF(blocks); i++)
    CHECK_EQUAL(prim_free(ctx, blocks[i]), i % 3 ? PRIM_ERROR_ARGUMENT : PRIM_OK);
}

/* Long enough that staging it would read it on the host. */
enum { LONG = 1 << 18 };

static void *fill_with_ones(prim_context *ctx) {
  int *ones = allocate(LONG, sizeof *ones), *block = device_bytes(ctx, LONG * sizeof *ones);
  for (size_t i = 0; i < LONG; i++)
    ones[i] = 1;
  CHECK_OK(ctx, prim_copy_to_device(ctx, ones, LONG * sizeof *ones, block));
  free(ones);
  return block;
}

static void check_sums_in_place(prim_context *ctx, const int *ones) {
  int sum = 0;
  CHECK_OK(ctx, prim_context_reset_stats(ctx));
  CHECK_OK(ctx, prim_reduce(ctx, ones, LONG, PRIM_SUM, &sum));
  CHECK_EQUAL(sum, LONG);
  CHECK_EQUAL(stats_of(ctx).bytes_staged, 0);
}

TEST(a_block_serves_other_contexts_where_it_is) {
  prim_context *other = create_test_context(0);
  int *ones = fill_with_ones(ctx);
  check_sums_in_place(other, ones);
  if (info_of(ctx).device != PRIM_HOST)
    check_sums_in_place(NULL, ones);
  prim_context_destroy(other);
}

static void *fill_and_end(void *unused) { return fill_with_ones(NULL); }

TEST(a_block_outlives_its_thread) {
  pthread_t thread;
  void *ones;
  CHECK_EQUAL(pthread_create(&thread, NULL, fill_and_end, NULL), 0);
  CHECK_EQUAL(pthread_join(thread, &ones), 0);
  check_sums_in_place(NULL, ones);
  CHECK_OK(ctx, prim_free(ctx, ones));
}

TEST(what_the_host_must_read_is_refused_on_a_device) {
  if (info_of(ctx).device == PRIM_HOST)
    SKIP("there is no device");
  prim_context *host;
  int *block = device_bytes(ctx, 16), items[] = {1, 2}, sum;
  CHECK_EQUAL(prim_context_create(&host, PRIM_HOST, 0), PRIM_OK);
  CHECK_ERROR(host, prim_reduce(host, block, 4, PRIM_SUM, &sum), PRIM_ERROR_MAPPING,
              "in is in the memory of device");
  CHECK_ERROR(host, prim_reduce(host, items, 2, PRIM_SUM, block), PRIM_ERROR_MAPPING,
              "result is in the memory of device");
  CHECK_ERROR(ctx, prim_remove(ctx, items, 2, block, &(size_t){0}), PRIM_ERROR_MAPPING,
              "value is device memory");
  prim_context_destroy(host);
}

TEST(bad_copies_and_overruns_are_refused) {
  int host[5] = {0}, sum, *device = device_bytes(ctx, 16);
  prim_status bad = PRIM_ERROR_ARGUMENT;
  CHECK_ERROR(ctx, prim_copy_to_device(ctx, NULL, 4, device), bad, "from is NULL");
  CHECK_ERROR(ctx, prim_copy_to_host(ctx, device, 4, NULL), bad, "to is NULL");
  CHECK_ERROR(ctx, prim_copy_to_device(ctx, host, 17, device), bad, "ends after 16");
  CHECK_ERROR(ctx, prim_copy_to_host(ctx, device + 1, 16, host), bad, "ends after 12");
  CHECK_ERROR(ctx, prim_reduce(ctx, device, 5, PRIM_SUM, &sum), bad, "ends after 16");
  if (info_of(ctx).device != PRIM_HOST) {
    CHECK_ERROR(ctx, prim_copy_to_device(ctx, device, 4, host), bad, "from is device memory");
    CHECK_ERROR(ctx, prim_copy_to_host(ctx, host, 4, device), bad, "to is device memory");
  }
}
