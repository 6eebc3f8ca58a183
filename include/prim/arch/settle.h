/* Keeping a computation as it was written, where the optimiser would make it slower. */
#ifndef PRIM_ARCH_SETTLE_H
#define PRIM_ARCH_SETTLE_H

#include "compiler.h"

/* Makes LLVM finish `*value` here and forget how it was made, so that it neither hoists what
 * follows from it out of a kernel's loop, to be spilt, nor joins branches on it. It costs no
 * instruction. `size` is a constant. */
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

PRIM_INLINE uint32_t prim_settled(uint32_t value) {
  prim_settle(&value, sizeof value);
  return value;
}

#endif
