/* A thread's floating mode: its rounding, its treatment of subnormals, its traps and its flags.
 *
 * Calls run in C's default mode, which is also a GPU's, and then put the caller's back, flags
 * included. So results do not depend on the mode, and vector code may compute lanes that it throws
 * away. */
#ifndef PRIM_LIB_PROCESS_FLOATING_MODE_H
#define PRIM_LIB_PROCESS_FLOATING_MODE_H

#include <stdbool.h>
#include <stdint.h>

#include <prim/api/types.h>

/* The registers themselves, where possible: fegetenv and fesetenv take longer than a short call. */
#if defined(__x86_64__)
typedef struct {
  uint32_t sse;
  uint16_t x87_control, x87_flags;
} prim_floating_mode;
#elif defined(__aarch64__)
typedef struct {
  uint64_t control, flags;
} prim_floating_mode;
#else
#include <fenv.h>
typedef fenv_t prim_floating_mode;
#endif

/* They come in pairs, which may nest, and `callers` must stay where it is in between. libprim
 * exports them for the MPI library alone. */
PRIM_API void prim_enter_default_mode(prim_floating_mode *callers);
PRIM_API void prim_leave_default_mode(const prim_floating_mode *callers);

/* Whether this thread is within such a pair. */
bool prim_has_set_mode_aside(void);

/* If so, this runs `task` in the mode that this thread had before the outermost. */
void prim_run_in_callers_mode(void (*task)(void *), void *work);

#endif
