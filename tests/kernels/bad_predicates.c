/* device/compact.h goes by one answer about each item, however often it asks. */
#include <stdlib.h>

#include "tests/support/judge.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

/* Each word of an item holds its number. A GPU moves the large ones in parts. */
typedef struct {
  uint32_t words[2];
} small;
typedef struct {
  uint32_t words[33];
} large;
typedef judge *judge_address;

/* Of each four items, the first is kept, the second is not, and the judge decides the others. */
PRIM_INLINE bool keeps(uint32_t number, judge *by) {
  return number % 4 < 2 ? number % 4 == 0 : judges_less(by, 0, 1);
}
PRIM_INLINE bool keeps_small(small item, judge *by) { return keeps(item.words[0], by); }
PRIM_INLINE bool keeps_large(large item, judge *by) { return keeps(item.words[0], by); }

#define PRIM_NAME small
#define PRIM_T small
#define PRIM_KEEP keeps_small
#define PRIM_PARAMS_T judge_address
#include <prim/device/compact.h>

#define PRIM_NAME large
#define PRIM_T large
#define PRIM_KEEP keeps_large
#define PRIM_PARAMS_T judge_address
#include <prim/device/compact.h>

static void check_compaction(prim_context *ctx, size_t size, size_t n) {
  size_t words = size / sizeof(uint32_t), n_kept = SIZE_MAX;
  test_array by = place_judge(ctx, (judge){.manner = LIES_AT_RANDOM, .one_lie_in = 2}, n);
  uint32_t *items = allocate(n, size);
  for (size_t i = 0; i < n * words; i++)
    items[i] = (uint32_t)(i / words);
  test_array in = place(ctx, items, n, size, 0);
  test_array out = random_below(2) ? place(ctx, NULL, n, size, 0) : in;
  CHECK_OK(ctx, size == sizeof(small)
                    ? small_compact_copy(ctx, in.device, n, by.device, out.device, &n_kept)
                    : large_compact_copy(ctx, in.device, n, by.device, out.device, &n_kept));
  CHECK(n_kept <= n);
  const uint32_t *found = fetch(out);
  size_t sure = 0;
  for (size_t i = 0; i < n_kept; i++) {
    size_t number = found[i * words];
    CHECK(number < n && (i == 0 || number > found[(i - 1) * words]) && number % 4 != 1);
    CHECK_ITEMS(found + i * words, items + number * words, 1, size);
    sure += number % 4 == 0;
  }
  CHECK_EQUAL(sure, PRIM_DIVIDE_UP(n, 4));
  if (out.device != in.device)
    release(out);
  release(in), release(by), free(items);
}

TEST(kept_items_are_whole_and_in_order) {
  for (size_t i = 0; i < 12; i++) {
    check_compaction(ctx, sizeof(small), random_tiled_length(by_back_end(20000, 200000, 2000000)));
    check_compaction(ctx, sizeof(large), random_tiled_length(by_back_end(600, 10000, 100000)));
  }
}
