/* A context owns a device, reusable scratch, statistics and the last error's text. It serves one
 * thread at a time. NULL is the thread's own, which goes to the device of each call's arrays. */
#ifndef PRIM_API_CONTEXT_H
#define PRIM_API_CONTEXT_H

#include "types.h"

PRIM_BEGIN_C

/* Devices to ask for, besides the numbers from 0 up. */
enum {
  PRIM_HOST = -1,
  PRIM_DEFAULT_DEVICE = -2, /* the thread's in OpenACC, OpenMP or CUDA; with none, the host */
  PRIM_RANK_DEVICE = -3     /* the process's rank on its node, modulo the devices that it sees */
};

/* Flags. With none, an array that is mapped or in device memory is used where it is, and any other
 * is copied in and back. */
enum {
  PRIM_DEVICE_POINTERS = 1, /* an array that prim cannot find is a device address */
  PRIM_REQUIRE_MAPPED = 2,  /* refuse an array that would have to be copied */
  PRIM_REQUIRE_GPU = 4,     /* fail rather than run anywhere else */
  PRIM_QUEUED = 8           /* calls return at once, and run on a stream of the context's own */
};

typedef enum prim_backend {
  PRIM_BACKEND_HOST = 0,
  PRIM_BACKEND_NVIDIA = 1,
  PRIM_BACKEND_AMD = 2,
  PRIM_BACKEND_CPU_DEVICE = 3, /* libomptarget's x86-64 devices: real mappings, host algorithms */
  PRIM_BACKEND_EMULATOR = 4    /* only in prim's own tests */
} prim_backend;

/* The strings live as long as the context. */
typedef struct prim_info {
  prim_backend backend;
  int device;         /* its number, or PRIM_HOST */
  int lanes;          /* threads in a warp; 1 on a CPU */
  int host_threads;   /* the most that a call on the host uses */
  const char *name;   /* such as "NVIDIA sm_90, device 0" or "host" */
  const char *reason; /* why it runs there */
} prim_info;

typedef struct prim_stats {
  uint64_t launches;     /* GPU kernels */
  uint64_t bytes_staged; /* of arrays, between host and device, in both directions */
  uint64_t allocations;  /* of scratch and staging memory, and by prim_alloc */
  uint64_t peak_scratch; /* the most bytes that one call needed, staging apart */
} prim_stats;

/* The GPUs that this library has code for, such as "sm_80,gfx90a"; or "cpu", or "none". */
PRIM_API const char *prim_architectures(void);

/* The devices that this process sees and this library has code for. */
PRIM_API int prim_device_count(void);

/* PRIM_RANK_DEVICE's number, for omp_set_default_device. With no device it is 0, the host. */
PRIM_API int prim_device_of_rank(void);

/* A create that fails still gives a context, which keeps the message and refuses every call. */
PRIM_API prim_status prim_context_create(prim_context **ctx, int device, unsigned flags);
PRIM_API void prim_context_destroy(prim_context *ctx);
PRIM_API const char *prim_last_error(prim_context *ctx);

/* From now on the context's calls are queued on this CUDA or HIP stream; NULL is the default one.
 */
PRIM_API prim_status prim_context_set_stream(prim_context *ctx, void *stream);
PRIM_API prim_status prim_context_stream(prim_context *ctx, void **stream);

/* Waits for the queued calls. It returns the first failure since the last wait, and clears it. */
PRIM_API prim_status prim_wait(prim_context *ctx);

/* Zero restores the default, which is OpenMP's. */
PRIM_API prim_status prim_context_set_threads(prim_context *ctx, int host_threads);
PRIM_API prim_status prim_context_info(prim_context *ctx, prim_info *info);
PRIM_API prim_status prim_context_stats(prim_context *ctx, prim_stats *stats);
PRIM_API prim_status prim_context_reset_stats(prim_context *ctx);

/* The instructions that calls on the host use: "avx512", "avx2" or "portable". */
PRIM_API const char *prim_host_vectors(prim_context *ctx);

/* Memory on the context's device, for callers with no offload compiler. Any context can use or free
 * it. Destroying the one that gave it frees it too; the end of a thread does not. */
PRIM_API prim_status prim_alloc(prim_context *ctx, size_t bytes, void **memory);
PRIM_API prim_status prim_free(prim_context *ctx, void *memory);
PRIM_API prim_status prim_copy_to_device(prim_context *ctx, const void *from, size_t bytes,
                                         void *to);
PRIM_API prim_status prim_copy_to_host(prim_context *ctx, const void *from, size_t bytes, void *to);

PRIM_END_C
#endif
