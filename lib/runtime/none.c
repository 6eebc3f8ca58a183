/* The runtime of a host-only build: there is no device, so nothing asks for its memory. */
#include "runtime.h"

const char *prim_runtime_architectures(void) { return "none"; }
int prim_runtime_device_count(void) { return 0; }
int prim_runtime_default_device(void) { return 0; }

const char *prim_runtime_why_no_device(void) {
  return "this build of prim has no GPU code (PRIM_OFFLOAD_ARCH=none)";
}

void prim_runtime_wait_by_spinning(void) {}
void *prim_runtime_alloc(int device, size_t bytes) { return NULL; }
void prim_runtime_free(int device, void *memory) {}
void *prim_runtime_alloc_pinned(int device, size_t bytes) { return NULL; }
void prim_runtime_free_pinned(int device, void *memory) {}
bool prim_runtime_copy_to_device(int device, const void *from, size_t bytes, void *to) {
  return false;
}
bool prim_runtime_copy_to_host(int device, const void *from, size_t bytes, void *to) {
  return false;
}
bool prim_runtime_copy_on_device(int device, const void *from, size_t bytes, void *to) {
  return false;
}
void *prim_runtime_mapped_address(int device, const void *byte) { return NULL; }
