/* A template on a stream of the stand-in driver's. WHY_WAITS has words of the reason why it cannot
 * be queued, if so. DECLARED is the storage class of a variable that its operator reads. */
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "scene.h"
#include "stand_ins/cuda_driver.h"

#ifdef DECLARED
#pragma omp begin declare target
DECLARED int declared;
#pragma omp end declare target
#else
enum { declared };
#endif

static inline int add(int a, int b) { return a + b + declared; }

#define PRIM_NAME own
#define PRIM_T int
#define PRIM_OP add
#include <prim/device/reduce.h>

static int sum;

static int *add_up_twice(prim_context *ctx, unsigned *waits_between) {
#ifdef DECLARED
#pragma omp target
  declared = 1;
#endif
  int *items = omp_target_alloc(LONG * sizeof *items, 0);
  CHECK_ERROR(ctx, own_reduce(ctx, items, LONG, NULL, &sum), PRIM_OK, "");
  *waits_between = account_of_cuda().waits;
  CHECK_ERROR(ctx, own_reduce(ctx, items, LONG, NULL, &sum), PRIM_OK, "");
  return items;
}

SCENE(it_is_queued_or_waits_with_a_reason) {
  const char *why = getenv("WHY_WAITS");
  prim_context *queue = new_context(0, PRIM_QUEUED);
  void *stream = NULL;
  unsigned waits;
  CHECK(prim_context_stream(queue, &stream) == PRIM_OK && stream);
  CHECK(last_launch_was_given(add_up_twice(queue, &waits)));
  cuda_account account = account_of_cuda();
  const char *reason = info_of(queue).reason;
  if (why)
    CHECK(account.is_libomptargets && account.waits > waits && strstr(reason, why));
  else
    CHECK(account.stream == stream && account.waits == waits && !strstr(reason, "wait"));
  CHECK_ERROR(queue, prim_wait(queue), PRIM_OK, "");
}

SCENE(a_call_that_waits_has_the_same_launcher) {
  unsigned waits;
  CHECK(last_launch_was_given(add_up_twice(NULL, &waits)));
  CHECK(account_of_cuda().is_libomptargets == (getenv("WHY_WAITS") != NULL));
  CHECK(account_of_cuda().waits > waits);
}
