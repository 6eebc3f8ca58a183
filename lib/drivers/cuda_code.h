/* The library's kernels and the program's, loaded into CUDA contexts. */
#ifndef PRIM_LIB_DRIVERS_CUDA_CODE_H
#define PRIM_LIB_DRIVERS_CUDA_CODE_H

#include "lib/runtime/runtime.h"

/* Sets *kernels to the functions in `context`, which is current, in the order of prim_list_kernels.
 * The first time, it loads them all, so that no call runs out of memory between two launches. */
int prim_load_kernels(const prim_cuda *cuda, void *context, unsigned capability,
                      void *const **kernels);

typedef struct prim_loaded_kernel {
  struct prim_loaded_kernel *next;
  uint64_t context_id;
  const void *id, *image;
  void *module, *function;
  const char *why_not; /* it has no function; or NULL */
} prim_loaded_kernel;

/* Sets *kernel to that of one of the program's regions, in `context`, which is current. */
int prim_load_program_kernel(const prim_cuda *cuda, void *context, unsigned capability,
                             prim_program_code *code, const void *id,
                             const prim_loaded_kernel **kernel);

#endif
