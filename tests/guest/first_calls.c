/* Any call may be the one that starts the runtimes, and the program may have every trap on. */
#define _GNU_SOURCE // NOLINT(*-reserved-macro-identifier)
#include <fenv.h>

#include "scene.h"

#define TRAPPING_SCENE(name, statement)                                                            \
  SCENE(name) {                                                                                    \
    feenableexcept(FE_ALL_EXCEPT);                                                                 \
    statement;                                                                                     \
    CHECK(fetestexcept(FE_ALL_EXCEPT) == 0);                                                       \
  }

static int items[LONG], sum;
static void *block;

TRAPPING_SCENE(creating, prim_context_destroy(new_context(PRIM_DEFAULT_DEVICE, 0)))
TRAPPING_SCENE(counting_devices, prim_device_count())
TRAPPING_SCENE(asking_the_default_context, info_of(NULL))
TRAPPING_SCENE(asking_one_on_the_host, info_of(new_context(PRIM_HOST, 0)))
TRAPPING_SCENE(allocating, CHECK_OK(prim_alloc(NULL, 100, &block)))
TRAPPING_SCENE(reserving, CHECK_OK(prim_scratch_reserve(NULL, 100)))
TRAPPING_SCENE(summing, CHECK_OK(prim_reduce(NULL, items, LONG, PRIM_SUM, &sum)))
