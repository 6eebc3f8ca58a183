/* The first bracket of brackets.h, from a sample that takes one key from each of some equal parts
 * of the array. */
#ifndef PRIM_BACKEND_GUESS_H
#define PRIM_BACKEND_GUESS_H

#include "brackets.h"

enum { PRIM_SAMPLE_BITS = 11, PRIM_MOST_SAMPLED = 1 << PRIM_SAMPLE_BITS };

typedef struct {
  unsigned bits;   /* the sample has 2^bits keys */
  int first, last; /* the bracket's ends in the sorted sample. One outside it is no bound */
  bool keeps;      /* so few keys are likely to lie within */
} prim_guess;

PRIM_INLINE size_t prim_sampled_index(size_t n, unsigned bits, size_t i) {
  uint64_t scrambled = (i + 1) * 0x9e3779b97f4a7c15U;
  scrambled = (scrambled ^ scrambled >> 29) * 0xbf58476d1ce4e5b9U;
  return (i * n >> bits) + ((scrambled >> 48) * (n >> bits) >> 16);
}

/* The place in the sorted sample that is about 3.5 standard deviations to one side of a position.
 * Near an end of the order the variance is far below 1, so it is counted in parts. */
static inline int prim_sampled_place(size_t n, unsigned bits, uint64_t position, int side) {
  enum { PARTS = 16 };
  int size = PARTS << bits, mean = (int)(position * (size_t)size / PRIM_GREATER(n, 1)), margin = 0;
  while (4 * PARTS * margin * margin < 49 * ((mean + 1) * (size - mean) / size))
    margin++;
  return mean / PARTS + side * (margin + 1);
}

/* For positions from `first` to `last`. */
static inline prim_guess prim_guess_for(const prim_selection *from, uint64_t first, uint64_t last) {
  size_t n = from->n;
  unsigned bits = PRIM_LESSER(prim_bits_in(n / 16), PRIM_SAMPLE_BITS);
  prim_guess guess = {bits, from->most_collected ? 0 : prim_sampled_place(n, bits, first, -1),
                      .last = prim_sampled_place(n, bits, last, 1)};
  int within = PRIM_LESSER(guess.last, 1 << bits) - PRIM_GREATER(guess.first, 0);
  guess.keeps = (size_t)within * n >> bits <= from->room;
  return guess;
}

#endif
