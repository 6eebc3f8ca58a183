#include "ordered_keys.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arrays.h"
#include "lib/backend/guess.h"
#include "random.h"

static void set_low_bytes(void *keys, size_t size, size_t i, uint64_t bits) {
  memcpy((char *)keys + i * size, &bits, size);
}

/* Most keys are 0, and the others have one bit set. */
static void *keys_of_one_bit(size_t size, size_t n) {
  void *keys = allocate(n, size);
  for (size_t i = 0; i < n / 4; i++)
    set_low_bytes(keys, size, random_below(n), (uint64_t)1 << random_below(8 * size));
  return keys;
}

void *shaped_keys(prim_type type, size_t n, int shape) {
  if (shape < N_DISTRIBUTIONS)
    return random_numbers(type, n, (distribution)shape);
  size_t size = size_of(type);
  if (shape == EACH_BIT_MATTERS || n == 0)
    return keys_of_one_bit(size, n);
  void *keys = allocate(n, size);
  uint64_t eighth = (uint64_t)1 << (8 * size - 3);
  for (size_t i = 0; i < n; i++)
    set_low_bytes(keys, size, i, eighth + random_below(eighth / 32 + 1));
  unsigned bits = prim_guess_for(&(prim_selection){.n = n}, 0, 0).bits;
  for (size_t i = 0; i < (size_t)1 << bits; i++) {
    bool is_high = shape == SPREAD_WHERE_SAMPLED ? i % 2 : shape == HIGH_WHERE_SAMPLED;
    set_low_bytes(keys, size, prim_sampled_index(n, bits, i),
                  2 * eighth * is_high + random_below(eighth));
  }
  return keys;
}

size_t *random_positions(size_t n_positions, size_t n) {
  size_t *positions = allocate(n_positions, sizeof *positions);
  size_t reach = random_below(2) ? n : 1 + n / 100, first = random_below(n - reach + 1);
  for (size_t i = 0; i < n_positions; i++)
    positions[i] = random_below(8) ? first + random_below(reach) : random_below(2) * (n - 1);
  return positions;
}

static size_t count_through_minus_zero(const void *keys, prim_type type, size_t n) {
  size_t count = 0;
  for (size_t i = 0; i < n; i++) {
    long double key = number_at(keys, type, i);
    count += !isnan(key) && signbit(key);
  }
  return count;
}

static bool has_bits(const char *keys, size_t size, size_t n, const void *key) {
  while (n > 0 && memcmp(keys + (n - 1) * size, key, size) != 0)
    n--;
  return n > 0;
}

void check_selected(const void *found, const void *keys, prim_type type, size_t n,
                    const size_t *positions, size_t n_positions) {
  size_t *order = reference_order(keys, type, n, PRIM_ASCENDING), size = size_of(type);
  size_t n_negative = count_through_minus_zero(keys, type, n);
  for (size_t i = 0; i < n_positions; i++) {
    long double key = number_at(found, type, i), due = number_at(keys, type, order[positions[i]]);
    if (compare_numbers(key, due, PRIM_ASCENDING) != 0)
      FAIL("position %zu has %Lg, not %Lg", positions[i], key, due);
    CHECK(isnan(key) ? has_bits(keys, size, n, (const char *)found + i * size)
                     : (signbit(key) != 0) == (positions[i] < n_negative));
  }
  free(order);
}
