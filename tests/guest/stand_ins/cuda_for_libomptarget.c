/* The rest of the stand-in driver, for libomptarget and for queues. */
#include "cuda_driver.h"

#include <stdlib.h>
#include <string.h>

int cuModuleLoadData(void **module, const void *image);

int cuModuleLoadDataEx(void **module, const void *image, unsigned n, void *names, void *values) {
  return cuModuleLoadData(module, image);
}

/* `declared` is the tests' one `declare target` variable. */
int cuModuleGetGlobal_v2(void **address, size_t *bytes, void *module, const char *name) {
  enum { NOT_FOUND = 500, ENVIRONMENT_BYTES = 48 };
  static char environment[ENVIRONMENT_BYTES];
  static int declared;
  if (strcmp(name, "declared") == 0)
    return *address = &declared, *bytes = sizeof declared, 0;
  *address = environment, *bytes = sizeof environment;
  return strcmp(name, "__omp_rtl_device_environment") == 0 ? 0 : NOT_FOUND;
}

int cuFuncGetAttribute(int *most_threads, int name, void *function) {
  return *most_threads = 1024, 0;
}

/* Its streams do not wait for the default one. */
static char other_stream;
int cuEventCreate(void **event, unsigned flags) { return *event = &other_stream, 0; }

int cuStreamIsCapturing(void *stream, int *status) { return *status = 0, 0; }

#define COPIES(name)                                                                               \
  int name(void *to, const void *from, size_t bytes) {                                             \
    return cuMemcpyAsync(to, from, bytes, &other_stream);                                          \
  }
#define SUCCEEDS(name)                                                                             \
  int name(void) { return 0; }

// clang-format off
COPIES(cuMemcpyHtoD_v2) COPIES(cuMemcpyHtoDAsync_v2) COPIES(cuMemcpyDtoDAsync_v2)
COPIES(cuMemcpyDtoH_v2) COPIES(cuMemcpyDtoHAsync_v2)

SUCCEEDS(cuCtxEnablePeerAccess) SUCCEEDS(cuCtxGetLimit) SUCCEEDS(cuCtxSetLimit)
SUCCEEDS(cuDeviceCanAccessPeer) SUCCEEDS(cuDeviceGetName) SUCCEEDS(cuDevicePrimaryCtxRelease_v2)
SUCCEEDS(cuDeviceTotalMem_v2) SUCCEEDS(cuDriverGetVersion)
SUCCEEDS(cuEventDestroy) SUCCEEDS(cuEventRecord) SUCCEEDS(cuEventSynchronize)
SUCCEEDS(cuMemAddressFree) SUCCEEDS(cuMemAddressReserve) SUCCEEDS(cuMemAllocAsync)
SUCCEEDS(cuMemCreate) SUCCEEDS(cuMemFreeAsync) SUCCEEDS(cuMemGetAllocationGranularity)
SUCCEEDS(cuMemGetInfo) SUCCEEDS(cuMemMap) SUCCEEDS(cuMemRelease) SUCCEEDS(cuMemSetAccess)
SUCCEEDS(cuMemUnmap) SUCCEEDS(cuMemcpyPeerAsync) SUCCEEDS(cuModuleUnload)
SUCCEEDS(cuLaunchHostFunc) SUCCEEDS(cuThreadExchangeStreamCaptureMode)
SUCCEEDS(cuStreamDestroy_v2) SUCCEEDS(cuStreamQuery) SUCCEEDS(cuStreamWaitEvent)
SUCCEEDS(cuDeviceGetUuid) SUCCEEDS(cuEventQuery) SUCCEEDS(cuFuncSetAttribute)
SUCCEEDS(cuMemsetD16Async) SUCCEEDS(cuMemsetD32Async) SUCCEEDS(cuMemsetD2D8Async)
SUCCEEDS(cuMemsetD2D16Async) SUCCEEDS(cuMemsetD2D32Async)
SUCCEEDS(cuOccupancyMaxPotentialBlockSize) SUCCEEDS(cuStreamAddCallback)
    // clang-format on
