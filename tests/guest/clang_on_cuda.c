/* A Clang program with kernels of its own, on the stand-in driver. It is compiled for one GPU that
 * prim has code for, sm_90, and one that it has none for, sm_75. */
#include <omp.h>
#include <stdlib.h>
#include <unistd.h>

#include "scene.h"
#include "stand_ins/cuda_driver.h"

static inline int add(int a, int b) { return a + b; }

#define PRIM_NAME own
#define PRIM_T int
#define PRIM_OP add
#include <prim/device/reduce.h>

static int items[LONG], sum;

static bool has_code(void) { return !getenv("STAND_IN_SM"); }

SCENE(a_mapped_array_leads_the_call_to_its_gpu) {
#pragma omp target data map(to : items) device(2)
  CHECK_ERROR(NULL, prim_reduce(NULL, items, LONG, PRIM_SUM, &sum),
              has_code() ? PRIM_OK : PRIM_ERROR_MAPPING, "has no code for it");
  CHECK(!has_code() || (account_of_cuda().gpu == 2 && bytes_staged(NULL) == 0));
}

SCENE(a_host_array_is_summed_and_the_programs_own_kernel_still_runs) {
  CHECK_OK(prim_reduce(NULL, items, LONG, PRIM_SUM, &sum));
  CHECK(info_of(NULL).device == (has_code() ? 0 : PRIM_HOST));
#pragma omp target device(1) map(tofrom : sum) /* the copy makes its context current */
  sum = 0;
  CHECK(account_of_cuda().gpu == 1);
}

SCENE(a_template_comes_after_the_default_stream_and_leaves_the_context) {
  int *on_device = omp_target_alloc(sizeof items, 1), is_active;
  void *before, *after;
  unsigned flags;
  write_later(on_device);
  omp_target_free(omp_target_alloc(1 << 20, 3), 3);
  cuCtxGetCurrent(&before);
  CHECK_ERROR(NULL, own_reduce(NULL, on_device, LONG, NULL, &sum),
              has_code() ? PRIM_OK : PRIM_ERROR_MAPPING, "has no code for it");
  cuCtxGetCurrent(&after);
  cuDevicePrimaryCtxGetState(1, &flags, &is_active);
  cuda_account account = account_of_cuda();
  CHECK(after == before && flags == BLOCKING_SYNC && account.races == 0 && !account.would_sleep);
  CHECK(!has_code() || last_launch_was_given(on_device));
}

SCENE(with_only_the_versioned_driver_a_template_says_so) {
  bool has_both_names = access("libcuda.so", F_OK) == 0;
  CHECK_ERROR(NULL, own_reduce(NULL, items, LONG, NULL, &sum),
              has_both_names ? PRIM_OK : PRIM_ERROR_DEVICE, "only libcuda.so.1");
}
