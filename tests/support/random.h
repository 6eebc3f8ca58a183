/* Seeded random numbers. Each test starts from the run's seed. */
#ifndef PRIM_TESTS_RANDOM_H
#define PRIM_TESTS_RANDOM_H

#include <stddef.h>
#include <stdint.h>

void seed_random(uint64_t seed);
uint64_t random_bits(void);
size_t random_below(size_t limit);
void fill_random_bytes(void *bytes, size_t n);

#endif
