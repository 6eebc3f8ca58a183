/* The GPU sorts 64-bit keys by their leading digits when it can, and finishes the runs that these
 * leave by comparison. These keys have runs of every length that matters to it. */
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/sort_checks.h"
#include "tests/support/tile_lengths.h"

enum { LONGEST_FINISHED_RUN = 128 };

static sort_case wide_case(unsigned round, size_t n) {
  const prim_type types[] = {PRIM_UINT64, PRIM_INT64, PRIM_DOUBLE};
  return random_sort_case((sort_call)(round % N_SORT_CALLS), types[round % 3], n);
}

/* Enough keys that a sample overlooks one long run among them. */
static size_t hiding_length(void) { return by_back_end(9000, 9000, 300000) + random_below(3000); }

/* Random keys, of which `length` differ only under `mask`. */
static uint64_t *keys_with_run(size_t n, size_t length, uint64_t mask) {
  uint64_t *keys = random_numbers(PRIM_UINT64, n, ANY_BITS), common = random_bits() >> 2 & ~mask;
  size_t stride = n / length;
  for (size_t i = 0; i < length; i++)
    keys[i * stride + random_below(stride)] = common | (random_bits() & mask);
  return keys;
}

TEST(one_run_around_the_longest_that_is_finished) {
  for (unsigned round = 0; round < 16; round++) {
    sort_case sort = wide_case(round, hiding_length());
    size_t length = LONGEST_FINISHED_RUN - 1 + round / N_SORT_CALLS;
    check_sort_case(ctx, sort, keys_with_run(sort.n, length, round % 2 ? 0xffffff : 0x700000000));
  }
}

TEST(a_long_run_of_equal_keys) {
  for (unsigned round = 0; round < N_SORT_CALLS; round++) {
    sort_case sort = wide_case(round, hiding_length());
    check_sort_case(ctx, sort, keys_with_run(sort.n, LONGEST_FINISHED_RUN + 2, 0));
  }
}

/* The passes that follow a failed finish are then an odd number, and end in a copy. */
TEST(a_long_run_in_keys_with_a_constant_digit) {
  for (unsigned round = 0; round < 2 * N_SORT_CALLS; round++) {
    sort_case sort =
        random_sort_case((sort_call)(round % N_SORT_CALLS), PRIM_UINT64, hiding_length());
    uint64_t *keys = keys_with_run(sort.n, LONGEST_FINISHED_RUN + 2, 0xffffff);
    for (size_t i = 0; i < sort.n; i++)
      keys[i] &= ~(uint64_t)0xff;
    check_sort_case(ctx, sort, keys);
  }
}

TEST(short_runs_with_equal_keys_across_every_tile_edge) {
  for (unsigned round = 0; round < 8; round++) {
    sort_case sort = wide_case(round, round < 4 ? 1022 + round : hiding_length());
    size_t n_runs = sort.n / 10;
    uint64_t *prefixes = random_numbers(PRIM_UINT64, n_runs, ANY_BITS);
    uint64_t *keys = allocate(sort.n, sizeof *keys);
    for (size_t i = 0; i < sort.n; i++)
      keys[i] = prefixes[random_below(n_runs)] ^ (random_bits() & 0x100000003);
    free(prefixes);
    check_sort_case(ctx, sort, keys);
  }
}
