#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/running_totals.h"
#include "tests/support/tile_lengths.h"

/* A form of the call is any set of these. */
enum { EXCLUSIVE = 1, CARRIED = 2, IN_PLACE = 4, STAGED = 8, N_FORMS = 16 };

/* Scans n items of `parts` numbers each, so 2 for complex ones. The caller frees the result. */
static void *scan(prim_context *ctx, fold_case fold, size_t parts, size_t form, const void *items,
                  size_t n, void *carry) {
  size_t in_size = size_of(fold.in), out_size = size_of(fold.out);
  size_t in_skew = random_skew(in_size), out_skew = random_skew(out_size);
  describe_case("op %d, type %d to %d, %zu parts, form %zu, n %zu, skews %zu and %zu", fold.op,
                fold.in, fold.out, parts, form, n, in_skew, out_skew);
  bool is_in_place = form & IN_PLACE && fold.in == fold.out;
  test_array in = place(ctx, items, n * parts, in_size, in_skew);
  test_array out = is_in_place ? in : place(ctx, NULL, n * parts, out_size, out_skew);
  prim_type to_complex = parts == 2 ? PRIM_COMPLEX_FLOAT - PRIM_FLOAT : 0;
  CHECK_OK(ctx, (form & EXCLUSIVE ? prim_exclusive_scan_raw : prim_inclusive_scan_raw)(
                    ctx, form & STAGED ? in.host : in.device, fold.in + to_complex, n, fold.op,
                    form & STAGED ? out.host : out.device, fold.out + to_complex,
                    form & CARRIED ? carry : NULL));
  void *result = duplicate(form & STAGED ? out.host : fetch(out), n * parts, out_size);
  if (!is_in_place) {
    CHECK_ITEMS(fetch(in), items, n * parts, in_size);
    release(out);
  }
  release(in);
  return result;
}

/* Takes n + 1 items, of which the first may serve as the carry, and frees them. */
static void check_scan(prim_context *ctx, fold_case fold, size_t form, char *items, size_t n) {
  size_t size = size_of(fold.out);
  void *carry = allocate(1, size);
  set_identity(fold, carry);
  if (form & CARRIED)
    set_number(carry, fold.out, 0, number_at(items, fold.in, 0));
  char *totals = running_totals(fold, carry, items + size_of(fold.in), n);
  void *found = scan(ctx, fold, 1, form, items + size_of(fold.in), n, carry);
  CHECK_ITEMS(unify_nans(found, fold.out, n), form & EXCLUSIVE ? totals : totals + size, n, size);
  if (form & CARRIED)
    CHECK_ITEMS(unify_nans(carry, fold.out, 1), totals + n * size, 1, size);
  free(carry), free(totals), free(found), free(items);
}

static void check_length(prim_context *ctx, fold_case fold, size_t n) {
  check_scan(ctx, fold, random_below(N_FORMS), telling_inputs(fold, n + 1), n);
}

TEST(every_operator_type_and_form) {
  for (size_t i = 0; i < N_FOLD_CASES; i++) {
    fold_case fold = fold_case_at(i);
    check_length(ctx, fold, 0);
    check_length(ctx, fold, 1);
    for (size_t form = 0; form < STAGED; form++) {
      size_t n = random_tiled_length(by_back_end(20000, 20000, 150000));
      check_scan(ctx, fold, form, telling_inputs(fold, n + 1), n);
    }
  }
}

TEST(every_short_length_and_tile_edge) {
  for (size_t n = 0; n < 300; n++)
    check_length(ctx, fold_case_at(random_below(N_FOLD_CASES)), n);
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    for (prim_type type = PRIM_INT8; type <= PRIM_INT64; type++)
      check_length(ctx, (fold_case){PRIM_SUM, type, type}, tile_edge(i));
}

TEST(many_groups_of_tiles) {
  size_t n = by_back_end(270000, 270000, 2200000);
  for (int round = 0; round < 5; round++)
    check_length(ctx, fold_case_at(random_below(N_FOLD_CASES)), n + random_below(n));
  for (size_t items = 1 << 17; items <= by_back_end(1 << 20, 1 << 19, 1 << 22); items *= 2)
    check_length(ctx, (fold_case){PRIM_SUM, PRIM_UINT32, PRIM_UINT32}, items + random_below(2));
}

TEST(min_and_max_of_limits_zeros_and_nans) {
  FOR_EACH_TYPE (type) {
    for (int round = 0; round < 40; round++) {
      size_t n = round < 36 ? random_below(8) : random_tiled_length(20000);
      fold_case fold = {round % 2 ? PRIM_MIN : PRIM_MAX, type, type};
      check_scan(ctx, fold, random_below(N_FORMS), random_numbers(type, n + 1, EXTREMES), n);
    }
  }
}

TEST(a_nan_spoils_only_what_follows) {
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++)
    for (prim_op op = PRIM_SUM; op <= PRIM_MAX; op++)
      for (size_t form = 0; form < IN_PLACE; form++) {
        fold_case fold = {op, type, type};
        size_t n = random_tiled_length(20000);
        char *items = telling_inputs(fold, n + 1);
        set_number(items, type, 1 + random_below(n), form % 2 ? NAN : -NAN);
        check_scan(ctx, fold, form, items, n);
      }
}

static void check_complex_scan(prim_context *ctx, fold_case fold, size_t form, size_t n) {
  void *items = telling_inputs(fold, 2 * n), *carry = allocate(2, size_of(fold.out));
  long double totals[2] = {form & CARRIED ? 3 : 0, form & CARRIED ? -7 : 0};
  set_number(carry, fold.out, 0, totals[0]);
  set_number(carry, fold.out, 1, totals[1]);
  void *found = scan(ctx, fold, 2, form, items, n, carry);
  for (size_t i = 0; i < 2 * n; i++) {
    long double before = totals[i % 2], after = totals[i % 2] += number_at(items, fold.in, i);
    CHECK(number_at(found, fold.out, i) == (form & EXCLUSIVE ? before : after));
  }
  for (size_t part = 0; form & CARRIED && part < 2; part++)
    CHECK(number_at(carry, fold.out, part) == totals[part]);
  free(items), free(carry), free(found);
}

TEST(complex_sums) {
  for (size_t form = 0; form < N_FORMS; form++) {
    size_t n = form ? random_tiled_length(by_back_end(40000, 40000, 300000)) : 200003;
    check_complex_scan(ctx, (fold_case){PRIM_SUM, PRIM_FLOAT, PRIM_FLOAT}, form, n);
    check_complex_scan(ctx, (fold_case){PRIM_SUM, PRIM_FLOAT, PRIM_DOUBLE}, form, n);
    check_complex_scan(ctx, (fold_case){PRIM_SUM, PRIM_DOUBLE, PRIM_DOUBLE}, form, n);
  }
}

static void check_accuracy(const void *sums, const void *items, prim_type type, size_t n) {
  long double total = 0, magnitude = 0, epsilon = type == PRIM_FLOAT ? FLT_EPSILON : DBL_EPSILON;
  for (size_t i = 0; i < n; i++) {
    total += number_at(items, type, i);
    magnitude += fabsl(number_at(items, type, i));
    CHECK(fabsl(number_at(sums, type, i) - total) <= 16 * epsilon * magnitude);
  }
}

static void check_scan_repeats(prim_context *ctx, prim_type type, size_t n) {
  fold_case fold = {PRIM_SUM, type, type};
  void *items = rounding_inputs(type, n), *first = scan(ctx, fold, 1, 0, items, n, NULL);
  check_accuracy(first, items, type, n);
  for (int threads = 1; threads <= 4; threads++) {
    CHECK_OK(ctx, prim_context_set_threads(ctx, threads));
    void *again = scan(ctx, fold, 1, threads % 2 ? IN_PLACE : 0, items, n, NULL);
    CHECK_ITEMS(again, first, n, size_of(type));
    free(again);
  }
  free(items), free(first);
}

TEST(floating_sums_ignore_alignment_and_threads) {
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++) {
    for (int round = 0; round < 4; round++)
      check_scan_repeats(ctx, type, random_tiled_length(40000));
    check_scan_repeats(ctx, type, by_back_end(300007, 400009, 3000017));
  }
}

TEST(tenths_give_the_same_bits_every_time) {
  enum { N = 250000 };
  float *tenths = allocate(N, sizeof *tenths), *first = NULL;
  for (size_t i = 0; i < N; i++)
    tenths[i] = 0.1f;
  test_array in = place(ctx, tenths, N, sizeof *tenths, 0);
  test_array out = place(ctx, NULL, N, sizeof *tenths, 0);
  for (size_t run = 0; run < by_back_end(10, 100, 100); run++) {
    CHECK_OK(ctx,
             prim_inclusive_scan(ctx, (float *)in.device, N, PRIM_SUM, (float *)out.device, NULL));
    first = first ? first : duplicate(fetch(out), N, sizeof *first);
    CHECK_ITEMS(fetch(out), first, N, sizeof *first);
  }
  CHECK(first && fabsf(first[N - 1] - 25000) < 1);
  release(in), release(out);
  free(tenths), free(first);
}

TEST(plain_array_in_place_and_in_two_pieces) {
  int whole[] = {3, 1, 4, 1, 5, 9, 2, 6}, pieces[8], carry = 0;
  const int expected[] = {0, 3, 4, 8, 9, 14, 23, 25};
  CHECK_OK(ctx, prim_exclusive_scan(ctx, whole, 3, PRIM_SUM, pieces, &carry));
  CHECK_OK(ctx, prim_exclusive_scan(ctx, whole + 3, 5, PRIM_SUM, pieces + 3, &carry));
  CHECK_OK(ctx, prim_exclusive_scan(ctx, whole, 8, PRIM_SUM, whole, NULL));
  CHECK_ITEMS(whole, expected, 8, sizeof(int));
  CHECK_ITEMS(pieces, expected, 8, sizeof(int));
  CHECK_EQUAL(carry, 31);
}

TEST(the_carry_may_follow_the_output) {
  int offsets[] = {3, 1, 4, 0};
  CHECK_OK(ctx, prim_exclusive_scan(ctx, offsets, 3, PRIM_SUM, offsets, offsets + 3));
  CHECK(offsets[0] == 0 && offsets[1] == 3 && offsets[2] == 4 && offsets[3] == 8);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  _Alignas(int64_t) int items[] = {1, 2, 3, 4};
  int *none = NULL, carry = 7;
  float floats[2] = {0};
  CHECK_ERROR(ctx, prim_inclusive_scan(ctx, none, 2, PRIM_SUM, items, &carry), bad, "in is NULL");
  CHECK_ERROR(ctx, prim_exclusive_scan(ctx, items, 2, PRIM_SUM, none, &carry), bad, "out is NULL");
  CHECK_ERROR(ctx, prim_inclusive_scan(ctx, items, 3, PRIM_SUM, items + 1, &carry), bad,
              "out overlaps in");
  CHECK_ERROR(ctx,
              prim_inclusive_scan_raw(ctx, items, PRIM_INT32, 2, PRIM_SUM, items, PRIM_INT64, NULL),
              bad, "out overlaps in");
  CHECK_ERROR(ctx, prim_inclusive_scan(ctx, items, 4, PRIM_SUM, items, items + 3), bad,
              "carry overlaps out");
  CHECK_ERROR(ctx, prim_inclusive_scan(ctx, items, 2, PRIM_SUM, floats, NULL), bad, "out is float");
  CHECK_ERROR(ctx, prim_exclusive_scan(ctx, floats, 2, PRIM_OR, floats, NULL), bad, "bitwise");
  CHECK_ERROR(ctx, prim_exclusive_scan(ctx, items, 2, (prim_op)0, items, NULL), bad, "operator");
  CHECK(items[0] == 1 && items[1] == 2 && items[2] == 3 && items[3] == 4 && carry == 7);
}

HUGE_TEST(beyond_32_bits) {
  size_t n = BEYOND_32_BITS;
  fold_case fold = {PRIM_SUM, PRIM_UINT8, PRIM_UINT64};
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), narrow[WINDOW_ITEMS];
  uint64_t carry = 0, *totals = running_totals(fold, &carry, block, PERIOD), wide[WINDOW_ITEMS];
  uint8_t *in = place_periodic(ctx, block, n, 1);
  void *memory;
  CHECK_OK(ctx, prim_alloc(ctx, n * sizeof(uint64_t), &memory));
  uint64_t *out = memory;
  CHECK_OK(ctx, prim_exclusive_scan(ctx, in, n, PRIM_SUM, out, &carry));
  CHECK_OK(ctx, prim_inclusive_scan(ctx, in, n, PRIM_SUM, in, NULL));
  CHECK_EQUAL(carry, n / PERIOD * totals[PERIOD] + totals[n % PERIOD]);
  for (size_t window = 0; window < N_WINDOWS; window++) {
    size_t start = window_start(window, n);
    describe_case("the items from %zu", start);
    CHECK_OK(ctx, prim_copy_to_host(ctx, out + start, sizeof wide, wide));
    CHECK_OK(ctx, prim_copy_to_host(ctx, in + start, sizeof narrow, narrow));
    for (size_t i = 0, at = start; i < WINDOW_ITEMS; i++, at++) {
      CHECK_EQUAL(wide[i], at / PERIOD * totals[PERIOD] + totals[at % PERIOD]);
      CHECK_EQUAL(narrow[i], (uint8_t)(wide[i] + block[at % PERIOD]));
    }
  }
  free(block), free(totals);
}
