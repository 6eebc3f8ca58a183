/* Why a call does not run on the stand-in driver's GPUs. */
#include <stdlib.h>
#include <string.h>

#include "scene.h"

static void check_is_refused(int device, unsigned flags, const char *words) {
  prim_context *ctx;
  prim_status status = prim_context_create(&ctx, device, flags);
  CHECK_ERROR(ctx, status, PRIM_ERROR_DEVICE, words);
}

static void check_runs_on_host(const char *words) {
  CHECK(info_of(NULL).device == PRIM_HOST && strstr(info_of(NULL).reason, words));
  check_is_refused(PRIM_DEFAULT_DEVICE, PRIM_REQUIRE_GPU, words);
}

SCENE(the_gpu_is_too_new) {
  setenv("STAND_IN_SM", "990", true);
  check_runs_on_host("there is an NVIDIA GPU, sm_990, but this build has no code for it");
}

SCENE(no_gpu_is_visible) {
  setenv("CUDA_VISIBLE_DEVICES", "", true);
  check_runs_on_host("check CUDA_VISIBLE_DEVICES");
}

SCENE(the_driver_is_busy) {
  setenv("STAND_IN_FAILS", "cuInit 46", true);
  check_runs_on_host("the GPU is busy");
}

#ifdef THROUGH_LIBOMPTARGET
SCENE(the_driver_has_only_its_versioned_name) { check_runs_on_host("only libcuda.so.1"); }
#else
SCENE(the_drivers_versioned_name_is_enough) { CHECK(info_of(NULL).backend == PRIM_BACKEND_NVIDIA); }

SCENE(a_busy_gpu_is_an_error_until_it_is_free) {
  setenv("STAND_IN_FAILS", "cuDevicePrimaryCtxRetain 46", true);
  check_is_refused(PRIM_DEFAULT_DEVICE, 0, "device 0 cannot be used: the GPU is busy");
  unsetenv("STAND_IN_FAILS");
  CHECK(info_of(NULL).backend == PRIM_BACKEND_NVIDIA);
}

SCENE(the_driver_is_older_than_the_kernels) {
  setenv("STAND_IN_FAILS", "cuModuleLoadData 200", true);
  check_is_refused(PRIM_DEFAULT_DEVICE, 0, "older than the CUDA that built them");
}
#endif
