#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "tests/support/running_totals.h"
#include "tests/support/sort_checks.h"

static const char *const sets[] = {"portable", "avx2", "avx512"};

/* NULL if the processor lacks the set. */
static prim_context *context_with(const char *set) {
  CHECK(setenv("PRIM_HOST_VECTORS", set, 1) == 0);
  prim_context *ctx = create_test_context(0);
  CHECK(unsetenv("PRIM_HOST_VECTORS") == 0);
  if (strcmp(prim_host_vectors(ctx), set) == 0)
    return ctx;
  prim_context_destroy(ctx);
  return NULL;
}

TEST(every_set_up_to_the_best_can_be_forced) {
  bool is_within_best = true;
  for (size_t i = 0; i < COUNT_OF(sets); i++) {
    prim_context *forced = context_with(sets[i]);
    CHECK((forced != NULL) == is_within_best);
    is_within_best &= strcmp(prim_host_vectors(ctx), sets[i]) != 0;
    prim_context_destroy(forced);
  }
  CHECK(!is_within_best);
}

TEST(an_unknown_set_is_refused) {
  CHECK(setenv("PRIM_HOST_VECTORS", "sse9", 1) == 0);
  prim_context *refused;
  prim_status status = prim_context_create(&refused, PRIM_HOST, 0);
  CHECK_ERROR(refused, status, PRIM_ERROR_ARGUMENT, "PRIM_HOST_VECTORS is \"sse9\"");
  CHECK(unsetenv("PRIM_HOST_VECTORS") == 0);
  prim_context_destroy(refused);
}

/* Runs of every length, from 1 up. Returns how many there are. */
static size_t make_runs(size_t n, size_t *offsets, uint32_t *keys) {
  size_t n_runs = 0;
  for (size_t i = 0; i < n; i++) {
    if (i == 0 || i == offsets[n_runs - 1] + n_runs)
      offsets[n_runs++] = i;
    keys[i] = (uint32_t)n_runs;
  }
  offsets[n_runs] = n;
  return n_runs;
}

enum { N_SUMS = 6 };

/* The sums of N_SUMS calls, each in room for n. */
static char *all_sums(prim_context *ctx, const void *items, prim_type type, size_t n, size_t size) {
  char *sums = allocate(N_SUMS * n, size);
  size_t room = n * size, *offsets = allocate(n + 1, sizeof *offsets);
  uint32_t *keys = allocate(n, sizeof *keys);
  size_t n_runs = make_runs(n, offsets, keys);
  CHECK_OK(ctx, prim_inclusive_scan_raw(ctx, items, type, n, PRIM_SUM, sums, type, NULL));
  CHECK_OK(ctx, prim_exclusive_scan_raw(ctx, items, type, n, PRIM_SUM, sums + room, type, NULL));
  CHECK_OK(ctx, prim_reduce_raw(ctx, items, type, n, PRIM_SUM, sums + 2 * room, type));
  CHECK_OK(ctx, prim_segmented_reduce_raw(ctx, items, type, n, offsets, PRIM_UINT64, 0, n_runs,
                                          PRIM_SUM, sums + 3 * room, type));
  CHECK_OK(ctx, prim_segmented_exclusive_scan_raw(ctx, items, type, n, offsets, PRIM_UINT64, 0,
                                                  n_runs, PRIM_SUM, sums + 4 * room, type));
  CHECK_OK(ctx, prim_reduce_by_key_raw(ctx, keys, PRIM_UINT32, items, type, n, PRIM_SUM, keys,
                                       sums + 5 * room, type, &n_runs));
  free(offsets), free(keys);
  return sums;
}

static void check_sets_agree(prim_context *ctx, prim_type type, size_t n) {
  bool is_complex = type >= PRIM_COMPLEX_FLOAT;
  prim_type part = is_complex ? type - (PRIM_COMPLEX_FLOAT - PRIM_FLOAT) : type;
  size_t size = size_of(part) << is_complex;
  void *items = rounding_inputs(part, n << is_complex), *best = all_sums(ctx, items, type, n, size);
  prim_context *forced;
  for (size_t i = 0; i < COUNT_OF(sets) && (forced = context_with(sets[i])); i++) {
    describe_case("%s, type %d, n %zu", sets[i], type, n);
    CHECK_OK(forced, prim_context_set_threads(forced, (int)i + 1));
    void *sums = all_sums(forced, items, type, n, size);
    CHECK_ITEMS(sums, best, N_SUMS * n, size);
    free(sums);
    prim_context_destroy(forced);
  }
  free(items), free(best);
}

TEST(all_sets_round_alike) {
  for (prim_type type = PRIM_FLOAT; type <= PRIM_COMPLEX_DOUBLE; type++)
    for (size_t n = 1; n < 300000; n += 1 + random_below(n))
      check_sets_agree(ctx, type, n);
}

typedef struct {
  double sums[3][61 * 7], norm, dot;
  prim_summary summary;
} field_results;

static void reduce_field(prim_context *ctx, const double *items, const char *flags,
                         field_results *got) {
  const prim_shape shape = {3, {61, 5, 7}, {8, 8 * 64, 8 * 64 * 6}};
  const double *field = PRIM_SECTION(items, &shape);
  size_t n = (size_t)61 * 5 * 7;
  prim_scope scope = {.mask = PRIM_MASK(flags, n)};
  CHECK_OK(ctx, prim_norm2_over(ctx, field, n, &scope, &got->norm, 1));
  CHECK_OK(ctx, prim_dot_over(ctx, field, items, n, &scope, PRIM_SUM, &got->dot, 1));
  CHECK_OK(ctx, prim_summarize_over(ctx, field, n, &scope, &got->summary, 1));
  for (unsigned d = 0; d < 3; d++) {
    scope.dims = PRIM_DIM(d);
    CHECK_OK(ctx,
             prim_reduce_over(ctx, field, n, &scope, PRIM_SUM, got->sums[d], n / shape.extents[d]));
  }
}

TEST(all_sets_round_fields_alike) {
  enum { ROOM = 64 * 6 * 7 };
  static field_results best, got;
  static char flags[ROOM];
  double *items = rounding_inputs(PRIM_DOUBLE, ROOM);
  for (size_t i = 0; i < ROOM; i++)
    flags[i] = (char)random_below(4);
  reduce_field(ctx, items, flags, &best);
  prim_context *forced;
  for (size_t i = 0; i < COUNT_OF(sets) && (forced = context_with(sets[i])); i++) {
    describe_case("%s", sets[i]);
    reduce_field(forced, items, flags, &got);
    CHECK_ITEMS(&got, &best, 1, sizeof got);
    prim_context_destroy(forced);
  }
  free(items);
}

TEST(every_length_of_the_sorting_networks) {
  prim_context *forced;
  for (size_t i = 0; i < COUNT_OF(sets) && (forced = context_with(sets[i])); i++) {
    for (size_t n = 2; n <= 520; n++)
      for (prim_type type = PRIM_INT32; type <= PRIM_INT64; type++)
        check_sort_case(forced, random_sort_case(KEYS_ALONE, type, n),
                        random_numbers(type, n, n % 5 ? ANY_BITS : EXTREMES));
    prim_context_destroy(forced);
  }
}

/* Up to 32 values are counted. One stray key, which the sample is likely to miss, ends that. */
static void check_few_values(prim_context *ctx, prim_type type, size_t n_values, bool has_stray) {
  size_t n = 16383 + random_below(20000), size = size_of(type);
  char *values = random_numbers(type, n_values + 1, n_values == 8 ? EXTREMES : ANY_BITS);
  char *keys = allocate(n, size);
  for (size_t i = 0; i < n; i++)
    memcpy(keys + i * size, values + random_below(n_values) * size, size);
  if (has_stray)
    memcpy(keys + (n - 1 - random_below(20)) * size, values + n_values * size, size);
  check_sort_case(ctx, random_sort_case(KEYS_ALONE, type, n), keys);
  free(values);
}

/* In the opposite order, and then so but for the last key. */
TEST(reversed_keys) {
  for (size_t round = 0; round < 8; round++) {
    size_t n = 150000 + round / 2;
    prim_type type = (prim_type[]){PRIM_UINT32, PRIM_INT64, PRIM_FLOAT, PRIM_DOUBLE}[round % 4];
    sort_case sort = random_sort_case(KEYS_ALONE, type, n);
    void *keys = allocate(n, size_of(type));
    for (size_t i = 0; i < n; i++)
      set_number(keys, type, i, (long double)(sort.direction == PRIM_ASCENDING ? n - i : i));
    if (round >= 4)
      set_number(keys, type, n - 1, 1000);
    check_sort_case(ctx, sort, keys);
  }
}

/* The keys are in order but for those at `place` and before it, so the sort may not return early.
 */
static void check_one_swap(prim_context *ctx, prim_type type, size_t n, size_t place) {
  sort_case sort = random_sort_case(KEYS_ALONE, type, n);
  long double step = sort.direction == PRIM_ASCENDING ? 1 : -1;
  void *keys = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++) {
    size_t rank = i + (i + 1 == place) - (i == place);
    set_number(keys, type, i, (long double)n + step * (long double)rank);
  }
  check_sort_case(ctx, sort, keys);
}

TEST(one_swap_in_sorted_keys) {
  const prim_type types[] = {PRIM_UINT32, PRIM_INT64, PRIM_FLOAT, PRIM_DOUBLE};
  prim_context *forced;
  for (size_t i = 0; i < COUNT_OF(sets) && (forced = context_with(sets[i])); i++) {
    for (size_t k = 0; k < COUNT_OF(types); k++) {
      for (size_t place = 1; place < 200; place++) {
        check_one_swap(forced, types[k], place + 1, place);
        check_one_swap(forced, types[k], 200, place);
      }
      for (size_t place = 2046; place <= 2049; place++) /* where chunks meet */
        check_one_swap(forced, types[k], 5000, place);
    }
    prim_context_destroy(forced);
  }
  CHECK_OK(ctx, prim_context_set_threads(ctx, 2));
  for (size_t place = 39999; place <= 40001; place++) /* where the threads' shares meet */
    check_one_swap(ctx, PRIM_INT64, 80000, place);
}

TEST(keys_with_few_values) {
  const size_t counts[] = {2, 8, 9, 32, 33};
  const prim_type types[] = {PRIM_INT32, PRIM_UINT64, PRIM_FLOAT, PRIM_DOUBLE};
  prim_context *forced;
  for (size_t i = 0; i < COUNT_OF(sets) && (forced = context_with(sets[i])); i++) {
    for (size_t k = 0; k < COUNT_OF(counts) * COUNT_OF(types); k++)
      check_few_values(forced, types[k % COUNT_OF(types)], counts[k % COUNT_OF(counts)],
                       (k + i) % 3 == 0);
    prim_context_destroy(forced);
  }
}
