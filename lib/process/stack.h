/* The host's back ends keep their buffers on the stack, where they cost no allocation. A thread
 * whose stack is too short for them, as under OMP_STACKSIZE=128K, works on a spare one. */
#ifndef PRIM_LIB_PROCESS_STACK_H
#define PRIM_LIB_PROCESS_STACK_H

void prim_with_long_stack(void (*body)(void *), void *argument);

#endif
