/* A call raises no floating exception, gives the same bits in any mode, and leaves the mode alone.
 * The table of calls brings in the templates too. */
#include <float.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <prim/api/call.h>

#include "tests/support/modes.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"
#include "tests/support/trials/trial.h"

#define CALL_IN_MODE(mode, ctx, call)                                                              \
  do {                                                                                             \
    prim_status status_;                                                                           \
    IN_MODE(mode, status_ = (call));                                                               \
    CHECK_OK(ctx, status_);                                                                        \
  } while (0)

TEST(every_call_in_every_mode) {
  for (size_t i = 0; i < count_calls(); i++)
    for (unsigned m = i % 2 * is_emulated(); m < N_MODES; m += 1 + is_emulated()) {
      choices chosen = random_choices_for(random_below(by_back_end(200, 3000, 3000)));
      chosen.type = random_below(4) ? PRIM_FLOAT + (prim_type)random_below(2) : chosen.type;
      chosen.shape = random_below(2) ? EXTREMES : ANY_BITS;
      trial t;
      prepare_trial(call_at(i), chosen, &t);
      place_trial_anywhere(ctx, &t);
      describe_trial(&t, (char[]){'m', 'o', 'd', 'e', ' ', (char)('0' + m), 0});
      CALL_IN_MODE(mode_at(m), ctx, run_trial(ctx, &t));
      check_results(&t);
      close_trial(&t);
    }
}

typedef struct {
  prim_context *ctx;
  floating_mode mode;
  prim_type type;
  size_t n;
  void *terms;
  char *results;
} fold_run;

enum { N_FOLDS = 6, N_BINS = 7 };

static prim_status run_folds(const fold_run *run, const uint32_t *keys, uint32_t *run_keys) {
  prim_context *ctx = run->ctx;
  prim_type type = run->type;
  size_t n = run->n, room = (n + N_BINS) * size_of(type), offsets[] = {0, n / 3, n}, n_runs;
  const void *in = run->terms;
  char *out = run->results;
  PRIM_TRY(prim_reduce_raw(ctx, in, type, n, PRIM_SUM, out, type));
  PRIM_TRY(prim_reduce_raw(ctx, in, type, n, PRIM_EXACT_SUM, out + size_of(type), type));
  PRIM_TRY(prim_inclusive_scan_raw(ctx, in, type, n, PRIM_SUM, out + room, type, NULL));
  PRIM_TRY(prim_segmented_exclusive_scan_raw(ctx, in, type, n, offsets, PRIM_UINT64, 0, 2, PRIM_SUM,
                                             out + 2 * room, type));
  PRIM_TRY(prim_segmented_reduce_raw(ctx, in, type, n, offsets, PRIM_UINT64, 0, 2, PRIM_MAX,
                                     out + 3 * room, type));
  PRIM_TRY(prim_reduce_by_key_raw(ctx, keys, PRIM_UINT32, in, type, n, PRIM_SUM, run_keys,
                                  out + 4 * room, type, &n_runs));
  return prim_histogram_raw(ctx, in, type, n, type == PRIM_FLOAT ? -1e-39 : -1e-309, 0, N_BINS,
                            out + 5 * room, PRIM_UINT32);
}

static void *run_folds_in_mode(void *work) {
  fold_run *run = work;
  uint32_t *keys = allocate(2 * run->n, sizeof *keys);
  for (size_t i = 0; i < run->n; i++)
    keys[i] = (uint32_t)(i / 5);
  run->results = allocate(N_FOLDS * (run->n + N_BINS), size_of(run->type));
  CALL_IN_MODE(run->mode, run->ctx, run_folds(run, keys, keys + run->n));
  free(keys);
  return NULL;
}

/* On a new thread, whose workers are new too and so start in its mode. */
static char *fold_in_mode(fold_run run, int threads) {
  pthread_t caller;
  CHECK_OK(run.ctx, prim_context_set_threads(run.ctx, threads));
  CHECK_EQUAL(pthread_create(&caller, NULL, run_folds_in_mode, &run), 0);
  CHECK_EQUAL(pthread_join(caller, NULL), 0);
  return run.results;
}

/* Subnormals, and then numbers whose sums round. */
static void *telling_terms(prim_type type, size_t n) {
  void *terms = allocate(n, size_of(type));
  for (size_t i = 0; i < n; i++) {
    double term = (double)random_below(2001) - 1000;
    double tiny = type == PRIM_FLOAT ? 1e-42 : 1e-312;
    set_number(terms, type, i, i < n / 2 && i % 64 == 0 ? term * tiny : i < n / 2 ? 0 : term / 7);
  }
  return terms;
}

TEST(folds_have_the_same_bits_in_every_mode_and_on_every_thread) {
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++) {
    size_t n = by_back_end(2000, 200003, 200003);
    fold_run run = {ctx, mode_at(0), type, n, telling_terms(type, n), NULL};
    char *expected = fold_in_mode(run, 1);
    for (unsigned m = 1; m < N_MODES; m++) {
      describe_case("type %d, mode %u", type, m);
      run.mode = mode_at(m);
      char *found = fold_in_mode(run, 1 + (int)(m + type) % 3);
      CHECK_ITEMS(found, expected, N_FOLDS * (n + N_BINS), size_of(type));
      free(found);
    }
    free(expected), free(run.terms);
  }
}

static float *repeated(float value, size_t n) {
  float *items = allocate(n, sizeof *items);
  for (size_t i = 0; i < n; i++)
    items[i] = value;
  return items;
}

TEST(products_of_short_segments_do_not_overflow) {
  enum { N = 32 };
  float *items = repeated(0x1p40f, N), *expected = repeated(0x1p80f, N / 2), products[N / 2];
  int offsets[N / 2 + 1];
  for (int s = 0; s <= N / 2; s++)
    offsets[s] = 2 * s;
  CALL_IN_MODE(trapping_mode(), ctx,
               prim_segmented_reduce(ctx, items, N, offsets, N / 2, PRIM_PROD, products));
  CHECK_ITEMS(products, expected, N / 2, sizeof(float));
  free(items), free(expected);
}

TEST(huge_values_with_keys_of_their_own_do_not_overflow) {
  enum { N = 32 };
  float *values = repeated(FLT_MAX, N), sums[N];
  int keys[N];
  size_t n_runs;
  for (int i = 0; i < N; i++)
    keys[i] = i;
  CALL_IN_MODE(trapping_mode(), ctx,
               prim_reduce_by_key(ctx, keys, values, N, PRIM_SUM, keys, sums, &n_runs));
  CHECK_EQUAL(n_runs, N);
  CHECK_ITEMS(sums, values, N, sizeof(float));
  free(values);
}

TEST(fill_values_among_samples_and_keys_raise_nothing) {
  enum { N = 64 };
  const double fills[] = {DBL_MAX, -DBL_MAX, NAN, __builtin_nans("")};
  const double edges[] = {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1};
  const uint32_t expected[10] = {[5] = N - 1};
  for (size_t k = 0; k < COUNT_OF(fills); k++) {
    double samples[N];
    uint32_t counts[2][10];
    for (size_t i = 0; i < N; i++)
      samples[i] = i == N - 1 ? fills[k] : 0.55;
    CALL_IN_MODE(trapping_mode(), ctx, prim_histogram(ctx, samples, N, 0, 1, 10, counts[0]));
    CALL_IN_MODE(trapping_mode(), ctx, prim_histogram_edges(ctx, samples, N, edges, 10, counts[1]));
    CALL_IN_MODE(trapping_mode(), ctx, prim_sort(ctx, samples, N, PRIM_ASCENDING));
    CHECK_ITEMS(counts[0], expected, 10, sizeof *expected);
    CHECK_ITEMS(counts[1], expected, 10, sizeof *expected);
    CHECK_ITEMS(&samples[k == 1 ? 0 : N - 1], &fills[k], 1, sizeof *fills);
  }
}

TEST(negative_subnormals_fall_in_the_last_bin) {
  enum { N = 100 };
  float *samples = repeated(-1e-40f, N);
  uint32_t counts[4];
  CALL_IN_MODE(flushing_mode(), ctx, prim_histogram(ctx, samples, N, -1, 0, 4, counts));
  CHECK_ITEMS(counts, ((uint32_t[]){0, 0, 0, N}), 4, sizeof *counts);
  free(samples);
}

/* Planning these bins takes all of a long double's precision. */
TEST(bins_of_large_integers) {
  const int64_t first = (int64_t)1 << 62,
                samples[] = {first - 1, first, first + 1023, first + 1024};
  for (unsigned m = 0; m < N_MODES; m++) {
    uint32_t counts[2];
    CALL_IN_MODE(mode_at(m), ctx,
                 prim_histogram(ctx, samples, 4, 0x1p62, 0x1p62 + 1024, 2, counts));
    CHECK(counts[0] == 1 && counts[1] == 1);
  }
}

TEST(subnormals_add_up_on_one_thread_and_on_two) {
  size_t n = by_back_end(20001, 2100001, 2100001);
  float *terms = repeated(1e-39f, n), sums[2];
  for (int i = 0; i < 2; i++) {
    CHECK_OK(ctx, prim_context_set_threads(ctx, i + 1));
    CALL_IN_MODE(flushing_mode(), ctx, prim_reduce(ctx, terms, n, PRIM_SUM, &sums[i]));
  }
  CHECK_ITEMS(&sums[1], &sums[0], 1, sizeof *sums);
  CHECK(fabs(sums[0] / ((double)n * terms[0]) - 1) < 1e-5);
  free(terms);
}

TEST(an_accumulator_rounds_alike_in_every_mode) {
  const double terms[][2] = {{1, 0x1p-53}, {0x1p-1074, 0x1p-1074}, {DBL_MAX, DBL_MAX}};
  const double doubles[] = {1, 0x1p-1073, INFINITY};
  const float floats[] = {1, 0, INFINITY};
  for (unsigned i = 0; i < N_MODES * COUNT_OF(terms); i++) {
    prim_accumulator sum = {0}, part = {0};
    double wide;
    float narrow;
    CALL_IN_MODE(mode_at(i / 3), ctx, prim_accumulate(ctx, terms[i % 3], 2, &part));
    enter_mode(mode_at(i / 3));
    prim_accumulator_merge(&part, &sum);
    wide = prim_accumulator_to_double(&sum), narrow = prim_accumulator_to_float(&sum);
    leave_mode();
    CHECK_ITEMS(&wide, &doubles[i % 3], 1, sizeof wide);
    CHECK_ITEMS(&narrow, &floats[i % 3], 1, sizeof narrow);
  }
}

TEST(a_refusal_raises_nothing) {
  const double limits[][2] = {{NAN, 1}, {-DBL_MAX, DBL_MAX}}, sample = 0;
  for (unsigned i = 0; i < 2 * N_MODES; i++) {
    uint32_t counts[9];
    prim_status status;
    IN_MODE(mode_at(i / 2), status = prim_histogram(ctx, &sample, 1, limits[i % 2][0],
                                                    limits[i % 2][1], 9, counts));
    CHECK_ERROR(ctx, status, PRIM_ERROR_ARGUMENT, "lo ");
  }
}

TEST(a_context_comes_and_goes_in_any_mode) {
  int device = info_of(ctx).device;
  for (unsigned m = 0; m < N_MODES; m++) {
    prim_context *other;
    void *memory;
    CALL_IN_MODE(mode_at(m), other, prim_context_create(&other, device, 0));
    CALL_IN_MODE(mode_at(m), other, prim_alloc(other, 1 << 20, &memory));
    IN_MODE(mode_at(m), prim_context_destroy(other));
  }
}
