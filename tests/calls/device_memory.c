/* prim_alloc, prim_free and the two copies. */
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

TEST(only_its_own_blocks_are_freed_and_only_once) {
  prim_context *other = create_test_context(0);
  char *first = device_bytes(ctx, 8), *middle = device_bytes(ctx, 8), *last = device_bytes(ctx, 8);
  CHECK_ERROR(ctx, prim_free(ctx, middle + 1), PRIM_ERROR_ARGUMENT, "not from this context");
  CHECK_ERROR(other, prim_free(other, middle), PRIM_ERROR_ARGUMENT, "not from this context");
  CHECK_OK(ctx, prim_free(ctx, middle));
  CHECK_ERROR(ctx, prim_free(ctx, middle), PRIM_ERROR_ARGUMENT, "already freed");
  CHECK_OK(ctx, prim_free(ctx, first));
  CHECK_OK(ctx, prim_free(ctx, last));
  prim_context_destroy(other);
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
