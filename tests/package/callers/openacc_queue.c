/* Kernels of OpenACC's and prim's calls on one async queue, with a mapped count between them. */
#include <openacc.h>
#include <stdio.h>

#include <prim/prim.h>

enum { N = 1 << 20, QUEUE = 1, STEPS = 20 };

static int flags[N], list[N];

int main(void) {
  size_t count = 0;
  int faults[1] = {0};
  prim_status status;
#pragma acc data create(flags, list, count) copy(faults)
  {
#pragma acc update device(faults) async(QUEUE) /* gcc makes a queue's stream at its first use */
    prim_context_set_stream(NULL, acc_get_cuda_stream(QUEUE));
    for (int stride = 1; stride <= STEPS; stride++) {
#pragma acc parallel loop async(QUEUE)
      for (int i = 0; i < N; i++)
        flags[i] = i % stride == 0;
      prim_flagged_indices(NULL, flags, N, list, &count);
#pragma acc parallel loop async(QUEUE) present(count)
      for (int i = 0; i < N; i++)
        if (i * (long)stride < N && ((size_t)i >= count || list[i] != i * stride))
          faults[0] = 1;
    }
    status = prim_wait(NULL);
  }
  printf("%zu listed, %d faults %s\n", count, faults[0], prim_last_error(NULL));
  return status != PRIM_OK || faults[0] || count != (N + STEPS - 1) / STEPS;
}
