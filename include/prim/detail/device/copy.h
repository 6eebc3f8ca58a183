#ifndef PRIM_DETAIL_DEVICE_COPY_H
#define PRIM_DETAIL_DEVICE_COPY_H

#include "../../arch/arch.h"
#include "../../arch/wide.h"

/* Copies the whole words of `size`, a constant, with several loads in flight. Returns their bytes.
 */
PRIM_INLINE size_t prim_team_copy_words(const char *from, size_t bytes, char *to, size_t size) {
  enum { IN_FLIGHT = 4 };
  size_t end = bytes / size * size, stride = prim_team_size() * size;
  PRIM_NO_UNROLL
  for (size_t first = prim_thread() * size; first < end; first += IN_FLIGHT * stride) {
    prim_bits_128 words[IN_FLIGHT];
    PRIM_UNROLL
    for (unsigned i = 0; i < IN_FLIGHT; i++)
      prim_load_wide(from + PRIM_LESSER(first + i * stride, end - size), size, &words[i]);
    PRIM_UNROLL
    for (unsigned i = 0; i < IN_FLIGHT; i++)
      if (first + i * stride < end)
        prim_store_wide(&words[i], size, to + first + i * stride);
  }
  return end;
}

/* The team copies bytes that do not overlap, at any alignment. Every thread calls; no barrier. */
PRIM_INLINE void prim_team_copy(const char *from, size_t bytes, char *to) {
  uintptr_t low_bits = (uintptr_t)from | (uintptr_t)to;
  size_t done = low_bits % 16 == 0  ? prim_team_copy_words(from, bytes, to, 16)
                : low_bits % 4 == 0 ? prim_team_copy_words(from, bytes, to, 4)
                                    : 0;
  prim_team_copy_words(from + done, bytes - done, to + done, 1);
}

#endif
