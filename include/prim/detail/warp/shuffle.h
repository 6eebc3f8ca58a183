/* Passing a value of any type between the lanes of a warp. Every lane calls, and `*value` becomes
 * another lane's; where there is no such lane, its bits are arbitrary. `size` is a constant. */
#ifndef PRIM_DETAIL_WARP_SHUFFLE_H
#define PRIM_DETAIL_WARP_SHUFFLE_H

#include "../../arch/arch.h"

typedef enum {
  PRIM_FROM_LANE,
  PRIM_FROM_BELOW,
  PRIM_FROM_ABOVE,
  PRIM_FROM_ACROSS
} prim_shuffle_kind;

/* `which` is the lane's number, its distance below or above, or the bits in which it differs. */
PRIM_INLINE void prim_shuffle(void *value, size_t size, prim_shuffle_kind kind, unsigned which) {
  PRIM_UNROLL
  for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
    uint32_t word = 0;
    size_t bytes = PRIM_LESSER(size - at, sizeof word);
    __builtin_memcpy(&word, (char *)value + at, bytes);
    word = kind == PRIM_FROM_LANE    ? prim_shuffle_word(word, which)
           : kind == PRIM_FROM_BELOW ? prim_shuffle_word_up(word, which)
           : kind == PRIM_FROM_ABOVE ? prim_shuffle_word_down(word, which)
                                     : prim_shuffle_word_across(word, which);
    __builtin_memcpy((char *)value + at, &word, bytes);
  }
}

/* PRIM_FROM_BELOW, which also says whether there is such a lane. For one word that is free. */
PRIM_INLINE bool prim_fetch_from_below(void *value, size_t size, unsigned distance) {
  if (size != sizeof(uint32_t)) {
    prim_shuffle(value, size, PRIM_FROM_BELOW, distance);
    return prim_lane() >= distance;
  }
  uint32_t word;
  __builtin_memcpy(&word, value, sizeof word);
  bool exists = prim_fetch_word_below(&word, distance);
  __builtin_memcpy(value, &word, sizeof word);
  return exists;
}

#endif
