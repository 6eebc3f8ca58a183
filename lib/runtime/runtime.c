#include "runtime.h"

#include <pthread.h>
#include <stdio.h>

#include "lib/process/floating_mode.h"
#include "lib/process/forks.h"

static prim_runtime runtime;
static unsigned fork_depth_at_start;

static const prim_runtime after_fork = {
    .why_none = "this process was forked after its parent had started the devices, and a child "
                "cannot use them"};

static void start(void) {
  fork_depth_at_start = prim_fork_depth();
#if PRIM_HAS_DEVICES
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  prim_find_devices(&runtime);
  prim_leave_default_mode(&callers);
#else
  snprintf(runtime.why_none, sizeof runtime.why_none,
           "this build of prim has no GPU code (PRIM_OFFLOAD_ARCH=none)");
#endif
}

const prim_runtime *prim_start_runtime(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start);
  return runtime.n_devices && fork_depth_at_start != prim_fork_depth() ? &after_fork : &runtime;
}

const char *prim_architectures(void) { return PRIM_OFFLOAD_ARCH; }
int prim_device_count(void) { return prim_start_runtime()->n_devices; }

int prim_device_of(prim_gpu_id gpu) {
  const prim_runtime *started = prim_start_runtime();
  for (int device = 0; device < started->n_devices; device++)
    if (started->gpus[device].is_nvidia == gpu.is_nvidia &&
        started->gpus[device].number == gpu.number)
      return device;
  return PRIM_NO_DEVICE;
}

uint64_t prim_life_of(int device) {
  const prim_runtime *started = prim_start_runtime();
  return started->n_devices ? started->driver->life(device) : 0;
}

prim_outcome prim_wait_for_callers_stream(void *stream) {
  const prim_neighbours *around = stream ? prim_survey() : NULL;
  int error = !around        ? 0
              : around->hip  ? around->hip->hipStreamSynchronize(stream)
              : around->cuda ? around->cuda->cuStreamSynchronize(stream)
                             : 0;
  return (prim_outcome){error ? PRIM_ERROR_DEVICE : PRIM_OK, "the caller's stream has failed"};
}

static _Thread_local prim_visit *launching;

void prim_launch_during(prim_visit *visit) {
  visit->launches = (prim_outcome){PRIM_OK, NULL};
  launching = visit;
}

void prim_launch_region(const prim_region *region) {
  if (launching->launches.status == PRIM_OK)
    launching->launches = runtime.driver->launch(launching, region);
}
