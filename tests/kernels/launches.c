/* A launch runs each of its teams once, even where that takes several regions. */
#include <stdlib.h>

#include "tests/support/arrays.h"

#include <prim/arch/arch.h>

typedef char visit_storage;
typedef uint32_t *visit_args;

PRIM_INLINE void visit(visit_storage *storage, visit_args visits, size_t team) {
  if (prim_thread() == 0)
    prim_device_add_32(&visits[team], 1);
}

#define PRIM_KERNEL visit
#include <prim/arch/kernel.h>

static void check_teams(prim_context *ctx, size_t teams) {
  describe_case("%zu teams", teams);
  uint32_t *expected = allocate(teams + 1, sizeof *expected);
  test_array visits = place(ctx, expected, teams + 1, sizeof *expected, 0);
  CHECK_OK(ctx, visit_launch(ctx, teams, 2, visits.device));
  for (size_t team = 0; team < teams; team++)
    expected[team] = 1;
  CHECK_ITEMS(fetch(visits), expected, teams + 1, sizeof *expected);
  release(visits), free(expected);
}

TEST(every_team_runs_once) {
  const size_t in_a_region = is_on_real_gpu() ? 1 << 20 : 50;
  const size_t counts[] = {0, 1, 7, in_a_region, in_a_region + 1, 3 * in_a_region - 1};
  for (size_t i = 0; i < COUNT_OF(counts); i++)
    check_teams(ctx, counts[i]);
}
