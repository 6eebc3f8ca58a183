#include "permutations.h"

#include <string.h>

#include "judge.h"

static uint64_t hash_on(uint64_t hash, const char *bytes, size_t size) {
  for (size_t at = 0; at < size; at += sizeof hash) {
    uint64_t word = 0;
    memcpy(&word, bytes + at, PRIM_LESSER(size - at, sizeof word));
    hash = scramble(scramble(hash + 1) + word);
  }
  return hash;
}

uint64_t fingerprint(const void *keys, size_t key_size, const void *values, size_t value_size,
                     size_t n) {
  uint64_t sum = 0;
  for (size_t i = 0; i < n; i++)
    sum += hash_on(hash_on(0, (const char *)keys + i * key_size, key_size),
                   (const char *)values + i * value_size, value_size);
  return sum;
}
