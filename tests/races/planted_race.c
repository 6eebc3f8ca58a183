/* The sanitizer must report this, or its silence elsewhere means nothing. */
#include <prim/api/call.h>

#include "tests/support/test.h"

static void count_up(void *counter, size_t task) { ++*(volatile int *)counter; }

TEST(between_two_tasks) {
  int counter = 0;
  for (int round = 0; round < 100; round++)
    prim_run_tasks(ctx, 3, count_up, &counter);
}
