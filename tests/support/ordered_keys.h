/* Inputs and checks for the calls that select keys. */
#ifndef PRIM_TESTS_ORDERED_KEYS_H
#define PRIM_TESTS_ORDERED_KEYS_H

#include "numbers.h"

/* Beyond numbers.h's distributions. */
enum {
  LOW_WHERE_SAMPLED = N_DISTRIBUTIONS, /* so that a guess is wrong on one side, */
  HIGH_WHERE_SAMPLED,                  /* or on the other, */
  SPREAD_WHERE_SAMPLED,                /* or holds nearly all keys */
  EACH_BIT_MATTERS,                    /* no round can skip any */
  N_KEY_SHAPES
};

/* The caller frees these two. Positions may repeat, and include the ends now and then. */
void *shaped_keys(prim_type type, size_t n, int shape);
size_t *random_positions(size_t n_positions, size_t n);

/* Each key that was found has the right value, and the bits of one of the keys. */
void check_selected(const void *found, const void *keys, prim_type type, size_t n,
                    const size_t *positions, size_t n_positions);

#endif
