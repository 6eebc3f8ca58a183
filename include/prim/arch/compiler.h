/* What every layer asks of the compiler. */
#ifndef PRIM_ARCH_COMPILER_H
#define PRIM_ARCH_COMPILER_H

#include <assert.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether this pass of the compiler makes code for a GPU. */
#if defined(__NVPTX__) || defined(__AMDGCN__)
#define PRIM_GPU_PASS 1
#else
#define PRIM_GPU_PASS 0
#endif

#define PRIM_PRAGMA(text) _Pragma(#text)

/* A thread's arrays stay in registers only if every call is inlined and every loop unrolled. */
#if PRIM_GPU_PASS
#define PRIM_INLINE static inline __attribute__((always_inline, unused))
#define PRIM_UNROLL PRIM_PRAGMA(unroll)
#define PRIM_UNROLL_BY(n) PRIM_PRAGMA(unroll n)
#define PRIM_NO_UNROLL PRIM_PRAGMA(nounroll)
#else
#define PRIM_INLINE static inline __attribute__((unused))
#define PRIM_UNROLL
#define PRIM_UNROLL_BY(n)
#define PRIM_NO_UNROLL
#endif

/* For reading the bits of any type. */
typedef uint8_t __attribute__((may_alias)) prim_bits_8;
typedef uint16_t __attribute__((may_alias)) prim_bits_16;
typedef uint32_t __attribute__((may_alias)) prim_bits_32;
typedef uint64_t __attribute__((may_alias)) prim_bits_64;
typedef uint32_t __attribute__((may_alias, vector_size(16))) prim_bits_128;

/* A pointer that has passed through team memory may point anywhere, for all the compiler knows, and
 * then its accesses are slower and wait for those to team memory. This tells it better. */
PRIM_INLINE void *prim_in_device_memory(const void *pointer) {
#if PRIM_GPU_PASS
  return (void *)(__attribute__((address_space(1))) void *)(uintptr_t)pointer;
#else
  return (void *)pointer;
#endif
}

/* The same, where only AMD's code needs telling. Its `flat` accesses are the slower ones. */
PRIM_INLINE void *prim_not_flat(const void *pointer) {
#ifdef __AMDGCN__
  return prim_in_device_memory(pointer);
#else
  return (void *)pointer;
#endif
}

/* Joins two names with an underscore, after expanding them. */
#define PRIM_JOIN(a, b) PRIM_JOIN_EXPANDED(a, b)
#define PRIM_JOIN_EXPANDED(a, b) a##_##b

/* Macros, so that they serve in constant expressions. */
#define PRIM_LESSER(a, b) ((a) < (b) ? (a) : (b))
#define PRIM_GREATER(a, b) ((a) < (b) ? (b) : (a))
#define PRIM_CLAMP(x, lo, hi) PRIM_LESSER(PRIM_GREATER(x, lo), hi)
#define PRIM_DIVIDE_UP(a, b) (((a) + (b) - 1) / (b))

#endif
