/* A plugin that uses prim, with the thread's default context: a built-in call, and a kernel of its
 * own from a template. */
#include <stdio.h>
#include <stdlib.h>

#include <prim/prim.h>

#include "plugin.h"

static inline long add(long a, long b) { return a + b; }

#define PRIM_NAME plugin
#define PRIM_T long
#define PRIM_OP add
#include <prim/device/reduce.h>

enum { N = 300000 }; /* enough for the host's threads */

bool gives_right_answers(void) {
  long *items = malloc(N * sizeof *items), total = 0;
  prim_info info;
  if (!items)
    return false;
  for (long i = 0; i < N; i++)
    items[i] = i * 7 % N;
  bool is_right = prim_sort(NULL, items, N, PRIM_ASCENDING) == PRIM_OK &&
                  plugin_reduce(NULL, items, N, NULL, &total) == PRIM_OK &&
                  prim_context_info(NULL, &info) == PRIM_OK &&
                  (info.device != PRIM_HOST) == EXPECTS_DEVICE;
  fputs(prim_last_error(NULL), stderr);
  for (long i = 0; is_right && i < N; i++)
    is_right = items[i] == i;
  free(items);
  return is_right && total == (long)N * (N - 1) / 2;
}
