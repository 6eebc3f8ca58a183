/* device/merge_sort.h loses no item, whatever its comparator answers. */
#include <math.h>
#include <stdlib.h>

#include "tests/support/judge.h"
#include "tests/support/pairs.h"
#include "tests/support/permutations.h"
#include "tests/support/random.h"
#include "tests/support/run.h"
#include "tests/support/tile_lengths.h"

/* Anything but an item of the array would have no judge. */
typedef struct {
  uint32_t key, id;
  judge *by;
} record;

typedef struct {
  float depth;
  uint32_t id;
} hit;

PRIM_INLINE bool is_judged_less(record a, record b) {
  return a.by == b.by ? judges_less(a.by, a.key, b.key) : (__builtin_trap(), false);
}
PRIM_INLINE bool is_nearer(hit a, hit b) { return a.depth < b.depth; }

#define PRIM_NAME judged
#define PRIM_T record
#define PRIM_LESS is_judged_less
#include <prim/device/merge_sort.h>

#define PRIM_NAME by_depth
#define PRIM_T hit
#define PRIM_LESS is_nearer
#include <prim/device/merge_sort.h>

/* What a team, or a thread of the host, sorts alone. */
static size_t tile_of(size_t item_size) {
  return runs_kernels() ? merge_tile_of(item_size) : PRIM_BLOCK_ITEMS;
}

static size_t longest_chain(prim_context *ctx) {
  return runs_kernels() ? PRIM_TUNED(prim_architecture_of(ctx), merge_chained) : 7;
}

/* The keys are below n. */
static void check_judged_sort(prim_context *ctx, judge chosen, size_t n) {
  test_array by = place_judge(ctx, chosen, n);
  record *records = allocate(n, sizeof *records);
  for (size_t i = 0; i < n; i++)
    records[i] = (record){(uint32_t)random_below(n), (uint32_t)i, by.device};
  test_array placed = place(ctx, records, n, sizeof *records, 0);
  CHECK_OK(ctx, judged_sort(ctx, placed.device, n));
  const record *found = fetch(placed);
  CHECK_PERMUTATION(found, records, n, sizeof *records);
  for (size_t i = 1; chosen.least_distance >= n && i < n; i++)
    CHECK(found[i - 1].key <= found[i].key);
  release(placed), release(by), free(records);
}

static void check_judges(prim_context *ctx, size_t first_case, size_t cases, size_t n) {
  for (size_t i = first_case; i < first_case + cases; i++)
    check_judged_sort(ctx, judge_of_case(i, 10 * n), n);
}

TEST(within_one_tile) {
  for (size_t n = 2; n < 40; n++)
    check_judges(ctx, n % 6, 1, n);
  for (size_t i = 0; i < by_back_end(12, 12, 200); i++)
    check_judges(ctx, i, 1, 1 + random_below(tile_of(sizeof(record))));
}

TEST(around_whole_tiles) {
  static const size_t tiles[] = {1, 2, 4};
  for (size_t i = 0; i < 3 * COUNT_OF(tiles); i++)
    check_judges(ctx, is_on_real_gpu() ? 0 : i % 4, by_back_end(2, 2, 40),
                 tiles[i / 3] * tile_of(sizeof(record)) + i % 3 - 1);
}

TEST(on_both_sides_of_one_launch) {
  for (size_t beyond = 0; beyond < 2; beyond++)
    check_judges(ctx, 0, N_WORST_JUDGES + 2, longest_chain(ctx) * tile_of(sizeof(record)) + beyond);
}

/* Within a tile's merges, keys are close. So these lies mislead the searches for cuts and little
 * else, and some steps are torn while others are not. */
TEST(with_lies_about_distant_keys) {
  for (size_t i = 0; wants_another_case(i, by_back_end(24, 24, 400)); i++) {
    size_t tiles = i % 4 == 3 ? longest_chain(ctx) + 2 : 3 + random_below(by_back_end(5, 3, 60));
    if (is_on_real_gpu() && i % 64 != 3)
      tiles = PRIM_LESSER(tiles, 300);
    size_t n = tiles * tile_of(sizeof(record)) - random_below(tile_of(sizeof(record)));
    judge chosen = {.manner = i % 8 == 6 ? LIES_BY_QUESTION : LIES_AT_RANDOM,
                    .one_lie_in = 4u << random_below(6),
                    .least_distance = (uint32_t)(n / (2 + random_below(6)))};
    check_judged_sort(ctx, chosen, n);
  }
}

TEST(a_torn_sort_leaves_nothing_to_the_next) {
  size_t n = 5 * tile_of(sizeof(record));
  check_judges(ctx, LIES_AT_RANDOM, 1, n);
  check_judged_sort(ctx, (judge){.manner = LIES_AT_RANDOM, .least_distance = UINT32_MAX}, n);
}

static void check_hits(prim_context *ctx, size_t n, size_t nans) {
  describe_case("%zu hits, %zu NaNs", n, nans);
  hit *hits = allocate(n, sizeof *hits);
  for (size_t i = 0; i < n; i++)
    hits[i] = (hit){(float)random_below(n), (uint32_t)i};
  for (size_t i = 0; i < nans; i++)
    hits[random_below(n)].depth = NAN;
  test_array placed = place(ctx, hits, n, sizeof *hits, 0);
  CHECK_OK(ctx, by_depth_sort(ctx, placed.device, n));
  CHECK_PERMUTATION(fetch(placed), hits, n, sizeof *hits);
  release(placed), free(hits);
}

TEST(with_nans_under_a_plain_comparison) {
  for (size_t i = 0; i < by_back_end(4, 4, 50); i++)
    check_hits(ctx, 10000, 1);
  const size_t lengths[] = {by_back_end(7000, 200000, 1000000),
                            (longest_chain(ctx) + 1) * tile_of(sizeof(hit))};
  for (size_t i = 0; i < 2 * COUNT_OF(lengths); i++)
    check_hits(ctx, lengths[i / 2], i % 2 ? lengths[i / 2] / 20 : 1);
}
