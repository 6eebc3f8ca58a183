/* What the tests of queues and graphs share. */
#ifndef PRIM_TESTS_QUEUES_H
#define PRIM_TESTS_QUEUES_H

#include "arrays.h"

/* A queued context, whose calls the test itself waits for. */
prim_context *create_queue(void);

/* The ints first, first + step, and so on. */
test_array place_filled(prim_context *ctx, size_t n, int first, int step);
int item_of(test_array array, size_t i);

#endif
