#include "selections.h"

#include <stdlib.h>
#include <string.h>

#include "random.h"

bool *random_choices(size_t n) {
  static const size_t in_10000[] = {0, 1, 100, 5000, 5000, 5000, 9900, 9999, 10000};
  bool *choices = allocate(n, sizeof *choices);
  size_t share = in_10000[random_below(COUNT_OF(in_10000))];
  size_t longest = random_below(4) ? 1 : 1 + n / 4;
  for (size_t i = 0, run; i < n; i += run) {
    run = longest > 1 ? 1 + random_below(longest) : 1;
    memset(choices + i, random_below(10000) < share, run < n - i ? run : n - i);
  }
  return choices;
}

void *chosen_first(const void *items, size_t item_size, const bool *choices, size_t n,
                   size_t *n_chosen) {
  char *result = allocate(n, item_size);
  *n_chosen = 0;
  for (size_t i = 0; i < n; i++)
    *n_chosen += choices[i];
  size_t next[2] = {*n_chosen, 0};
  for (size_t i = 0; i < n; i++)
    memcpy(result + next[choices[i]]++ * item_size, (const char *)items + i * item_size, item_size);
  return result;
}

void *random_runs(prim_type type, size_t n) {
  static const distribution shapes[] = {ANY_BITS, ANY_BITS, FEW_VALUES, EXTREMES};
  char *keys = random_numbers(type, n, shapes[random_below(COUNT_OF(shapes))]);
  bool *repeats = random_choices(n);
  for (size_t i = 1, size = size_of(type); i < n; i++)
    if (repeats[i])
      memcpy(keys + i * size, keys + (i - 1) * size, size);
  free(repeats);
  return keys;
}

bool *heads_of_runs(const void *keys, prim_type type, size_t n) {
  bool *heads = allocate(n, sizeof *heads);
  for (size_t i = 0; i < n; i++)
    heads[i] = i == 0 || compare_numbers(number_at(keys, type, i - 1), number_at(keys, type, i),
                                         PRIM_ASCENDING) != 0;
  return heads;
}

void check_untouched(const void *items, size_t from_byte, size_t bytes) {
  for (size_t i = from_byte; i < bytes; i++)
    if (((const unsigned char *)items)[i] != 0xcd)
      FAIL("byte %zu of an output was written, but its items end at %zu", i, from_byte);
}

void *address_of(test_array array, bool is_staged) { return is_staged ? array.host : array.device; }
void *result_in(test_array array, bool is_staged) { return is_staged ? array.host : fetch(array); }

test_flags place_flags(prim_context *ctx, size_t n) {
  test_flags flags = {.choices = random_choices(n), .size = (size_t)1 << random_below(4)};
  unsigned char *bytes = allocate(n, flags.size);
  for (size_t i = 0; i < n; i++) {
    size_t bit = random_below(8 * flags.size);
    bytes[i * flags.size + bit / 8] = (unsigned char)(flags.choices[i] << bit % 8);
  }
  flags.array = place(ctx, bytes, n, flags.size, random_skew(flags.size));
  free(bytes);
  return flags;
}

void release_flags(test_flags flags) { release(flags.array), free(flags.choices); }
