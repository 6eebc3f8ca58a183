/* A job that holds a piece of scratch while it dispatches another job. */
#include <prim/api/run.h>

#include "tests/support/arrays.h"

enum { OWN_BYTES = 1024, STEP_BYTES = 4096 };

static const char *outer_piece, *step_piece;

static void plan_step(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_want_piece(plan, 0, STEP_BYTES, 1);
}

static prim_status note_piece(prim_context *ctx, const void *job, const prim_plan *plan) {
  step_piece = plan->pieces[0];
  return PRIM_OK;
}

static const prim_back_end step = {.plan = plan_step, .enqueue = note_piece};

/* The job is how many steps to plan. */
static void plan_outer(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_want_piece(plan, 0, OWN_BYTES, 1);
  for (int i = 0; i < *(const int *)job; i++)
    prim_want_step(ctx, plan, &step, NULL);
}

static prim_status take_step(prim_context *ctx, const void *job, const prim_plan *plan) {
  outer_piece = plan->pieces[0];
  return prim_dispatch(ctx, &step, NULL);
}

static prim_status dispatch_outer(prim_context *ctx, prim_call *call) {
  return prim_dispatch(ctx, &(prim_back_end){.plan = plan_outer, .enqueue = take_step}, call->work);
}

static prim_status run_outer(prim_context *ctx, int planned_steps) {
  static const prim_operand operands[] = {{"in", PRIM_HOLDS_ITEMS, .access = PRIM_READ}};
  static const prim_description outer = {"outer", PRIM_OPERANDS(operands), .run = dispatch_outer,
                                         .always_waits = true};
  prim_view view = prim_view_of_items("", 1, 1);
  return prim_run(ctx, &(prim_call){&outer, &view, 1, .work = &planned_steps});
}

static size_t measure(prim_context *ctx, int planned_steps) {
  size_t bytes = 0;
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_EQUAL(run_outer(ctx, planned_steps), PRIM_MEASURED);
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  return bytes;
}

TEST(steps_share_room_beside_the_pieces_in_use) {
  CHECK_EQUAL(measure(ctx, 1), measure(ctx, 0) + STEP_BYTES);
  CHECK_EQUAL(measure(ctx, 3), measure(ctx, 1));
  CHECK_OK(ctx, run_outer(ctx, 1));
  CHECK(step_piece + STEP_BYTES <= outer_piece || outer_piece + OWN_BYTES <= step_piece);
}

TEST(an_unplanned_step_cannot_free_the_pieces_in_use) {
  CHECK_OK(ctx, prim_scratch_release(ctx));
  CHECK_ERROR(ctx, run_outer(ctx, 0), PRIM_ERROR_MEMORY, "not planned");
}
