/* The other runtimes in the process. prim links none of them: a linked one would start before main,
 * and its symbols would stand in the way of the program's own. */
#ifndef PRIM_LIB_PROCESS_NEIGHBOURS_H
#define PRIM_LIB_PROCESS_NEIGHBOURS_H

#include "amd.h"
#include "cuda.h"
#include "openmp.h"

enum { PRIM_MOST_LLVMS = 4 };

/* Each is NULL if it is not loaded. */
typedef struct {
  const prim_cuda *cuda; /* for questions only */
  const prim_hsa *hsa;
  const prim_hip *hip;
  const prim_thread_pool *gomp_threads, *llvm_threads;
  const prim_gomp *gomp; /* only once it has loaded a plugin, for the first construct of a device */

  /* Modules from different releases of Clang each bring a libomptarget. */
  const prim_llvm *llvms;
  size_t n_llvms;
} prim_neighbours;

/* Looks again if a library has been loaded since this thread last looked. It loads and starts
 * nothing. What it returns is the thread's own, and changes at the next survey. */
const prim_neighbours *prim_survey(void);

/* CUDA's ordinal of one of a libomptarget's devices, or -1 if it is not NVIDIA's. */
int prim_cuda_gpu_of(const prim_cuda *cuda, const prim_llvm *llvm, int number);

/* What CUDA says of a byte that libomptarget allocates on that device. */
prim_cuda_memory prim_sample_memory_of(const prim_cuda *cuda, const prim_llvm *llvm, int number);

#endif
