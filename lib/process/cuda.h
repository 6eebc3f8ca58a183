/* The part of NVIDIA's driver that prim uses, declared here so that building needs no CUDA headers.
 * Every function returns 0 or an error's number. */
#ifndef PRIM_LIB_PROCESS_CUDA_H
#define PRIM_LIB_PROCESS_CUDA_H

#include <stdint.h>

#include "symbols.h"

enum {
  PRIM_CUDA_OUT_OF_MEMORY = 2,
  PRIM_CUDA_BUSY = 46,
  PRIM_CUDA_NO_DEVICE = 100,
  PRIM_CUDA_BAD_IMAGE = 200
};

#define PRIM_CUDA_QUESTIONS(X)                                                                     \
  X(int, cuPointerGetAttributes, (unsigned n, const int *names, void **values, const void *byte))  \
  X(int, cuCtxGetCurrent, (void **context))                                                        \
  X(int, cuCtxSetCurrent, (void *context))                                                         \
  X(int, cuCtxGetDevice, (int *gpu))                                                               \
  X(int, cuDeviceGetCount, (int *count))                                                           \
  X(int, cuStreamSynchronize, (void *stream))

#define PRIM_CUDA_WORK(X)                                                                          \
  X(int, cuInit, (unsigned flags))                                                                 \
  X(int, cuGetErrorString, (int error, const char **text))                                         \
  X(int, cuDeviceGetAttribute, (int *value, int name, int gpu))                                    \
  X(int, cuDevicePrimaryCtxGetState, (int gpu, unsigned *flags, int *is_active))                   \
  X(int, cuDevicePrimaryCtxRetain, (void **context, int gpu))                                      \
  X(int, cuDevicePrimaryCtxSetFlags_v2, (int gpu, unsigned flags))                                 \
  X(int, cuCtxGetId, (void *context, uint64_t *id))                                                \
  X(int, cuModuleLoadData, (void **module, const void *image))                                     \
  X(int, cuModuleUnload, (void *module))                                                           \
  X(int, cuModuleGetFunction, (void **function, void *module, const char *name))                   \
  X(int, cuLaunchKernel,                                                                           \
    (void *function, unsigned teams, unsigned teams_y, unsigned teams_z, unsigned threads,         \
     unsigned threads_y, unsigned threads_z, unsigned team_bytes, void *stream, void **parameters, \
     void **extra))                                                                                \
  X(int, cuMemAlloc_v2, (void **memory, size_t bytes))                                             \
  X(int, cuMemFree_v2, (void *memory))                                                             \
  X(int, cuMemAllocHost_v2, (void **memory, size_t bytes))                                         \
  X(int, cuMemFreeHost, (void *memory))                                                            \
  X(int, cuCtxSynchronize, (void))                                                                 \
  X(int, cuStreamCreate, (void **stream, unsigned flags))                                          \
  X(int, cuStreamDestroy_v2, (void *stream))                                                       \
  X(int, cuStreamGetCtx, (void *stream, void **context))                                           \
  X(int, cuStreamIsCapturing, (void *stream, int *status))                                         \
  X(int, cuThreadExchangeStreamCaptureMode, (int *mode))                                           \
  X(int, cuLaunchHostFunc, (void *stream, void (*function)(void *), void *argument))               \
  X(int, cuMemsetD8Async, (void *memory, unsigned char byte, size_t bytes, void *stream))          \
  X(int, cuMemcpyAsync, (void *to, const void *from, size_t bytes, void *stream))

typedef struct {
  PRIM_CUDA_QUESTIONS(PRIM_SYMBOL_MEMBER)
  PRIM_CUDA_WORK(PRIM_SYMBOL_MEMBER)
} prim_cuda;

/* Any driver can be asked questions, and none of these starts it. */
bool prim_find_cuda_questions(void *library, prim_cuda *table);

/* These need a driver for CUDA 12 or later. */
bool prim_find_cuda_work(void *library, prim_cuda *table);

/* Why libomptarget cannot find the driver that is loaded; or NULL. */
const char *prim_why_libomptarget_lacks_cuda(void);

typedef enum { PRIM_CUDA_UNKNOWN, PRIM_CUDA_PINNED, PRIM_CUDA_DEVICE } prim_cuda_kind;

typedef struct {
  prim_cuda_kind kind;
  unsigned is_managed;
  int gpu;
  void *context; /* that owns it, or NULL as for a pool's */
  char *start;
  size_t bytes;
} prim_cuda_memory;

/* The allocation that holds a byte. It takes a NULL driver, as do the next three. */
prim_cuda_memory prim_cuda_memory_at(const prim_cuda *cuda, const void *byte);

/* The thread's current context, or NULL. */
void *prim_current_cuda_context(const prim_cuda *cuda);
void prim_switch_cuda_context(const prim_cuda *cuda, void *context);

/* The GPU of the thread's current context, or -1. */
int prim_current_cuda_gpu(const prim_cuda *cuda);

/* Waits for the context's default stream, and so for its blocking streams. */
int prim_finish_default_stream(const prim_cuda *cuda, void *context);

#endif
