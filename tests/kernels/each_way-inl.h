/* Template: arch/kernel.h, and also TEST_KERNEL_run(ctx, shape, args), which takes any of ways.h.
 */
#include "ways.h"

#define KERNEL_ID(name) PRIM_JOIN(TEST_KERNEL, name)

#if HAS_REGIONS
static void KERNEL_ID(by_hand)(int device, int teams, int threads, KERNEL_ID(args) args) {
#pragma omp target teams distribute device(device) num_teams(teams) thread_limit(threads)          \
    map(to : args)
  for (size_t team = 0; team < TEAMS; team++) {
    PRIM_TEAM_LOCAL(KERNEL_ID(storage), storage)
#pragma omp parallel
    TEST_KERNEL(&storage, args, team);
  }
}

/* The optimiser cannot tell that all threads may run `unknown`, which is NULL. */
static void KERNEL_ID(in_generic_mode)(int device, int teams, int threads, KERNEL_ID(args) args) {
  void (*unknown)(void) = NULL;
#pragma omp target teams distribute device(device) num_teams(teams) thread_limit(threads)          \
    map(to : args) firstprivate(unknown)
  for (size_t team = 0; team < TEAMS; team++) {
    PRIM_TEAM_LOCAL(KERNEL_ID(storage), storage)
    if (unknown)
      unknown();
#pragma omp parallel
    TEST_KERNEL(&storage, args, team);
  }
}

static void KERNEL_ID(on_host_threads)(int threads, KERNEL_ID(args) args) {
  for (size_t team = 0; team < TEAMS; team++) {
    KERNEL_ID(storage) storage;
#pragma omp parallel num_threads(threads)
    TEST_KERNEL(&storage, args, team);
  }
}
#endif

#define PRIM_KERNEL TEST_KERNEL
#include <prim/arch/kernel.h>

static void KERNEL_ID(run)(prim_context *ctx, team_shape shape, KERNEL_ID(args) args) {
  if (shape.how == BY_LAUNCH)
    CHECK_OK(ctx, KERNEL_ID(launch)(ctx, TEAMS, shape.threads, args));
#if HAS_REGIONS
  int teams = runs_kernels() ? TEAMS : 1, threads = (int)shape.threads;
  if (shape.how == BY_HAND)
    KERNEL_ID(by_hand)(device_of(ctx), teams, threads, args);
  if (shape.how == IN_GENERIC_MODE)
    KERNEL_ID(in_generic_mode)(device_of(ctx), teams, threads, args);
  if (shape.how == ON_HOST_THREADS)
    KERNEL_ID(on_host_threads)(threads, args);
#endif
}

#undef KERNEL_ID
#undef TEST_KERNEL
