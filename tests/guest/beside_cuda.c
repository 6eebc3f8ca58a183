/* A CUDA program, on the stand-in driver. Only a build with code for its GPUs runs these. */
#include <stdlib.h>
#include <string.h>

#include "scene.h"
#include "stand_ins/cuda_driver.h"

static int on_host[LONG], sum;

/* As cudaSetDevice does. */
static void *set_device(int gpu) {
  void *context = NULL;
  CHECK(cuInit(0) == 0 && cuDevicePrimaryCtxRetain(&context, gpu) == 0);
  cuCtxSetCurrent(context);
  return context;
}

static int *allocate_on(int gpu) {
  void *memory;
  set_device(gpu);
  CHECK(cuMemAlloc_v2(&memory, sizeof on_host) == 0);
  return memory;
}

static prim_status add_up(prim_context *ctx, const int *items) {
  return prim_reduce(ctx, items, LONG, PRIM_SUM, &sum);
}

static void check_is_used_in_place(prim_context *ctx, const int *items, int gpu) {
  CHECK_ERROR(ctx, add_up(ctx, items), PRIM_OK, "");
  CHECK(last_launch_was_given(items) && account_of_cuda().gpu == gpu && bytes_staged(ctx) == 0);
}

SCENE(nothing_starts_before_it_is_needed) {
  CHECK_OK(add_up(new_context(PRIM_HOST, 0), on_host));
  CHECK(!account_of_cuda().has_started);
  setenv("CUDA_VISIBLE_DEVICES", "0,1", true);
  CHECK(prim_device_count() == 2 && account_of_cuda().gpus_with_contexts == 0);
}

SCENE(a_rank_has_a_context_only_on_its_own_gpu) {
  setenv("SLURM_LOCALID", "2", true);
  CHECK_OK(add_up(new_context(PRIM_RANK_DEVICE, 0), on_host));
  CHECK(account_of_cuda().gpus_with_contexts == 1 << 2);
}

SCENE(device_memory_needs_no_flag_and_leads_the_default_context) {
  int *items = allocate_on(3);
  cuCtxSetCurrent(NULL);
  check_is_used_in_place(NULL, items, 3);
  CHECK(account_of_cuda().gpus_with_contexts == 1 << 3);
  check_is_used_in_place(NULL, allocate_on(1), 1);
  check_is_used_in_place(new_context(3, PRIM_REQUIRE_MAPPED), items, 3);
}

SCENE(host_arrays_follow_the_current_device) {
  for (int gpu = 2; gpu > 0; gpu--) {
    set_device(gpu);
    CHECK_OK(add_up(NULL, on_host));
    CHECK(account_of_cuda().gpu == gpu && info_of(NULL).device == gpu);
  }
  CHECK(account_of_cuda().gpus_with_contexts == (1 << 2 | 1 << 1));
}

SCENE(memory_in_the_wrong_place_is_refused) {
  int *items = allocate_on(1), *other = allocate_on(2);
  prim_context *host = new_context(PRIM_HOST, 0), *second = new_context(2, 0);
  const prim_status misplaced = PRIM_ERROR_MAPPING;
  CHECK_ERROR(host, add_up(host, items), misplaced, "in is in the memory of device 1");
  CHECK_ERROR(second, add_up(second, items), misplaced, "in is in the memory of device 1");
  CHECK_ERROR(NULL, prim_inclusive_scan(NULL, items, 9, PRIM_SUM, other, NULL), misplaced,
              "is in the memory of device");
  CHECK_ERROR(second, prim_reduce(second, other, 9, PRIM_SUM, items), misplaced,
              "result is in the memory of device 1");
  CHECK_ERROR(NULL, add_up(NULL, items + 1), PRIM_ERROR_ARGUMENT, "its allocation ends after");
  CHECK_ERROR(NULL, prim_copy_to_device(NULL, &sum, 4, on_host), misplaced, "is host memory");
}

SCENE(a_call_comes_after_the_default_stream) {
  int *items = allocate_on(0), *pinned, *managed;
  write_later(items);
  check_is_used_in_place(NULL, items, 0);
  cuMemAllocHost_v2((void **)&pinned, sizeof on_host);
  cuMemAllocManaged((void **)&managed, sizeof on_host, 1);
  prim_context *host = new_context(PRIM_HOST, 0);
  for (int *late = pinned; late; late = late == pinned ? managed : NULL) {
    write_later(late);
    CHECK_OK(add_up(host, late));
    CHECK(is_written(late));
  }
  CHECK(account_of_cuda().races == 0);
}

SCENE(so_it_does_with_device_pointers) {
  int *items = allocate_on(0);
  prim_context *direct = new_context(0, PRIM_DEVICE_POINTERS);
  check_is_used_in_place(direct, items, 0);
  write_later(items);
  check_is_used_in_place(direct, items, 0);
  CHECK(account_of_cuda().races == 0);
}

SCENE(managed_memory_is_not_staged) {
  int *managed;
  set_device(1);
  cuMemAllocManaged((void **)&managed, sizeof on_host, 1);
  check_is_used_in_place(NULL, managed, 1);
  check_is_used_in_place(new_context(2, 0), managed, 2);
}

SCENE(the_current_context_and_its_flags_are_left_alone) {
  int *items = allocate_on(1), is_active;
  void *context = set_device(0), *after, *block;
  unsigned flags;
  cuDevicePrimaryCtxSetFlags_v2(1, BLOCKING_SYNC);
  prim_context *ctx = new_context(1, 0);
  check_is_used_in_place(ctx, items, 1);
  CHECK(!account_of_cuda().would_sleep);
  CHECK_OK(prim_alloc(ctx, 100, &block));
  prim_context_destroy(ctx);
  cuCtxGetCurrent(&after);
  cuDevicePrimaryCtxGetState(1, &flags, &is_active);
  CHECK(after == context && flags == BLOCKING_SYNC);
}

SCENE(the_first_call_on_a_full_gpu_fails_and_a_later_one_works) {
  set_gpu_full(0, true);
  CHECK_ERROR(NULL, add_up(NULL, on_host), PRIM_ERROR_MEMORY, "out of memory");
  set_gpu_full(0, false);
  set_device(0);
  set_gpu_full(0, true);
  CHECK_ERROR(NULL, add_up(NULL, on_host), PRIM_ERROR_MEMORY, "out of memory");
  set_gpu_full(0, false);
  CHECK_OK(add_up(NULL, on_host));
}

SCENE(a_failed_launch_is_a_status) {
  CHECK_OK(add_up(NULL, on_host));
  fail_launches();
  CHECK_ERROR(NULL, add_up(NULL, on_host), PRIM_ERROR_DEVICE, "a kernel failed on NVIDIA");
}

SCENE(a_context_outlives_a_reset) {
  prim_context *ctx = new_context(0, 0);
  void *block;
  CHECK_OK(add_up(ctx, on_host));
  CHECK_OK(prim_alloc(ctx, 100, &block));
  cuDevicePrimaryCtxReset_v2(0);
  CHECK_OK(prim_context_reset_stats(ctx));
  check_is_used_in_place(ctx, allocate_on(0), 0);
  cuDevicePrimaryCtxReset_v2(0);
  prim_context_destroy(ctx);
  CHECK(account_of_cuda().stray_frees == 0);
}

SCENE(a_block_that_a_reset_took_hides_no_later_allocation) {
  void *block;
  CHECK_OK(prim_alloc(NULL, sizeof on_host, &block));
  cuDevicePrimaryCtxReset_v2(0);
  CHECK(allocate_on(1) == block);
  check_is_used_in_place(NULL, block, 1);
}

SCENE(device_pointers_refuses_what_is_plainly_on_the_host) {
  prim_context *direct = new_context(0, PRIM_DEVICE_POINTERS);
  CHECK_ERROR(direct, add_up(direct, on_host), PRIM_ERROR_MAPPING, "is host memory");
  check_is_used_in_place(direct, allocate_on(0), 0);
}

static void check_host_refuses_device_memory(const char *reason) {
  int *items = allocate_on(0);
  prim_context *direct = new_context(PRIM_DEFAULT_DEVICE, PRIM_DEVICE_POINTERS);
  CHECK_ERROR(direct, add_up(direct, items), PRIM_ERROR_MAPPING, reason);
  CHECK_ERROR(NULL, add_up(NULL, items), PRIM_ERROR_MAPPING, reason);
  fill(on_host, LONG, 1);
  CHECK_OK(add_up(direct, on_host));
  CHECK(sum == LONG);
}

SCENE(with_offload_disabled_device_memory_is_refused) {
  setenv("OMP_TARGET_OFFLOAD", "disabled", true);
  check_host_refuses_device_memory("OMP_TARGET_OFFLOAD is set to disabled");
}

SCENE(so_it_is_on_a_gpu_that_prim_has_no_code_for) {
  setenv("STAND_IN_SM", "61", true);
  check_host_refuses_device_memory("sm_61, but this build has no code for it");
}

static void use_the_gpu(void *unused) { check_is_used_in_place(NULL, allocate_on(0), 0); }

static void use_the_host(void *parents_context) {
  CHECK_ERROR(parents_context, add_up(parents_context, on_host), PRIM_ERROR_DEVICE, "forked");
  prim_context_destroy(parents_context);
  fill(on_host, LONG, 1);
  CHECK_OK(add_up(NULL, on_host));
  CHECK(sum == LONG && strstr(info_of(NULL).reason, "forked"));
}

SCENE(a_child_has_the_gpu_unless_its_parent_started_it) {
  in_a_child(use_the_gpu, NULL);
  use_the_gpu(NULL);
  in_a_child(use_the_host, new_context(0, 0));
}

static void *stream_on(int gpu) {
  void *stream = NULL;
  set_device(gpu);
  CHECK(cuStreamCreate(&stream, 0) == 0);
  return stream;
}

static void check_is_queued(prim_context *ctx, int *items, void *stream) {
  for (int round = 0; round < 2; round++) { /* the first gets scratch */
    unsigned waits = account_of_cuda().waits;
    CHECK_ERROR(ctx, prim_sort(ctx, items, LONG, PRIM_ASCENDING), PRIM_OK, "");
    CHECK_ERROR(ctx, prim_inclusive_scan(ctx, items, LONG, PRIM_SUM, items, NULL), PRIM_OK, "");
    CHECK_ERROR(ctx, add_up(ctx, items), PRIM_OK, "");
    CHECK(last_launch_was_given(items) && account_of_cuda().stream == stream);
    CHECK(round == 0 || account_of_cuda().waits == waits);
    CHECK_ERROR(ctx, prim_wait(ctx), PRIM_OK, "");
    CHECK(account_of_cuda().waits > waits && account_of_cuda().last_waited == stream);
  }
}

SCENE(launches_go_to_the_given_stream_and_do_not_wait) {
  int *items = allocate_on(2);
  void *stream = stream_on(2);
  set_device(0);
  CHECK_OK(prim_context_set_stream(NULL, stream));
  check_is_queued(NULL, items, stream);
  CHECK(info_of(NULL).device == 2);
  CHECK_OK(prim_context_set_stream(NULL, NULL));
  check_is_queued(NULL, items, NULL);
}

SCENE(a_queued_context_has_a_stream_of_its_own) {
  prim_context *queue = new_context(1, PRIM_QUEUED);
  void *stream = NULL;
  CHECK(prim_context_stream(queue, &stream) == PRIM_OK && stream);
  check_is_queued(queue, allocate_on(1), stream);
}

SCENE(a_stream_of_another_gpu_is_refused) {
  prim_context *ctx = new_context(1, 0);
  int *items = allocate_on(1);
  CHECK_ERROR(ctx, prim_context_set_stream(ctx, stream_on(3)), PRIM_ERROR_ARGUMENT,
              "stream is one of device 3, but the context is on NVIDIA sm_90, device 1");
  unsigned waits = account_of_cuda().waits;
  check_is_used_in_place(ctx, items, 1);
  CHECK(!account_of_cuda().stream && account_of_cuda().waits > waits);
}
