/* What libomptarget does not offer, taken from the vendors' drivers. None of them is linked, so a
 * GPU build starts on a machine that has none. */
#include "drivers.h"
#include "runtime.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Sets the function pointer at `function` to a symbol of the CUDA driver, if libomptarget loaded
 * it. */
static bool find_in_cuda(const char *name, void *function) {
  void *driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
  if (!driver)
    return false;
  void *symbol = dlsym(driver, name);
  dlclose(driver);
  memcpy(function, (const void *)&symbol, sizeof symbol);
  return symbol != NULL;
}

/* libomptarget has CUDA sleep until each kernel ends, which can double a short call's time. This
 * restores CUDA's own default, which spins unless there are more contexts than processors. */
void prim_runtime_wait_by_spinning(void) {
  enum { BLOCKING_SYNC = 4 };
  int (*get_device)(int *), (*get_state)(int, unsigned *, int *), (*set_flags)(int, unsigned);
  if (!find_in_cuda("cuCtxGetDevice", (void *)&get_device) ||
      !find_in_cuda("cuDevicePrimaryCtxGetState", (void *)&get_state) ||
      !find_in_cuda("cuDevicePrimaryCtxSetFlags_v2", (void *)&set_flags))
    return;
  int device, is_active;
  unsigned flags;
  if (get_device(&device) == 0 && get_state(device, &flags, &is_active) == 0 &&
      flags & BLOCKING_SYNC)
    set_flags(device, flags & ~(unsigned)BLOCKING_SYNC);
}

const char *prim_drivers_why_no_gpu(void) {
  int (*count_gpus)(int *), gpus = 0;
  bool has_cuda = find_in_cuda("cuDeviceGetCount", (void *)&count_gpus);
  if (has_cuda && count_gpus(&gpus) == 0 && gpus > 0)
    return "there is an NVIDIA GPU, but libomptarget can run none of this build's code on it "
           "(PRIM_OFFLOAD_ARCH=" PRIM_OFFLOAD_ARCH ")";
  if (has_cuda)
    return getenv("CUDA_VISIBLE_DEVICES") ? "the NVIDIA driver shows no GPU: check "
                                            "CUDA_VISIBLE_DEVICES and the job's allocation"
                                          : "the NVIDIA driver shows no GPU";
  if (access("/dev/kfd", F_OK) == 0)
    return "there is an AMD driver, but libomptarget found no GPU for this build "
           "(PRIM_OFFLOAD_ARCH=" PRIM_OFFLOAD_ARCH "): check ROCR_VISIBLE_DEVICES, and that "
           "libhsa-runtime64.so is on the library path";
  return "no GPU driver was found (neither libcuda.so.1 nor /dev/kfd)";
}
