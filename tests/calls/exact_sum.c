/* PRIM_EXACT_SUM in prim_reduce. */
#include <complex.h>
#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#ifdef __x86_64__
#include <pmmintrin.h>
#endif

#include "tests/support/arrays.h"
#include "tests/support/exact_terms.h"
#include "tests/support/numbers.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

static prim_type complex_of(prim_type type) { return type + (PRIM_COMPLEX_FLOAT - PRIM_FLOAT); }

/* In the input's type and, for floats, in double too. Complex items have two expected parts. */
static void check_sums(prim_context *ctx, const void *numbers, prim_type type, size_t n,
                       size_t parts, const decimal_sum *expected) {
  test_array in = place(ctx, numbers, n * parts, size_of(type), random_skew(size_of(type)));
  for (prim_type out = type; out <= PRIM_DOUBLE; out++) {
    void *result = allocate(parts, size_of(out));
    CHECK_OK(ctx, prim_reduce_raw(ctx, in.device, parts == 2 ? complex_of(type) : type, n,
                                  PRIM_EXACT_SUM, result, parts == 2 ? complex_of(out) : out));
    for (size_t part = 0; part < parts; part++)
      check_same_bits((double)number_at(result, out, part), round_decimal(&expected[part], out));
    free(result);
  }
  release(in);
}

static void check_random_sum(prim_context *ctx, prim_type type, size_t n, size_t parts) {
  describe_case("type %d, n %zu, %zu parts", type, n, parts);
  char *numbers = allocate(n * parts + 1, size_of(type));
  decimal_sum expected[2] = {0};
  for (size_t part = 0; part < parts; part++) {
    term_pool pool = random_pool(type);
    draw_terms(&pool, n * parts, parts, numbers + part * size_of(type), &expected[part]);
  }
  CHECK_OK(ctx, prim_context_set_threads(ctx, 1 + (int)random_below(5)));
  check_sums(ctx, numbers, type, n, parts, expected);
  free(numbers);
}

TEST(random_terms) {
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++)
    for (size_t parts = 1; parts <= 2; parts++) {
      for (size_t n = 0; n < by_back_end(3, 40, 40); n++)
        check_random_sum(ctx, type, n, parts);
      for (size_t round = 0; round < by_back_end(4, 40, 40); round++)
        check_random_sum(ctx, type, random_tiled_length(by_back_end(20000, 70000, 70000)), parts);
      check_random_sum(ctx, type, by_back_end(30011, 600011, 5000011), parts);
    }
}

typedef struct {
  double terms[4], sum;
} known_sum;

/* Each stands alone, and strewn among many times -0.0, which vectors and tiles then take in. */
static void check_known_sums(prim_context *ctx, prim_type type, const known_sum *cases, size_t n) {
  enum { TERMS = COUNT_OF(cases->terms) };
  for (size_t i = 0; i < n; i++)
    for (size_t room = is_emulated() ? 1500 : 1; room <= 1500; room *= 1500) {
      describe_case("type %d, case %zu, room %zu", type, i, room);
      void *numbers = allocate(TERMS * room, size_of(type));
      for (size_t k = 0; k < TERMS * room; k++)
        set_number(numbers, type, k, -0.0L);
      decimal_sum expected = {0};
      for (size_t k = 0, turn = random_below(TERMS); k < TERMS; k++) {
        set_number(numbers, type, (k + turn) % TERMS * room + random_below(room),
                   cases[i].terms[k]);
        add_decimal(cases[i].terms[k], 1, &expected);
      }
      double reference = round_decimal(&expected, type);
      check_same_bits(isnan(reference) ? (double)NAN : reference, cases[i].sum);
      check_sums(ctx, numbers, type, TERMS * room, 1, &expected);
      free(numbers);
    }
}

TEST(hard_doubles) {
  const double most = DBL_MAX, least = DBL_TRUE_MIN, inf = (double)INFINITY;
  const known_sum cases[] = {
      {{1e300, 1, -1e300}, 1},
      {{most, least, -most}, least},
      {{1, 0x1p-53}, 1}, /* ties go to the even side, and the least excess breaks them */
      {{1 + 0x1p-52, 0x1p-53}, 1 + 0x1p-51},
      {{-1, -0x1p-53, -least}, -1 - 0x1p-52},
      {{1 + 0x1p-52, 0x1p-53, -least}, 1 + 0x1p-52},
      {{2, -0x1p-53}, 2},
      {{2, -0x1p-53, -least}, 2 - 0x1p-52},
      {{least, least, least}, 3 * least},
      {{DBL_MIN, -least}, DBL_MIN - least},
      {{2 * DBL_MIN, 3 * least}, 2 * DBL_MIN + 4 * least},
      {{most, most, -most}, most},
      {{most, 0x1p970, -least}, most},
      {{most, 0x1p970}, inf},
      {{-most, -most, -most, -most}, -inf},
      {{most, most, -inf}, -inf},
  };
  check_known_sums(ctx, PRIM_DOUBLE, cases, COUNT_OF(cases));
}

TEST(hard_floats) {
  const double most = (double)FLT_MAX, least = (double)FLT_TRUE_MIN, inf = (double)INFINITY;
  const known_sum cases[] = {
      {{most, least, -most}, least},
      {{1, 0x1p-24}, 1},
      {{1 + 0x1p-23, 0x1p-24}, 1 + 0x1p-22},
      {{1, 0x1p-24, least}, 1 + 0x1p-23}, /* by way of a double, this would round twice */
      {{-0x1p-126, least}, least - 0x1p-126},
      {{most, most, -most}, most},
      {{most, 0x1p103, -least}, most},
      {{most, 0x1p103}, inf},
  };
  check_known_sums(ctx, PRIM_FLOAT, cases, COUNT_OF(cases));
}

TEST(zeros_infinities_and_nans) {
  const double nan = (double)NAN, inf = (double)INFINITY;
  const known_sum cases[] = {
      {{-0.0, -0.0, -0.0, -0.0}, -0.0},
      {{-0.0, 0.0, -0.0, -0.0}, 0.0},
      {{-1, 1, -0.0, -0.0}, 0.0},
      {{inf, -1, inf}, inf},
      {{-inf, 1}, -inf},
      {{inf, -inf}, nan},
      {{nan, 1, inf}, nan},
      {{-nan, -1, -inf}, nan},
  };
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++)
    check_known_sums(ctx, type, cases, COUNT_OF(cases));
}

TEST(a_nan_whose_upper_half_is_an_infinitys) {
  const uint64_t bits[16] = {[5] = 0xfff0000000000001};
  double sum;
  CHECK_OK(ctx, prim_reduce_raw(ctx, bits, PRIM_DOUBLE, 16, PRIM_EXACT_SUM, &sum, PRIM_DOUBLE));
  check_same_bits(sum, (double)NAN);
}

TEST(the_parts_of_a_complex_sum_are_apart) {
  double complex waves[100], sum;
  for (size_t i = 0; i < COUNT_OF(waves); i++) {
    set_number(waves, PRIM_DOUBLE, 2 * i, -0.0L);
    set_number(waves, PRIM_DOUBLE, 2 * i + 1, i == 37 ? (long double)INFINITY : 1);
  }
  CHECK_OK(ctx, prim_reduce(ctx, waves, COUNT_OF(waves), PRIM_EXACT_SUM, &sum));
  check_same_bits(creal(sum), -0.0);
  check_same_bits(cimag(sum), (double)INFINITY);
}

TEST(the_floating_point_environment_is_ignored) {
  const float tiny[32] = {FLT_TRUE_MIN, 2 * FLT_TRUE_MIN};
  const double tie[32] = {1, 0x1p-53, 0x1.0000000000001p-400, -0x1.0000000000001p-400};
  float tiny_sum;
  double tie_sum;
  /* An offload runtime may round numbers of its own. */
  int watched = FE_ALL_EXCEPT & ~(info_of(ctx).backend == PRIM_BACKEND_HOST ? 0 : FE_INEXACT);
  fenv_t usual;
  CHECK(fegetenv(&usual) == 0 && fesetround(FE_UPWARD) == 0);
  CHECK(feclearexcept(FE_ALL_EXCEPT) == 0);
#ifdef __x86_64__
  _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
#endif
  CHECK_OK(ctx, prim_reduce(ctx, tiny, COUNT_OF(tiny), PRIM_EXACT_SUM, &tiny_sum));
  CHECK_OK(ctx, prim_reduce(ctx, tie, COUNT_OF(tie), PRIM_EXACT_SUM, &tie_sum));
  CHECK(fegetround() == FE_UPWARD && !fetestexcept(watched));
  CHECK(fesetenv(&usual) == 0);
  check_same_bits((double)tiny_sum, 0x3p-149);
  check_same_bits(tie_sum, 1);
}

TEST(one_launch_and_no_scratch) {
  test_array in = place(ctx, NULL, 20000, sizeof(double), 0);
  prim_stats before = stats_of(ctx);
  double sum;
  CHECK_OK(ctx, prim_reduce(ctx, (double *)in.device, 20000, PRIM_EXACT_SUM, &sum));
  CHECK_IF_WAITING(stats_of(ctx).launches - before.launches == runs_kernels());
  CHECK_EQUAL(stats_of(ctx).peak_scratch, 0);
  release(in);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const prim_op op = PRIM_EXACT_SUM;
  double in[] = {1, 2}, sum = 7;
  float narrow;
  int integers[] = {1, 2};
  CHECK_ERROR(ctx, prim_reduce(ctx, integers, 2, op, &(int){0}), bad, "in is int32");
  CHECK_ERROR(ctx, prim_reduce(ctx, in, 2, op, &narrow), bad, "result is float");
  CHECK_ERROR(ctx, prim_reduce(ctx, in, 2, op, (double *)NULL), bad, "result is NULL");
  CHECK_ERROR(ctx, prim_reduce(ctx, (double *)NULL, 2, op, &sum), bad, "in is NULL");
  CHECK_ERROR(ctx, prim_reduce(ctx, in, SIZE_MAX / 2, op, &sum), bad, "too long");
  CHECK_ERROR(ctx, prim_reduce(ctx, in, 2, op, &in[1]), bad, "overlaps");
  CHECK(sum == 7);
}

TEST(other_calls_refuse_the_operator) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  const prim_op op = PRIM_EXACT_SUM;
  const char *why = "only prim_reduce";
  double in[] = {1, 2}, out[2], carry = 0;
  int keys[] = {0, 2}, run_keys[2];
  size_t n_runs;
  CHECK_ERROR(ctx, prim_inclusive_scan(ctx, in, 2, op, out, &carry), bad, why);
  CHECK_ERROR(ctx, prim_exclusive_scan(ctx, in, 2, op, out, &carry), bad, why);
  CHECK_ERROR(ctx, prim_reduce_by_key(ctx, keys, in, 2, op, run_keys, out, &n_runs), bad, why);
  CHECK_ERROR(ctx, prim_segmented_reduce(ctx, in, 2, keys, 1, op, out), bad, why);
  CHECK_ERROR(ctx, prim_segmented_inclusive_scan(ctx, in, 2, keys, 1, op, out), bad, why);
  CHECK_ERROR(ctx, prim_segmented_exclusive_scan(ctx, in, 2, keys, 1, op, out), bad, why);
}
