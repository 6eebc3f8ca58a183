/* device/merge_sort.h loses no item, whatever its comparator answers. */
#include <math.h>
#include <stdlib.h>

#include "tests/support/judge.h"
#include "tests/support/pairs.h"
#include "tests/support/permutations.h"
#include "tests/support/queued_way.h"
#include "tests/support/random.h"
#include "tests/support/run.h"
#include "tests/support/tile_lengths.h"

/* Anything but an item of the array would have no judge. Those of one group need none. */
typedef struct {
  uint32_t key, group;
  judge *by;
} record;

typedef struct {
  float depth;
  uint32_t id;
} hit;

PRIM_INLINE bool is_judged_less(record a, record b) {
  if (!a.by || a.by != b.by)
    __builtin_trap();
  return a.group == b.group ? a.key < b.key : judges_less(a.by, a.key, b.key);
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
static void check_judged_sort(prim_context *ctx, judge chosen, size_t n, size_t group) {
  keep_zeros_from_calls(true);
  test_array by = place_judge(ctx, chosen, n);
  record *records = allocate(n, sizeof *records);
  for (size_t i = 0; i < n; i++)
    records[i] = (record){(uint32_t)random_below(n), (uint32_t)(i / group), by.device};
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
    check_judged_sort(ctx, judge_of_case(i, 10 * n), n, 1);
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

/* The first steps stay within groups, and after those a tile's keys are close. So these lies
 * mislead the searches for cuts and little else, and tear some steps but not others. */
TEST(with_lies_about_distant_keys) {
  size_t tile = tile_of(sizeof(record));
  for (size_t i = 0; wants_another_case(i, by_back_end(32, 16, 400)); i++) {
    size_t tiles = 3 + random_below(by_back_end(5, 3, 60)), honest_steps = random_below(2);
    if (i % by_back_end(4, 16, 100) == 3)
      tiles = longest_chain(ctx) + random_below(3);
    size_t n = tiles * tile - random_below(tile / 4);
    judge chosen = {.manner = i % 8 == 6 ? LIES_BY_QUESTION : LIES_AT_RANDOM,
                    .one_lie_in = 2u << random_below(5),
                    .least_distance = (uint32_t)(n * 5 / 8 >> honest_steps >> random_below(2))};
    check_judged_sort(ctx, chosen, n, tile << honest_steps);
  }
}

/* The first thread searches for its tile's first cut, and then merges only close keys. A small
 * error in that cut leaves a tile that looks right, and only its neighbour can tell. */
TEST(with_lies_to_one_thread) {
  size_t tile = tile_of(sizeof(record));
  for (size_t i = 0; wants_another_case(i, by_back_end(24, 4, 400)); i++) {
    size_t tiles = 2 + random_below(by_back_end(5, 3, 30));
    judge chosen = {.manner = LIES_AT_RANDOM,
                    .one_lie_in = 2u << random_below(3),
                    .least_distance = 16 * (uint32_t)tiles,
                    .spares_others = true};
    check_judged_sort(ctx, chosen, tiles * tile - random_below(tile / 4), tile);
  }
}

TEST(a_torn_sort_leaves_nothing_to_the_next) {
  size_t n = 5 * tile_of(sizeof(record));
  check_judges(ctx, LIES_AT_RANDOM, 1, n);
  check_judged_sort(ctx, (judge){.manner = LIES_AT_RANDOM, .least_distance = UINT32_MAX}, n, 1);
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
