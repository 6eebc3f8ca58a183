/* Moving a thread's items in the widest accesses that their size allows. `bytes` is a constant. */
#ifndef PRIM_ARCH_WIDE_H
#define PRIM_ARCH_WIDE_H

#include "compiler.h"

enum { PRIM_WIDEST_ACCESS = 16 };

PRIM_INLINE size_t prim_access_size(size_t bytes) {
  bytes |= PRIM_WIDEST_ACCESS;
  return bytes & -bytes;
}

PRIM_INLINE bool prim_is_aligned_for(const void *memory, size_t bytes) {
  return (uintptr_t)memory % prim_access_size(bytes) == 0;
}

/* `from` is aligned for a T, and `to` need not be. */
#define PRIM_LOAD_AS(T, from, to)                                                                  \
  do {                                                                                             \
    T word = *(const T *)(from);                                                                   \
    __builtin_memcpy(to, &word, sizeof word);                                                      \
  } while (0)

/* In both, prim_is_aligned_for(memory, bytes) must hold. */
PRIM_INLINE void prim_load_wide(const void *memory, size_t bytes, void *items) {
  size_t size = prim_access_size(bytes);
  PRIM_UNROLL
  for (size_t at = 0; at < bytes; at += size) {
    const void *from = (const char *)memory + at;
    void *to = (char *)items + at;
    switch (size) {
    case 16: PRIM_LOAD_AS(prim_bits_128, from, to); break;
    case 8: PRIM_LOAD_AS(prim_bits_64, from, to); break;
    case 4: PRIM_LOAD_AS(prim_bits_32, from, to); break;
    case 2: PRIM_LOAD_AS(prim_bits_16, from, to); break;
    default: __builtin_memcpy(to, from, 1);
    }
  }
}

PRIM_INLINE void prim_store_wide(const void *items, size_t bytes, void *memory) {
  size_t size = prim_access_size(bytes);
  PRIM_UNROLL
  for (size_t at = 0; at < bytes; at += size) {
    prim_bits_128 word = {0};
    __builtin_memcpy(&word, (const char *)items + at, size);
    void *to = (char *)memory + at;
    switch (size) {
    case 16: *(prim_bits_128 *)to = word; break;
    case 8: *(prim_bits_64 *)to = (uint64_t)word[1] << 32 | word[0]; break;
    case 4: *(prim_bits_32 *)to = word[0]; break;
    case 2: *(prim_bits_16 *)to = (uint16_t)word[0]; break;
    default: *(prim_bits_8 *)to = (uint8_t)word[0];
    }
  }
}

#endif
