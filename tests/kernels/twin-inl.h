/* Two source files include this, each with its own `join`. So their kernels have the same names and
 * come from the same lines, and yet each file must run its own. */
#include "tests/support/arrays.h"

#define PRIM_NAME twin
#define PRIM_T uint32_t
#define PRIM_OP join
#include <prim/device/reduce.h>

/* libomptarget's CPU devices run no reduce kernel, but they do run this one. */
typedef char join_pair_storage;
typedef struct {
  uint32_t *pair;
} join_pair_args;

PRIM_INLINE void join_pair(join_pair_storage *storage, join_pair_args args, size_t team) {
  if (prim_thread() == 0)
    args.pair[0] = join(args.pair[0], args.pair[1]);
}

#define PRIM_KERNEL join_pair
#include <prim/arch/kernel.h>

static void check_join_of_6_and_7(prim_context *ctx, uint32_t expected) {
  test_array pair = place(ctx, (uint32_t[]){6, 7}, 2, sizeof(uint32_t), 0);
  uint32_t result = 0;
  CHECK_OK(ctx, twin_reduce(ctx, pair.device, 2, NULL, &result));
  CHECK_EQUAL(result, expected);
  CHECK_OK(ctx, join_pair_launch(ctx, 1, 64, (join_pair_args){pair.device}));
  CHECK_EQUAL(*(uint32_t *)fetch(pair), expected);
  release(pair);
}
