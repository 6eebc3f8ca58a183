/* Arrays that the caller has mapped with OpenMP, wholly, partly or not at all. */
#include "tests/support/test.h"
#include "tests/support/variables.h"

enum { N = 1000, TOTAL = N * (N + 1) / 2 };

static void count_from_one(int *items) {
  for (int i = 0; i < N; i++)
    items[i] = i + 1;
}

static prim_status accumulate(prim_context *ctx, int *items, size_t n) {
  return prim_inclusive_scan(ctx, items, n, PRIM_SUM, items, NULL);
}

TEST(require_mapped_refuses_to_copy) {
  prim_context *strict = create_test_context(PRIM_REQUIRE_MAPPED);
  int items[N];
  count_from_one(items);
  if (info_of(ctx).device == PRIM_HOST) {
    CHECK_OK(strict, accumulate(strict, items, N));
  } else {
    CHECK_ERROR(strict, accumulate(strict, items, N), PRIM_ERROR_MAPPING, "in is not mapped");
    CHECK_OK(strict, accumulate(strict, items, 0));
    CHECK_EQUAL(items[N - 1], N);
    CHECK_OK(ctx, accumulate(ctx, items, N));
  }
  CHECK_EQUAL(items[N - 1], TOTAL);
  prim_context_destroy(strict);
}

#ifdef PRIM_TESTS_HAVE_DEVICES
#include <omp.h>

#include "tests/support/trials/trial.h"

static void map_with_openmp(map_action action, int device, char *bytes, size_t n) {
  if (action == MAP_TO) {
#pragma omp target enter data device(device) map(to : bytes[0 : n])
  } else if (action == MAP_UPDATE_FROM) {
#pragma omp target update device(device) from(bytes[0 : n])
  } else {
#pragma omp target exit data device(device) map(release : bytes[0 : n])
  }
}

__attribute__((constructor)) static void let_trials_map(void) { map_bytes = map_with_openmp; }

TEST(a_mapped_array_stays_on_the_device) {
  prim_context *strict = create_test_context(PRIM_REQUIRE_MAPPED);
  int items[N], sum = 0;
  count_from_one(items);
#pragma omp target data map(tofrom : items)
  {
    items[1] = -1; /* only on the host */
    CHECK_OK(ctx, prim_reduce(ctx, items + 1, N - 2, PRIM_SUM, &sum));
    CHECK_OK(strict, accumulate(strict, items, N));
    CHECK_EQUAL(items[N - 1], N);
  }
  CHECK_EQUAL(sum, TOTAL - 1 - N);
  CHECK_EQUAL(items[N - 1], TOTAL);
  CHECK_EQUAL(stats_of(ctx).bytes_staged + stats_of(strict).bytes_staged, 0);
  prim_context_destroy(strict);
}

TEST(one_call_takes_mapped_and_unmapped_arrays) {
  int in[N], out[N];
  count_from_one(in);
#pragma omp target data map(to : in)
  CHECK_OK(ctx, prim_inclusive_scan(ctx, in, N, PRIM_SUM, out, NULL));
  CHECK_EQUAL(out[N - 1], TOTAL);
  CHECK_EQUAL(stats_of(ctx).bytes_staged, sizeof out);
}

static void check_partly_mapped(prim_context *ctx, int *items) {
  CHECK_ERROR(ctx, accumulate(ctx, items, N), PRIM_ERROR_MAPPING, "in is only partly mapped");
}

TEST(both_ends_must_be_in_one_mapping) {
  int items[N];
  count_from_one(items);
#pragma omp target data map(tofrom : items[0 : N - 1])
  check_partly_mapped(ctx, items);
#pragma omp target data map(tofrom : items[1 : N - 1])
  check_partly_mapped(ctx, items);

  int *rest = items + 10;
#pragma omp target data map(tofrom : items[0 : 10])
#pragma omp target data map(tofrom : rest[0 : N - 10])
  check_partly_mapped(ctx, items);
  CHECK_EQUAL(items[N - 1], N);
}

TEST(a_mapping_of_the_interior_is_noticed) {
  static const size_t parts[][2] = {{1, N - 2},     {1, 8},     {1, 1},
                                    {N / 2 - 1, 1}, {N / 2, 1}, {N - 2, 1}};
  int items[N], sum = 0;
  count_from_one(items);
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    size_t first = parts[i][0], n = parts[i][1];
    describe_case("%zu items mapped from %zu on", n, first);
#pragma omp target data map(tofrom : items[first : n])
    {
      check_partly_mapped(ctx, items);
      CHECK_OK(ctx, prim_reduce(ctx, items, first, PRIM_SUM, &sum));
      CHECK_EQUAL(sum, first * (first + 1) / 2);
    }
    CHECK(!omp_target_is_present(items + first, omp_get_default_device()));
  }
  CHECK_OK(ctx, accumulate(ctx, items, N));
  CHECK_EQUAL(items[N - 1], TOTAL);
}

TEST(device_pointers_take_use_device_ptr_and_omp_target_alloc) {
  prim_context *direct = create_test_context(PRIM_DEVICE_POINTERS);
  int items[N], *in = items, largest = 0, device = info_of(ctx).device;
  int *out = omp_target_alloc(sizeof items, device);
  count_from_one(items);
#pragma omp target data map(to : in[0 : N]) use_device_ptr(in)
  CHECK_OK(direct, prim_inclusive_scan(direct, in, N, PRIM_SUM, out, NULL));
  CHECK_OK(direct, prim_reduce(direct, out, N, PRIM_MAX, &largest));
  CHECK_EQUAL(largest, TOTAL);
  CHECK_EQUAL(stats_of(direct).bytes_staged, 0);
  omp_target_free(out, device);
  prim_context_destroy(direct);
}

TEST(a_host_context_ignores_mappings) {
  prim_context *host;
  CHECK_EQUAL(prim_context_create(&host, PRIM_HOST, 0), PRIM_OK);
  int items[N];
  count_from_one(items);
#pragma omp target data map(to : items)
  CHECK_OK(host, accumulate(host, items, N));
  CHECK_EQUAL(items[N - 1], TOTAL);
  prim_context_destroy(host);
}

TEST(a_context_that_was_sent_to_the_host_refuses_mapped_arrays) {
  prim_context *host;
  set_variable("PRIM_DEVICE", "host");
  CHECK_EQUAL(prim_context_create(&host, PRIM_DEFAULT_DEVICE, 0), PRIM_OK);
  set_variable("PRIM_DEVICE", NULL);
  int items[N];
  count_from_one(items);
#pragma omp target data map(to : items)
  CHECK_ERROR(host, accumulate(host, items, N), PRIM_ERROR_MAPPING,
              "in is mapped on device 0, but the context is on host, as PRIM_DEVICE asks");
  CHECK_OK(host, accumulate(host, items, N));
  CHECK_EQUAL(items[N - 1], TOTAL);
  prim_context_destroy(host);
}

static int device_by_default(int openmp_default) {
  omp_set_default_device(openmp_default);
  prim_context *ctx;
  CHECK_EQUAL(prim_context_create(&ctx, PRIM_DEFAULT_DEVICE, 0), PRIM_OK);
  int device = info_of(ctx).device;
  prim_context_destroy(ctx);
  omp_set_default_device(0);
  return device;
}

TEST(the_default_device_follows_openmp) {
  CHECK_EQUAL(device_by_default(omp_get_num_devices() - 1), omp_get_num_devices() - 1);
  CHECK_EQUAL(device_by_default(omp_get_initial_device()), PRIM_HOST);
}

/* libomptarget has four CPU devices, so this always runs on those. */
TEST(an_array_on_another_device_is_refused) {
  if (is_on_real_gpu() && omp_get_num_devices() == 1)
    SKIP("there is only one GPU");
  int items[N];
  count_from_one(items);
#pragma omp target data map(to : items) device(1)
  {
    CHECK_ERROR(ctx, accumulate(ctx, items, N), PRIM_ERROR_MAPPING,
                "in is mapped on device 1, but the context is on ");
#pragma omp target data map(tofrom : items) device(0)
    CHECK_OK(ctx, accumulate(ctx, items, N));
  }
  CHECK_EQUAL(items[N - 1], TOTAL);
}
#endif
