/* Four devices for GCC 12's real libgomp, with memory of their own and no kernels. With ON_CUDA
 * they are the stand-in driver's GPUs. Like the real plugin, it makes a context unless the thread
 * has one on the device, and crashes if it is asked about devices while none is started. */
#include <stdlib.h>
#include <string.h>

#include "cuda_driver.h"

enum { PLUGIN_VERSION = 1, OPENMP = 4, OPENACC = 8, NVIDIA = 5 };

static void **contexts;

#ifdef ON_CUDA
static bool attach(int device) {
  int gpu;
  return (cuCtxGetDevice(&gpu) == 0 && gpu == device) || cuCtxSetCurrent(contexts[device]) == 0;
}

static void *open_context(int device) {
  int gpu;
  void *context = NULL;
  if (cuCtxGetDevice(&gpu) == 0 && gpu == device)
    cuCtxGetCurrent(&context);
  else
    cuCtxCreate_v2(&context, 0, device);
  return context;
}

int GOMP_OFFLOAD_get_num_devices(void) { return cuInit(0) == 0 ? N_GPUS : 0; }
bool GOMP_OFFLOAD_free(int device, void *memory) { return cuMemFree_v2(memory) == 0; }

void *GOMP_OFFLOAD_alloc(int device, size_t bytes) {
  void *memory;
  return attach(device) && cuMemAlloc_v2(&memory, bytes) == 0 ? memory : NULL;
}

static bool copy(int device, void *to, const void *from, size_t bytes) {
  return attach(device) && cuMemcpyAsync(to, from, bytes, NULL) == 0;
}
#else
static void *open_context(int device) { return (void *)&contexts[device]; }
int GOMP_OFFLOAD_get_num_devices(void) { return N_GPUS; }
bool GOMP_OFFLOAD_free(int device, void *memory) { return free(memory), true; }
void *GOMP_OFFLOAD_alloc(int device, size_t bytes) { return malloc(bytes); }
static bool copy(int device, void *to, const void *from, size_t bytes) {
  return memcpy(to, from, bytes);
}
#endif

unsigned GOMP_OFFLOAD_version(void) { return PLUGIN_VERSION; }
const char *GOMP_OFFLOAD_get_name(void) { return "nvptx"; }
unsigned GOMP_OFFLOAD_get_caps(void) { return OPENMP | OPENACC; }
int GOMP_OFFLOAD_get_type(void) { return NVIDIA; }

bool GOMP_OFFLOAD_init_device(int device) {
  if (!contexts)
    contexts = (void **)calloc(N_GPUS, sizeof *contexts);
  return (contexts[device] = open_context(device));
}

bool GOMP_OFFLOAD_fini_device(int device) {
  contexts[device] = NULL;
  for (int other = 0; other < N_GPUS; other++)
    if (contexts[other])
      return true;
  free((void *)contexts);
  contexts = NULL;
  return true;
}

const char *GOMP_OFFLOAD_openacc_get_property(int device, int name) {
  return contexts[device] ? "Nvidia" : NULL;
}

void *GOMP_OFFLOAD_openacc_create_thread_data(int device) { return (void *)&contexts[device]; }
void GOMP_OFFLOAD_openacc_destroy_thread_data(void *data) {}
void *GOMP_OFFLOAD_openacc_cuda_get_current_context(void) { return (void *)contexts; }

#define COPIES(name)                                                                               \
  bool GOMP_OFFLOAD_##name(int device, void *to, const void *from, size_t bytes) {                 \
    return copy(device, to, from, bytes);                                                          \
  }
#define UNUSED(name)                                                                               \
  void GOMP_OFFLOAD_##name(void) { abort(); }

// clang-format off
COPIES(host2dev) COPIES(dev2host) COPIES(dev2dev)

UNUSED(load_image) UNUSED(unload_image) UNUSED(run) UNUSED(openacc_exec)
UNUSED(openacc_async_construct) UNUSED(openacc_async_destruct) UNUSED(openacc_async_exec)
UNUSED(openacc_async_dev2host) UNUSED(openacc_async_host2dev) UNUSED(openacc_async_queue_callback)
UNUSED(openacc_async_serialize) UNUSED(openacc_async_synchronize) UNUSED(openacc_async_test)
UNUSED(openacc_cuda_get_current_device)
UNUSED(openacc_cuda_get_stream) UNUSED(openacc_cuda_set_stream)
    // clang-format on
