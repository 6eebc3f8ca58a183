/* The templates for segments and for runs of keys, against serial loops. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <prim/arch/compiler.h>

#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

/* A stretch of text, as a hash that tells any change of order. No text has the length 0, so the
 * operator spoils its result if it gets zeroed memory. It is too large to go with the arguments. */
typedef struct {
  uint64_t hash, power, length;
} text;

PRIM_INLINE text append(text a, text b) {
  return (text){a.hash * b.power + b.hash + (a.length == 0), a.power * b.power,
                a.length + b.length};
}
PRIM_INLINE text spell(uint32_t letter, size_t index, uint64_t base) {
  return (text){letter + index, base, 1};
}
PRIM_INLINE uint32_t digest(text whole, uint64_t base) {
  return (uint32_t)((whole.hash + whole.length) * base >> 32);
}

#define PRIM_NAME words
#define PRIM_T text
#define PRIM_OP append
#define PRIM_OFFSET_T int
#define PRIM_INPUTS(ARRAY) ARRAY(uint32_t, letters)
#define PRIM_LOAD spell
#define PRIM_PARAMS_T uint64_t
#define PRIM_OUT_T uint32_t
#define PRIM_STORE digest
#include <prim/device/segmented.h>

#define PRIM_NAME words
#define PRIM_T text
#define PRIM_OP append
#define PRIM_KEY_T float
#define PRIM_INPUTS(ARRAY) ARRAY(uint32_t, letters)
#define PRIM_LOAD spell
#define PRIM_PARAMS_T uint64_t
#define PRIM_OUT_T uint32_t
#define PRIM_STORE digest
#include <prim/device/keyed.h>

PRIM_INLINE float add(float a, float b) { return a + b; }

#define PRIM_NAME weights
#define PRIM_T float
#define PRIM_OP add
#define PRIM_OFFSET_T int
#include <prim/device/segmented.h>

static const uint64_t base = 0x9e3779b97f4a7c15;

/* A share is a block on the host, and a tile on a GPU. */
static size_t share_of(size_t tile) { return runs_kernels() ? tile : PRIM_BLOCK_ITEMS; }

/* Segments of one scale, among which are crowds of empty ones, and some that end a share. */
static int *draw_offsets(size_t n, size_t share, size_t *n_segments) {
  size_t most = n + 4 * share, longest = (size_t[]){2, 9, share, n + 1}[random_below(4)], s = 0;
  int *offsets = allocate(most + 1, sizeof *offsets);
  size_t at = random_below(2) * random_below(n / 4 + 1), first = at;
  size_t last = n - random_below(2) * random_below(n / 4 + 1), n_crowds = random_below(3);
  for (offsets[0] = (int)at; s == 0 || (at < last && s < most);) {
    size_t length = random_below(longest + 1), to_cut = share - (at - first + s + 1) % share;
    if (to_cut < 2 * longest && random_below(2))
      length = to_cut - random_below(2);
    at = PRIM_LESSER(at + length, last);
    size_t copies = n_crowds && random_below(4) == 0 ? (n_crowds--, 2 * share) : 1;
    while (copies-- > 0 && s < most)
      offsets[++s] = (int)at;
  }
  *n_segments = s;
  return offsets;
}

static test_array place_letters(prim_context *ctx, size_t n) {
  void *letters = random_numbers(PRIM_UINT32, n, ANY_BITS);
  test_array placed = place(ctx, letters, n, sizeof(uint32_t), random_skew(4));
  free(letters);
  return placed;
}

static void check_segments(prim_context *ctx, size_t n) {
  size_t n_segments;
  int *offsets = draw_offsets(n, share_of(words_segmented_tile), &n_segments);
  bool is_exclusive = random_below(2), is_in_place = random_below(2);
  describe_case("%zu items, %zu segments, exclusive %d, in place %d", n, n_segments, is_exclusive,
                is_in_place);
  test_array in = place_letters(ctx, n), out = is_in_place ? in : place_letters(ctx, n);
  test_array bounds = place(ctx, offsets, n_segments + 1, sizeof *offsets, 0);
  test_array totals = place(ctx, NULL, n_segments, sizeof(uint32_t), 0);
  const text start = spell(7, 0, base);
  uint32_t *scanned = duplicate(out.host, n, sizeof *scanned);
  uint32_t *reduced = allocate(n_segments, sizeof *reduced);
  for (size_t s = 0; s < n_segments; s++) {
    text total = start, without_start = start;
    for (size_t i = (size_t)offsets[s]; i < (size_t)offsets[s + 1]; i++) {
      text item = spell(((uint32_t *)in.host)[i], i, base);
      without_start = i == (size_t)offsets[s] ? item : append(without_start, item);
      scanned[i] = digest(is_exclusive ? total : without_start, base);
      total = append(total, item);
    }
    reduced[s] = digest(total, base);
  }

  CHECK_OK(ctx, words_segmented_reduce(ctx, in.device, n, base, bounds.device, n_segments, &start,
                                       totals.device));
  CHECK_ITEMS(fetch(totals), reduced, n_segments, sizeof *reduced);
  CHECK_OK(ctx, is_exclusive
                    ? words_segmented_exclusive_scan(ctx, in.device, n, base, bounds.device,
                                                     n_segments, &start, out.device)
                    : words_segmented_inclusive_scan(ctx, in.device, n, base, bounds.device,
                                                     n_segments, out.device));
  CHECK_ITEMS(fetch(out), scanned, n, sizeof *scanned);
  if (!is_in_place)
    release(out);
  release(in), release(bounds), release(totals), free(offsets), free(scanned), free(reduced);
}

static void check_runs(prim_context *ctx, size_t n) {
  bool keys_stay = random_below(2), values_stay = random_below(2);
  describe_case("%zu items, in place %d and %d", n, keys_stay, values_stay);
  float *given = random_runs(PRIM_FLOAT, n), *firsts = allocate(n, sizeof *firsts);
  test_array keys = place(ctx, given, n, sizeof *given, 0), in = place_letters(ctx, n);
  test_array run_keys = keys_stay ? keys : place(ctx, NULL, n, sizeof *given, 0);
  test_array out = values_stay ? in : place(ctx, NULL, n, sizeof(uint32_t), 0);
  uint32_t *reduced = allocate(n, sizeof *reduced);
  size_t expected = 0, n_runs = SIZE_MAX;
  text total = {0};
  for (size_t i = 0; i < n; i++) {
    text item = spell(((uint32_t *)in.host)[i], i, base);
    bool goes_on = i > 0 && (given[i] == given[i - 1] || (isnan(given[i]) && isnan(given[i - 1])));
    if (!goes_on)
      memcpy(&firsts[expected++], &given[i], sizeof *given);
    total = goes_on ? append(total, item) : item;
    reduced[expected - 1] = digest(total, base);
  }

  CHECK_OK(ctx, words_reduce_by_key(ctx, keys.device, in.device, n, base, run_keys.device,
                                    out.device, &n_runs));
  CHECK_EQUAL(n_runs, expected);
  CHECK_ITEMS(fetch(run_keys), firsts, n_runs, sizeof *firsts);
  CHECK_ITEMS(fetch(out), reduced, n_runs, sizeof *reduced);
  if (!keys_stay)
    release(run_keys);
  if (!values_stay)
    check_untouched(out.host, n_runs * sizeof *reduced, out.bytes), release(out);
  release(keys), release(in), free(given), free(firsts), free(reduced);
}

/* Half of the weights are zero. The exclusive scan, from 0, must repeat the inclusive one. */
static void check_monotone(prim_context *ctx, size_t n) {
  describe_case("%zu weights", n);
  int offsets[] = {0, (int)random_below(n / 8 + 1), (int)n};
  float *weights = allocate(n, sizeof *weights), *through = allocate(n, sizeof *through);
  float *before = allocate(n, sizeof *before), zero = 0;
  for (size_t i = 0; i < n; i++)
    weights[i] = (float)(random_below(2) * random_below(1000000)) / 7;
  CHECK_OK(ctx, weights_segmented_inclusive_scan(ctx, weights, n, offsets, 2, through));
  CHECK_OK(ctx, weights_segmented_exclusive_scan(ctx, weights, n, offsets, 2, &zero, before));
  double sum = 0;
  for (size_t i = 0; i < n; i++) {
    bool is_head = i == 0 || i == (size_t)offsets[1];
    sum = (is_head ? 0 : sum) + weights[i];
    CHECK(before[i] == (is_head ? 0 : through[i - 1]) && fabs(through[i] - sum) <= 1e-4 * sum);
    CHECK(weights[i] > 0 ? through[i] >= before[i] : through[i] == before[i]);
  }
  free(weights), free(through), free(before);
}

static void check_lengths(prim_context *ctx, void check(prim_context *, size_t), size_t tile) {
  size_t share = share_of(tile);
  const size_t edges[] = {0, 1, 2, share - 2, share - 1, share, share + 1, 2 * share};
  for (size_t i = 0; i < COUNT_OF(edges); i++)
    check(ctx, edges[i]);
  for (size_t round = 0; round < by_back_end(12, 30, 100); round++)
    check(ctx, random_below(by_back_end(round < 2 ? 70 : 6, 6, 1500) * share));
}

TEST(segments_keep_their_order) { check_lengths(ctx, check_segments, words_segmented_tile); }
TEST(runs_keep_their_order) { check_lengths(ctx, check_runs, words_keyed_tile); }

TEST(floating_sums_never_fall) {
  check_monotone(ctx, by_back_end(40, 8, 1100) * share_of(weights_segmented_tile) + 5);
}

TEST(bad_offsets_write_nothing) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const float in[] = {1, 2, 3}, zero = 0;
  const int falling[] = {0, 2, 1}, beyond[] = {0, 2, 4};
  float out[] = {7, 7, 7};
  CHECK_ERROR(ctx, weights_segmented_reduce(ctx, in, 3, falling, 2, &zero, out), bad,
              "weights_segmented_reduce: offsets[2] is 1, after 2");
  CHECK_ERROR(ctx, weights_segmented_inclusive_scan(ctx, in, 3, beyond, 2, out), bad,
              "offsets[2] is 4, out of range");
  CHECK_ERROR(ctx, weights_segmented_reduce(ctx, in, 3, beyond, 1, NULL, out), bad,
              "start is NULL");
  CHECK_ERROR(ctx, weights_segmented_reduce(ctx, out, 2, beyond, 1, &zero, out), bad, "overlaps");
  CHECK_OK(ctx, weights_segmented_reduce(ctx, in, 3, NULL, 0, &zero, NULL));
  CHECK(out[0] == 7 && out[1] == 7 && out[2] == 7);
}
