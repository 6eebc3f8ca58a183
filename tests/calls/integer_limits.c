/* Even bins between 64-bit integers that no double holds, such as times in nanoseconds. */
#include "tests/support/modes.h"
#include "tests/support/random.h"
#include "tests/support/test.h"
#include "tests/support/tile_lengths.h"

__extension__ typedef __int128 wide;

enum { MOST_BINS = 20, N = 3 * (MOST_BINS + 1) };

/* The samples lie at each edge, and on both sides of it. They wrap round within their type. */
static void check_bins(prim_context *ctx, bool is_signed, wide lo, wide hi, size_t n_bins) {
  uint64_t samples[N], expected[MOST_BINS] = {0}, counts[MOST_BINS];
  size_t n = 3 * (n_bins + 1);
  for (size_t i = 0; i < n; i++) {
    samples[i] = (uint64_t)(lo + (hi - lo) * (wide)(i / 3) / (wide)n_bins + (wide)(i % 3) - 1);
    wide sample = is_signed ? (wide)(int64_t)samples[i] : (wide)samples[i];
    if (sample >= lo && sample < hi)
      expected[(size_t)((sample - lo) * (wide)n_bins / (hi - lo))] += 2;
  }
  const int64_t *as_signed = (const int64_t *)samples;
  prim_status first, second;
  enter_mode(mode_at((unsigned)random_below(N_MODES)));
  if (is_signed) {
    first = prim_histogram(ctx, as_signed, n, (int64_t)lo, (long long)hi, n_bins, counts);
    second = prim_histogram_add(ctx, as_signed, n, (long long)lo, (int64_t)hi, n_bins, counts);
  } else {
    first = prim_histogram(ctx, samples, n, (uint64_t)lo, (unsigned long long)hi, n_bins, counts);
    second = prim_histogram_add(ctx, samples, n, (uint64_t)lo, (uint64_t)hi, n_bins, counts);
  }
  leave_mode();
  CHECK_OK(ctx, first);
  CHECK_OK(ctx, second);
  CHECK_ITEMS(counts, expected, n_bins, sizeof *counts);
}

TEST(are_not_rounded) {
  check_bins(ctx, true, 1700000000000000001, 1700000000000000101, 10);
  check_bins(ctx, true, INT64_MIN, INT64_MAX, 7);
  check_bins(ctx, false, 0, UINT64_MAX, 7);
  check_bins(ctx, false, UINT64_MAX - 1, UINT64_MAX, 3);
  for (size_t round = 0; round < by_back_end(60, 2000, 500); round++) {
    uint64_t bits[2];
    fill_random_bytes(bits, sizeof bits);
    bool is_signed = random_below(2);
    wide lo = is_signed ? (wide)(int64_t)bits[0] : (wide)bits[0];
    wide largest = is_signed ? (wide)INT64_MAX : (wide)UINT64_MAX;
    wide hi = lo + 1 + (bits[1] >> random_below(64));
    describe_case("round %zu", round);
    check_bins(ctx, is_signed, lo, hi < largest ? hi : largest, 1 + random_below(MOST_BINS));
  }
}

TEST(are_rounded_to_double_for_floating_samples) {
  const double samples[] = {0x1p60, 0x1p60 + 256, 0x1p60 + 512};
  const int64_t lo = ((int64_t)1 << 60) + 1;
  int counts[2];
  CHECK_OK(ctx, prim_histogram(ctx, samples, 3, lo, lo + 512, 2, counts));
  CHECK(counts[0] == 1 && counts[1] == 1);
  CHECK_ERROR(ctx, prim_histogram(ctx, samples, 3, lo, lo + 1, 2, counts), PRIM_ERROR_ARGUMENT,
              "lo below hi");
}
