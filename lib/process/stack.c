#include "stack.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>
#include <ucontext.h>

/* A call takes less than 512 KiB, and a template's operators may take some more. */
enum { ENOUGH_BYTES = 768 << 10, SPARE_BYTES = 2 << 20, GUARD_BYTES = 256 << 10 };

static _Thread_local struct {
  uintptr_t low, high; /* of its own stack */
  char *spare;
  bool is_on_spare;
  void (*body)(void *);
  void *argument;
} thread;

static pthread_key_t spare_key;
static bool has_key;

static void release_spare(void *spare) {
  munmap(spare, GUARD_BYTES + SPARE_BYTES);
  thread.spare = NULL;
}

static void create_key(void) { has_key = pthread_key_create(&spare_key, release_spare) == 0; }

static bool has_spare(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (thread.spare)
    return true;
  char *memory = mmap(NULL, GUARD_BYTES + SPARE_BYTES, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    return false;
  mprotect(memory, GUARD_BYTES, PROT_NONE);
  pthread_once(&once, create_key);
  if (has_key)
    pthread_setspecific(spare_key, memory);
  thread.spare = memory;
  return true;
}

static void find_own_stack(void) {
  pthread_attr_t attributes;
  void *low;
  size_t bytes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0)
    return;
  pthread_attr_getstack(&attributes, &low, &bytes);
  pthread_attr_destroy(&attributes);
  thread.low = (uintptr_t)low;
  thread.high = thread.low + bytes;
}

/* A coroutine's stack lies outside its thread's, and is taken to be short. */
static bool has_enough(void) {
  if (!thread.high)
    find_own_stack();
  uintptr_t here = (uintptr_t)__builtin_frame_address(0);
  return here < thread.high && here > thread.low + ENOUGH_BYTES;
}

static void run_body(void) { thread.body(thread.argument); }

static __attribute__((noinline)) void run_on_spare(void (*body)(void *), void *argument) {
  ucontext_t back, there;
  getcontext(&there);
  there.uc_stack = (stack_t){.ss_sp = thread.spare + GUARD_BYTES, .ss_size = SPARE_BYTES};
  there.uc_link = &back;
  makecontext(&there, run_body, 0);
  thread.body = body, thread.argument = argument;
  thread.is_on_spare = true;
  swapcontext(&back, &there);
  thread.is_on_spare = false;
}

void prim_with_long_stack(void (*body)(void *), void *argument) {
  if (thread.is_on_spare || has_enough() || !has_spare())
    body(argument);
  else
    run_on_spare(body, argument);
}
