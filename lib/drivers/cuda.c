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
enum { RELAXED_CAPTURE = 2, LAST_DEFAULT_STREAM = 2 };

typedef struct {
  int ordinal;
  unsigned capability;
  bool reaches_pageable_memory;
  pthread_mutex_t lock;
  void *primary; /* NULL until it is first used */
  size_t waiters;
  bool was_blocking;
} gpu_state;

static prim_cuda cuda;
static gpu_state gpus[PRIM_MOST_GPUS];

static const char *text_of(int error) {
  if (error == PRIM_CUDA_BUSY)
    return "the GPU is busy: another process has it in exclusive mode, or it is closed to "
           "computing";
  if (error == PRIM_CUDA_BAD_IMAGE)
    return "the driver cannot read the kernels: it may be older than the CUDA that built them";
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

static int start_primary(gpu_state *gpu, unsigned *flags) {
  void *primary;
  int is_active, error = cuda.cuDevicePrimaryCtxGetState(gpu->ordinal, flags, &is_active);
  if (error || (gpu->primary && is_active))
    return error;
  error = cuda.cuDevicePrimaryCtxRetain(&primary, gpu->ordinal);
  if (!error)
    __atomic_store_n(&gpu->primary, primary, __ATOMIC_RELEASE);
  return error;
}

/* libomptarget makes its contexts sleep while they wait, which can double a short call's time. So
 * they spin from the first waiter's coming to the last one's going. */
static int welcome(gpu_state *gpu, bool waits) {
  unsigned flags;
  pthread_mutex_lock(&gpu->lock);
  int error = start_primary(gpu, &flags);
  gpu->waiters += !error && waits;
  if (!error && waits && flags & BLOCKING_SYNC)
    gpu->was_blocking =
        cuda.cuDevicePrimaryCtxSetFlags_v2(gpu->ordinal, flags & ~(unsigned)BLOCKING_SYNC) == 0;
  pthread_mutex_unlock(&gpu->lock);
  return error;
}

static void see_waiter_off(gpu_state *gpu) {
  unsigned flags;
  int is_active;
  pthread_mutex_lock(&gpu->lock);
  if (--gpu->waiters == 0 && gpu->was_blocking) {
    gpu->was_blocking = false;
    if (cuda.cuDevicePrimaryCtxGetState(gpu->ordinal, &flags, &is_active) == 0)
      cuda.cuDevicePrimaryCtxSetFlags_v2(gpu->ordinal, flags | BLOCKING_SYNC);
  }
  pthread_mutex_unlock(&gpu->lock);
}

static void leave(const prim_visit *visit) {
  int mode = visit->callers_capture_mode;
  if (visit->is_capturing)
    cuda.cuThreadExchangeStreamCaptureMode(&mode);
  prim_switch_cuda_context(&cuda, visit->callers_context);
  if (!visit->is_queued)
    see_waiter_off(&gpus[visit->device]);
}

/* The relaxed mode lets a call load code and take pinned memory, which no graph is part of. */
static int look_for_capture(prim_visit *visit) {
  int status = 0, error = cuda.cuStreamIsCapturing(visit->stream.handle, &status);
  visit->is_capturing = !error && status;
  visit->callers_capture_mode = RELAXED_CAPTURE;
  return visit->is_capturing ? cuda.cuThreadExchangeStreamCaptureMode(&visit->callers_capture_mode)
                             : error;
}

static prim_outcome enter(prim_visit *visit) {
  gpu_state *gpu = &gpus[visit->device];
  int error = welcome(gpu, !visit->is_queued);
  if (error)
    return outcome_of(error);
  visit->callers_context = prim_current_cuda_context(&cuda);
  visit->context = visit->stream.cuda_context                     ? visit->stream.cuda_context
                   : prim_current_cuda_gpu(&cuda) == gpu->ordinal ? visit->callers_context
                                                                  : primary_of(visit->device);
  prim_switch_cuda_context(&cuda, visit->context);
  if (visit->is_queued)
    error = look_for_capture(visit);
  if (!error)
    error = prim_load_kernels(&cuda, visit->context, gpu->capability, &visit->kernels);
  if (error)
    leave(visit);
  return outcome_of(error);
}

/* It sets the context again: the program's allocator or runtime may have changed it. */
static void *stream_of(const prim_visit *visit) {
  prim_switch_cuda_context(&cuda, visit->context);
  return visit->stream.handle;
}

static prim_outcome wait(const prim_visit *visit) {
  bool is_waiter = visit->is_queued && welcome(&gpus[visit->device], true) == 0;
  int error = cuda.cuStreamSynchronize(stream_of(visit));
  if (is_waiter)
    see_waiter_off(&gpus[visit->device]);
  return outcome_of(error);
}

static prim_outcome start_kernel(const prim_visit *visit, void *function, const prim_region *region,
                                 void **parameters) {
  return outcome_of(cuda.cuLaunchKernel(function, (unsigned)region->teams, 1, 1,
                                        (unsigned)region->threads, 1, 1, 0, stream_of(visit),
                                        parameters, NULL));
}

static prim_outcome launch(const prim_visit *visit, const prim_region *region) {
  size_t kernel;
  void *parameters[PRIM_MOST_PARAMETERS];
  if (!prim_find_own_kernel(region, &kernel) || !prim_read_parameters(region, parameters))
    return (prim_outcome){PRIM_ERROR_DEVICE, "the compiler's arguments have an unknown layout"};
  return start_kernel(visit, visit->kernels[kernel], region, parameters);
}

static prim_outcome zero(const prim_visit *visit, void *memory, size_t bytes) {
  return outcome_of(cuda.cuMemsetD8Async(memory, 0, bytes, stream_of(visit)));
}

static prim_outcome copy(const prim_visit *visit, prim_copy_kind kind, const void *from,
                         size_t bytes, void *to) {
  int error = cuda.cuMemcpyAsync(to, from, bytes, stream_of(visit));
  return error ? outcome_of(error) : wait(visit);
}

static prim_outcome open_stream(prim_visit *visit) {
  visit->stream.cuda_context = visit->context;
  return outcome_of(cuda.cuStreamCreate(&visit->stream.handle, 0));
}

static prim_outcome find_stream(prim_device_stream *stream, int *device) {
  if ((uintptr_t)stream->handle <= LAST_DEFAULT_STREAM)
    return outcome_of(0);
  void *before = prim_current_cuda_context(&cuda);
  int error = cuda.cuStreamGetCtx(stream->handle, &stream->cuda_context);
  if (error)
    return outcome_of(error);
  prim_switch_cuda_context(&cuda, stream->cuda_context);
  *device = prim_device_of((prim_gpu_id){true, prim_current_cuda_gpu(&cuda)});
  prim_switch_cuda_context(&cuda, before);
  return *device == PRIM_NO_DEVICE
             ? (prim_outcome){PRIM_ERROR_DEVICE, "this build has no code for its GPU"}
             : outcome_of(0);
}

static prim_outcome outlast_stream(prim_device_stream stream) {
  void *before = prim_current_cuda_context(&cuda);
  int error = cuda.cuCtxSetCurrent(stream.cuda_context);
  if (!error)
    error = cuda.cuCtxSynchronize();
  prim_switch_cuda_context(&cuda, before);
  return outcome_of(error);
}

static void close_stream(prim_device_stream stream) { cuda.cuStreamDestroy_v2(stream.handle); }

static prim_outcome call_back(const prim_visit *visit, void (*function)(void *), void *argument) {
  return outcome_of(cuda.cuLaunchHostFunc(stream_of(visit), function, argument));
}

static prim_outcome launch_for_program(const prim_visit *visit, prim_program_code *code,
                                       const prim_region *region, const char **why_not) {
  void *parameters[PRIM_MOST_PARAMETERS];
  prim_switch_cuda_context(&cuda, visit->context);
  const prim_loaded_kernel *kernel;
  int error = prim_load_program_kernel(&cuda, visit->context, gpus[visit->device].capability, code,
                                       region->id, &kernel);
  if (error)
    return outcome_of(error);
  *why_not = kernel->why_not;
  if (!*why_not && !prim_read_parameters(region, parameters))
    *why_not = "the compiler passes a kernel's arguments in a way that prim cannot read";
  return *why_not ? outcome_of(0) : start_kernel(visit, kernel->function, region, parameters);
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

static const prim_queue_driver queues = {open_stream,  find_stream, outlast_stream,
                                         close_stream, call_back,   launch_for_program};
static const prim_driver driver = {
    enter, leave, launch, zero, copy, wait, &queues, allocate, release, life, reaches_any_address};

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

static bool has_code_for_any(int count) {
  for (int ordinal = 0; ordinal < count; ordinal++)
    if (prim_cuda_image_of(0, capability_of(ordinal)))
      return true;
  return false;
}

/* Returns 0, and says why, unless this build can run on one of them. */
static int count_gpus(prim_runtime *runtime) {
  int count = 0, error = cuda.cuInit(0);
  if (!error)
    error = cuda.cuDeviceGetCount(&count);
  if (has_code_for_any(count))
    return count;
  if (error && error != PRIM_CUDA_NO_DEVICE)
    SAY(runtime, "the NVIDIA driver did not start: %s", text_of(error));
  else if (count == 0)
    SAY(runtime, "the NVIDIA driver shows no GPU%s",
        getenv("CUDA_VISIBLE_DEVICES") ? ": check CUDA_VISIBLE_DEVICES and the job's allocation"
                                       : "");
  else
    SAY(runtime,
        "there is an NVIDIA GPU, sm_%u, but this build has no code for it "
        "(PRIM_OFFLOAD_ARCH=%s)",
        capability_of(0), prim_architectures());
  return 0;
}

void prim_find_cuda_devices(prim_runtime *runtime) {
  void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!library)
    return;
  if (!prim_find_cuda_questions(library, &cuda) || !prim_find_cuda_work(library, &cuda)) {
    SAY(runtime, "the NVIDIA driver is too old: prim's GPU code needs one for CUDA 12");
    return;
  }
  int count = count_gpus(runtime);
  if (count && !prim_regions_are_readable())
    runtime->why_no_queues =
        "this build's compiler lists its kernels in a way that prim cannot read";
  else
    for (int ordinal = 0; ordinal < count; ordinal++)
      add_if_usable(runtime, ordinal);
}
