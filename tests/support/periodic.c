#include "periodic.h"

#include <stdlib.h>
#include <string.h>

#include "arrays.h"
#include "random.h"

enum { PERIODS_A_COPY = 16 };

void *place_periodic(prim_context *ctx, const void *block, size_t n, size_t item_size) {
  size_t period = PERIOD * item_size, step = PERIODS_A_COPY * period, bytes = n * item_size;
  char *periods = allocate(step, 1);
  for (size_t done = 0; done < step; done += period)
    memcpy(periods + done, block, period);
  void *device;
  CHECK_OK(ctx, prim_alloc(ctx, bytes, &device));
  for (size_t done = 0; done < bytes; done += step)
    CHECK_OK(ctx, prim_copy_to_device(ctx, periods, bytes - done < step ? bytes - done : step,
                                      (char *)device + done));
  free(periods);
  return device;
}

size_t window_start(size_t window, size_t n) {
  size_t last = n - WINDOW_ITEMS;
  size_t fixed[] = {0, last, INT32_MAX - WINDOW_ITEMS / 2, UINT32_MAX - WINDOW_ITEMS / 2};
  return window < COUNT_OF(fixed) && fixed[window] <= last ? fixed[window] : random_below(last);
}
