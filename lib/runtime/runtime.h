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

/* A target region, as Clang hands it to the runtime. */
typedef struct {
  void *where;
  int32_t teams, threads;
  void *id, *arguments;
} prim_region;

/* The kernels of one program or shared library, as its link has registered them. */
enum { PRIM_MOST_UNITS = 64 };
typedef struct {
  void *units[PRIM_MOST_UNITS];
  size_t n_units;
  void *loaded; /* the driver's */
} prim_program_code;

/* Zeroed, it is the default stream of whichever CUDA context suits a call. */
typedef struct {
  void *handle, *cuda_context;
} prim_device_stream;

/* A thread's stay on a device, for one call. */
typedef struct {
  int device;
  prim_device_stream stream;
  bool is_queued;        /* the context is */
  bool is_capturing;     /* a graph, on that stream. Entering sets it */
  prim_outcome launches; /* the first of them that failed */

  /* Only for CUDA. */
  void *context, *callers_context;
  void *const *kernels;
  int callers_capture_mode;
} prim_visit;

typedef enum { PRIM_TO_DEVICE, PRIM_TO_HOST, PRIM_ON_DEVICE } prim_copy_kind;

typedef struct {
  /* Sets visit->stream to a new one, which comes after the default stream. */
  prim_outcome (*open_stream)(prim_visit *visit);

  /* Sets the stream's context and device, unless it is a default stream. */
  prim_outcome (*find_stream)(prim_device_stream *stream, int *device);

  /* Waits without naming the stream, which its owner may have destroyed. */
  prim_outcome (*outlast_stream)(prim_device_stream stream);
  void (*close_stream)(prim_device_stream stream);

  /* Has the host run a function when the stream gets there. */
  prim_outcome (*call_back)(const prim_visit *visit, void (*function)(void *), void *argument);

  /* Launches a kernel of the program's, or sets *why_not. */
  prim_outcome (*launch_for_program)(const prim_visit *visit, prim_program_code *code,
                                     const prim_region *region, const char **why_not);
} prim_queue_driver;

typedef struct {
  /* Starts the device if need be. Leaving restores all that the thread had set. */
  prim_outcome (*enter)(prim_visit *visit);
  void (*leave)(const prim_visit *visit);

  /* These join the visit's stream. Only the last two must wait for it. */
  prim_outcome (*launch)(const prim_visit *visit, const prim_region *region);
  prim_outcome (*zero)(const prim_visit *visit, void *memory, size_t bytes);
  prim_outcome (*copy)(const prim_visit *visit, prim_copy_kind kind, const void *from, size_t bytes,
                       void *to);
  prim_outcome (*wait)(const prim_visit *visit);

  /* NULL where every launch waits. */
  const prim_queue_driver *queues;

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
  const char *why_no_queues;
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

/* For the host, and a device that cannot queue. The default stream, NULL, is not waited for. */
prim_outcome prim_wait_for_callers_stream(void *stream);

/* The visit that the thread's next regions belong to. */
void prim_launch_during(prim_visit *visit);
void prim_launch_region(const prim_region *region);

/* Returns whether prim has dealt with a region of the program's. It is for lib/divert. */
PRIM_API bool prim_divert_region(prim_program_code *code, const prim_region *region);

#endif
