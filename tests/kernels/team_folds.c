/* Load, store, reduce and scan across a team, with an operator that does not commute. */
#include <stdlib.h>

#include "tests/support/arrays.h"
#include "tests/support/random.h"
#include "ways.h"

typedef struct {
  uint8_t parts[3];
} small;

typedef struct {
  uint32_t parts[25];
} large;

#define FOLDED small
#define FOLDED_PART uint8_t
#define FOLDED_ITEMS 4
#include "team_folds-inl.h"
#define TEST_KERNEL small_fold
#include "each_way-inl.h"

#define FOLDED large
#define FOLDED_PART uint32_t
#define FOLDED_ITEMS 1
#include "team_folds-inl.h"
#define PRIM_KERNEL large_fold
#define PRIM_KERNEL_REGISTERS 255
#include <prim/arch/kernel.h>

static void launch_large(prim_context *ctx, team_shape shape, large_fold_args args) {
  CHECK_OK(ctx, large_fold_launch(ctx, TEAMS, shape.threads, args));
}

TEST(structs_of_3_bytes_in_every_way) {
  FOR_EACH_SHAPE (shape) {
    for (int round = 0; round < N_LENGTHS; round++)
      for (int is_exclusive = 0; is_exclusive < 2; is_exclusive++)
        small_check(ctx, shape, length_for(ctx, shape, 4, round), is_exclusive, small_fold_run);
  }
}

TEST(structs_of_100_bytes) {
  FOR_EACH_LAUNCH (shape) {
    for (int round = 0; round < N_LENGTHS; round++)
      large_check(ctx, shape, length_for(ctx, shape, 1, round), random_below(2), launch_large);
  }
}

TEST(a_team_too_large_for_its_registers_is_refused) {
  CHECK_ERROR(ctx, large_fold_launch(ctx, TEAMS, 257, (large_fold_args){0}), PRIM_ERROR_ARGUMENT,
              "1 to 256 threads");
}
