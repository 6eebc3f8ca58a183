#include "random.h"

#include <string.h>

static _Thread_local uint64_t state;

void seed_random(uint64_t seed) { state = seed; }

/* SplitMix64. */
uint64_t random_bits(void) {
  uint64_t z = state += 0x9e3779b97f4a7c15u;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
  z = (z ^ z >> 27) * 0x94d049bb133111ebu;
  return z ^ z >> 31;
}

size_t random_below(size_t limit) { return random_bits() % limit; }

void fill_random_bytes(void *bytes, size_t n) {
  for (size_t done = 0; done < n; done += 8) {
    uint64_t bits = random_bits();
    memcpy((char *)bytes + done, &bits, n - done < 8 ? n - done : 8);
  }
}
