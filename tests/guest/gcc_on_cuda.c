/* gcc's OpenMP or OpenACC on the stand-in driver, where libgomp makes a context of its own. */
#include "gcc_mappings.h"
#include "stand_ins/cuda_driver.h"

static int items[LONG];

static void sum_in_place(void *address) {
  int sum;
  void *before, *after;
  cuCtxGetCurrent(&before);
  CHECK_OK(prim_reduce(NULL, items, LONG, PRIM_SUM, &sum));
  cuCtxGetCurrent(&after);
  CHECK(after == before);
  CHECK(last_launch_was_given(address) && bytes_staged(NULL) == 0);
  CHECK(account_of_cuda().races == 0);
}

static void *map_on(int gpu) {
  use_device(gpu);
  map(items, LONG);
  void *address = address_on_device(items);
  write_later(address);
  return address;
}

SCENE(a_call_runs_in_the_context_of_libgomp_and_leaves_it_current) {
  void *address = map_on(2), *context;
  cuCtxGetCurrent(&context);
  sum_in_place(address);
  CHECK(account_of_cuda().context == context && account_of_cuda().gpus_with_contexts == 1 << 2);
}

SCENE(another_thread_waits_for_that_context) {
  in_a_thread(sum_in_place, map_on(0));
  CHECK(account_of_cuda().gpus_with_contexts == 1);
}

SCENE(an_array_is_found_on_a_device_that_is_no_longer_the_default) {
  static int other[1];
  void *address = map_on(3);
  use_device(1);
  map(other, 1);
  sum_in_place(address);
  CHECK(account_of_cuda().gpu == 3 && account_of_cuda().gpus_with_contexts == (1 << 3 | 1 << 1));
}

SCENE(an_array_is_found_after_a_call_has_opened_the_primary_context) {
  int sum;
  CHECK_OK(prim_reduce(NULL, items, 100, PRIM_SUM, &sum));
  CHECK_OK(prim_context_reset_stats(NULL));
  void *address = map_on(0);
  sum_in_place(address);
  sum_in_place(address);
}

SCENE(so_it_is_if_libgomp_has_taken_over_the_primary_context) {
  void *primary = NULL;
  CHECK(cuInit(0) == 0 && cuDevicePrimaryCtxRetain(&primary, 0) == 0);
  cuCtxSetCurrent(primary);
  sum_in_place(map_on(0));
}

SCENE(a_mapping_overlaps_its_own_address) {
  int *address = map_on(0), indices[] = {1, 0};
  CHECK_ERROR(NULL, prim_gather(NULL, items, 9, indices, 2, address), PRIM_ERROR_ARGUMENT,
              "out overlaps in");
  CHECK_OK(prim_gather(NULL, items, 9, indices, 2, address + 9));
  CHECK_OK(prim_inclusive_scan(NULL, items, 9, PRIM_SUM, address, NULL));
}

SCENE(host_arrays_go_to_the_default_device_and_start_no_other) {
  int sum;
  CHECK(count_devices() == N_GPUS);
  use_device(1);
  CHECK_OK(prim_reduce(NULL, items, 100, PRIM_SUM, &sum));
  CHECK(account_of_cuda().gpu == 1 && account_of_cuda().gpus_with_contexts == 1 << 1);
}
