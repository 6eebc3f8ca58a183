#include "sort_checks.h"

#include <stdlib.h>
#include <string.h>

#include "arrays.h"
#include "random.h"

sort_case random_sort_case(sort_call call, prim_type type, size_t n) {
  static const prim_type order_types[] = {PRIM_INT32, PRIM_UINT32, PRIM_INT64, PRIM_UINT64};
  static const size_t value_sizes[] = {1, 2, 3, 4, 4, 4, 8, 8, 12};
  sort_case sort = {.call = call, .type = type, .n = n};
  sort.direction = random_below(2) ? PRIM_ASCENDING : PRIM_DESCENDING;
  sort.value_size = value_sizes[random_below(COUNT_OF(value_sizes))];
  sort.order_type = order_types[random_below(COUNT_OF(order_types))];
  sort.base = (int)random_below(2);
  sort.is_staged = random_below(8) == 0;
  return sort;
}

static void *argument(sort_case sort, test_array array) {
  return sort.is_staged ? array.host : array.device;
}
static void *result(sort_case sort, test_array array) {
  return sort.is_staged ? array.host : fetch(array);
}

/* If each item comes strictly after the one before, by key and then by index, no index repeats and
 * this is the stable order. */
static void check_is_stable_order(sort_case sort, const void *keys, const size_t *order) {
  long double before = 0;
  for (size_t i = 0; i < sort.n; i++) {
    CHECK(order[i] < sort.n);
    long double key = number_at(keys, sort.type, order[i]);
    int step = compare_numbers(before, key, sort.direction);
    if (i && (step > 0 || (step == 0 && order[i - 1] >= order[i])))
      FAIL("items %zu and %zu, from %zu and %zu, are out of order", i - 1, i, order[i - 1],
           order[i]);
    before = key;
  }
}

/* Checking an order is much quicker than finding one with qsort. */
size_t *stable_order(sort_case sort, const void *keys) {
  if (sort.n < 2000)
    return reference_order(keys, sort.type, sort.n, sort.direction);
  prim_context *host;
  CHECK(prim_context_create(&host, PRIM_HOST, 0) == PRIM_OK);
  CHECK_OK(host, prim_context_set_threads(host, 1));
  size_t *order = allocate(sort.n, sizeof *order);
  CHECK_OK(host,
           prim_argsort_raw(host, keys, sort.type, sort.n, sort.direction, order, PRIM_UINT64, 0));
  prim_context_destroy(host);
  check_is_stable_order(sort, keys, order);
  return order;
}

void check_gathered(const void *found, const void *items, size_t size, const size_t *order,
                    size_t n) {
  void *expected = reference_gather(items, size, order, n);
  CHECK_ITEMS(found, expected, n, size);
  free(expected);
}

/* Of the keys' bits, in any order. */
static uint64_t fingerprint(const void *keys, size_t n, size_t size) {
  uint64_t sum = 0;
  for (size_t i = 0; i < n; i++) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)keys + i * size, size);
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93u;
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93u;
    sum += bits ^ bits >> 32;
  }
  return sum;
}

/* Alone, equal keys with different bits may come in any order. */
static void check_keys_alone(prim_context *ctx, sort_case sort, const void *keys, test_array in) {
  CHECK_OK(ctx, prim_sort_raw(ctx, argument(sort, in), sort.type, sort.n, sort.direction));
  const void *found = result(sort, in);
  for (size_t i = 1; i < sort.n; i++)
    if (compare_numbers(number_at(found, sort.type, i - 1), number_at(found, sort.type, i),
                        sort.direction) > 0)
      FAIL("keys %zu and %zu are out of order", i - 1, i);
  size_t size = size_of(sort.type);
  CHECK(fingerprint(found, sort.n, size) == fingerprint(keys, sort.n, size));
}

static void check_pairs(prim_context *ctx, sort_case sort, const void *keys, test_array in) {
  size_t size = sort.value_size, *order = stable_order(sort, keys);
  void *values = allocate(sort.n, size);
  fill_random_bytes(values, sort.n * size);
  test_array moved = place(ctx, values, sort.n, size, random_skew(random_below(2) ? 1 : 4));
  CHECK_OK(ctx, prim_sort_pairs_raw(ctx, argument(sort, in), sort.type, argument(sort, moved), size,
                                    sort.n, sort.direction));
  check_gathered(result(sort, in), keys, size_of(sort.type), order, sort.n);
  check_gathered(result(sort, moved), values, size, order, sort.n);
  release(moved);
  free(values), free(order);
}

static void check_order(prim_context *ctx, sort_case sort, const void *keys, test_array in) {
  size_t size = size_of(sort.order_type), *order = allocate(sort.n, sizeof *order);
  test_array out = place(ctx, NULL, sort.n, size, random_skew(size));
  void *from = argument(sort, in), *to = argument(sort, out);
  CHECK_OK(ctx, sort.call == ARGSORT
                    ? prim_argsort_raw(ctx, from, sort.type, sort.n, sort.direction, to,
                                       sort.order_type, sort.base)
                    : prim_sort_with_order_raw(ctx, from, sort.type, sort.n, sort.direction, to,
                                               sort.order_type, sort.base));
  const void *found = result(sort, out);
  for (size_t i = 0; i < sort.n; i++)
    order[i] = (size == 4 ? ((const uint32_t *)found)[i] : ((const uint64_t *)found)[i]) -
               (size_t)sort.base;
  check_is_stable_order(sort, keys, order);
  if (sort.call == ARGSORT)
    CHECK_ITEMS(result(sort, in), keys, sort.n, size_of(sort.type));
  else
    check_gathered(result(sort, in), keys, size_of(sort.type), order, sort.n);
  release(out);
  free(order);
}

void check_sort_case(prim_context *ctx, sort_case sort, void *keys) {
  static const char *const names[] = {"sort", "sort_pairs", "argsort", "sort_with_order"};
  size_t skew = random_skew(size_of(sort.type));
  describe_case("%s of type %d, n %zu, direction %d, skew %zu, staged %d; values of %zu bytes, or "
                "an order of type %d from %d",
                names[sort.call], sort.type, sort.n, sort.direction, skew, sort.is_staged,
                sort.value_size, sort.order_type, sort.base);
  test_array in = place(ctx, keys, sort.n, size_of(sort.type), skew);
  if (sort.call == KEYS_ALONE)
    check_keys_alone(ctx, sort, keys, in);
  else if (sort.call == PAIRS)
    check_pairs(ctx, sort, keys, in);
  else
    check_order(ctx, sort, keys, in);
  release(in);
  free(keys);
}
