#include "self_test.h"

#include <stdbool.h>

/* Many tiles and a partial one. N is prime, so multiples of STEP visit every number below it. */
enum { N = 200003, STEP = 7919, BINS = 1000 };

static uint32_t keys[N], values[N];

static uint32_t scrambled(size_t i) { return (uint32_t)(i * STEP % N); }

static bool reduces(prim_context *ctx) {
  uint64_t sum = 0;
  return !prim_reduce(ctx, keys, N, PRIM_SUM, &sum) && sum == (uint64_t)N * (N - 1) / 2;
}

static bool scans(prim_context *ctx) {
  bool is_right = !prim_inclusive_scan(ctx, keys, N, PRIM_SUM, values, NULL);
  uint32_t sum = 0;
  for (size_t i = 0; i < N; i++)
    is_right &= values[i] == (sum += keys[i]);
  return is_right;
}

static bool counts(prim_context *ctx) {
  enum { WIDTH = N / BINS };
  bool is_right = !prim_histogram(ctx, keys, N, 0, BINS * WIDTH, BINS, values);
  for (size_t bin = 0; bin < BINS; bin++)
    is_right &= values[bin] == WIDTH;
  return is_right;
}

static bool sorts(prim_context *ctx) {
  bool is_right = !prim_sort_pairs(ctx, keys, values, N, PRIM_ASCENDING);
  for (size_t i = 0; i < N; i++)
    is_right &= keys[i] == i && scrambled(values[i]) == i;
  return is_right;
}

static bool compacts(prim_context *ctx) {
  for (size_t i = 0; i < N; i++)
    values[i] = i % 2;
  size_t n_kept = 0;
  bool is_right = !prim_compact(ctx, keys, values, N, &n_kept) && n_kept == N / 2;
  for (size_t i = 0; i < N / 2; i++)
    is_right &= keys[i] == scrambled(2 * i + 1);
  return is_right;
}

const char *self_test(prim_context *ctx) {
  static const struct {
    bool (*passes)(prim_context *);
    const char *otherwise;
  } checks[] = {{reduces, "a sum is wrong"},
                {scans, "a scan is wrong"},
                {counts, "a histogram is wrong"},
                {sorts, "a sort is wrong"},
                {compacts, "a compaction is wrong"}};
  for (size_t check = 0; check < sizeof checks / sizeof *checks; check++) {
    for (uint32_t i = 0; i < N; i++)
      keys[i] = scrambled(i), values[i] = i;
    if (!checks[check].passes(ctx))
      return *prim_last_error(ctx) ? prim_last_error(ctx) : checks[check].otherwise;
  }
  return NULL;
}
