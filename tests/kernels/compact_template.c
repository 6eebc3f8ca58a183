#include <stdlib.h>

#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

/* Each has its verdict in its first byte. The last is larger than a team's memory. */
typedef struct {
  uint8_t age;
  float x, y;
} particle;
typedef struct {
  uint8_t age;
  int32_t cells[13000];
} patch;

static inline bool is_younger(particle p, int limit) { return p.age < limit; }
static inline bool is_new(patch p) { return p.age == 0; }

#define PRIM_NAME young
#define PRIM_T particle
#define PRIM_KEEP is_younger
#define PRIM_PARAMS_T int
#include <prim/device/compact.h>

#define PRIM_NAME fresh
#define PRIM_T patch
#define PRIM_KEEP is_new
#include <prim/device/compact.h>

static prim_status call(prim_context *ctx, size_t size, void *in, size_t n, void *out,
                        size_t *count) {
  if (size == sizeof(patch))
    return in == out ? fresh_compact(ctx, in, n, count)
                     : fresh_compact_copy(ctx, in, n, out, count);
  return in == out ? young_compact(ctx, in, n, 1, count)
                   : young_compact_copy(ctx, in, n, 1, out, count);
}

static void check_items_of(prim_context *ctx, size_t size, size_t n) {
  bool *choices = random_choices(n), is_copy = random_below(2), is_staged = random_below(2);
  describe_case("%zu items of %zu, copy %d, staged %d", n, size, is_copy, is_staged);
  uint32_t *items = allocate(n, size);
  fill_random_bytes(items, n * size);
  for (size_t i = 0; i < n; i++)
    items[i * size / sizeof *items] = !choices[i];
  size_t count = SIZE_MAX, n_chosen;
  uint32_t *expected = chosen_first(items, size, choices, n, &n_chosen);
  test_array in = place(ctx, items, n, size, random_skew(4));
  test_array out = is_copy ? place(ctx, NULL, n, size, random_skew(4)) : in;
  CHECK_OK(ctx, call(ctx, size, address_of(in, is_staged), n, address_of(out, is_staged), &count));
  CHECK_EQUAL(count, n_chosen);
  uint32_t *found = result_in(out, is_staged);
  for (size_t i = 0; i < count; i++) /* a copy need not keep the padding */
    found[i * size / sizeof *found] &= UINT8_MAX;
  CHECK_ITEMS(found, expected, count, size);
  if (is_copy)
    release(out);
  release(in), free(choices), free(items), free(expected);
}

TEST(small_items_with_a_parameter) {
  check_items_of(ctx, sizeof(particle), 0);
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    check_items_of(ctx, sizeof(particle), tile_edge(i));
  for (int round = 0; round < 4; round++)
    check_items_of(ctx, sizeof(particle), by_back_end(100000, 100000, 2000000) + random_below(999));
}

TEST(items_larger_than_team_memory) {
  for (size_t n = 0; n < 12; n++)
    check_items_of(ctx, sizeof(patch), n * by_back_end(1, 3, 30));
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  particle items[3] = {{0}};
  size_t count;
  CHECK_ERROR(ctx, young_compact(ctx, NULL, 3, 1, &count), bad, "young_compact: data is NULL");
  CHECK_ERROR(ctx, young_compact(ctx, items, 3, 1, NULL), bad, "n_kept is NULL");
  CHECK_ERROR(ctx, young_compact_copy(ctx, items, 2, 1, items + 1, &count), bad, "out overlaps in");
}
