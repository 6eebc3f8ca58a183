#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "ranks.h"
#include "tests/support/running_totals.h"

static void check_reduce(prim_context *ctx, fold_case fold, const void *items, size_t total) {
  share own = random_share(ctx, total);
  size_t size = size_of(fold.out);
  uint64_t identity, result;
  set_identity(fold, &identity);
  char *totals = running_totals(fold, &identity, items, total);
  part in = place_part(&own, items, size_of(fold.in));
  CHECK_OK(own.ctx, prim_mpi_reduce_raw(own.ctx, WORLD, in.given, fold.in, own.n, fold.op, &result,
                                        fold.out));
  CHECK_ITEMS(unify_nans(&result, fold.out, 1), unify_nans(totals + total * size, fold.out, 1), 1,
              size);
  check_part(&own, in, items, size_of(fold.in));
  free(totals);
}

static void check_scan(prim_context *ctx, fold_case fold, const void *items, size_t total,
                       bool is_exclusive) {
  share own = random_share(ctx, total);
  size_t size = size_of(fold.out);
  bool has_carry = random_below(2) && total, is_in_place = random_below(2) && fold.in == fold.out;
  uint64_t carry;
  set_identity(fold, &carry);
  if (has_carry)
    set_number(&carry, fold.out, 0, number_at(items, fold.in, 0));
  char *totals = unify_nans(running_totals(fold, &carry, items, total), fold.out, total + 1);
  part in = place_part(&own, items, size_of(fold.in));
  part out = is_in_place ? in : place_part(&own, NULL, size);
  CHECK_OK(own.ctx, (is_exclusive ? prim_mpi_exclusive_scan_raw : prim_mpi_inclusive_scan_raw)(
                        own.ctx, WORLD, in.given, fold.in, own.n, fold.op, out.given, fold.out,
                        has_carry ? &carry : NULL));
  CHECK_ITEMS(unify_nans(contents(out), fold.out, own.n),
              totals + (own.first + !is_exclusive) * size, own.n, size);
  if (has_carry)
    CHECK_ITEMS(unify_nans(&carry, fold.out, 1), totals + total * size, 1, size);
  release_part(out);
  if (!is_in_place)
    check_part(&own, in, items, size_of(fold.in));
  free(totals);
}

TEST(every_operator_and_type) {
  for (size_t i = 0; i < N_FOLD_CASES; i++) {
    fold_case fold = fold_case_at(i);
    size_t total = i % 8 == 0 ? 0 : i % 8 == 1 ? 30000 : random_below(300);
    describe_case("rank %d: op %d, types %d and %d, %zu items", own_rank(), fold.op, fold.in,
                  fold.out, total);
    void *items = telling_inputs(fold, total);
    check_reduce(ctx, fold, items, total);
    check_scan(ctx, fold, items, total, false);
    check_scan(ctx, fold, items, total, true);
    free(items);
  }
}

TEST(min_and_max_keep_a_nan) {
  for (size_t i = 0; i < 8; i++) {
    fold_case fold = {i % 2 ? PRIM_MIN : PRIM_MAX, PRIM_DOUBLE, PRIM_DOUBLE};
    double items[] = {1, -3, 5, 7, -9, 2, 8, 4};
    items[i] = NAN;
    check_reduce(ctx, fold, items, COUNT_OF(items));
    check_scan(ctx, fold, items, COUNT_OF(items), i / 2 % 2);
  }
}

TEST(complex_sums) {
  even_share(ctx, 0);
  float complex item = (float)own_rank() + 2 * I, carry = I, out;
  double complex wide, exact;
  double ranks = n_ranks(), rank = own_rank();
  CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, &item, 1, PRIM_SUM, &wide));
  CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, &item, 1, PRIM_EXACT_SUM, &exact));
  CHECK(wide == ranks * (ranks - 1) / 2 + 2 * ranks * I && exact == wide);
  CHECK_OK(ctx, prim_mpi_exclusive_scan(ctx, WORLD, &item, 1, PRIM_SUM, &out, &carry));
  CHECK(out == rank * (rank - 1) / 2 + (2 * rank + 1) * I && carry == wide + I);
}

static void check_same_on_all_ranks(double number) {
  double first = number;
  MPI_Bcast(&first, 1, MPI_DOUBLE, 0, WORLD);
  CHECK_ITEMS(&number, &first, 1, sizeof number);
}

TEST(floating_sums_repeat_whichever_rank_is_late) {
  enum { TOTAL = 20000 };
  share own = even_share(ctx, TOTAL);
  double *items = rounding_inputs(PRIM_DOUBLE, TOTAL), *in = items + own.first, sums[2] = {0};
  double *outs[2] = {allocate(own.n, sizeof(double)), allocate(own.n, sizeof(double))};
  for (int run = 0; run <= n_ranks(); run++) {
    if (run == own_rank())
      nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, in, own.n, PRIM_SUM, &sums[run > 0]));
    CHECK_OK(ctx, prim_mpi_inclusive_scan(ctx, WORLD, in, own.n, PRIM_SUM, outs[run > 0], NULL));
    CHECK_ITEMS(&sums[run > 0], &sums[0], 1, sizeof(double));
    CHECK_ITEMS(outs[run > 0], outs[0], own.n, sizeof(double));
  }
  check_same_on_all_ranks(sums[0]);
  free(outs[0]);
  free(outs[1]);
  free(items);
}

/* The second half cancels the first, which overflows on the way, and leaves a tie that a subnormal
 * breaks. Rounding any rank's total would lose it. */
TEST(exact_sums_do_not_depend_on_the_shares) {
  enum { HALF = 500, TOTAL = 2 * HALF + 3 };
  double items[TOTAL] = {[0] = 1, [HALF + 1] = DBL_EPSILON / 2, [TOTAL - 1] = DBL_TRUE_MIN}, sum;
  for (size_t i = 0; i < HALF; i++) {
    items[1 + i] = ldexp((double)random_bits(), i % 4 ? (int)random_below(2000) - 1100 : 959);
    items[HALF + 2 + i] = -items[1 + i];
  }
  for (int run = 0; run < 8; run++) {
    share own = random_share(ctx, TOTAL);
    part in = place_part(&own, items, sizeof *items);
    CHECK_OK(own.ctx,
             prim_mpi_reduce(own.ctx, WORLD, (double *)in.given, own.n, PRIM_EXACT_SUM, &sum));
    CHECK(sum == 1 + DBL_EPSILON);
    release_part(in);
  }
  float item = own_rank() ? 1 : 0x1p24f, single;
  CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, &item, 1, PRIM_EXACT_SUM, &single));
  CHECK(single == (float)(0x1p24 + n_ranks() - 1));
  CHECK_OK(ctx, prim_mpi_reduce(ctx, WORLD, &item, 0, PRIM_EXACT_SUM, &single));
  CHECK(single == 0);
}

static size_t first_extreme(const void *items, prim_type type, size_t n, bool is_max) {
  size_t best = 0;
  for (size_t i = 0; i < n && !isnan(number_at(items, type, best)); i++) {
    long double item = number_at(items, type, i), held = number_at(items, type, best);
    if (isnan(item) || (is_max ? item > held : item < held))
      best = i;
  }
  return best;
}

TEST(argmin_and_argmax) {
  FOR_EACH_TYPE (type)
    for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++)
      for (int is_max = 0; is_max < 2; is_max++) {
        size_t total = 1 + random_below(shape == EXTREMES ? 12 : 300), index;
        describe_case("rank %d: %zu of type %d, shape %d", own_rank(), total, type, shape);
        void *items = random_numbers(type, total, shape);
        share own = random_share(ctx, total);
        part in = place_part(&own, items, size_of(type));
        CHECK_OK(own.ctx, (is_max ? prim_mpi_argmax_raw : prim_mpi_argmin_raw)(
                              own.ctx, WORLD, in.given, type, own.n, &index));
        CHECK_EQUAL(index, first_extreme(items, type, total, is_max));
        release_part(in);
        free(items);
      }
}
