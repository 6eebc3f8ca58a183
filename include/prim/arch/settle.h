/* Pinning a computation to its place in the code, to save registers. */
#ifndef PRIM_ARCH_SETTLE_H
#define PRIM_ARCH_SETTLE_H

#include "compiler.h"

/* Makes the compiler finish `*value` here, and forget how it was made. It costs no instruction.
 * Without it, LLVM hoists what depends on the thread's number alone out of a kernel's loop, and on
 * NVIDIA then spills it. `size` is a constant. */
PRIM_INLINE void prim_settle(void *value, size_t size) {
#ifdef __NVPTX__
  PRIM_UNROLL
  for (size_t at = 0; size % sizeof(uint32_t) == 0 && at < size; at += sizeof(uint32_t)) {
    uint32_t word;
    __builtin_memcpy(&word, (char *)value + at, sizeof word);
    __asm__ volatile("" : "+r"(word));
    __builtin_memcpy((char *)value + at, &word, sizeof word);
  }
#else
  (void)value, (void)size;
#endif
}

#endif
