/* What the host's inner loops ask of the compiler and the caches. */
#ifndef PRIM_LIB_HOST_LOOPS_H
#define PRIM_LIB_HOST_LOOPS_H

#include <prim/arch/compiler.h>

/* Small arrays stay in registers, and sizes and permutations are constants, only if every call is
 * inlined and every loop unrolled. Sanitizers take too long to compile the unrolled code. */
#define INLINE static inline __attribute__((always_inline, unused))
#if defined(PRIM_IS_SANITIZED)
#define UNROLL
#elif defined(__clang__)
#define UNROLL PRIM_PRAGMA(clang loop unroll(full))
#pragma clang diagnostic ignored "-Wpass-failed"
#else
#define UNROLL PRIM_PRAGMA(GCC unroll 16)
#endif

enum { PRIM_CACHE_LINE = 64, PREFETCH_BYTES = 2048 };

/* Kernels get this many words at a time, which stay in L1 between their steps. */
enum { PRIM_CHUNK = 2048 };

typedef struct {
  _Alignas(64) int64_t words[PRIM_CHUNK];
} prim_chunk;

/* Into L1, and into L2. The address may lie beyond the array, which is safe; but one that
 * is not mapped is slow, so a chunk on the stack gets only the first. */
INLINE void prefetch(const void *from, ptrdiff_t bytes) {
  __builtin_prefetch((const void *)((intptr_t)from + bytes));
}

/* How far ahead a loop that does little but stream should prefetch. On AMD's Zen 4, asking early
 * for each line costs up to half the speed that the processor's own prefetcher gives alone. */
INLINE ptrdiff_t streaming_lead(void) {
#ifdef __x86_64__
  if (__builtin_cpu_is("amd"))
    return 0;
#endif
  return PREFETCH_BYTES;
}

INLINE void prefetch_next_chunk(const void *item, size_t item_size) {
  __builtin_prefetch((const void *)((uintptr_t)item + PRIM_CHUNK * item_size), 0, 2);
}

/* The processor's own prefetcher stops at the end of each page, and needs a few reads to start on
 * the next. This gives it those early, for as many pages as `bytes` fill, so that it follows
 * several at once. It slows reduce by a fifth on Zen 3, so AMD's processors without AVX-512 skip
 * it. */
INLINE void start_later_pages(const void *from, size_t bytes) {
  enum { PAGE = 4096, PAGES_AHEAD = 4, LINES = 4 };
#ifdef __x86_64__
  if (__builtin_cpu_is("amd") && !__builtin_cpu_supports("avx512f"))
    return;
#endif
  uintptr_t first = (uintptr_t)from / PAGE + PAGES_AHEAD;
  for (uintptr_t page = first; page < first + bytes / PAGE; page++)
    for (size_t line = 0; line < LINES; line++)
      __builtin_prefetch((const void *)(page * PAGE + line * PRIM_CACHE_LINE), 0, 2);
}

#endif
