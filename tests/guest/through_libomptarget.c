/* A CUDA program on the stand-in driver, with a libprim that cannot launch kernels by itself. */
#include <string.h>

#include "scene.h"
#include "stand_ins/cuda_driver.h"

SCENE(a_queued_call_waits_for_its_stream_and_says_why) {
  void *context = NULL, *items = NULL, *stream = NULL;
  CHECK(cuInit(0) == 0 && cuDevicePrimaryCtxRetain(&context, 1) == 0);
  cuCtxSetCurrent(context);
  CHECK(cuMemAlloc_v2(&items, LONG * sizeof(int)) == 0 && cuStreamCreate(&stream, 0) == 0);
  prim_context *ctx = new_context(1, 0);
  CHECK_ERROR(ctx, prim_context_set_stream(ctx, stream), PRIM_OK, "");
  CHECK(info_of(ctx).backend == PRIM_BACKEND_NVIDIA);
  CHECK(strstr(info_of(ctx).reason, "its calls wait, since this build's compiler lists"));

  void *current;
  CHECK(cuCtxGetCurrent(&current) == 0 && current == context);

  int sum;
  cuCtxSetCurrent(NULL);
  CHECK_ERROR(ctx, prim_reduce(ctx, (int *)items, LONG, PRIM_SUM, &sum), PRIM_OK, "");
  cuda_account account = account_of_cuda();
  CHECK(last_launch_was_given(items) && account.gpu == 1 && account.is_libomptargets);
  CHECK(account.last_waited == stream && bytes_staged(ctx) == 0);
  CHECK_ERROR(ctx, prim_wait(ctx), PRIM_OK, "");
}
