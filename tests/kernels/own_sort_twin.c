/* An instance with the name of one in own_sort.c, but another type and order: each source file must
 * get its own kernels. */
#include <stdlib.h>

#include <prim/arch/compiler.h>

#include "tests/support/pairs.h"
#include "tests/support/tile_lengths.h"

typedef struct {
  double key, payload[2];
} wide_item;

PRIM_INLINE bool is_higher(wide_item a, wide_item b) { return a.key > b.key; }

#define PRIM_NAME small
#define PRIM_T wide_item
#define PRIM_LESS is_higher
#include <prim/device/merge_sort.h>

static test_array sort_keys(prim_context *ctx, const double *keys, size_t n) {
  wide_item *items = allocate(n, sizeof *items);
  for (size_t i = 0; i < n; i++)
    items[i] = (wide_item){keys[i], {(double)i, 0}};
  test_array placed = place(ctx, items, n, sizeof *items, random_skew(sizeof(double)));
  CHECK_OK(ctx, small_sort(ctx, placed.device, n));
  free(items);
  return placed;
}

TEST(has_its_own_kernels) {
  sort_case sort = {.type = PRIM_DOUBLE, .n = 10000, .direction = PRIM_DESCENDING};
  double *keys = random_numbers(PRIM_DOUBLE, sort.n, SMALL_VALUES);
  size_t *order = stable_order(sort, keys);
  test_array placed = sort_keys(ctx, keys, sort.n);
  const wide_item *sorted = fetch(placed);
  for (size_t i = 0; i < sort.n; i++)
    CHECK_EQUAL(sorted[i].payload[0], order[i]);
  release(placed);
  free(keys), free(order);
}

/* With NaNs, `>` is no strict weak order. The call must still end, and spare the guard bytes. */
TEST(stays_in_bounds_with_a_faulty_comparator) {
  const size_t lengths[] = {3000, by_back_end(30000, 100000, 2000000)};
  for (size_t i = 0; i < COUNT_OF(lengths); i++) {
    double *keys = random_numbers(PRIM_DOUBLE, lengths[i], EXTREMES);
    release(sort_keys(ctx, keys, lengths[i]));
    free(keys);
  }
}
