/* Arrays on the device under test, between guard bytes, each with a twin on the host. */
#ifndef PRIM_TESTS_ARRAYS_H
#define PRIM_TESTS_ARRAYS_H

#include "test.h"

typedef struct {
  prim_context *ctx;
  void *host, *device; /* give `device` to the call */
  size_t bytes;
  void *block;
} test_array;

/* Zeroed, and never NULL. */
void *allocate(size_t n, size_t item_size);
void *duplicate(const void *items, size_t n, size_t item_size);

/* A copy of `items` on the device, `skew` bytes past a 16-byte boundary. NULL gives rubbish. */
test_array place(prim_context *ctx, const void *items, size_t n, size_t item_size, size_t skew);

/* Half the time 0; otherwise a multiple of `alignment` below 16. */
size_t random_skew(size_t alignment);

/* Brings the device's contents to the twin, and returns that. */
void *fetch(test_array array);

/* Checks the guard bytes, and frees both. */
void release(test_array array);

/* The array that holds this address, among the last few that the thread placed; or an empty one. */
test_array placed_around(const void *address);
void forget_placed_arrays(void);

#endif
