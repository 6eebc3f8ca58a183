/* Fibers for x86-64. swapcontext makes a system call at each switch, and the emulator switches at
 * every ballot. */
#ifndef PRIM_TESTS_EMULATOR_FIBER_H
#define PRIM_TESTS_EMULATOR_FIBER_H

typedef struct {
  void *stack_pointer;
  char *stack; /* made at first use, and kept */
} fiber;

/* The next switch to the fiber calls `entry`, which must not return. */
void restart_fiber(fiber *restarted, void (*entry)(void));
void switch_fiber(fiber *from, const fiber *to);

#endif
