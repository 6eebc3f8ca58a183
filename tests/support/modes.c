#define _GNU_SOURCE // NOLINT(*-reserved-macro-identifier)
#include "modes.h"

#include <fenv.h>

#include "test.h"

enum { FORTRAN_TRAPS = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW };

floating_mode flushing_mode(void) { return (floating_mode){FE_TONEAREST, .flushes = true}; }
floating_mode trapping_mode(void) { return (floating_mode){FE_TONEAREST, .traps = FORTRAN_TRAPS}; }

floating_mode mode_at(unsigned i) {
  const floating_mode modes[N_MODES] = {
      {FE_TONEAREST, .flags = 0},
      flushing_mode(),
      trapping_mode(),
      {FE_UPWARD, .traps = FE_ALL_EXCEPT},
      {FE_DOWNWARD, .flags = FE_UNDERFLOW},
      {FE_TOWARDZERO, .flushes = true, .is_x87_short = true},
      {FE_TONEAREST, .flags = FE_ALL_EXCEPT},
      {FE_UPWARD, .flushes = true, .traps = FORTRAN_TRAPS, .flags = FE_OVERFLOW | FE_INEXACT}};
  return modes[i];
}

#if defined(__x86_64__)
#include <fpu_control.h>
#include <pmmintrin.h>

static void set_what_c_lacks(floating_mode mode) {
  if (mode.flushes)
    _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
  fpu_control_t control;
  _FPU_GETCW(control);
  control &= (fpu_control_t) ~(mode.is_x87_short ? _FPU_EXTENDED : 0);
  _FPU_SETCW(control);
}

mode_bits read_mode_bits(void) {
  fpu_control_t control;
  _FPU_GETCW(control);
  uint16_t status;
  __asm__ volatile("fnstsw %0" : "=a"(status));
  return (mode_bits){{_mm_getcsr(), (uint64_t)control << 16 | (status & 0xff)}};
}
#elif defined(__aarch64__)
#include <fpu_control.h>

static void set_what_c_lacks(floating_mode mode) {
  enum { FLUSH_TO_ZERO = 1 << 24 };
  fpu_control_t control;
  _FPU_GETCW(control);
  control |= mode.flushes ? FLUSH_TO_ZERO : 0;
  _FPU_SETCW(control);
}

mode_bits read_mode_bits(void) {
  fpu_control_t control;
  _FPU_GETCW(control);
  return (mode_bits){{control, (uint64_t)fetestexcept(FE_ALL_EXCEPT)}};
}
#else
static void set_what_c_lacks(floating_mode mode) {}

mode_bits read_mode_bits(void) {
  return (mode_bits){{(uint64_t)fegetround(), (uint64_t)fetestexcept(FE_ALL_EXCEPT)}};
}
#endif

static _Thread_local mode_bits entered;

/* Many Arm processors cannot trap. Their flags still show what was raised. */
void enter_mode(floating_mode mode) {
  CHECK(fesetenv(FE_DFL_ENV) == 0 && fesetround(mode.rounding) == 0);
  set_what_c_lacks(mode);
  CHECK(feraiseexcept(mode.flags) == 0);
  (void)feenableexcept(mode.traps);
  entered = read_mode_bits();
}

void leave_mode(void) {
  mode_bits found = read_mode_bits();
  CHECK(feclearexcept(FE_ALL_EXCEPT) == 0 && fesetenv(FE_DFL_ENV) == 0);
  CHECK_EQUAL(found.words[0], entered.words[0]);
  CHECK_EQUAL(found.words[1], entered.words[1]);
}
