/* The process's devices, and what prim needs done on them. They start at first use, and all are
 * driven by one of cuda.c, openmp.c and the tests' emulator. */
#ifndef PRIM_LIB_RUNTIME_H
#define PRIM_LIB_RUNTIME_H

#include <prim/api/call.h>

#include "lib/process/neighbours.h"

/* A GPU as others know it: by CUDA's ordinal, or else by its number in OpenMP. */
typedef struct {
  bool is_nvidia;
  int number;
} prim_gpu_id;

typedef struct {
  prim_status status;
  const char *cause; /* of a failure */
} prim_outcome;

/* One of the library's target regions, as Clang hands it to the runtime. */
typedef struct {
  void *where;
  int32_t teams, threads;
  void *id, *arguments;
} prim_region;

/* A thread's stay on a device, for one call. */
typedef struct {
  int device;
  prim_outcome launches; /* the first of them that failed */

  /* Only for CUDA. */
  void *context, *callers_context;
  void *const *kernels;
} prim_visit;

typedef enum { PRIM_TO_DEVICE, PRIM_TO_HOST, PRIM_ON_DEVICE } prim_copy_kind;

typedef struct {
  /* Starts the device if need be. Leaving restores all that the thread had set. */
  prim_outcome (*enter)(prim_visit *visit);
  void (*leave)(const prim_visit *visit);

  /* These wait for their work, which comes after that of the device's default stream. */
  prim_outcome (*launch)(const prim_visit *visit, const prim_region *region);
  prim_outcome (*copy)(const prim_visit *visit, prim_copy_kind kind, const void *from, size_t bytes,
                       void *to);

  /* Before a kernel that the program's own runtime launches. */
  prim_outcome (*finish_default_stream)(const prim_visit *visit);

  /* These need no visit. Pinned memory is the host's, and kernels can reach it. */
  void *(*allocate)(int device, size_t bytes, bool is_pinned);
  void (*release)(int device, void *memory, bool is_pinned);

  /* It changes when the device's memory is lost, as to a reset. It is 0 if there is none. */
  uint64_t (*life)(int device);

  /* Whether a kernel may be given an address that the runtime knows nothing of. */
  bool (*reaches_any_address)(int device);
} prim_driver;

typedef struct {
  const prim_driver *driver;
  int n_devices;
  prim_gpu_id gpus[PRIM_MOST_GPUS];
  char why_none[256];
} prim_runtime;

/* The first call starts it. In the child of a later fork, it has no device. */
const prim_runtime *prim_start_runtime(void);

/* Fills in the runtime. start.c and the emulator each have one. */
void prim_find_devices(prim_runtime *runtime);

enum { PRIM_NO_DEVICE = -100 };

/* prim's number for a GPU, or PRIM_NO_DEVICE if it cannot use that one. */
int prim_device_of(prim_gpu_id gpu);

/* The driver's, but 0 after a fork. */
uint64_t prim_life_of(int device);

/* The visit that the thread's next regions belong to. */
void prim_launch_during(prim_visit *visit);
void prim_launch_region(const prim_region *region);

#endif
