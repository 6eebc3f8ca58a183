/* The reductions of fields, line by line against serial references. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/fields.h"
#include "tests/support/piecewise.h"
#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/statistics.h"

#define FOR_EACH_CASE(i) for (size_t i = 0; (i) < count_field_cases(); (i)++)

static prim_type random_type(void) { return (prim_type)(PRIM_INT8 + random_below(PRIM_DOUBLE)); }

static void check_fold(prim_context *ctx, size_t i, piecewise_case what) {
  field_case c;
  placed_field in, out;
  fold_case fold = what.fold;
  size_t size = size_of(fold.in), out_size = size_of(fold.out), parts = what.parts, n;
  open_field_case(ctx, i, &c);
  bool may_round = is_floating(fold.in) && fold.op <= PRIM_PROD;
  void *items = may_round || random_below(2) ? telling_inputs(fold, c.n * parts)
                                             : random_numbers(fold.in, c.n, EXTREMES);
  spoil_masked(&c, items, size * parts);
  if (parts == 1 && fold.op != PRIM_PROD)
    choose_missing(&c, items, NULL, fold.in);
  place_field(ctx, c.extents, items, size * parts, size, c.extents.rank == 1, &in);
  place_results(ctx, &c, c.outer, NULL, out_size * parts, out_size, &out);
  CHECK_OK(ctx, prim_reduce_over_raw(ctx, in.at, type_with_parts(fold.in, parts), c.n, &c.scope,
                                     fold.op, out.at, type_with_parts(fold.out, parts), c.n_lines));
  void *got = take_field(&out), *expected = allocate(c.n_lines * parts, out_size);
  for (size_t line = 0; line < c.n_lines; line++) {
    void *taken = taken_of_line(&c, line, items, size * parts, &n);
    fold_piece(what, PIECE_TOTAL, taken, 0, n, expected, line);
    CHECK(n > 0 || !signbit(number_at(got, fold.out, line * parts)) || fold.op >= PRIM_MAX);
    free(taken);
  }
  check_folded(got, expected, fold.out, c.n_lines * parts);
  free(got), free(expected), free(items), free(take_field(&in));
  close_field_case(&c);
}

TEST(every_operator_and_type) {
  size_t first = random_below(N_PIECEWISE_CASES);
  for (size_t i = 0; i < (is_on_real_gpu() ? 4 : 1) * (size_t)N_PIECEWISE_CASES; i++)
    check_fold(ctx, i % count_field_cases(), piecewise_case_at((first + i) % N_PIECEWISE_CASES));
}

/* The host has loops of its own for these, where rows have no gaps. */
TEST(floating_sums_and_extremes) {
  static const prim_op ops[] = {PRIM_SUM, PRIM_MIN, PRIM_MAX};
  FOR_EACH_CASE(i) {
    prim_type type = random_below(2) ? PRIM_FLOAT : PRIM_DOUBLE;
    check_fold(ctx, i, (piecewise_case){{ops[random_below(3)], type, type}, 1});
  }
}

TEST(minus_zero_is_below_plus_zero) {
  enum { SIDE = 35, N = SIDE * SIDE };
  static double zeros[N];
  const double *field = PRIM_SECTION(zeros, (&(prim_shape){2, {SIDE, SIDE}, {8, 8 * SIDE}}));
  for (unsigned round = 0; round < 4; round++) {
    bool is_max = round % 2;
    double got[SIDE], rare = is_max ? 0.0 : -0.0;
    for (size_t i = 0; i < N; i++)
      zeros[i] = i % (SIDE + 1) ? -rare : rare;
    CHECK_OK(ctx, prim_reduce_over(ctx, field, N, &(prim_scope){.dims = PRIM_DIM(round / 2)},
                                   is_max ? PRIM_MAX : PRIM_MIN, got, SIDE));
    for (size_t i = 0; i < SIDE; i++)
      CHECK_ITEMS(&got[i], &rare, 1, sizeof rare);
  }
}

static bool is_nonzero(const char *item, size_t size) {
  return memcmp(item, &(uint64_t){0}, size) != 0;
}

TEST(count_any_and_all) {
  FOR_EACH_CASE(i) {
    field_case c;
    placed_field in, out;
    size_t size = (size_t)1 << random_below(4), which = random_below(3), n;
    size_t out_size = which ? (size_t)1 << random_below(4) : 4;
    open_field_case(ctx, i, &c);
    bool *is_set = random_choices(c.n);
    char *flags = allocate(c.n, size);
    for (size_t k = 0; k < c.n; k++)
      flags[k * size + random_below(size)] = (char)(is_set[k] << random_below(8));
    place_field(ctx, c.extents, flags, size, size, c.extents.rank == 1, &in);
    place_results(ctx, &c, c.outer, NULL, out_size, out_size, &out);
    CHECK_OK(ctx, which ? (which == 1 ? prim_any_over_raw : prim_all_over_raw)(
                              ctx, in.at, size, c.n, &c.scope, out.at, out_size, c.n_lines)
                        : prim_count_over_raw(ctx, in.at, size, c.n, &c.scope, out.at, PRIM_INT32,
                                              c.n_lines));
    char *got = take_field(&out);
    for (size_t line = 0; line < c.n_lines; line++) {
      char *taken = taken_of_line(&c, line, flags, size, &n);
      uint64_t count = 0;
      for (size_t k = 0; k < n; k++)
        count += is_nonzero(taken + k * size, size);
      const uint64_t expected[] = {count, count > 0, count == n};
      CHECK_ITEMS(got + line * out_size, &expected[which], 1, out_size);
      free(taken);
    }
    free(got), free(flags), free(is_set), free(take_field(&in));
    close_field_case(&c);
  }
}

/* The subscripts are counted from 1. */
static void check_location(const field_case *c, size_t line, const void *items, prim_type type,
                           bool is_greatest, const int *subscripts) {
  size_t n, k = 0;
  void *taken = taken_of_line(c, line, items, size_of(type), &n);
  for (size_t left = n ? reference_extreme(taken, type, n, is_greatest) + 1 : 0; left > 0; k++)
    left -= c->is_taken[item_of_line(c, line, k)];
  k -= n > 0;
  for (int d = 0; d < c->inner.rank; d++) {
    CHECK_EQUAL(subscripts[d], n ? k % c->inner.extents[d] + 1 : 0);
    k /= n ? c->inner.extents[d] : 1;
  }
  free(taken);
}

TEST(minloc_and_maxloc) {
  FOR_EACH_CASE(i) {
    field_case c;
    placed_field in, out;
    prim_type type = random_type();
    bool is_greatest = random_below(2);
    open_field_case(ctx, i, &c);
    void *items = random_numbers(type, c.n, (distribution)random_below(N_DISTRIBUTIONS));
    choose_missing(&c, items, NULL, type);
    size_t rank = (size_t)c.inner.rank;
    prim_shape extents = {c.outer.rank + 1, {rank}, {0}};
    memcpy(extents.extents + 1, c.outer.extents, (size_t)c.outer.rank * sizeof(size_t));
    place_field(ctx, c.extents, items, size_of(type), size_of(type), c.extents.rank == 1, &in);
    place_results(ctx, &c, rank == 1 ? c.outer : extents, NULL, sizeof(int), sizeof(int), &out);
    CHECK_OK(ctx, (is_greatest ? prim_maxloc_raw : prim_minloc_raw)(
                      ctx, in.at, type, c.n, &c.scope, out.at, PRIM_INT32, 1, c.n_lines * rank));
    int *got = take_field(&out);
    for (size_t line = 0; line < c.n_lines; line++)
      check_location(&c, line, items, type, is_greatest, got + line * rank);
    free(got), free(items), free(take_field(&in));
    close_field_case(&c);
  }
}

/* Their squares overflow or underflow, as often as not. */
static void *numbers_of_any_size(prim_type type, size_t n) {
  int most = type == PRIM_FLOAT ? 120 : 1010, least = type == PRIM_FLOAT ? -150 : -1075;
  static const int spans[] = {1, 30, 200, 3000};
  int span = spans[random_below(COUNT_OF(spans))],
      top = least + (int)random_below((size_t)(most - least));
  void *items = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++)
    set_number(items, type, i,
               ldexpl((int32_t)random_bits(), top - 31 - (int)random_below((size_t)span)));
  return items;
}

TEST(norms_of_any_size) {
  FOR_EACH_CASE(i) {
    field_case c;
    placed_field in, out;
    prim_type type = random_below(3) ? PRIM_DOUBLE : PRIM_FLOAT,
              out_type = random_below(2) ? type : PRIM_DOUBLE;
    size_t parts = 1 + random_below(2), size = size_of(type), n;
    open_field_case(ctx, i, &c);
    void *items = numbers_of_any_size(type, c.n * parts);
    if (c.n > 0 && random_below(8) == 0)
      set_number(items, type, random_below(c.n), random_below(2) ? NAN : -INFINITY);
    spoil_masked(&c, items, size * parts);
    if (parts == 1)
      choose_missing(&c, items, NULL, type);
    place_field(ctx, c.extents, items, size * parts, size, c.extents.rank == 1, &in);
    place_results(ctx, &c, c.outer, NULL, size_of(out_type), size_of(out_type), &out);
    CHECK_OK(ctx, prim_norm2_over_raw(ctx, in.at, type_with_parts(type, parts), c.n, &c.scope,
                                      out.at, out_type, c.n_lines));
    void *got = take_field(&out);
    for (size_t line = 0; line < c.n_lines; line++) {
      void *taken = taken_of_line(&c, line, items, size * parts, &n);
      check_close(number_at(got, out_type, line), reference_norm(taken, type, n * parts), out_type);
      free(taken);
    }
    free(got), free(items), free(take_field(&in));
    close_field_case(&c);
  }
}

/* Doubles get a mean of up to 10^14 times their spread. A few items are far off, or not finite. */
static void *samples_of(prim_type type, size_t n) {
  if (!is_floating(type))
    return random_numbers(type, n, (distribution)random_below(N_DISTRIBUTIONS));
  long double mean = powl(-10, (long double)random_below(type == PRIM_FLOAT ? 6 : 15));
  const long double strays[] = {mean, NAN, NAN, 0, INFINITY, -INFINITY};
  void *items = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++)
    set_number(items, type, i, mean + ldexpl((int32_t)random_bits(), -31));
  for (size_t k = random_below(3); n > 0 && k > 0; k--)
    set_number(items, type, random_below(2) * random_below(n),
               strays[random_below(COUNT_OF(strays))]);
  return items;
}

TEST(summaries_with_large_means) {
  FOR_EACH_CASE(i) {
    field_case c;
    placed_field in, out;
    prim_type type = i % 2 ? random_type() : PRIM_DOUBLE;
    size_t size = size_of(type), n;
    open_field_case(ctx, i, &c);
    void *items = samples_of(type, c.n);
    spoil_masked(&c, items, size);
    if (!is_floating(type))
      choose_missing(&c, items, NULL, type);
    place_field(ctx, c.extents, items, size, size, c.extents.rank == 1, &in);
    place_results(ctx, &c, c.outer, NULL, sizeof(prim_summary), 8, &out);
    CHECK_OK(ctx, prim_summarize_over_raw(ctx, in.at, type, c.n, &c.scope, out.at, c.n_lines));
    prim_summary *got = take_field(&out);
    for (size_t line = 0; line < c.n_lines; line++) {
      void *taken = taken_of_line(&c, line, items, size, &n);
      check_summary(got[line], reference_summary(taken, type, n));
      free(taken);
    }
    free(got), free(items), free(take_field(&in));
    close_field_case(&c);
  }
}

TEST(a_summary_counts_nans_but_not_fill_values) {
  const double items[] = {0.1, NAN, -999, 0.1, 0.1}, fill = -999, huge[] = {1.5e308, 1.5e308};
  prim_summary got;
  prim_scope scope = {.fill = PRIM_FILL(&fill), .skips_nans = true};
  CHECK_OK(ctx, prim_summarize_over(ctx, items, 5, &scope, &got, 1));
  CHECK(got.count == 3 && got.nans == 1 && got.mean == 0.1 && got.variance == 0);
  CHECK_OK(ctx, prim_summarize(ctx, huge, 2, &got));
  CHECK(got.sum == INFINITY && got.mean == 1.5e308 && got.variance == 0);
}

TEST(either_zero_is_the_fill_value_zero) {
  const float items[] = {-0.0f, 3, 0.0f, 2}, fill = 0;
  float least;
  CHECK_OK(ctx, prim_reduce_over(ctx, items, 4, &(prim_scope){.fill = PRIM_FILL(&fill)}, PRIM_MIN,
                                 &least, 1));
  CHECK(least == 2);
}

/* Each of a few items stands many times in a row. */
TEST(lines_beyond_32_bits) {
  const size_t times = (size_t)1 << (is_on_real_gpu() ? 31 : 12), n = 3 * times;
  test_array items = place(ctx, (int8_t[]){2, 1, 6}, 3, 1, 0);
  const int8_t *field =
      PRIM_SECTION((int8_t *)items.device, (&(prim_shape){2, {times, 3}, {0, 1}}));
  int64_t sum, subscripts[2];
  size_t index;
  prim_summary summary;
  CHECK_OK(ctx, prim_reduce(ctx, field, n, PRIM_SUM, &sum));
  CHECK_OK(ctx, prim_argmax(ctx, field, n, &index));
  CHECK_OK(ctx, prim_maxloc(ctx, field, n, NULL, subscripts, 2));
  CHECK_OK(ctx, prim_summarize(ctx, field, n, &summary));
  CHECK(sum == 9 * (int64_t)times && index == 2 * times && subscripts[0] == 0 &&
        subscripts[1] == 2);
  check_summary(summary, (prim_summary){(int64_t)n, 0, 1, 6, (double)sum, 3, 14.0 / 3});
  release(items);
}

TEST(wrong_shapes_are_refused_with_both) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const prim_shape shape = {2, {3, 4}, {8, 24}}, turned = {2, {4, 3}, {8, 32}};
  double t[12] = {0}, other[12] = {0}, out[12];
  const double *field = PRIM_SECTION(t, &shape);
  const int64_t flags[12] = {0};
  int subscripts[3];
  prim_scope scope = {.dims = PRIM_DIM(0)};
  CHECK_ERROR(ctx, prim_reduce_over(ctx, field, 12, &scope, PRIM_SUM, out, 3), bad,
              "out has the shape (3), but must have (4), since in has (3, 4)");
  CHECK_ERROR(ctx, prim_maxloc(ctx, field, 12, NULL, subscripts, 3), bad,
              "out has the shape (3), but must have (2), since in has (3, 4)");
  CHECK_ERROR(ctx, prim_dot(ctx, field, PRIM_SECTION(other, &turned), 12, PRIM_SUM, out), bad,
              "y has the shape (4, 3), but x has (3, 4)");
  CHECK_ERROR(
      ctx,
      prim_inclusive_scan_over(ctx, field, 12, &scope, PRIM_SUM, PRIM_SECTION(out, &turned), NULL),
      bad, "out has the shape (4, 3), but in has (3, 4)");
  CHECK_ERROR(ctx, prim_inclusive_scan_over(ctx, field, 12, &scope, PRIM_SUM, out, other), bad,
              "takes none");
  CHECK_ERROR(ctx, prim_histogram_over(ctx, field, 12, &scope, 0, 1, 3, subscripts), bad,
              "takes none");
  scope.dims = PRIM_DIM(2);
  CHECK_ERROR(ctx, prim_norm2_over(ctx, field, 12, &scope, out, 12), bad,
              "in has the shape (3, 4), and so no 3rd dimension");
  scope = (prim_scope){.mask = PRIM_MASK(PRIM_SECTION(flags, &turned), 12)};
  CHECK_ERROR(ctx, prim_norm2_over(ctx, field, 12, &scope, out, 1), bad,
              "mask has the shape (4, 3), but in has (3, 4)");
  scope.mask = PRIM_MASK(flags, 4);
  CHECK_ERROR(ctx, prim_norm2_over(ctx, field, 12, &scope, out, 1), bad,
              "mask has the shape (4), but in has (3, 4)");
}

TEST(wrong_types_are_refused) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const double x[2] = {0};
  const double _Complex z[2] = {0};
  const int whole[2] = {0};
  double out;
  float narrow;
  int count;
  CHECK_ERROR(ctx, prim_dot(ctx, x, x, 2, PRIM_MAX, &out), bad, "neither PRIM_SUM");
  CHECK_ERROR(ctx, prim_dot(ctx, whole, whole, 2, PRIM_EXACT_SUM, &count), bad, "must be floating");
  CHECK_ERROR(ctx, prim_norm2(ctx, x, 2, &narrow), bad, "out must be double");
  CHECK_ERROR(ctx,
              prim_norm2_over(ctx, x, 2, &(prim_scope){.fill = PRIM_FILL(&(float){0})}, &out, 1),
              bad, "fill must have the type of in");
  CHECK_ERROR(ctx, prim_norm2_over(ctx, z, 2, &(prim_scope){.skips_nans = true}, &out, 1), bad,
              "only a mask");
  const prim_shape repeated = {1, {(size_t)1 << 31}, {0}};
  CHECK_ERROR(ctx, prim_count(ctx, PRIM_SECTION(whole, &repeated), (size_t)1 << 31, &count), bad,
              "too narrow");
}
