/* Checks of a call whose result has no right order, but must hold each item once. */
#ifndef PRIM_TESTS_PERMUTATIONS_H
#define PRIM_TESTS_PERMUTATIONS_H

#include <stddef.h>
#include <stdint.h>

/* A sum of hashes, one for each key with its value, so any order of the pairs gives the same. With
 * no values, `value_size` is 0. */
uint64_t fingerprint(const void *keys, size_t key_size, const void *values, size_t value_size,
                     size_t n);

#define CHECK_PERMUTATION(found, items, n, size)                                                   \
  CHECK(fingerprint(found, size, found, 0, n) == fingerprint(items, size, items, 0, n))

#endif
