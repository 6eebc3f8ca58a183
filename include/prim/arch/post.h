/* Relaxed atomics on device memory whose old value nobody wants. On NVIDIA's GPUs the thread then
 * goes on at once, and memory sends no answer. */
#ifndef PRIM_ARCH_POST_H
#define PRIM_ARCH_POST_H

#include "arch.h"

#if defined(__NVPTX__) && !defined(PRIM_ARCH_HEADER)
PRIM_INLINE void prim_post_add_64(uint64_t *at, uint64_t value) {
  __asm__ volatile("red.relaxed.gpu.global.add.u64 [%0], %1;" ::"l"(at), "l"(value) : "memory");
}
PRIM_INLINE void prim_post_max_32(uint32_t *at, uint32_t value) {
  __asm__ volatile("red.relaxed.gpu.global.max.u32 [%0], %1;" ::"l"(at), "r"(value) : "memory");
}
PRIM_INLINE void prim_post_max_64(uint64_t *at, uint64_t value) {
  __asm__ volatile("red.relaxed.gpu.global.max.u64 [%0], %1;" ::"l"(at), "l"(value) : "memory");
}
#else
PRIM_INLINE void prim_post_add_64(uint64_t *at, uint64_t value) { prim_device_add_64(at, value); }
PRIM_INLINE void prim_post_max_32(uint32_t *at, uint32_t value) { prim_device_max_32(at, value); }
PRIM_INLINE void prim_post_max_64(uint64_t *at, uint64_t value) { prim_device_max_64(at, value); }
#endif

#endif
