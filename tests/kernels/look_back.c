/* Timing decides how many groups a look-back has to fold by itself. Here that is set by hand. */
#include "tests/support/arrays.h"

#include <prim/arch/arch.h>

/* The tiles from `first` up to `end`; any other order of operands spoils it. */
typedef struct {
  uint32_t first, end;
} span;

PRIM_INLINE span join(span left, span right) {
  return left.end == right.first ? (span){left.first, right.end} : (span){UINT32_MAX, 0};
}

#define PRIM_LINK_NAME spans
#define PRIM_LINK_T span
#define PRIM_LINK_OP join
#include <prim/device/look_back.h>

typedef char look_storage;
typedef struct {
  prim_links links;
  uint32_t tile, prefix_group; /* the later groups have only their totals */
  span *found;
} look_args;

PRIM_INLINE void look(look_storage *storage, look_args args, size_t team) {
  uint32_t tiles = args.tile + 1, own_group = args.tile / PRIM_LANES;
  for (uint32_t group = args.prefix_group; group < own_group; group++) {
    bool has_prefix = group == args.prefix_group;
    spans_publish(args.links, tiles + group, has_prefix ? PRIM_LINK_PREFIX : PRIM_LINK_TOTAL,
                  (span){has_prefix ? 0 : group * PRIM_LANES, (group + 1) * PRIM_LANES});
  }
  for (uint32_t tile = own_group * PRIM_LANES; tile < args.tile; tile++)
    spans_publish(args.links, tile, PRIM_LINK_TOTAL, (span){tile, tile + 1});
  span before = spans_look_back(args.links, tiles, args.tile, (span){args.tile, tiles});
  if (prim_lane() == 0)
    *args.found = before;
}

#define PRIM_KERNEL look
#include <prim/arch/kernel.h>

static void plan_look(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_want_look_back(ctx, plan, ((const look_args *)job)->tile + 1, sizeof(span));
}

static prim_status enqueue_look(prim_context *ctx, const void *job, const prim_plan *plan) {
  look_args args = *(const look_args *)job;
  args.links.words = prim_relay_of(ctx, 1).links;
  return look_launch(ctx, 1, prim_gpu_of(ctx)->traits.lanes, args);
}

static void check_look_back(prim_context *ctx, uint32_t lanes, uint32_t totals, uint32_t in_group) {
  static uint32_t next_tag = 1;
  uint32_t prefix_group = 2, tile = (prefix_group + 1 + totals) * lanes + in_group;
  describe_case("tile %u, after %u groups without a prefix", tile, totals);
  test_array found = place(ctx, NULL, 1, sizeof(span), 0);
  CHECK_OK(ctx, prim_call_begin(&ctx, "look"));
  CHECK_OK(ctx,
           prim_dispatch(ctx, &(prim_back_end){.plan = plan_look, .enqueue = enqueue_look},
                         &(look_args){{NULL, next_tag += 2}, tile, prefix_group, found.device}));
  CHECK_ITEMS(fetch(found), &((span){0, tile}), 1, sizeof(span));
  release(found);
}

TEST(folds_the_earlier_tiles_in_order) {
  if (!runs_kernels())
    SKIP("only kernels look back");
  uint32_t lanes = (uint32_t)info_of(ctx).lanes;
  for (uint32_t totals = 0; totals < lanes; totals += totals < 3 ? 1 : (lanes - 4) / 2) {
    check_look_back(ctx, lanes, totals, 0);
    check_look_back(ctx, lanes, totals, 5);
    check_look_back(ctx, lanes, totals, lanes - 1);
  }
}
