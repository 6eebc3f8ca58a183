/* A Clang program under unified shared memory. */
#pragma omp requires unified_shared_memory

#include "scene.h"

static int items[LONG];

SCENE(ordinary_memory_is_not_staged) {
  int sum = 0, *on_host = items;
#pragma omp target
  on_host[0] = 7;
  CHECK_OK(prim_reduce(NULL, items, LONG, PRIM_SUM, &sum));
  CHECK(sum == 7 && info_of(NULL).device == 0 && bytes_staged(NULL) == 0);
}
