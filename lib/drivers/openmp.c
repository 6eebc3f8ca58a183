/* AMD's GPUs and the CPU devices, through LLVM's libomptarget. That is the program's own if it has
 * one, so that both have the same devices. It also runs NVIDIA's GPUs where regions.c cannot read
 * the kernels. Every launch waits. */
#include <stdio.h>
#include <stdlib.h>

#include "drivers.h"
#include "regions.h"

#define FUNCTIONS(X)                                                                               \
  X(void, __tgt_register_lib, (void *descriptor))                                                  \
  X(int, __tgt_target_kernel,                                                                      \
    (void *where, int64_t device, int32_t teams, int32_t threads, void *id, void *arguments))      \
  X(void *, llvm_omp_target_alloc_host, (size_t bytes, int device))                                \
  X(void, llvm_omp_target_free_host, (void *memory, int device))                                   \
  X(int, omp_target_memcpy,                                                                        \
    (void *to, const void *from, size_t bytes, size_t to_offset, size_t from_offset,               \
     int to_device, int from_device))

// NOLINTBEGIN(*-reserved-identifier): the runtime's names
typedef struct {
  FUNCTIONS(PRIM_SYMBOL_MEMBER)
} work_functions;
// NOLINTEND(*-reserved-identifier)

static prim_llvm llvm;
static work_functions work;
static void *cuda_contexts[PRIM_MOST_GPUS]; /* libomptarget's, on NVIDIA's GPUs */
static bool is_exiting;

static prim_outcome outcome_of(int error, const char *cause) {
  return (prim_outcome){error ? PRIM_ERROR_DEVICE : PRIM_OK, cause};
}

/* libomptarget's queues do not wait for the vendor's default stream. */
static prim_outcome enter(prim_visit *visit) {
  const prim_neighbours *around = prim_survey();
  prim_gpu_id own = prim_start_runtime()->gpus[visit->device];
  int gpu;
  visit->callers_context = prim_current_cuda_context(around->cuda);
  if (own.is_nvidia && prim_current_cuda_gpu(around->cuda) == own.number)
    return outcome_of(around->cuda->cuStreamSynchronize(NULL), "CUDA's default stream failed");
  const prim_hip *hip = around->hip;
  bool is_hips = hip && hip->hipGetDevice(&gpu) == 0 && gpu == visit->device;
  return outcome_of(is_hips && hip->hipStreamSynchronize(NULL), "HIP's default stream failed");
}

static void leave(const prim_visit *visit) {
  prim_switch_cuda_context(prim_survey()->cuda, visit->callers_context);
}

/* libomptarget launches in whichever context is current. */
static void use_own_cuda_context(const prim_visit *visit) {
  if (cuda_contexts[visit->device])
    prim_switch_cuda_context(prim_survey()->cuda, cuda_contexts[visit->device]);
}

static prim_outcome wait(const prim_visit *visit) {
  use_own_cuda_context(visit);
  return prim_wait_for_callers_stream(visit->stream.handle);
}

static prim_outcome launch(const prim_visit *visit, const prim_region *region) {
  use_own_cuda_context(visit);
  return outcome_of(work.__tgt_target_kernel(region->where, visit->device, region->teams,
                                             region->threads, region->id, region->arguments),
                    "libomptarget did not run it");
}

static prim_outcome copy(const prim_visit *visit, prim_copy_kind kind, const void *from,
                         size_t bytes, void *to) {
  int host = llvm.omp_get_num_devices();
  return outcome_of(work.omp_target_memcpy(to, from, bytes, 0, 0,
                                           kind == PRIM_TO_HOST ? host : visit->device,
                                           kind == PRIM_TO_DEVICE ? host : visit->device),
                    "libomptarget refused it");
}

static prim_outcome zero(const prim_visit *visit, void *memory, size_t bytes) {
  static char zeros[1 << 20];
  prim_outcome outcome = outcome_of(0, NULL);
  for (size_t done = 0, part; done < bytes && outcome.status == PRIM_OK; done += part) {
    part = bytes - done < sizeof zeros ? bytes - done : sizeof zeros;
    outcome = copy(visit, PRIM_TO_DEVICE, zeros, part, (char *)memory + done);
  }
  return outcome;
}

static void *allocate(int device, size_t bytes, bool is_pinned) {
  return (is_pinned ? work.llvm_omp_target_alloc_host : llvm.omp_target_alloc)(bytes, device);
}

/* OpenMP's threads end, and give up their contexts, after libomptarget has begun to shut down. */
static void release(int device, void *memory, bool is_pinned) {
  if (!__atomic_load_n(&is_exiting, __ATOMIC_RELAXED))
    (is_pinned ? work.llvm_omp_target_free_host : llvm.omp_target_free)(memory, device);
}

static void note_exit(void) { __atomic_store_n(&is_exiting, true, __ATOMIC_RELAXED); }

static uint64_t life(int device) { return 1; }
static bool reaches_any_address(int device) { return true; }

static const prim_driver driver = {
    enter, leave, launch, zero, copy, wait, NULL, allocate, release, life, reaches_any_address};

static bool find_work(void *library, work_functions *table) { return PRIM_FIND_SYMBOLS(FUNCTIONS); }

/* Opened locally, libomp's names stay out of the way of libgomp's. */
static void *open_library(void) {
  const prim_neighbours *around = prim_survey();
  return around->n_llvms ? around->llvms[0].library
                         : dlopen(PRIM_OFFLOAD_LIBRARY, RTLD_NOW | RTLD_LOCAL);
}

static prim_gpu_id id_of(int number) {
  const prim_cuda *cuda = prim_survey()->cuda;
  int ordinal = cuda ? prim_cuda_gpu_of(cuda, &llvm, number) : -1;
  return ordinal < 0 ? (prim_gpu_id){false, number} : (prim_gpu_id){true, ordinal};
}

/* libomptarget aborts unless every library that it knows has code for each of its devices. */
static bool has_code_for_its_devices(bool takes_nvidia) {
  const prim_hsa *hsa = prim_survey()->hsa;
  int count = llvm.omp_get_num_devices();
  prim_amd_gpus amd = hsa && count ? prim_list_amd_gpus(hsa) : (prim_amd_gpus){0};
  int usable = 0;
  for (int i = 0; i < amd.n; i++)
    usable += strstr(prim_architectures(), prim_architecture_of(hsa, amd.agents[i]).text) != NULL;
  return count == 0 || (amd.n ? usable >= count : takes_nvidia || !id_of(0).is_nvidia);
}

static void start_devices(prim_runtime *runtime) {
  char *why = runtime->why_none;
  void *library = open_library();
  if (!library || !prim_find_llvm(library, &llvm) || !find_work(library, &work)) {
    snprintf(why, sizeof runtime->why_none, "libomptarget, which runs the GPU, is unusable: %s",
             dlerror());
    return;
  }
  bool takes_nvidia = runtime->why_no_queues;
  if (!has_code_for_its_devices(takes_nvidia)) {
    snprintf(why, sizeof runtime->why_none,
             "the program runs on a GPU that this build has no code for (PRIM_OFFLOAD_ARCH=%s)",
             prim_architectures());
    return;
  }
  for (size_t unit = 0; unit < prim_count_units(); unit++)
    work.__tgt_register_lib(prim_descriptor_of(unit));
  atexit(note_exit);
  runtime->driver = &driver;
  if (!takes_nvidia)
    runtime->why_no_queues = "libomptarget runs this device, and takes no stream";
  for (int count = llvm.omp_get_num_devices();
       runtime->n_devices < count && runtime->n_devices < PRIM_MOST_GPUS; runtime->n_devices++)
    runtime->gpus[runtime->n_devices] =
        takes_nvidia ? id_of(runtime->n_devices) : (prim_gpu_id){false, runtime->n_devices};
}

/* Starting its devices leaves libomptarget's last CUDA context current. */
void prim_find_openmp_devices(prim_runtime *runtime) {
  void *callers_context = prim_current_cuda_context(prim_survey()->cuda);
  start_devices(runtime);
  const prim_cuda *cuda = prim_survey()->cuda;
  for (int device = 0; device < runtime->n_devices; device++)
    if (runtime->gpus[device].is_nvidia)
      cuda_contexts[device] = prim_sample_memory_of(cuda, &llvm, device).context;
  prim_switch_cuda_context(cuda, callers_context);
}
