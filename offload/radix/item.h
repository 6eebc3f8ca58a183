/* The sort's keys and values, in registers. Sizes are constants. */
#ifndef PRIM_OFFLOAD_RADIX_ITEM_H
#define PRIM_OFFLOAD_RADIX_ITEM_H

#include <prim/arch/arch.h>
#include <prim/detail/team/key_order.h>

#include "lib/backend/indices.h"

/* A narrow item has no use for `high`, and the compiler drops it. */
typedef struct {
  uint32_t low, high;
} radix_item;

PRIM_INLINE radix_item radix_item_of(uint64_t bits) {
  return (radix_item){(uint32_t)bits, (uint32_t)(bits >> 32)};
}
PRIM_INLINE uint64_t radix_bits_of(radix_item item) { return (uint64_t)item.high << 32 | item.low; }

PRIM_INLINE bool radix_is_less(radix_item a, radix_item b, unsigned size) {
  return size > 4 ? radix_bits_of(a) < radix_bits_of(b) : a.low < b.low;
}

PRIM_INLINE radix_item radix_load(const void *array, unsigned size, size_t i) {
  return radix_item_of(prim_bits_at(array, size, i));
}

PRIM_INLINE void radix_store(void *array, unsigned size, size_t i, radix_item item) {
  prim_set_bits(array, size, i, radix_bits_of(item));
}

/* For a value of any size: copies every `step`th of its words, from number `word` on. */
PRIM_INLINE void radix_copy_words(const char *from, size_t size, unsigned word_size, size_t word,
                                  unsigned step, char *to) {
  PRIM_NO_UNROLL
  for (; word * word_size < size; word += step)
    prim_set_bits(prim_in_device_memory(to), word_size, word,
                  prim_bits_at(prim_in_device_memory(from), word_size, word));
}

/* The ranks of a run of keys, with one test of their kind for all. */
PRIM_INLINE void radix_ranks(unsigned size, prim_key_order order, const radix_item *keys,
                             unsigned n, radix_item *ranks) {
  if (size >= 4 && order.is_floating) {
    __asm__ volatile(""); /* keeps this a branch, which integers skip */
    PRIM_UNROLL
    for (unsigned i = 0; i < n; i++)
      ranks[i] = radix_item_of(
          prim_rank(radix_bits_of(keys[i]), size, (prim_key_order){order.flip, true}));
    return;
  }
  PRIM_UNROLL
  for (unsigned i = 0; i < n; i++)
    ranks[i] = radix_item_of(radix_bits_of(keys[i]) ^ order.flip);
}

#endif
