/* Reading a register is quick and writing one is not, so only those that differ are written. */
#include "floating_mode.h"

#include <stddef.h>

#if defined(__x86_64__)
/* Both units have six flags, in their lowest bits. The x87 serves for long double. */
enum { FLAGS = 0x3f, DEFAULT_SSE = 0x1f80, DEFAULT_X87 = 0x37f };

static void read_mode(prim_floating_mode *mode) {
  uint16_t status;
  __asm__ volatile("stmxcsr %0; fnstcw %1; fnstsw %2"
                   : "=m"(mode->sse), "=m"(mode->x87_control), "=a"(status));
  mode->x87_flags = status & FLAGS;
}

static void raise_x87_flags(uint16_t flags) {
  struct {
    uint32_t control, status, rest[5];
  } environment;
  __asm__ volatile("fnstenv %0" : "=m"(environment));
  environment.status |= flags;
  __asm__ volatile("fldenv %0" : : "m"(environment));
}

/* An x87 flag whose trap is on stops the next x87 instruction, even one that turns the trap off. So
 * such flags are cleared first. */
static void change_mode(const prim_floating_mode *from, const prim_floating_mode *to) {
  if (to->sse != from->sse)
    __asm__ volatile("ldmxcsr %0" : : "m"(to->sse));
  bool flags_differ = to->x87_flags != from->x87_flags;
  if (flags_differ) {
    __asm__ volatile("fnclex");
    if (to->x87_flags) {
      __asm__ volatile("fldcw %0" : : "m"((uint16_t){DEFAULT_X87}));
      raise_x87_flags(to->x87_flags);
    }
  }
  if (flags_differ || to->x87_control != from->x87_control)
    __asm__ volatile("fldcw %0" : : "m"(to->x87_control));
}

static void set_default_mode(const prim_floating_mode *from) {
  change_mode(from, &(prim_floating_mode){DEFAULT_SSE | (from->sse & FLAGS), DEFAULT_X87,
                                          (uint16_t)(from->x87_flags & from->x87_control)});
}

#elif defined(__aarch64__)
static void read_mode(prim_floating_mode *mode) {
  __asm__ volatile("mrs %0, fpcr; mrs %1, fpsr" : "=r"(mode->control), "=r"(mode->flags));
}

static void change_mode(const prim_floating_mode *from, const prim_floating_mode *to) {
  if (to->control != from->control)
    __asm__ volatile("msr fpcr, %0" : : "r"(to->control));
  if (to->flags != from->flags)
    __asm__ volatile("msr fpsr, %0" : : "r"(to->flags));
}

static void set_default_mode(const prim_floating_mode *from) {
  change_mode(from, &(prim_floating_mode){0, from->flags});
}

#else
static void read_mode(prim_floating_mode *mode) { (void)fegetenv(mode); }

static void change_mode(const prim_floating_mode *from, const prim_floating_mode *to) {
  (void)fesetenv(to);
}

static void set_default_mode(const prim_floating_mode *from) { (void)fesetenv(FE_DFL_ENV); }
#endif

static _Thread_local const prim_floating_mode *outermost;

static void set_mode(const prim_floating_mode *mode) {
  prim_floating_mode now;
  read_mode(&now);
  change_mode(&now, mode);
}

void prim_enter_default_mode(prim_floating_mode *callers) {
  read_mode(callers);
  set_default_mode(callers);
  if (!outermost)
    outermost = callers;
}

void prim_leave_default_mode(const prim_floating_mode *callers) {
  if (outermost == callers)
    outermost = NULL;
  set_mode(callers);
}

bool prim_has_set_mode_aside(void) { return outermost != NULL; }

void prim_run_in_callers_mode(void (*task)(void *), void *work) {
  prim_floating_mode now;
  set_mode(outermost);
  task(work);
  read_mode(&now);
  set_default_mode(&now);
}
