/* The radix sorts at every length where they may change their method. */
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/sort_checks.h"
#include "tests/support/tile_lengths.h"

static void check_length(prim_context *ctx, sort_call call, prim_type type, size_t n) {
  check_sort_case(ctx, random_sort_case(call, type, n), random_numbers(type, n, ANY_BITS));
}

static prim_type any_type(void) { return (prim_type)(PRIM_INT8 + random_below(10)); }
static sort_call any_call(void) { return (sort_call)random_below(N_SORT_CALLS); }

TEST(short_inputs) {
  for (size_t n = 0; n < 300; n += n < 70 ? 1 : by_back_end(7, 1, 1)) {
    check_length(ctx, KEYS_ALONE, PRIM_INT32, n);
    check_length(ctx, any_call(), any_type(), n);
  }
}

TEST(every_tile_edge) {
  for (size_t i = 0; i < N_TILE_EDGES; i++) {
    check_length(ctx, KEYS_ALONE, PRIM_UINT32, tile_edge(i));
    check_length(ctx, KEYS_ALONE, PRIM_INT64, tile_edge(i));
    check_length(ctx, PAIRS, PRIM_INT32, tile_edge(i));
    check_length(ctx, any_call(), any_type(), tile_edge(i));
  }
}

TEST(many_tiles) {
  FOR_EACH_TYPE (type) {
    size_t n = by_back_end(20000, 140000, 1000000);
    check_length(ctx, KEYS_ALONE, type, n + random_below(n));
    check_length(ctx, (sort_call)(PAIRS + type % 3), type, n + random_below(n));
  }
}

TEST(many_groups_of_tiles) {
  size_t n = by_back_end(1 << 20, 1 << 20, 1 << 23);
  check_length(ctx, KEYS_ALONE, is_emulated() ? PRIM_INT16 : PRIM_UINT32, n + 1);
  check_length(ctx, PAIRS, is_emulated() ? PRIM_UINT8 : PRIM_INT32, n / 2 + 1);
}

/* The equal keys of one period, which a stable sort leaves in turn, over and over. */
typedef struct {
  size_t first, length; /* in the period's sorted order */
  size_t start;         /* in the whole sorted array */
} run;

static size_t find_runs(const void *block, prim_type type, const size_t *order, size_t n,
                        run *runs) {
  size_t n_runs = 0, start = 0;
  for (size_t i = 0; i < PERIOD; i++) {
    if (i == 0 || number_at(block, type, order[i - 1]) != number_at(block, type, order[i]))
      runs[n_runs++] = (run){i, 0, start};
    runs[n_runs - 1].length++;
    start += n / PERIOD + (order[i] < n % PERIOD);
  }
  return n_runs;
}

static void check_window(prim_context *ctx, const char *sorted, const void *block, size_t size,
                         const size_t *sources, size_t start) {
  void *expected = reference_gather(block, size, sources, WINDOW_ITEMS);
  void *found = allocate(WINDOW_ITEMS, size);
  CHECK_OK(ctx, prim_copy_to_host(ctx, sorted + start * size, WINDOW_ITEMS * size, found));
  CHECK_ITEMS(found, expected, WINDOW_ITEMS, size);
  free(expected), free(found);
}

static void check_periodic(prim_context *ctx, prim_type type, bool has_values, size_t n) {
  void *key_block = random_numbers(type, PERIOD, ANY_BITS);
  void *value_block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS);
  void *keys = place_periodic(ctx, key_block, n, size_of(type));
  void *values = has_values ? place_periodic(ctx, value_block, n, 1) : NULL;
  CHECK_OK(ctx, values ? prim_sort_pairs_raw(ctx, keys, type, values, 1, n, PRIM_ASCENDING)
                       : prim_sort_raw(ctx, keys, type, n, PRIM_ASCENDING));

  size_t *order = reference_order(key_block, type, PERIOD, PRIM_ASCENDING), sources[WINDOW_ITEMS];
  run *runs = allocate(PERIOD, sizeof *runs);
  const run *last = runs + find_runs(key_block, type, order, n, runs) - 1;
  for (size_t window = 0; window < N_WINDOWS; window++) {
    size_t start = window_start(window, n);
    describe_case("the items from %zu", start);
    const run *at = runs;
    for (size_t i = 0; i < WINDOW_ITEMS; i++) {
      while (at < last && at[1].start <= start + i)
        at++;
      sources[i] = order[at->first + (start + i - at->start) % at->length];
    }
    check_window(ctx, keys, key_block, size_of(type), sources, start);
    if (values)
      check_window(ctx, values, value_block, 1, sources, start);
  }
  free(key_block), free(value_block), free(order), free(runs);
}

HUGE_TEST(bytes_to_exactly_32_bits) { check_periodic(ctx, PRIM_UINT8, false, (size_t)1 << 32); }
HUGE_TEST(pairs_to_just_below_32_bits) { check_periodic(ctx, PRIM_INT16, true, UINT32_MAX); }
HUGE_TEST(words_beyond_32_bits) { check_periodic(ctx, PRIM_UINT32, false, BEYOND_32_BITS); }
