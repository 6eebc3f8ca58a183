/* The allocations that no allocator of the program's sees: this file stands in for glibc's malloc.
 */
#include <pthread.h>
#include <stdlib.h>

#include "tests/support/test.h"

static _Thread_local bool is_out_of_memory;

// NOLINTBEGIN(*-reserved-identifier)
void *__libc_malloc(size_t bytes);
void *__libc_realloc(void *memory, size_t bytes);
// NOLINTEND(*-reserved-identifier)

__attribute__((visibility("default"))) void *malloc(size_t size) {
  return is_out_of_memory ? NULL : __libc_malloc(size);
}

__attribute__((visibility("default"))) void *realloc(void *ptr, size_t size) {
  return is_out_of_memory ? NULL : __libc_realloc(ptr, size);
}

TEST(for_a_context) {
  prim_context *failed;
  int keys[] = {2, 1};
  is_out_of_memory = true;
  CHECK_EQUAL(prim_context_create(&failed, PRIM_HOST, 0), PRIM_ERROR_MEMORY);
  is_out_of_memory = false;
  CHECK_ERROR(failed, prim_sort(failed, keys, 2, PRIM_ASCENDING), PRIM_ERROR_MEMORY, "host memory");
  CHECK_EQUAL(keys[0], 2);
  prim_context_destroy(failed);
}

TEST(for_the_record_of_a_block) {
  void *block = &block;
  is_out_of_memory = true;
  CHECK_ERROR(ctx, prim_alloc(ctx, 100, &block), PRIM_ERROR_MEMORY, "out of host memory");
  is_out_of_memory = false;
  CHECK(!block);
  CHECK_OK(ctx, prim_alloc(ctx, 100, &block));
}

static void *fail_and_try_again(void *unused) {
  int keys[] = {2, 1};
  is_out_of_memory = true;
  prim_status status = prim_sort(NULL, keys, 2, PRIM_ASCENDING);
  is_out_of_memory = false;
  CHECK_ERROR(NULL, status, PRIM_ERROR_MEMORY, "out of host memory");
  CHECK_OK(NULL, prim_sort(NULL, keys, 2, PRIM_ASCENDING));
  CHECK_EQUAL(keys[0], 1);
  return NULL;
}

TEST(for_a_default_context) {
  pthread_t thread;
  CHECK_EQUAL(pthread_create(&thread, NULL, fail_and_try_again, NULL), 0);
  CHECK_EQUAL(pthread_join(thread, NULL), 0);
}
