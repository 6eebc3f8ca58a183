/* Dot products, and exact sums of fields. */
#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/binary_sum.h"
#include "tests/support/exact_terms.h"
#include "tests/support/fields.h"
#include "tests/support/piecewise.h"
#include "tests/support/random.h"

static void *terms_of(prim_type type, size_t n) {
  term_pool pool = random_pool(type);
  void *items = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++)
    set_number(items, type, i, pool.values[random_below(POOL_SIZE)]);
  const long double specials[] = {NAN, INFINITY, -INFINITY};
  for (size_t k = random_below(6) ? 0 : 2; n > 0 && k > 0; k--)
    set_number(items, type, random_below(n), specials[random_below(3)]);
  return items;
}

/* One part of the sum of n items, or of their products with `y`. */
static double reference(const void *x, const void *y, prim_type type, size_t parts, size_t part,
                        size_t n, prim_type out_type) {
  static binary_sum sum;
  memset(&sum, 0, sizeof sum);
  bool are_minus_zeros = n > 0 && !y;
  for (size_t i = 0; i < n * parts; i++) {
    double a = (double)number_at(x, type, i);
    if (y && part == 0)
      add_binary(a, (double)number_at(y, type, i), 1, &sum);
    else if (y)
      add_binary(i % 2 ? -a : a, (double)number_at(y, type, i ^ 1), 1, &sum);
    else if (i % parts == part)
      add_binary(a, 1, 1, &sum), are_minus_zeros &= a == 0 && signbit(a);
  }
  return are_minus_zeros ? -0.0 : round_binary(&sum, out_type);
}

static void check_lines(const field_case *c, const void *x, const void *y, prim_type type,
                        size_t parts, const void *got, prim_type out_type) {
  size_t size = size_of(type) * parts, n;
  for (size_t line = 0; line < c->n_lines; line++) {
    void *of_x = taken_of_line(c, line, x, size, &n);
    void *of_y = y ? taken_of_line(c, line, y, size, &n) : NULL;
    for (size_t part = 0; part < parts; part++)
      check_same_bits((double)number_at(got, out_type, line * parts + part),
                      reference(of_x, of_y, type, parts, part, n, out_type));
    free(of_x), free(of_y);
  }
}

/* A plain dot product gets small whole numbers, which it cannot round. */
static void check_case(prim_context *ctx, size_t i, bool is_dot, prim_op op) {
  field_case c;
  placed_field x, y, out;
  prim_type type = random_below(3) ? PRIM_DOUBLE : PRIM_FLOAT,
            out_type = random_below(2) ? type : PRIM_DOUBLE;
  size_t parts = 1 + (random_below(3) == 0), size = size_of(type), out_size = size_of(out_type);
  open_field_case(ctx, i, &c);
  void *items[2];
  for (size_t k = 0; k < 2; k++) {
    items[k] = op == PRIM_SUM ? random_numbers(type, c.n * parts, SMALL_VALUES)
                              : terms_of(type, c.n * parts);
    spoil_masked(&c, items[k], size * parts);
  }
  if (parts == 1)
    choose_missing(&c, items[0], is_dot ? items[1] : NULL, type);
  place_field(ctx, c.extents, items[0], size * parts, size, c.extents.rank == 1, &x);
  place_field(ctx, c.extents, items[1], size * parts, size, true, &y);
  place_results(ctx, &c, c.outer, NULL, out_size * parts, out_size, &out);
  prim_type in_tag = type_with_parts(type, parts), out_tag = type_with_parts(out_type, parts);
  CHECK_OK(ctx, is_dot ? prim_dot_over_raw(ctx, x.at, in_tag, y.at, c.n, &c.scope, op, out.at,
                                           out_tag, c.n_lines)
                       : prim_reduce_over_raw(ctx, x.at, in_tag, c.n, &c.scope, op, out.at, out_tag,
                                              c.n_lines));
  void *got = take_field(&out);
  check_lines(&c, items[0], is_dot ? items[1] : NULL, type, parts, got, out_type);
  free(got), free(items[0]), free(items[1]), free(take_field(&x)), free(take_field(&y));
  close_field_case(&c);
}

TEST(sums) {
  for (size_t i = 0; i < count_field_cases(); i++)
    check_case(ctx, i, false, PRIM_EXACT_SUM);
}

TEST(dot_products) {
  for (size_t i = 0; i < count_field_cases(); i++)
    check_case(ctx, i, true, PRIM_EXACT_SUM);
}

TEST(plain_dot_products) {
  for (size_t i = 0; i < count_field_cases(); i++)
    check_case(ctx, i, true, PRIM_SUM);
}

TEST(dot_products_of_integers_wrap) {
  enum { N = 777 };
  for (prim_type type = PRIM_INT8; type <= PRIM_UINT64; type++) {
    void *x = random_numbers(type, N, ANY_BITS), *y = random_numbers(type, N, ANY_BITS);
    uint64_t got, expected = 0;
    for (size_t i = 0; i < N; i++) {
      long double a = number_at(x, type, i), b = number_at(y, type, i);
      expected +=
          is_signed(type) ? (uint64_t)(int64_t)a * (uint64_t)(int64_t)b : (uint64_t)a * (uint64_t)b;
    }
    CHECK_OK(ctx, prim_dot_raw(ctx, x, type, y, N, PRIM_SUM, &got, widest_of(type)));
    CHECK(got == expected);
    free(x), free(y);
  }
}

TEST(products_beyond_a_doubles_range) {
  static const struct {
    double x[3], y[3], sum;
  } cases[] = {{{DBL_MAX, 3, -DBL_MAX}, {DBL_MAX, 0.5, DBL_MAX}, 1.5},
               {{DBL_MAX, 0, 0}, {-2, 0, 0}, -INFINITY},
               {{DBL_TRUE_MIN, 0, 0}, {0.5, 0, 0}, 0},
               {{DBL_TRUE_MIN, DBL_TRUE_MIN, 0}, {0.5, DBL_TRUE_MIN, 0}, DBL_TRUE_MIN},
               {{DBL_TRUE_MIN, 0, 0}, {-DBL_TRUE_MIN, 0, 0}, -0.0},
               {{1, 0x1p-53, DBL_TRUE_MIN}, {1, 1, DBL_TRUE_MIN}, 1 + 0x1p-52},
               {{1 + 0x1p-52, -1, -0x1p-51}, {1 + 0x1p-52, 1, 1}, 0x1p-104},
               {{INFINITY, 1, 1}, {0, 1, 1}, NAN}};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    double sum;
    describe_case("case %zu", i);
    CHECK_OK(ctx, prim_dot(ctx, cases[i].x, cases[i].y, 3, PRIM_EXACT_SUM, &sum));
    check_same_bits(sum, cases[i].sum);
  }
}

TEST(x_is_conjugated) {
  const double complex x[] = {1 + 2 * I}, y[] = {3 + 5 * I};
  double complex product;
  CHECK_OK(ctx, prim_dot(ctx, x, y, 1, PRIM_SUM, &product));
  CHECK(product == conj(x[0]) * y[0]);
}

/* Every piece of these numbers is all ones, so a GPU's table would overflow first on them. */
TEST(one_item_many_times) {
  const size_t n = (size_t)1 << (is_on_real_gpu() ? 33 : is_emulated() ? 15 : 22);
  test_array one = place(ctx, &(double){0x1.fffffffffffffp0}, 1, sizeof(double), 0);
  const double *all = PRIM_SECTION((double *)one.device, (&(prim_shape){1, {n}, {0}}));
  double sum;
  CHECK_OK(ctx, prim_reduce(ctx, all, n, PRIM_EXACT_SUM, &sum));
  check_same_bits(sum, 0x1.fffffffffffffp0 * (double)n);
  CHECK_OK(ctx, prim_dot(ctx, all, all, n, PRIM_EXACT_SUM, &sum));
  check_same_bits(sum, 0x1.ffffffffffffep1 * (double)n);
  release(one);
}

/* The second call adds the same terms again, which doubles each sum. */
TEST(accumulators_for_each_line) {
  for (size_t i = 0; i < count_field_cases(); i += 2) {
    field_case c;
    placed_field in, out;
    size_t n;
    open_field_case(ctx, i, &c);
    float *items = terms_of(PRIM_FLOAT, c.n);
    prim_accumulator *sums = allocate(c.n_lines, sizeof *sums);
    place_field(ctx, c.extents, items, sizeof *items, sizeof *items, false, &in);
    place_results(ctx, &c, c.outer, sums, sizeof *sums, 8, &out);
    for (int round = 0; round < 2; round++)
      CHECK_OK(ctx, prim_accumulate_over(ctx, (float *)in.at, c.n, &c.scope, out.at, c.n_lines));
    free(sums), sums = take_field(&out);
    for (size_t line = 0; line < c.n_lines; line++) {
      void *taken = taken_of_line(&c, line, items, sizeof *items, &n);
      check_same_bits(prim_accumulator_to_double(&sums[line]),
                      2 * reference(taken, NULL, PRIM_FLOAT, 1, 0, n, PRIM_DOUBLE));
      free(taken);
    }
    free(sums), free(items), free(take_field(&in));
    close_field_case(&c);
  }
}

TEST(one_accumulator_that_was_never_zeroed_stops_all) {
  const double items[6] = {1, 2, 3, 4, 5, 6};
  prim_accumulator sums[3] = {[2] = {.digits = {[70] = 1}}};
  test_array placed = place(ctx, sums, 3, sizeof *sums, 0);
  CHECK_ERROR(ctx,
              prim_accumulate_over(ctx, PRIM_SECTION(items, (&(prim_shape){2, {2, 3}, {8, 16}})), 6,
                                   &(prim_scope){.dims = PRIM_DIM(0)}, placed.device, 3),
              PRIM_ERROR_ARGUMENT, "sums holds no sum");
  CHECK_ITEMS(fetch(placed), sums, 3, sizeof *sums);
  release(placed);
}
