/* A context's life, its errors and its statistics, and threads' default contexts. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"

static void check_refuses_calls(prim_context *failed, prim_status status, const char *words) {
  int keys[] = {2, 1};
  void *memory;
  prim_info info;
  CHECK(failed);
  CHECK_ERROR(failed, prim_sort(failed, keys, 2, PRIM_ASCENDING), status, words);
  CHECK_ERROR(failed, prim_alloc(failed, 1, &memory), status, words);
  CHECK_ERROR(failed, prim_context_info(failed, &info), status, words);
  CHECK_ERROR(failed, prim_context_set_threads(failed, 1), status, words);
  CHECK_EQUAL(keys[0], 2);
}

TEST(a_failed_context_keeps_its_message_and_refuses_calls) {
  static const struct {
    int device;
    unsigned flags;
    prim_status status;
    const char *words;
  } cases[] = {
      {-4, 0, PRIM_ERROR_ARGUMENT, "prim_context_create: device is -4"},
      {1000, 0, PRIM_ERROR_DEVICE, "device 1000 does not exist"},
      {PRIM_HOST, 0x40, PRIM_ERROR_ARGUMENT, "flags has the unknown bits 0x40"},
      {PRIM_HOST, PRIM_DEVICE_POINTERS | PRIM_REQUIRE_MAPPED, PRIM_ERROR_ARGUMENT, "has both"},
      {PRIM_HOST, PRIM_REQUIRE_GPU, PRIM_ERROR_DEVICE, "is set, but PRIM_HOST was asked for"}};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    prim_context *failed = NULL;
    CHECK_EQUAL(prim_context_create(&failed, cases[i].device, cases[i].flags), cases[i].status);
    check_refuses_calls(failed, cases[i].status, cases[i].words);
    prim_context_destroy(failed);
  }
}

TEST(bad_arguments) {
  CHECK_EQUAL(prim_context_create(NULL, PRIM_HOST, 0), PRIM_ERROR_ARGUMENT);
  prim_context_destroy(NULL);
  CHECK_ERROR(ctx, prim_context_info(ctx, NULL), PRIM_ERROR_ARGUMENT, "info is NULL");
  CHECK_ERROR(ctx, prim_context_stats(ctx, NULL), PRIM_ERROR_ARGUMENT, "stats is NULL");
  CHECK_ERROR(ctx, prim_context_set_threads(ctx, -1), PRIM_ERROR_ARGUMENT, "host_threads is -1");
  CHECK_ERROR(ctx, prim_context_set_threads(ctx, 1025), PRIM_ERROR_ARGUMENT, "0 to 1024");
  CHECK_EQUAL(info_of(ctx).host_threads, 3);
}

TEST(the_last_error_belongs_to_one_context_and_outlasts_a_success) {
  SKIP_AS_GRAPHS();
  prim_context *other = create_test_context(0);
  int keys[] = {2, 1};
  CHECK_ERROR(ctx, prim_sort(ctx, (int *)NULL, 2, PRIM_ASCENDING), PRIM_ERROR_ARGUMENT, "keys");
  CHECK_OK(ctx, prim_sort(ctx, keys, 2, PRIM_ASCENDING));
  CHECK_EQUAL(keys[0], 1);
  CHECK(strstr(prim_last_error(ctx), "prim_sort: keys is NULL"));
  CHECK(strcmp(prim_last_error(other), "") == 0);
  prim_context_destroy(other);
}

TEST(host_threads_are_set_for_one_context) {
  prim_context *other;
  CHECK_EQUAL(prim_context_create(&other, PRIM_HOST, 0), PRIM_OK);
  int by_default = info_of(other).host_threads;
  CHECK_OK(ctx, prim_context_set_threads(ctx, by_default + 1));
  CHECK_EQUAL(info_of(ctx).host_threads, by_default + 1);
  CHECK_EQUAL(info_of(other).host_threads, by_default);
  CHECK_OK(ctx, prim_context_set_threads(ctx, 0));
  CHECK_EQUAL(info_of(ctx).host_threads, by_default);
  prim_context_destroy(other);
}

static bool is_zero(prim_stats stats) {
  return !stats.launches && !stats.bytes_staged && !stats.allocations && !stats.peak_scratch;
}

TEST(statistics) {
  enum { N = 1000 };
  static int in[N], out[N];
  size_t staged = info_of(ctx).device == PRIM_HOST ? 0 : sizeof in;
  int sum;
  CHECK(is_zero(stats_of(ctx)));
  CHECK_OK(ctx, prim_reduce(ctx, in, N, PRIM_SUM, &sum));
  CHECK_IF_WAITING(stats_of(ctx).launches == runs_kernels());
  CHECK_EQUAL(stats_of(ctx).bytes_staged, staged);
  CHECK_OK(ctx, prim_inclusive_scan(ctx, in, N, PRIM_SUM, out, NULL));
  CHECK_EQUAL(stats_of(ctx).bytes_staged, 3 * staged); /* an output only comes back */
  CHECK_OK(ctx, prim_inclusive_scan(ctx, in, N, PRIM_SUM, in, NULL));
  CHECK_EQUAL(stats_of(ctx).bytes_staged, 5 * staged);
  CHECK_OK(ctx, prim_context_reset_stats(ctx));
  CHECK(is_zero(stats_of(ctx)));
}

static void run_each_kind_of_call(prim_context *ctx, uint32_t *keys, uint32_t *values, size_t n) {
  uint32_t sum;
  size_t index;
  fill_random_bytes(keys, n * sizeof *keys);
  CHECK_OK(ctx, prim_reduce(ctx, keys, n, PRIM_SUM, &sum));
  CHECK_OK(ctx, prim_argmin(ctx, keys, n, &index));
  CHECK_OK(ctx, prim_exclusive_scan(ctx, keys, n, PRIM_SUM, values, NULL));
  CHECK_OK(ctx, prim_sort_pairs(ctx, keys, values, n, PRIM_ASCENDING));
}

TEST(a_repeated_call_allocates_nothing) {
  size_t n = is_emulated() ? 20000 : 200000;
  uint32_t *keys = allocate(n, sizeof *keys), *values = allocate(n, sizeof *values);
  run_each_kind_of_call(ctx, keys, values, n);
  prim_stats first = stats_of(ctx);
  CHECK(first.allocations > 0 && first.peak_scratch > 0);
  CHECK_OK(ctx, prim_context_reset_stats(ctx));
  run_each_kind_of_call(ctx, keys, values, n);
  CHECK_EQUAL(stats_of(ctx).allocations, 0);
  CHECK_EQUAL(stats_of(ctx).peak_scratch, first.peak_scratch);
  free(keys);
  free(values);
}

enum { THREADS = 8 };
static pthread_barrier_t all_have_failed;
static pthread_mutex_t emulator_lock = PTHREAD_MUTEX_INITIALIZER;

/* The emulator runs one launch at a time. */
static void take_turn(int (*lock_or_unlock)(pthread_mutex_t *)) {
  if (is_emulated())
    lock_or_unlock(&emulator_lock);
}

static void *use_default_context(void *number) {
  int me = *(int *)number, items[] = {me, 1, 2}, sum = 0;
  take_turn(pthread_mutex_lock);
  CHECK(is_zero(stats_of(NULL)));
  CHECK_OK(NULL, prim_context_set_threads(NULL, me + 1));
  /* The leak checkers see whether the thread's end frees it. */
  CHECK_OK(NULL, prim_scratch_reserve(NULL, 100));
  for (int round = 0; round < 10; round++)
    CHECK_OK(NULL, prim_reduce(NULL, items, 3, PRIM_SUM, &sum));
  take_turn(pthread_mutex_unlock);
  if (me % 2)
    CHECK_ERROR(NULL, prim_context_info(NULL, NULL), PRIM_ERROR_ARGUMENT, "info is NULL");

  pthread_barrier_wait(&all_have_failed);
  CHECK_EQUAL(sum, me + 3);
  CHECK_EQUAL(info_of(NULL).host_threads, me + 1);
  CHECK_EQUAL(*prim_last_error(NULL) != '\0', me % 2);
  return NULL;
}

TEST(each_thread_has_its_own_default_context) {
  pthread_t threads[THREADS];
  int numbers[THREADS];
  CHECK_EQUAL(pthread_barrier_init(&all_have_failed, NULL, THREADS), 0);
  for (int i = 0; i < THREADS; i++) {
    numbers[i] = i;
    CHECK_EQUAL(pthread_create(&threads[i], NULL, use_default_context, &numbers[i]), 0);
  }
  for (int i = 0; i < THREADS; i++)
    CHECK_EQUAL(pthread_join(threads[i], NULL), 0);
  pthread_barrier_destroy(&all_have_failed);
}
