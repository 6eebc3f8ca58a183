/* The floating modes that a caller may be in. */
#ifndef PRIM_TESTS_MODES_H
#define PRIM_TESTS_MODES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  int rounding;
  bool flushes;      /* subnormal results and operands are zero */
  int traps, flags;  /* sets of FE_ exceptions */
  bool is_x87_short; /* long double has a float's precision */
} floating_mode;

/* The first is C's default, with no flag raised. */
enum { N_MODES = 8 };
floating_mode mode_at(unsigned i);
floating_mode flushing_mode(void);
floating_mode trapping_mode(void);

/* This thread's control registers and flags. */
typedef struct {
  uint64_t words[2];
} mode_bits;
mode_bits read_mode_bits(void);

/* Between these, do no floating arithmetic. The second checks that the mode and the flags are as
 * the first left them, and returns to the default. */
void enter_mode(floating_mode mode);
void leave_mode(void);

#define IN_MODE(mode, statement)                                                                   \
  do {                                                                                             \
    enter_mode(mode);                                                                              \
    statement;                                                                                     \
    leave_mode();                                                                                  \
  } while (0)

#endif
