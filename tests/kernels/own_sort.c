/* device/merge_sort.h with a user's structs. Each holds a 16-bit key in its first bytes. */
#include <stdlib.h>
#include <string.h>

#include <prim/arch/compiler.h>

#include "tests/support/pairs.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

typedef struct {
  uint8_t low, high, payload;
} three_bytes;

typedef struct {
  uint16_t key, spare;
  uint32_t payload[24];
} hundred_bytes;

PRIM_INLINE bool is_lower(three_bytes a, three_bytes b) {
  return (a.high << 8 | a.low) < (b.high << 8 | b.low);
}
PRIM_INLINE bool has_lesser_key(hundred_bytes a, hundred_bytes b) { return a.key < b.key; }

#define PRIM_NAME small
#define PRIM_T three_bytes
#define PRIM_LESS is_lower
#include <prim/device/merge_sort.h>

#define PRIM_NAME large
#define PRIM_T hundred_bytes
#define PRIM_LESS has_lesser_key
#include <prim/device/merge_sort.h>

static void check_own_sort(prim_context *ctx, size_t size, size_t n) {
  sort_case sort = {.type = PRIM_UINT16, .n = n, .value_size = size};
  distribution shape = random_below(2) ? ANY_BITS : (distribution)random_below(N_DISTRIBUTIONS);
  describe_case("%zu items of %zu bytes, distribution %d", n, size, shape);
  uint16_t *keys = random_numbers(PRIM_UINT16, n, shape);
  char *items = random_values(sort);
  for (size_t i = 0; i < n; i++) {
    memcpy(items + i * size, &keys[i], sizeof *keys);
  }
  size_t *order = stable_order(sort, keys);
  test_array placed = place(ctx, items, n, size, random_skew(size == 3 ? 1 : 4));
  CHECK_OK(ctx, size == 3 ? small_sort(ctx, placed.device, n) : large_sort(ctx, placed.device, n));
  check_gathered(fetch(placed), items, size, order, n);
  release(placed);
  free(keys), free(items), free(order);
}

static void check_lengths(prim_context *ctx, size_t size) {
  static const size_t tiles[] = {1, 2, 4, 5, 16};
  for (size_t n = 0; n < 12; n++)
    check_own_sort(ctx, size, n);
  for (size_t i = 0; i < 3 * COUNT_OF(tiles); i++)
    check_own_sort(ctx, size, tiles[i / 3] * merge_tile_of(size) + i % 3 - 1);
  check_own_sort(ctx, size,
                 by_back_end(23, 200, PRIM_TUNED(prim_architecture_of(ctx), merge_chained) + 1) *
                     merge_tile_of(size));
}

TEST(sorts_items_of_3_bytes) { check_lengths(ctx, sizeof(three_bytes)); }
TEST(sorts_items_of_100_bytes) { check_lengths(ctx, sizeof(hundred_bytes)); }

TEST(sorts_a_host_array_and_refuses_null) {
  three_bytes items[] = {{2, 0, 'a'}, {0, 1, 'b'}, {2, 0, 'c'}, {1, 0, 'd'}};
  const three_bytes expected[] = {{1, 0, 'd'}, {2, 0, 'a'}, {2, 0, 'c'}, {0, 1, 'b'}};
  CHECK_OK(ctx, small_sort(ctx, items, COUNT_OF(items)));
  CHECK_ITEMS(items, expected, COUNT_OF(items), sizeof *items);
  CHECK_ERROR(ctx, small_sort(ctx, NULL, 2), PRIM_ERROR_ARGUMENT, "small_sort: items is NULL");
}
