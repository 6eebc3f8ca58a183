/* Arrays that gcc has mapped, with its OpenMP or, under _OPENACC, its OpenACC. prim's devices are
 * libomptarget's CPUs, which can read the stand-in plugin's memory. A host-only build must refuse.
 */
#include <stdlib.h>

#include "gcc_mappings.h"

enum { N = 50000 };
static int items[N];

/* The device holds N down to 1, and the host's copy is stale. */
static void map_stale(int *first, size_t n) {
  for (int i = 0; i < N; i++)
    items[i] = N - i;
  map(first, n);
  fill(items, N, 1);
}

static void check_is_used_on_device(void *unused) {
  int64_t sum = 0;
  if (prim_device_count() == 0) {
    CHECK_ERROR(NULL, prim_reduce(NULL, items, N, PRIM_SUM, &sum), PRIM_ERROR_MAPPING,
                "in is mapped on device");
    return;
  }
  CHECK_OK(prim_reduce(NULL, items + 1, N - 1, PRIM_SUM, &sum));
  CHECK(sum == (int64_t)N * (N - 1) / 2);
  CHECK_OK(prim_sort(NULL, items, N, PRIM_ASCENDING));
  CHECK(items[N - 1] == 1 && bytes_staged(NULL) == 0);
  unmap(items, N);
  for (int i = 0; i < N; i++)
    CHECK(items[i] == i + 1);
}

SCENE(a_mapped_array_is_used_on_the_device) {
  map_stale(items, N);
  check_is_used_on_device(NULL);
}

SCENE(so_it_is_from_a_thread_that_never_used_the_device) {
  map_stale(items, N);
  in_a_thread(check_is_used_on_device, NULL);
}

SCENE(so_it_is_on_another_device_than_the_first) {
  use_device(2);
  map_stale(items, N);
  check_is_used_on_device(NULL);
  CHECK(info_of(NULL).device == (prim_device_count() ? 2 : PRIM_HOST));
}

SCENE(calls_before_the_device_has_started_do_not_disturb_it) {
  int sum;
  CHECK_OK(prim_reduce(NULL, items, N, PRIM_SUM, &sum));
  CHECK(count_devices() == 4);
  CHECK_OK(prim_reduce(NULL, items, N, PRIM_SUM, &sum));
  CHECK_OK(prim_context_reset_stats(NULL));
  start_devices();
  map_stale(items, N);
  check_is_used_on_device(NULL);
}

static void check_host_array(void) {
  int few[] = {1, 2, 3}, sum = 0;
  CHECK_OK(prim_reduce(NULL, few, 3, PRIM_SUM, &sum));
  CHECK(sum == 6);
}

/* A handler that is set so early runs after libgomp has stopped its devices. */
SCENE(an_exit_handler_may_call) {
  atexit(check_host_array);
  map_stale(items, N);
  check_is_used_on_device(NULL);
}

SCENE(so_it_may_as_the_first_call) {
  atexit(check_host_array);
  map_stale(items, N);
}

#ifdef _OPENACC
SCENE(the_device_may_be_shut_down_and_started_again) {
  for (int round = 0; round < 2; round++) {
    start_devices();
    map_stale(items, N);
    CHECK_OK(prim_context_reset_stats(NULL));
    check_is_used_on_device(NULL);
    acc_shutdown(acc_device_nvidia);
    check_host_array();
  }
}
#endif

SCENE(a_mapped_result_survives_the_end_of_its_mapping) {
  int few[] = {1, 2, 3}, sum = 0;
  map(&sum, 1);
  CHECK_OK(prim_reduce(NULL, few, 3, PRIM_SUM, &sum));
  CHECK(sum == 6);
  unmap(&sum, 1);
  CHECK(sum == 6 || prim_device_count() == 0);
}

SCENE(any_mapped_part_is_noticed) {
  static const size_t parts[][2] = {{0, N - 1}, {1, N - 1}, {1, N - 2}, {7, 1}, {N - 2, 1}};
  int sum;
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    size_t first = parts[i][0], n = parts[i][1];
    map_stale(items + first, n);
    CHECK_ERROR(NULL, prim_reduce(NULL, items, N, PRIM_SUM, &sum), PRIM_ERROR_MAPPING,
                "in is only partly mapped");
    CHECK_OK(prim_reduce(NULL, items, first, PRIM_SUM, &sum));
    CHECK(sum == (int)first);
    unmap(items + first, n);
  }
}

SCENE(a_context_on_another_device_refuses_it) {
  int sum;
  map_stale(items, N);
  prim_context *other = new_context(prim_device_count() ? 1 : PRIM_DEFAULT_DEVICE, 0);
  CHECK_ERROR(other, prim_reduce(other, items, N, PRIM_SUM, &sum), PRIM_ERROR_MAPPING,
              "in is mapped on device 0, but the context is on");
}

SCENE(a_context_that_asks_for_the_host_gets_its_copy) {
  int sum = 0;
  map_stale(items, N);
  CHECK_OK(prim_reduce(new_context(PRIM_HOST, 0), items, N, PRIM_SUM, &sum));
  CHECK(sum == N);
}
