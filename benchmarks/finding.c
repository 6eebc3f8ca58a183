/* What finding its arrays costs a call. A sort of one pair has nothing else to do, so its whole
 * time is a bound. Build this with a compiler's offload flags, for OpenMP or for OpenACC. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <prim/prim.h>

enum { CALLS = 200000 };

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void time_calls(const char *label, int *keys, int *values) {
  double start = 0;
  for (int call = -CALLS / 10; call < CALLS; call++) {
    start = call == 0 ? nanoseconds() : start;
    if (prim_sort_pairs(NULL, keys, values, 1, PRIM_ASCENDING) != PRIM_OK) {
      puts(prim_last_error(NULL));
      exit(EXIT_FAILURE);
    }
  }
  printf("%-12s %6.0f ns\n", label, (nanoseconds() - start) / CALLS);
}

int main(void) {
  static int keys[1], values[1];
  void *blocks[2];
#ifdef _OPENACC
#pragma acc data copyin(keys, values)
#else
#pragma omp target data map(to : keys, values)
#endif
  time_calls("mapped", keys, values);
  if (prim_alloc(NULL, sizeof keys, &blocks[0]) || prim_alloc(NULL, sizeof values, &blocks[1]))
    return EXIT_FAILURE;
  time_calls("prim_alloc", blocks[0], blocks[1]);
  return EXIT_SUCCESS;
}
