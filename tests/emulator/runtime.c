/* The emulator's one device. Its memory is the heap's, which ASan watches, and starts as rubbish.
 */
#include "lib/runtime/runtime.h"

#include <stdlib.h>
#include <string.h>

const char *prim_runtime_architectures(void) { return "emulator"; }
int prim_runtime_device_count(void) { return 1; }
int prim_runtime_default_device(void) { return 0; }
const char *prim_runtime_why_no_device(void) { return "the emulator is always there"; }
void prim_runtime_wait_by_spinning(void) {}

void *prim_runtime_alloc(int device, size_t bytes) {
  void *memory = bytes < (size_t)1 << 34 ? malloc(bytes) : NULL;
  return memory ? memset(memory, 0xdb, bytes) : NULL;
}

void prim_runtime_free(int device, void *memory) { free(memory); }
void *prim_runtime_alloc_pinned(int device, size_t bytes) {
  return prim_runtime_alloc(device, bytes);
}
void prim_runtime_free_pinned(int device, void *memory) { free(memory); }

/* PRIM_EMULATOR_FAIL_COPIES_OF=x fails the copies across the bus that hold an x. */
static bool copy_across(const void *from, size_t bytes, void *to) {
  const char *poison = getenv("PRIM_EMULATOR_FAIL_COPIES_OF");
  return !(poison && memchr(from, *poison, bytes)) && memcpy(to, from, bytes);
}

bool prim_runtime_copy_to_device(int device, const void *from, size_t bytes, void *to) {
  return copy_across(from, bytes, to);
}

bool prim_runtime_copy_to_host(int device, const void *from, size_t bytes, void *to) {
  return copy_across(from, bytes, to);
}

bool prim_runtime_copy_on_device(int device, const void *from, size_t bytes, void *to) {
  return memcpy(to, from, bytes);
}

void *prim_runtime_mapped_address(int device, const void *byte) { return NULL; }
