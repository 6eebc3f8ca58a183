#include "queues.h"

#include <stdlib.h>

#include "queued_way.h"

prim_context *create_queue(void) {
  let_calls_through(true);
  return create_test_context(PRIM_QUEUED);
}

test_array place_filled(prim_context *ctx, size_t n, int first, int step) {
  int *items = allocate(n, sizeof *items);
  for (size_t i = 0; i < n; i++)
    items[i] = first + step * (int)i;
  test_array array = place(ctx, items, n, sizeof *items, 0);
  free(items);
  return array;
}

int item_of(test_array array, size_t i) { return ((int *)fetch(array))[i]; }
