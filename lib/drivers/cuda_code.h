/* The library's kernels, loaded into CUDA contexts. */
#ifndef PRIM_LIB_DRIVERS_CUDA_CODE_H
#define PRIM_LIB_DRIVERS_CUDA_CODE_H

#include "lib/process/cuda.h"

/* Sets *kernels to the functions in `context`, which is current, in the order of prim_list_kernels.
 * The first time, it loads them all, so that no call runs out of memory between two launches. */
int prim_load_kernels(const prim_cuda *cuda, void *context, unsigned capability,
                      void *const **kernels);

#endif
