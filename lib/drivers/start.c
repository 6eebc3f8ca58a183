/* Which driver a process gets. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "drivers.h"

static bool is_built_for(const char *architecture) {
  return strstr(PRIM_OFFLOAD_ARCH, architecture);
}

static void give_reason(prim_runtime *runtime, const char *reason) {
  if (runtime->n_devices == 0 && !*runtime->why_none)
    snprintf(runtime->why_none, sizeof runtime->why_none, "%s", reason);
}

void prim_find_devices(prim_runtime *runtime) {
  const char *offload = getenv("OMP_TARGET_OFFLOAD");
  if (offload && strcasecmp(offload, "disabled") == 0) {
    give_reason(runtime, "OMP_TARGET_OFFLOAD is set to disabled");
    return;
  }
  if (!is_built_for("cpu"))
    prim_find_cuda_devices(runtime);
  bool is_nvidia_left_to_libomptarget = runtime->why_no_queues;
  bool has_amd_driver = access("/dev/kfd", F_OK) == 0;
  if (runtime->n_devices == 0 && (is_built_for("cpu") || is_nvidia_left_to_libomptarget ||
                                  (has_amd_driver && is_built_for("gfx"))))
    prim_find_openmp_devices(runtime);
  if (is_nvidia_left_to_libomptarget) {
    const char *why = prim_why_libomptarget_lacks_cuda();
    give_reason(runtime, why ? why : "there is an NVIDIA GPU, but libomptarget did not take it");
  }
  if (has_amd_driver)
    give_reason(runtime, "there is an AMD driver, but libomptarget found no GPU for this build "
                         "(PRIM_OFFLOAD_ARCH=" PRIM_OFFLOAD_ARCH "): check ROCR_VISIBLE_DEVICES, "
                         "and that libhsa-runtime64.so is on the library path");
  give_reason(runtime, "no GPU driver was found (neither libcuda.so.1 nor /dev/kfd)");
}
