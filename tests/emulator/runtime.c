/* The emulator's one device. Its memory is the heap's, which ASan watches, and starts as rubbish.
 * Launches go straight to the scheduler. */
#include "lib/runtime/runtime.h"

#include <stdlib.h>
#include <string.h>

static const prim_outcome success = {PRIM_OK, NULL};

static prim_outcome enter(prim_visit *visit) { return success; }
static void leave(const prim_visit *visit) {}

static void *allocate(int device, size_t bytes, bool is_pinned) {
  void *memory = bytes < (size_t)1 << 34 ? malloc(bytes) : NULL;
  return memory ? memset(memory, 0xdb, bytes) : NULL;
}

static void release(int device, void *memory, bool is_pinned) { free(memory); }

/* PRIM_EMULATOR_FAIL_COPIES_OF=x fails the copies across the bus that hold an x. */
static prim_outcome copy(const prim_visit *visit, prim_copy_kind kind, const void *from,
                         size_t bytes, void *to) {
  const char *poison = getenv("PRIM_EMULATOR_FAIL_COPIES_OF");
  if (kind != PRIM_ON_DEVICE && poison && memchr(from, *poison, bytes))
    return (prim_outcome){PRIM_ERROR_DEVICE, "the emulator was told to"};
  memcpy(to, from, bytes);
  return success;
}

static uint64_t life(int device) { return 1; }
static bool reaches_any_address(int device) { return true; }

void prim_find_devices(prim_runtime *runtime) {
  static const prim_driver driver = {.enter = enter,
                                     .leave = leave,
                                     .copy = copy,
                                     .allocate = allocate,
                                     .release = release,
                                     .life = life,
                                     .reaches_any_address = reaches_any_address};
  runtime->driver = &driver;
  runtime->n_devices = 1;
}
