/* Arrays whose width is known only at run time: indices, flags and items that are only moved. */
#ifndef PRIM_BACKEND_INDICES_H
#define PRIM_BACKEND_INDICES_H

#include <prim/detail/device/indices.h>

#include "types.h"

static inline prim_indices prim_indices_at(void *address, prim_type type, int base) {
  return (prim_indices){address, (uint8_t)prim_size_of(type), (uint8_t)base,
                        prim_is_signed_integer(type)};
}

static inline uint8_t prim_size_to_count(size_t largest) { return largest > UINT32_MAX ? 8 : 4; }

/* Unsigned integers that can count to `largest`. */
static inline prim_indices prim_indices_in(void *memory, size_t largest) {
  return (prim_indices){.data = memory, .size = prim_size_to_count(largest)};
}

/* Item i of an array of 1, 2, 4 or 8 bytes, zero-extended. */
PRIM_INLINE uint64_t prim_bits_at(const void *data, size_t size, size_t i) {
  switch (size) {
  case 1: return ((const prim_bits_8 *)data)[i];
  case 2: return ((const prim_bits_16 *)data)[i];
  case 4: return ((const prim_bits_32 *)data)[i];
  default: return ((const prim_bits_64 *)data)[i];
  }
}

PRIM_INLINE void prim_set_bits(void *data, size_t size, size_t i, uint64_t bits) {
  switch (size) {
  case 1: ((prim_bits_8 *)data)[i] = (uint8_t)bits; break;
  case 2: ((prim_bits_16 *)data)[i] = (uint16_t)bits; break;
  case 4: ((prim_bits_32 *)data)[i] = (uint32_t)bits; break;
  default: ((prim_bits_64 *)data)[i] = bits;
  }
}

/* The widest word, up to `most` bytes, in which items of this size move between these addresses. */
static inline size_t prim_word_size(size_t item_size, const void *a, const void *b, size_t most) {
  size_t bits = item_size | (uintptr_t)a | (uintptr_t)b | most;
  return bits & -bits;
}

#endif
