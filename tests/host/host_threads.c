#include <omp.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include <prim/api/call.h>

#include "tests/support/arrays.h"
#include "tests/support/modes.h"
#include "tests/support/random.h"
#include "tests/support/sort_checks.h"

static long threads_in_process(void) {
  FILE *status = fopen("/proc/self/status", "r");
  CHECK(status);
  long threads = 0;
  for (char line[256]; fgets(line, sizeof line, status);)
    if (line[0] == 'T' && line[1] == 'h')
      threads = strtol(line + sizeof "Threads", NULL, 10);
  fclose(status);
  CHECK(threads > 0);
  return threads;
}

static void make_calls(prim_context *ctx, size_t n) {
  uint32_t *items = random_numbers(PRIM_UINT32, n, ANY_BITS), *order = allocate(n, sizeof *order);
  uint32_t sum;
  size_t index;
  CHECK_OK(ctx, prim_reduce(ctx, items, n, PRIM_SUM, &sum));
  CHECK_OK(ctx, prim_argmin(ctx, items, n, &index));
  CHECK_OK(ctx, prim_inclusive_scan(ctx, items, n, PRIM_SUM, items, NULL));
  CHECK_OK(ctx, prim_argsort(ctx, items, n, PRIM_ASCENDING, order));
  CHECK_OK(ctx, prim_sort(ctx, items, n, PRIM_ASCENDING));
  CHECK_OK(ctx, prim_unique(ctx, items, n, &index));
  free(items), free(order);
}

/* It comes first, since OpenMP keeps the threads that it has once started. */
TEST(a_small_input_starts_no_threads) {
  long before = threads_in_process();
  make_calls(ctx, 10000);
  CHECK_EQUAL(threads_in_process(), before);
  make_calls(ctx, 300000);
  CHECK(threads_in_process() > before);
}

static void note_thread(void *threads, size_t task) {
  ((pthread_t *)threads)[task] = pthread_self();
}

TEST(the_callers_threads_do_the_work) {
  enum { THREADS = 3 };
  pthread_t callers[THREADS], prims[THREADS];
  omp_set_num_threads(THREADS);
#pragma omp parallel
  note_thread(callers, (size_t)omp_get_thread_num());
  CHECK_OK(ctx, prim_context_set_threads(ctx, 0));
  CHECK_EQUAL(info_of(ctx).host_threads, THREADS);
  prim_run_tasks(ctx, THREADS, note_thread, prims);
  for (size_t i = 0; i < THREADS; i++)
    CHECK(pthread_equal(prims[i], callers[i]));
}

static void check_large_sort(prim_context *ctx, sort_call call, prim_type type, size_t n,
                             distribution shape) {
  check_sort_case(ctx, random_sort_case(call, type, n), random_numbers(type, n, shape));
}

TEST(calls_in_a_parallel_region_stay_on_their_thread) {
  omp_set_max_active_levels(2);
#pragma omp parallel num_threads(2)
  {
    prim_context *own = create_test_context(0);
    CHECK_OK(own, prim_context_set_threads(own, 0));
    pthread_t prims[4];
    prim_run_tasks(own, COUNT_OF(prims), note_thread, prims);
    for (size_t i = 0; i < COUNT_OF(prims); i++)
      CHECK(pthread_equal(prims[i], pthread_self()));
    check_large_sort(own, PAIRS, PRIM_INT32, 100000, ANY_BITS);
    prim_context_destroy(own);
  }
  omp_set_max_active_levels(1);
}

/* Without nesting, OpenMP grants one thread where the context has planned for three. */
TEST(fewer_threads_than_planned) {
#pragma omp parallel num_threads(2)
#pragma omp single
  {
    enum { N = 400000 };
    size_t *counts = allocate(N, sizeof *counts);
    for (size_t i = 0; i < N; i++)
      counts[i] = 1;
    CHECK_OK(ctx, prim_exclusive_scan(ctx, counts, N, PRIM_SUM, counts, NULL));
    for (size_t i = 0; i < N; i++)
      CHECK_EQUAL(counts[i], i);
    free(counts);
    check_large_sort(ctx, KEYS_ALONE, PRIM_FLOAT, 100000, ANY_BITS);
    check_large_sort(ctx, ARGSORT, PRIM_INT64, 100000, ANY_BITS);
  }
}

/* The count decides between pivots and a radix split, and where a span goes to one thread. */
TEST(sorts_on_any_number_of_threads) {
  const int counts[] = {1, 2, 4, 5};
  const prim_type types[] = {PRIM_UINT32, PRIM_DOUBLE, PRIM_FLOAT, PRIM_INT64, PRIM_INT16};
  for (size_t i = 0, round = 0; i < COUNT_OF(counts); i++) {
    CHECK_OK(ctx, prim_context_set_threads(ctx, counts[i]));
    for (distribution shape = 0; shape < N_DISTRIBUTIONS; shape++, round++) {
      prim_type type = types[round % COUNT_OF(types)];
      check_large_sort(ctx, KEYS_ALONE, type, 82000 + random_below(50000), shape);
      check_large_sort(ctx, (sort_call)(PAIRS + round % 3), type, 65535 + round % 4 * round, shape);
    }
  }
  CHECK_OK(ctx, prim_context_set_threads(ctx, 128));
  check_large_sort(ctx, KEYS_ALONE, PRIM_FLOAT, (1 << 21) + 77, ANY_BITS);
}

/* On few threads, keys that lie far apart are packed with their indices. Some repeat, and floats
 * come as both zeros and as NaNs, so that the order must be stable and the keys keep their bits. */
static void check_packed_order(prim_context *ctx, sort_call call, prim_type type) {
  sort_case sort = random_sort_case(call, type, 65537 + random_below(9000));
  sort.order_type = call == ARGSORT ? PRIM_INT32 : PRIM_UINT32;
  uint32_t *keys = random_numbers(type, sort.n, ANY_BITS);
  uint32_t *extremes = random_numbers(type, sort.n / 8, EXTREMES);
  for (size_t i = 0; i < sort.n / 8; i++)
    keys[random_below(sort.n)] = extremes[i];
  free(extremes);
  check_sort_case(ctx, sort, keys);
}

TEST(the_order_of_keys_that_lie_far_apart) {
  const prim_type types[] = {PRIM_INT32, PRIM_UINT32, PRIM_FLOAT};
  for (size_t round = 0; round < 12; round++) {
    CHECK_OK(ctx, prim_context_set_threads(ctx, 1 + (int)round / 3));
    check_packed_order(ctx, ARGSORT, types[round % 3]);
    check_packed_order(ctx, SORT_WITH_ORDER, types[round % 3]);
  }
}

/* Clusters of uneven weights, with clusters inside them: buckets that are too large for one thread
 * and too small for all, at two depths. */
static void check_clustered_order(prim_context *ctx, size_t n) {
  uint64_t *keys = allocate(n, sizeof *keys);
  uint32_t *order = allocate(n, sizeof *order);
  for (size_t i = 0; i < n; i++)
    keys[i] = random_below(1 + random_below(5)) << 60 | random_below(3) << 30 | random_below(999);
  CHECK_OK(ctx, prim_argsort(ctx, keys, n, PRIM_ASCENDING, order));
  for (size_t i = 0; i < n; i++)
    CHECK(order[i] < n && (i == 0 || keys[order[i - 1]] < keys[order[i]] ||
                           (keys[order[i - 1]] == keys[order[i]] && order[i - 1] < order[i])));
  free(keys), free(order);
}

TEST(crews_sort_large_buckets_side_by_side) {
  const int counts[] = {7, 128};
  for (size_t i = 0; i < COUNT_OF(counts); i++) {
    CHECK_OK(ctx, prim_context_set_threads(ctx, counts[i]));
    check_clustered_order(ctx, (size_t)counts[i] * 16384 + 500000);
  }
#pragma omp parallel num_threads(2)
#pragma omp single
  check_clustered_order(ctx, 1000000); /* no helper comes */
}

/* Segment s holds a shuffle of its own positions. */
TEST(crews_sort_large_segments_side_by_side) {
  size_t offsets[] = {0, 70000, 70005, 400000, 465537, 465537, 900000, 2200000};
  size_t n_segments = COUNT_OF(offsets) - 1, n = offsets[n_segments];
  uint32_t *keys = allocate(n, sizeof *keys);
  for (size_t s = 0; s < n_segments; s++)
    for (size_t i = offsets[s]; i < offsets[s + 1]; i++) {
      size_t other = offsets[s] + random_below(i - offsets[s] + 1);
      keys[i] = keys[other];
      keys[other] = (uint32_t)(i - offsets[s]);
    }
  CHECK_OK(ctx, prim_context_set_threads(ctx, 128));
  CHECK_OK(ctx, prim_segmented_sort(ctx, keys, n, offsets, n_segments, PRIM_ASCENDING));
  for (size_t s = 0; s < n_segments; s++)
    for (size_t i = offsets[s]; i < offsets[s + 1]; i++)
      CHECK_EQUAL(keys[i], i - offsets[s]);
  free(keys);
}

/* A subnormal that is read as zero compares equal to it. */
static bool flushes(void) {
  volatile float tiny = 1e-40f;
  return tiny == 0;
}

static void *call_and_compare_threads(void *ctx) {
  enum { THREADS = 3, N = 300000 };
  float *terms = allocate(N, sizeof *terms), sum;
  CHECK_OK(ctx, prim_context_set_threads(ctx, THREADS));
  enter_mode(flushing_mode());
  CHECK_OK(ctx, prim_reduce(ctx, terms, N, PRIM_SUM, &sum));
  int alike = 0, expected = flushes();
#pragma omp parallel num_threads(THREADS) reduction(+ : alike)
  alike += flushes() == expected;
  CHECK_EQUAL(alike, THREADS);
  free(terms);
  return NULL;
}

/* A new thread has a new pool, whose threads prim is the first to start. */
TEST(threads_that_a_call_starts_get_the_callers_floating_mode) {
  pthread_t caller;
  CHECK_EQUAL(pthread_create(&caller, NULL, call_and_compare_threads, ctx), 0);
  CHECK_EQUAL(pthread_join(caller, NULL), 0);
}
