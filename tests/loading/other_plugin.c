/* An offload library that knows nothing of prim. */
#include <omp.h>

#include "plugin.h"

bool gives_right_answers(void) {
  int squares[100], is_on_host = 0;
#pragma omp target map(from : squares, is_on_host)
  {
    for (int i = 0; i < 100; i++)
      squares[i] = i * i;
    is_on_host = omp_is_initial_device();
  }
  return squares[99] == 9801 && is_on_host != EXPECTS_DEVICE;
}
