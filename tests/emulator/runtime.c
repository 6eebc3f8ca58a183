/* The emulator's one device, as a driver. */
#include "lib/runtime/runtime.h"

#include <stdlib.h>
#include <string.h>

#include "emulator.h"
#include "memory.h"
#include "stream.h"

static const prim_outcome success = {PRIM_OK, NULL};

static prim_outcome enter(prim_visit *visit) {
  visit->is_capturing = is_emulated_capturing(visit->stream.handle);
  return success;
}

static void leave(const prim_visit *visit) {}

static void *allocate(int device, size_t bytes, bool is_pinned) {
  lock_emulated_device();
  void *memory = take_emulated_memory(bytes, is_pinned);
  unlock_emulated_device();
  return memory;
}

/* It does not wait, so ASan sees memory that is freed under queued work. */
static void release(int device, void *memory, bool is_pinned) {
  lock_emulated_device();
  give_emulated_memory(memory);
  unlock_emulated_device();
}

typedef struct {
  prim_emulated_kernel *kernel;
  size_t teams, storage_bytes;
  unsigned threads;
  _Alignas(16) char args[256];
} emulated_launch;

static void run_launch(void *argument) {
  const emulated_launch *given = argument;
  run_emulated_kernel(given->kernel, given->teams, given->threads, given->storage_bytes,
                      given->args);
}

void prim_emulate(prim_emulated_kernel *kernel, size_t teams, unsigned threads,
                  size_t storage_bytes, const void *args, size_t args_bytes) {
  emulated_launch given = {kernel, teams, storage_bytes, .threads = threads};
  memcpy(given.args, args, args_bytes);
  prim_launch_region(&(prim_region){.arguments = &given});
}

static prim_outcome launch(const prim_visit *visit, const prim_region *region) {
  queue_emulated(visit->stream.handle, run_launch, region->arguments, sizeof(emulated_launch));
  return success;
}

static prim_outcome wait(const prim_visit *visit) {
  if (visit->is_capturing)
    return (prim_outcome){PRIM_ERROR_DEVICE, "a stream that is capturing cannot be waited for"};
  finish_emulated_work();
  return success;
}

static prim_outcome zero(const prim_visit *visit, void *memory, size_t bytes) {
  queue_emulated_copy(visit->stream.handle, NULL, bytes, memory);
  return success;
}

/* PRIM_EMULATOR_FAIL_COPIES_OF=x fails the copies across the bus that hold an x. */
static prim_outcome copy(const prim_visit *visit, prim_copy_kind kind, const void *from,
                         size_t bytes, void *to) {
  const char *poison = getenv("PRIM_EMULATOR_FAIL_COPIES_OF");
  if (kind != PRIM_ON_DEVICE && poison) {
    lock_emulated_device();
    show_device_memory(true);
    bool fails = memchr(from, *poison, bytes);
    show_device_memory(false);
    unlock_emulated_device();
    if (fails)
      return (prim_outcome){PRIM_ERROR_DEVICE, "the emulator was told to"};
  }
  queue_emulated_copy(visit->stream.handle, from, bytes, to);
  return wait(visit);
}

static prim_outcome open_stream(prim_visit *visit) {
  emulated_streams.cuStreamCreate(&visit->stream.handle, 0);
  return success;
}

static prim_outcome find_stream(prim_device_stream *stream, int *device) { return success; }
static void close_stream(prim_device_stream stream) {
  emulated_streams.cuStreamDestroy_v2(stream.handle);
}

static prim_outcome outlast_stream(prim_device_stream stream) {
  finish_emulated_work();
  return success;
}

typedef struct {
  void (*function)(void *);
  void *argument;
} emulated_call;

static void run_call(void *argument) {
  const emulated_call *given = argument;
  given->function(given->argument);
}

static prim_outcome call_back(const prim_visit *visit, void (*function)(void *), void *argument) {
  emulated_call given = {function, argument};
  queue_emulated(visit->stream.handle, run_call, &given, sizeof given);
  return success;
}

static uint64_t life(int device) { return 1; }
static bool reaches_any_address(int device) { return true; }

void prim_find_devices(prim_runtime *runtime) {
  static const prim_queue_driver queues = {open_stream,  find_stream, outlast_stream,
                                           close_stream, call_back,   NULL};
  static const prim_driver driver = {enter,
                                     leave,
                                     launch,
                                     zero,
                                     copy,
                                     wait,
                                     &queues,
                                     allocate,
                                     release,
                                     life,
                                     reaches_any_address};
  runtime->driver = &driver;
  runtime->n_devices = 1;
}
