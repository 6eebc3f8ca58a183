/* Huge arrays that repeat one block, so that they are quick to make and any item is known. */
#ifndef PRIM_TESTS_PERIODIC_H
#define PRIM_TESTS_PERIODIC_H

#include "test.h"

/* A prime, so that tiles start at every phase. */
enum { PERIOD = 1000003 };

#define BEYOND_32_BITS (((size_t)1 << 32) + 1234567)

/* n items on the device, item i being block[i % PERIOD]. The context frees them. */
void *place_periodic(prim_context *ctx, const void *block, size_t n, size_t item_size);

/* Where to sample n items: at both ends, across 2^31 and 2^32, and then anywhere. */
enum { N_WINDOWS = 200, WINDOW_ITEMS = 20000 };
size_t window_start(size_t window, size_t n);

#endif
