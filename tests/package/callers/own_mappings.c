/* From Clang or gcc. The program's own kernels come before and after prim's, and no array leaves
 * the device. */
#include <omp.h>
#include <stdio.h>

#include <prim/prim.h>

enum { N = 1 << 20, ODD = 1021, ROUNDS = 20 };

static unsigned keys[N];

static int count_faults(unsigned round) {
  int misplaced = 0;
  uint64_t total = 0;
#pragma omp target teams distribute parallel for
  for (unsigned i = 0; i < N; i++)
    keys[i] = i * ODD % N + round; /* a permutation */
  if (prim_reduce(NULL, keys, N, PRIM_SUM, &total) || prim_sort(NULL, keys, N, PRIM_ASCENDING))
    puts(prim_last_error(NULL));
#pragma omp target teams distribute parallel for reduction(+ : misplaced)
  for (unsigned i = 0; i < N; i++)
    misplaced += keys[i] != i + round;
  return misplaced + (total != (uint64_t)N * (N - 1) / 2 + (uint64_t)N * round);
}

int main(void) {
  int faults = 0;
  prim_info info;
  prim_stats stats;
#pragma omp target data map(alloc : keys)
  for (unsigned round = 0; round < ROUNDS; round++)
    faults += count_faults(round);
  if (prim_context_info(NULL, &info) || prim_context_stats(NULL, &stats))
    return 1;
  printf("%s: %d faults, %d launches, %zu bytes staged\n", info.name, faults, (int)stats.launches,
         (size_t)stats.bytes_staged);
  return faults || stats.bytes_staged || (omp_get_num_devices() > 0 && keys[1]);
}
