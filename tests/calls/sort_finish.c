/* The GPU sorts by a few leading digits when it can, and then finishes the runs that these leave.
 * The launches tell which way a sort went. */
#include <stdlib.h>

#include <prim/device/tuning.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/sort_checks.h"
#include "tests/support/tile_lengths.h"

enum { ANY_WAY, SWEPT, FINISHED, WITH_LONG_RUNS }; /* the launches */

static size_t window_of(const prim_context *ctx) {
  unsigned gpu = prim_architecture_of(ctx);
  return (size_t)PRIM_TUNED(gpu, finish_threads) * PRIM_TUNED(gpu, finish_rows);
}

/* Enough keys for a finish that saves two passes. */
static size_t long_length(void) { return by_back_end(6000, 6000, 300000) + random_below(2000); }

static unsigned bits_of(sort_case sort) { return 8 * (unsigned)size_of(sort.type); }

/* A case that can be finished in place, of every call and width in turn. */
static sort_case word_case(unsigned round, size_t n) {
  const prim_type types[] = {PRIM_UINT64, PRIM_INT32, PRIM_INT64, PRIM_UINT32};
  sort_call call = (sort_call)(round % N_SORT_CALLS);
  sort_case sort =
      random_sort_case(call, call == KEYS_ALONE ? PRIM_INT64 : types[(round + round / 4) % 4], n);
  sort.value_size = random_below(2) ? 4 : 8;
  sort.is_staged = true; /* which aligns the values */
  return sort;
}

/* Cuts the keys to the case's width, from the top, and frees them. */
static void check_way(prim_context *ctx, sort_case sort, uint64_t *bits, unsigned launches) {
  void *keys = bits;
  if (bits_of(sort) == 32) {
    keys = allocate(sort.n, sizeof(uint32_t));
    for (size_t i = 0; i < sort.n; i++)
      ((uint32_t *)keys)[i] = (uint32_t)(bits[i] >> 32);
    free(bits);
  }
  CHECK_OK(ctx, prim_context_reset_stats(ctx));
  check_sort_case(ctx, sort, keys);
  CHECK_IF_WAITING(launches == ANY_WAY ||
                   stats_of(ctx).launches == (runs_kernels() ? launches : 0));
}

static uint64_t *random_keys(size_t n, uint64_t mask) {
  uint64_t *keys = allocate(n, sizeof *keys);
  for (size_t i = 0; i < n; i++)
    keys[i] = random_bits() & mask;
  return keys;
}

/* Exactly `length` keys share their top three digits, and no other has the second or third of
 * these. With 256 times as many keys in all, those digits are even, and hide the run. */
static uint64_t *keys_with_run(size_t n, size_t length, uint64_t mask) {
  const uint64_t hiding = 0xffffull << 40, prefix = random_bits() << 40 | hiding;
  uint64_t *keys = random_keys(n, mask);
  for (size_t i = 0; i < n; i++)
    keys[i] = (keys[i] & ~hiding) | random_below(255) << 48 | random_below(255) << 40;
  for (size_t i = 0, stride = n / length; i < length; i++)
    keys[i * stride + random_below(stride)] = prefix | (random_bits() & mask) << 24 >> 24;
  return keys;
}

static size_t hiding_length(const prim_context *ctx) {
  return by_back_end(2 * window_of(ctx) + 84, 9300, (size_t)256 * window_of(ctx));
}

TEST(random_keys_are_finished) {
  for (unsigned round = 0; round < 8; round++) {
    sort_case sort = word_case(round, long_length());
    check_way(ctx, sort, random_keys(sort.n, UINT64_MAX), FINISHED);
  }
}

TEST(values_of_any_size_are_finished) {
  for (size_t value_size = 1; value_size <= 24; value_size += value_size / 2 + 1) {
    sort_case sort =
        random_sort_case(PAIRS, value_size % 2 ? PRIM_UINT64 : PRIM_INT32, long_length());
    sort.value_size = value_size;
    check_way(ctx, sort, random_keys(sort.n, UINT64_MAX), FINISHED);
  }
}

/* Few bits vary below the leading digit, and those lie far apart. */
TEST(equal_keys_keep_their_order_in_a_finish) {
  for (unsigned round = 0; round < 8; round++) {
    sort_case sort = word_case(round, long_length());
    uint64_t *keys = random_keys(sort.n, 0xffffc00100000001);
    for (size_t i = 0; i < sort.n / 2; i++)
      keys[random_below(sort.n)] = keys[random_below(sort.n)] ^ random_below(2);
    check_way(ctx, sort, keys, FINISHED);
  }
}

/* The crowds are too few for the sample, and have equal keys and nearly equal ones. */
TEST(crowded_bins_are_finished) {
  for (unsigned round = 0; round < 6; round++) {
    sort_case sort = word_case(round, hiding_length(ctx));
    size_t length = round < 2 ? 63 + round : 100 + random_below(by_back_end(150, 150, 3000));
    uint64_t *keys = keys_with_run(sort.n, length, UINT64_MAX);
    uint64_t near = round % 2 ? 3ull << (64 - bits_of(sort)) : 0;
    for (size_t i = 0; i < sort.n; i++)
      if ((keys[i] >> 48 & 0xff) == 0xff)
        keys[i] &= UINT64_MAX << 40 | near;
    check_way(ctx, sort, keys, FINISHED);
  }
}

TEST(zeros_and_nans_are_finished) {
  const uint64_t sign = 1ull << 63, nan = 0x7ff8ull << 48;
  for (unsigned round = 0; round < 6; round++) {
    sort_case sort = word_case(round + 1, long_length());
    sort.type = round % 2 ? PRIM_DOUBLE : PRIM_FLOAT;
    uint64_t *keys = random_keys(sort.n, ~(1ull << 62));
    for (unsigned i = 0; i < 40; i++)
      keys[random_below(sort.n)] = (random_bits() & sign) | (i % 2 ? nan | (uint64_t)i << 32 : 0);
    check_way(ctx, sort, keys, FINISHED);
  }
}

TEST(the_array_ends_around_a_window) {
  for (unsigned round = 0; round < 6; round++) {
    sort_case sort =
        random_sort_case(ARGSORT, PRIM_UINT64, (round < 3 ? 1023 : window_of(ctx) - 4) + round);
    check_way(ctx, sort, random_keys(sort.n, UINT64_MAX), sort.n > 1024 ? FINISHED : SWEPT);
  }
}

TEST(the_longest_run_is_finished) {
  for (unsigned round = 0; round < N_SORT_CALLS; round++) {
    sort_case sort = word_case(round, hiding_length(ctx));
    sort.type = PRIM_UINT64;
    uint64_t *keys = keys_with_run(sort.n, window_of(ctx) - 32, UINT64_MAX);
    for (size_t i = 0; i < sort.n; i++)
      keys[i] ^= random_bits() & 0xffull << 40; /* spreads the run over its bins */
    check_way(ctx, sort, keys, FINISHED);
  }
}

/* With a constant digit, the run's passes are an odd number, and end in a copy. */
TEST(a_longer_run_is_swept_by_itself) {
  for (unsigned round = 0; round < 6; round++) {
    sort_case sort = word_case(round, hiding_length(ctx));
    uint64_t *keys =
        keys_with_run(sort.n, window_of(ctx) + 1, round % 2 ? UINT64_MAX : UINT64_MAX << 8);
    for (size_t i = 0; i < sort.n; i++)
      keys[i] ^= random_bits() & 0xffull << 40;
    check_way(ctx, sort, keys, WITH_LONG_RUNS);
  }
}

/* Values that are not words take three leading digits, and so lie in the spare by then. */
TEST(a_longer_run_is_swept_from_the_spare) {
  sort_case sort =
      random_sort_case(PAIRS, PRIM_UINT64, by_back_end(90000, 9300, hiding_length(ctx)));
  sort.value_size = 3;
  check_way(ctx, sort, keys_with_run(sort.n, window_of(ctx) + 1, UINT64_MAX << 16), WITH_LONG_RUNS);
}

/* Whether the sample sees these is chance. They lie side by side, at both ends, or alone, and are
 * of equal keys or of any. */
TEST(long_runs_of_any_length_and_place) {
  if (!runs_kernels())
    SKIP("only a GPU finishes runs");
  const uint64_t seconds[] = {0, 1, 2, 0x80, 0xff};
  size_t with_long_runs = 0;
  for (unsigned round = 0; round < 8; round++) {
    size_t length = window_of(ctx) - 40 + random_below(is_emulated() ? 400 : 6000);
    sort_case sort = word_case(round, is_emulated() ? 5 * length + 2000 : 256 * length);
    sort.type = round % 2 ? PRIM_UINT32 : PRIM_UINT64;
    sort.call = round % 2 && sort.call == KEYS_ALONE ? PAIRS : sort.call;
    uint64_t *keys = random_keys(sort.n, UINT64_MAX);
    for (size_t i = 0; i < sort.n; i++) {
      size_t run = i % (sort.n / length);
      uint64_t second = run < COUNT_OF(seconds) ? seconds[run] : 3 + random_below(251);
      second += run >= COUNT_OF(seconds) && second >= 0x80;
      uint64_t top = run < COUNT_OF(seconds) ? second / 3 * 3 : random_below(256);
      keys[i] = top << 56 | second << 48 | (run == 1 ? 0 : keys[i] >> 16);
    }
    check_way(ctx, sort, keys, ANY_WAY);
    with_long_runs += stats_of(ctx).launches == WITH_LONG_RUNS;
  }
  CHECK_IF_WAITING(with_long_runs > 0);
}

TEST(keys_that_are_much_repeated_are_swept) {
  sort_case sort = word_case(1, long_length());
  uint64_t *keys = random_keys(sort.n, UINT64_MAX);
  for (size_t i = sort.n / 100; i < sort.n; i++)
    keys[i] = keys[random_below(sort.n / 100)];
  check_way(ctx, sort, keys, SWEPT);
}

/* Between passes, these go as their lower halves. */
TEST(wide_keys_with_one_upper_half) {
  const uint64_t masks[] = {0x0103, 0x010203, 0x01000103, 0x03010103};
  for (unsigned round = 0; round < 12; round++) {
    sort_case sort = random_sort_case((sort_call)((round + round / 4) % N_SORT_CALLS),
                                      round % 3 ? PRIM_INT64 : PRIM_UINT64, long_length());
    uint64_t *keys = random_keys(sort.n, masks[round % 4]), constant = random_bits();
    for (size_t i = 0; i < sort.n; i++)
      keys[i] ^= constant;
    check_way(ctx, sort, keys, SWEPT);
  }
}
