#include "arrays.h"

#include <stdlib.h>
#include <string.h>

#include "random.h"

enum { GUARD_BYTES = 64, GUARD_VALUE = 0xa5 };

void *allocate(size_t n, size_t item_size) {
  void *memory = calloc(n ? n : 1, item_size ? item_size : 1);
  CHECK(memory);
  return memory;
}

void *duplicate(const void *items, size_t n, size_t item_size) {
  return memcpy(allocate(n, item_size), items, n * item_size);
}

/* On a CPU, ASan guards the end better than bytes do: it sees reads too. */
static size_t rear_guard(void) { return is_emulated() ? 0 : GUARD_BYTES; }

/* This thread's, of which the oldest may be forgotten. */
static _Thread_local struct {
  test_array arrays[32];
  size_t next;
} placed;

test_array placed_around(const void *address) {
  for (size_t i = 0; i < COUNT_OF(placed.arrays); i++)
    if ((uintptr_t)address - (uintptr_t)placed.arrays[i].device < placed.arrays[i].bytes)
      return placed.arrays[i];
  return (test_array){0};
}

void forget_placed_arrays(void) { memset(&placed, 0, sizeof placed); }

test_array place(prim_context *ctx, const void *items, size_t n, size_t item_size, size_t skew) {
  test_array array = {.ctx = ctx, .host = allocate(n, item_size), .bytes = n * item_size};
  unsigned char guard[GUARD_BYTES];
  memset(guard, GUARD_VALUE, sizeof guard);
  if (items)
    memcpy(array.host, items, array.bytes);
  else
    memset(array.host, 0xcd, array.bytes);

  CHECK_OK(ctx, prim_alloc(ctx, GUARD_BYTES + skew + array.bytes + rear_guard(), &array.block));
  char *start = array.device = (char *)array.block + GUARD_BYTES + skew;
  CHECK_OK(ctx, prim_copy_to_device(ctx, guard, GUARD_BYTES, start - GUARD_BYTES));
  CHECK_OK(ctx, prim_copy_to_device(ctx, array.host, array.bytes, start));
  CHECK_OK(ctx, prim_copy_to_device(ctx, guard, rear_guard(), start + array.bytes));
  return placed.arrays[placed.next++ % COUNT_OF(placed.arrays)] = array;
}

size_t random_skew(size_t alignment) {
  return random_below(2) ? 0 : random_below(16) / alignment * alignment;
}

void *fetch(test_array array) {
  CHECK_OK(array.ctx, prim_copy_to_host(array.ctx, array.device, array.bytes, array.host));
  return array.host;
}

static void check_guard(prim_context *ctx, const char *guard, size_t bytes) {
  unsigned char found[GUARD_BYTES];
  CHECK_OK(ctx, prim_copy_to_host(ctx, guard, bytes, found));
  for (size_t i = 0; i < bytes; i++)
    if (found[i] != GUARD_VALUE)
      FAIL("a byte outside an array was written");
}

void release(test_array array) {
  for (size_t i = 0; i < COUNT_OF(placed.arrays); i++)
    if (placed.arrays[i].block == array.block)
      placed.arrays[i] = (test_array){0};
  check_guard(array.ctx, (char *)array.device - GUARD_BYTES, GUARD_BYTES);
  check_guard(array.ctx, (char *)array.device + array.bytes, rear_guard());
  CHECK_OK(array.ctx, prim_free(array.ctx, array.block));
  free(array.host);
}
