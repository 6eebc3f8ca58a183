/* Devices and their memory, through LLVM's libomptarget. */
#include "runtime.h"

#include <omp.h>
#include <stdlib.h>
#include <strings.h>

#include "drivers.h"

/* libomptarget exports these, and omp.h does not declare them. */
void *llvm_omp_target_alloc_host(size_t bytes, int device);
void llvm_omp_target_free_host(void *memory, int device);

const char *prim_runtime_architectures(void) { return PRIM_OFFLOAD_ARCH; }

static bool is_disabled(void) {
  const char *offload = getenv("OMP_TARGET_OFFLOAD");
  return offload && strcasecmp(offload, "disabled") == 0;
}

/* With offload disabled, libomptarget still counts its devices but runs nothing on them. */
int prim_runtime_device_count(void) {
  int count = omp_get_num_devices();
  return count && is_disabled() ? 0 : count;
}

const char *prim_runtime_why_no_device(void) {
  return is_disabled() ? "OMP_TARGET_OFFLOAD is set to disabled" : prim_drivers_why_no_gpu();
}

int prim_runtime_default_device(void) {
  int device = omp_get_default_device();
  return device == -1 ? omp_get_num_devices() : device; /* OpenMP 5.2's other name for the host */
}

void *prim_runtime_alloc(int device, size_t bytes) { return omp_target_alloc(bytes, device); }
void prim_runtime_free(int device, void *memory) { omp_target_free(memory, device); }

void *prim_runtime_alloc_pinned(int device, size_t bytes) {
  return llvm_omp_target_alloc_host(bytes, device);
}

void prim_runtime_free_pinned(int device, void *memory) {
  llvm_omp_target_free_host(memory, device);
}

bool prim_runtime_copy_to_device(int device, const void *from, size_t bytes, void *to) {
  return omp_target_memcpy(to, from, bytes, 0, 0, device, omp_get_initial_device()) == 0;
}

bool prim_runtime_copy_to_host(int device, const void *from, size_t bytes, void *to) {
  return omp_target_memcpy(to, from, bytes, 0, 0, omp_get_initial_device(), device) == 0;
}

bool prim_runtime_copy_on_device(int device, const void *from, size_t bytes, void *to) {
  return omp_target_memcpy(to, from, bytes, 0, 0, device, device) == 0;
}

void *prim_runtime_mapped_address(int device, const void *byte) {
  return omp_get_mapped_ptr(byte, device);
}
