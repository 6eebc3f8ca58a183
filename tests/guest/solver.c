/* A library from gcc that knows nothing of prim. The stand-in plugin runs no kernel, so a copy
 * stands for one. */
#include <omp.h>

int solve(void);

int solve(void) {
  int answer = 0, *at = &answer;
#pragma omp target data map(from : at[0 : 1]) use_device_ptr(at)
  omp_target_memcpy(at, &(int){42}, sizeof answer, 0, 0, 0, omp_get_initial_device());
  return answer;
}
