/* The ways in which a user may run a function on teams. each_way-inl.h makes them for one function.
 */
#ifndef PRIM_TESTS_KERNELS_WAYS_H
#define PRIM_TESTS_KERNELS_WAYS_H

#include <prim/arch/launch.h>

#include "tests/support/random.h"
#include "tests/support/test.h"

#if defined(_OPENMP) && !defined(PRIM_ARCH_HEADER)
#define HAS_REGIONS 1
#else
#define HAS_REGIONS 0
#endif

/* For a function that would take too long to compile once for each way. */
#define OUT_OF_LINE static __attribute__((noinline))

typedef enum { BY_LAUNCH, BY_HAND, IN_GENERIC_MODE, ON_HOST_THREADS, N_WAYS } way;

/* Each of the teams works through an array of its own. */
enum { TEAMS = 3, MOST_THREADS = 160 };

typedef struct {
  way how;
  unsigned threads; /* asked for; the function must do with what it is granted */
} team_shape;

/* Steps through the shapes that the back end has, from {0}. Sizes lie around whole warps. */
static inline bool next_shape(team_shape *shape, way last) {
  static const unsigned sizes[] = {1, 2, 5, 31, 32, 33, 64, 65, 100, MOST_THREADS};
  unsigned most = runs_kernels() ? MOST_THREADS : shape->how == ON_HOST_THREADS ? 5 : 1;
  for (size_t i = 0; i < COUNT_OF(sizes); i++)
    if (sizes[i] > shape->threads && sizes[i] <= most) {
      shape->threads = sizes[i];
      return true;
    }
  *shape = (team_shape){shape->how + 1, 1};
  return HAS_REGIONS && shape->how <= last && !(shape->how == ON_HOST_THREADS && runs_kernels());
}

#define FOR_EACH_SHAPE(shape) for (team_shape shape = {0}; next_shape(&(shape), N_WAYS - 1);)
#define FOR_EACH_LAUNCH(shape) for (team_shape shape = {0}; next_shape(&(shape), BY_LAUNCH);)

/* Generic mode grants whole warps, or one thread. */
static inline unsigned threads_granted(prim_context *ctx, team_shape shape) {
  unsigned lanes = (unsigned)info_of(ctx).lanes;
  return shape.how == IN_GENERIC_MODE ? PRIM_GREATER(shape.threads / lanes * lanes, 1)
                                      : shape.threads;
}

/* One item, whole tiles, and partial tiles with and without whole ones before them. */
enum { N_LENGTHS = 5 };
static inline size_t length_for(prim_context *ctx, team_shape shape, size_t items, int which) {
  size_t tile = threads_granted(ctx, shape) * items, part = 1 + random_below(tile);
  return (size_t[N_LENGTHS]){1, 2 * tile, 2 * tile - 1, part, tile + part}[which];
}

#if HAS_REGIONS
static inline int device_of(prim_context *ctx) {
  int device = info_of(ctx).device;
  return device == PRIM_HOST ? omp_get_initial_device() : device;
}
#endif

#endif
