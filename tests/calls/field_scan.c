/* The scans and histograms of fields. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/fields.h"
#include "tests/support/piecewise.h"
#include "tests/support/random.h"
#include "tests/support/running_sums.h"

/* A line's items after `room` for others. One that is left out is the identity. */
static void *terms_of_line(const field_case *c, size_t line, const void *items, piecewise_case what,
                           size_t room) {
  prim_type type = what.fold.in;
  size_t size = size_of(type) * what.parts;
  char *terms = allocate(room + c->length, size);
  for (size_t k = 0; k < c->length; k++) {
    size_t i = item_of_line(c, line, k);
    if (c->is_taken[i])
      memcpy(terms + (room + k) * size, (const char *)items + i * size, size);
    else
      set_identity((fold_case){what.fold.op, type, type}, terms + (room + k) * size);
  }
  return terms;
}

static void *results_of_line(const field_case *c, size_t line, const void *results, size_t size) {
  char *own = allocate(c->length, size);
  for (size_t k = 0; k < c->length; k++)
    memcpy(own + k * size, (const char *)results + item_of_line(c, line, k) * size, size);
  return own;
}

/* The reference takes a carry as one more item, before the others. */
static void check_scan(prim_context *ctx, size_t i, piecewise_case what) {
  field_case c;
  placed_field in, out;
  fold_case fold = what.fold;
  size_t parts = what.parts, size = size_of(fold.in) * parts, out_size = size_of(fold.out) * parts;
  open_field_case(ctx, i, &c);
  bool is_exclusive = random_below(2), is_in_place = size == out_size && random_below(3) == 0;
  size_t n_carries = !c.scope.dims && random_below(2);
  void *items = telling_inputs(fold, c.n * parts), *first = telling_inputs(fold, parts);
  uint64_t carry[2], total[2];
  fold_piece(what, PIECE_TOTAL, first, 0, 1, carry, 0);
  test_array on_device = place(ctx, carry, 1, out_size, 0);
  void *given = !n_carries ? NULL : random_below(2) ? on_device.device : carry;
  spoil_masked(&c, items, size);
  if (parts == 1 && fold.op != PRIM_PROD)
    choose_missing(&c, items, NULL, fold.in);
  place_field(ctx, c.extents, items, size, size / parts, c.extents.rank == 1, &in);
  place_field(ctx, c.extents, NULL, out_size, out_size / parts, true, &out);
  CHECK_OK(ctx, (is_exclusive ? prim_exclusive_scan_over_raw : prim_inclusive_scan_over_raw)(
                    ctx, in.at, type_with_parts(fold.in, parts), c.n, &c.scope, fold.op,
                    is_in_place ? in.at : out.at, type_with_parts(fold.out, parts), given));
  void *got = take_field(is_in_place ? &in : &out);
  char *expected = allocate(n_carries + c.length, out_size);
  for (size_t line = 0; line < c.n_lines; line++) {
    void *terms = memcpy(terms_of_line(&c, line, items, what, n_carries), first, n_carries * size);
    void *own = results_of_line(&c, line, got, out_size);
    fold_piece(what, is_exclusive ? PIECE_EXCLUSIVE : PIECE_INCLUSIVE, terms, 0,
               n_carries + c.length, expected, 0);
    check_folded(own, expected + n_carries * out_size, fold.out, c.length * parts);
    fold_piece(what, PIECE_TOTAL, terms, 0, n_carries + c.length, total, 0);
    free(terms), free(own);
  }
  if (given)
    check_folded(given == carry ? carry : fetch(on_device), total, fold.out, parts);
  free(got), free(expected), free(items), free(first), free(take_field(is_in_place ? &out : &in));
  release(on_device);
  close_field_case(&c);
}

TEST(every_operator_and_type) {
  size_t first = random_below(N_PIECEWISE_CASES);
  for (size_t i = 0; i < (is_on_real_gpu() ? 4 : 1) * (size_t)N_PIECEWISE_CASES; i++)
    check_scan(ctx, i % count_field_cases(), piecewise_case_at((first + i) % N_PIECEWISE_CASES));
}

TEST(running_sums_never_step_against_their_terms) {
  for (size_t i = 0; i < count_field_cases(); i++) {
    field_case c;
    placed_field in, out;
    prim_type type = random_below(4) ? PRIM_DOUBLE : PRIM_FLOAT;
    size_t size = size_of(type);
    open_field_case(ctx, i, &c);
    void *items = random_weights(type, c.n, (weight_shape)random_below(N_WEIGHT_SHAPES));
    spoil_masked(&c, items, size);
    place_field(ctx, c.extents, items, size, size, false, &in);
    place_field(ctx, c.extents, NULL, size, size, true, &out);
    CHECK_OK(ctx, prim_inclusive_scan_over_raw(ctx, in.at, type, c.n, &c.scope, PRIM_SUM, out.at,
                                               type, NULL));
    void *got = take_field(&out);
    for (size_t line = 0; line < c.n_lines; line++) {
      void *terms = terms_of_line(&c, line, items, (piecewise_case){{PRIM_SUM, type, type}, 1}, 0);
      void *sums = results_of_line(&c, line, got, size);
      check_running_sums(c.scope.mask.n ? 0.0L : -0.0L, (number_list){terms, type, 1},
                         (number_list){sums, type, 1}, c.length);
      free(terms), free(sums);
    }
    free(got), free(items), free(take_field(&in));
    close_field_case(&c);
  }
}

TEST(sums_have_the_same_bits_on_any_number_of_threads) {
  enum { ROWS = 700, WIDTH = 900, N = ROWS * WIDTH };
  if (runs_kernels())
    SKIP("kernels do not use the host's threads");
  double *items = rounding_inputs(PRIM_DOUBLE, N + ROWS), *got[2];
  test_array in = place(ctx, items, N + ROWS, sizeof *items, 0);
  const double *field =
      PRIM_SECTION((double *)in.device, (&(prim_shape){2, {WIDTH, ROWS}, {8, 8 * (WIDTH + 1)}}));
  for (int k = 0; k < 2; k++) {
    got[k] = allocate(N + WIDTH + 1, sizeof *items);
    CHECK_OK(ctx, prim_context_set_threads(ctx, 1 + 2 * k));
    CHECK_OK(ctx, prim_inclusive_scan(ctx, field, N, PRIM_SUM, got[k], NULL));
    CHECK_OK(ctx, prim_reduce_over(ctx, field, N, &(prim_scope){.dims = PRIM_DIM(1)}, PRIM_SUM,
                                   got[k] + N, WIDTH));
    CHECK_OK(ctx, prim_reduce(ctx, field, N, PRIM_SUM, got[k] + N + WIDTH));
  }
  CHECK_ITEMS(got[1], got[0], N + WIDTH + 1, sizeof *items);
  release(in), free(items), free(got[0]), free(got[1]);
}

/* Bins of width 1 hold whole numbers. The most are too many for a team's memory. */
TEST(histograms) {
  static const int half_widths[] = {20, 128, 3000, 6000};
  for (size_t i = 0; i < count_field_cases(); i++) {
    field_case c;
    placed_field in;
    prim_type type = (prim_type)(PRIM_INT8 + random_below(PRIM_DOUBLE));
    int half = half_widths[random_below(COUNT_OF(half_widths))];
    size_t n_bins = 2 * (size_t)half;
    open_field_case(ctx, i, &c);
    c.scope.dims = 0;
    void *items = random_numbers(type, c.n, SMALL_VALUES);
    choose_missing(&c, items, NULL, type);
    int *expected = allocate(n_bins, sizeof *expected);
    for (size_t k = 0; k < c.n; k++) {
      long double x = number_at(items, type, k);
      if (c.is_taken[k] && x >= -half && x < half)
        expected[(int)x + half]++;
    }
    place_field(ctx, c.extents, items, size_of(type), size_of(type), c.extents.rank == 1, &in);
    test_array counts = place(ctx, NULL, n_bins, sizeof *expected, 0);
    CHECK_OK(ctx, prim_histogram_over_raw(ctx, in.at, type, c.n, &c.scope, PRIM_LIMIT(-half),
                                          PRIM_LIMIT(half), n_bins, counts.device, PRIM_INT32));
    CHECK_ITEMS(fetch(counts), expected, n_bins, sizeof *expected);
    release(counts), free(expected), free(items), free(take_field(&in));
    close_field_case(&c);
  }
}
