/* A stand-in for NVIDIA's driver, with four GPUs. It runs no kernel but prim's probes. The host
 * cannot read its device memory, and it keeps account of contexts, launches and races. */
#ifndef PRIM_TESTS_CUDA_DRIVER_H
#define PRIM_TESTS_CUDA_DRIVER_H

#include <stdbool.h>
#include <stddef.h>

enum { N_GPUS = 4, BLOCKING_SYNC = 4 };

/* What a program of the tests calls, as it would the real driver's. */
int cuInit(unsigned flags);
int cuDevicePrimaryCtxRetain(void **context, int gpu);
int cuDevicePrimaryCtxReset_v2(int gpu);
int cuDevicePrimaryCtxGetState(int gpu, unsigned *flags, int *is_active);
int cuDevicePrimaryCtxSetFlags_v2(int gpu, unsigned flags);
int cuCtxCreate_v2(void **context, unsigned flags, int gpu);
int cuCtxGetCurrent(void **context);
int cuCtxSetCurrent(void *context);
int cuCtxGetDevice(int *gpu);
int cuMemAlloc_v2(void **memory, size_t bytes);
int cuMemAllocManaged(void **memory, size_t bytes, unsigned flags);
int cuMemAllocHost_v2(void **memory, size_t bytes);
int cuMemFree_v2(void *memory);
int cuMemcpyAsync(void *to, const void *from, size_t bytes, void *stream);
int cuStreamCreate(void **stream, unsigned flags);

typedef struct {
  bool has_started;
  unsigned gpus_with_contexts; /* a bit for each */
  unsigned races;              /* uses of memory that a default stream had yet to write */
  unsigned stray_frees;
  unsigned waits;    /* for a stream or a context */
  void *last_waited; /* the stream */

  /* Of the last launch. */
  void *context, *stream;
  int gpu;
  bool would_sleep, is_libomptargets;
} cuda_account;
cuda_account account_of_cuda(void);

bool last_launch_was_given(const void *address);

/* As a cudaMemcpy that has returned, or a kernel: the current context's default stream has yet to
 * write this allocation. */
void write_later(void *memory);
bool is_written(const void *memory);

void set_gpu_full(int gpu, bool full);
void fail_launches(void);

#endif
