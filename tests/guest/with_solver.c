/* The program has no OpenMP, so only its libraries bring runtimes. */
#include "scene.h"

int solve(void);

SCENE(its_results_come_back_before_and_after_a_call) {
  static int keys[LONG];
  CHECK(solve() == 42);
  CHECK_OK(prim_sort(NULL, keys, LONG, PRIM_ASCENDING));
  CHECK(solve() == 42);
}
