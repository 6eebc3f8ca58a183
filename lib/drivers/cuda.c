/* NVIDIA's GPUs, through the driver itself. libomptarget would open a context on every GPU, change
 * its flags, launch on streams that do not wait for cudaMemcpy, and abort on a failure.
 *
 * Memory comes from a GPU's primary context, which lasts. Kernels run in the thread's current
 * context if that is on their GPU, as libgomp's own may be: a GPU is slow to switch between two. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "cuda_code.h"
#include "drivers.h"
#include "regions.h"

enum { MAJOR = 75, MINOR = 76, REACHES_PAGEABLE_MEMORY = 88, BLOCKING_SYNC = 4 };

typedef struct {
  int ordinal;
  unsigned capability;
  bool reaches_pageable_memory;
  pthread_mutex_t lock;
  void *primary; /* NULL until it is first used */
  size_t visitors;
  bool was_blocking;
} gpu_state;

static prim_cuda cuda;
static gpu_state gpus[PRIM_MOST_GPUS];

static const char *text_of(int error) {
  const char *text = NULL;
  cuda.cuGetErrorString(error, &text);
  return text ? text : "an unknown error of CUDA's";
}

static prim_outcome outcome_of(int error) {
  if (!error)
    return (prim_outcome){PRIM_OK, NULL};
  return (prim_outcome){error == PRIM_CUDA_OUT_OF_MEMORY ? PRIM_ERROR_MEMORY : PRIM_ERROR_DEVICE,
                        text_of(error)};
}

static void *primary_of(int device) {
  return __atomic_load_n(&gpus[device].primary, __ATOMIC_ACQUIRE);
}

static uint64_t life(int device) {
  uint64_t id;
  return primary_of(device) && cuda.cuCtxGetId(primary_of(device), &id) == 0 ? id + 1 : 0;
}

/* libomptarget makes its contexts sleep while they wait, which can double a short call's time. So
 * they spin from the first visitor's coming to the last one's going. */
static int welcome(gpu_state *gpu) {
  unsigned flags;
  int is_active, error = cuda.cuDevicePrimaryCtxGetState(gpu->ordinal, &flags, &is_active);
  if (!error && (!gpu->primary || !is_active)) {
    void *primary;
    error = cuda.cuDevicePrimaryCtxRetain(&primary, gpu->ordinal);
    if (!error)
      __atomic_store_n(&gpu->primary, primary, __ATOMIC_RELEASE);
  }
  if (error)
    return error;
  gpu->visitors++;
  if (flags & BLOCKING_SYNC)
    gpu->was_blocking =
        cuda.cuDevicePrimaryCtxSetFlags_v2(gpu->ordinal, flags & ~(unsigned)BLOCKING_SYNC) == 0;
  return 0;
}

static void see_off(gpu_state *gpu) {
  unsigned flags;
  int is_active;
  if (--gpu->visitors > 0 || !gpu->was_blocking)
    return;
  gpu->was_blocking = false;
  if (cuda.cuDevicePrimaryCtxGetState(gpu->ordinal, &flags, &is_active) == 0)
    cuda.cuDevicePrimaryCtxSetFlags_v2(gpu->ordinal, flags | BLOCKING_SYNC);
}

static void leave(const prim_visit *visit) {
  gpu_state *gpu = &gpus[visit->device];
  prim_switch_cuda_context(&cuda, visit->callers_context);
  pthread_mutex_lock(&gpu->lock);
  see_off(gpu);
  pthread_mutex_unlock(&gpu->lock);
}

static prim_outcome enter(prim_visit *visit) {
  gpu_state *gpu = &gpus[visit->device];
  pthread_mutex_lock(&gpu->lock);
  int error = welcome(gpu);
  pthread_mutex_unlock(&gpu->lock);
  if (error)
    return outcome_of(error);
  visit->callers_context = prim_current_cuda_context(&cuda);
  visit->context = prim_current_cuda_gpu(&cuda) == gpu->ordinal ? visit->callers_context
                                                                : primary_of(visit->device);
  prim_switch_cuda_context(&cuda, visit->context);
  error = prim_load_kernels(&cuda, visit->context, gpu->capability, &visit->kernels);
  if (error)
    leave(visit);
  return outcome_of(error);
}

static prim_outcome wait_after(int error) {
  return outcome_of(error ? error : cuda.cuStreamSynchronize(NULL));
}

/* This and a copy set the context again: the program's allocator or runtime may have changed it. */
static prim_outcome launch(const prim_visit *visit, const prim_region *region) {
  prim_kernel_launch given;
  if (!prim_read_region(region, &given))
    return (prim_outcome){PRIM_ERROR_DEVICE, "the compiler's arguments have an unknown layout"};
  prim_switch_cuda_context(&cuda, visit->context);
  return wait_after(cuda.cuLaunchKernel(visit->kernels[given.kernel], (unsigned)region->teams, 1, 1,
                                        (unsigned)region->threads, 1, 1, 0, NULL, given.parameters,
                                        NULL));
}

static prim_outcome copy(const prim_visit *visit, prim_copy_kind kind, const void *from,
                         size_t bytes, void *to) {
  prim_switch_cuda_context(&cuda, visit->context);
  return wait_after(cuda.cuMemcpyAsync(to, from, bytes, NULL));
}

static prim_outcome finish_default_stream(const prim_visit *visit) {
  return outcome_of(prim_finish_default_stream(&cuda, visit->context));
}

static void *allocate(int device, size_t bytes, bool is_pinned) {
  void *before = prim_current_cuda_context(&cuda), *memory;
  prim_switch_cuda_context(&cuda, primary_of(device));
  int error = (is_pinned ? cuda.cuMemAllocHost_v2 : cuda.cuMemAlloc_v2)(&memory, bytes);
  prim_switch_cuda_context(&cuda, before);
  return error ? NULL : memory;
}

static void release(int device, void *memory, bool is_pinned) {
  void *before = prim_current_cuda_context(&cuda);
  prim_switch_cuda_context(&cuda, primary_of(device));
  (is_pinned ? cuda.cuMemFreeHost : cuda.cuMemFree_v2)(memory);
  prim_switch_cuda_context(&cuda, before);
}

static bool reaches_any_address(int device) { return gpus[device].reaches_pageable_memory; }

static const prim_driver driver = {enter,
                                   leave,
                                   launch,
                                   copy,
                                   finish_default_stream,
                                   allocate,
                                   release,
                                   life,
                                   reaches_any_address};

static unsigned attribute_of(int ordinal, int name) {
  int value;
  return cuda.cuDeviceGetAttribute(&value, name, ordinal) == 0 ? (unsigned)value : 0;
}

static unsigned capability_of(int ordinal) {
  return 10 * attribute_of(ordinal, MAJOR) + attribute_of(ordinal, MINOR);
}

static void add_if_usable(prim_runtime *runtime, int ordinal) {
  if (!prim_cuda_image_of(0, capability_of(ordinal)) || runtime->n_devices == PRIM_MOST_GPUS)
    return;
  gpus[runtime->n_devices] =
      (gpu_state){ordinal, capability_of(ordinal), attribute_of(ordinal, REACHES_PAGEABLE_MEMORY),
                  .lock = PTHREAD_MUTEX_INITIALIZER};
  runtime->gpus[runtime->n_devices++] = (prim_gpu_id){.is_nvidia = true, .number = ordinal};
  runtime->driver = &driver;
}

#define SAY(runtime, ...)                                                                          \
  (void)snprintf((runtime)->why_none, sizeof(runtime)->why_none, __VA_ARGS__)

static void list_gpus(prim_runtime *runtime) {
  int count = 0, error = cuda.cuInit(0);
  if (!error)
    error = cuda.cuDeviceGetCount(&count);
  for (int ordinal = 0; ordinal < count; ordinal++)
    add_if_usable(runtime, ordinal);
  if (error && error != PRIM_CUDA_NO_DEVICE)
    SAY(runtime, "the NVIDIA driver did not start, and found no GPU: %s", text_of(error));
  else if (count == 0)
    SAY(runtime, "the NVIDIA driver shows no GPU%s",
        getenv("CUDA_VISIBLE_DEVICES") ? ": check CUDA_VISIBLE_DEVICES and the job's allocation"
                                       : "");
  else if (runtime->n_devices == 0)
    SAY(runtime,
        "there is an NVIDIA GPU, sm_%u, but this build has no code for it "
        "(PRIM_OFFLOAD_ARCH=%s)",
        capability_of(0), prim_architectures());
}

void prim_find_cuda_devices(prim_runtime *runtime) {
  void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!library)
    return;
  if (!prim_find_cuda_questions(library, &cuda) || !prim_find_cuda_work(library, &cuda))
    SAY(runtime, "the NVIDIA driver is too old: prim's GPU code needs one for CUDA 12");
  else if (!prim_regions_are_readable())
    SAY(runtime, "this build's compiler lists its GPU kernels in a way that prim cannot read");
  else
    list_gpus(runtime);
}
