/* The last result of a floating scan, without the others. A reduce may round it differently. */
#include "entry.h"
#include "lib/backend/scan.h"
#include "lib/run/steps.h"

enum { IN, CARRY };

static prim_status find_total(prim_context *ctx, prim_call *call) {
  const prim_view *views = call->views;
  prim_scan_job job = {.in = views[IN].data,
                       .n = views[IN].count,
                       .fold = prim_fold_of(call, IN, CARRY),
                       .carry = views[CARRY].data,
                       .start = views[CARRY].data};
  return job.n == 0 ? PRIM_OK : PRIM_DISPATCH(ctx, scan, &job);
}

prim_status prim_steps_sum_as_scan(prim_context *ctx, prim_view in, prim_view carry) {
  static const prim_operand operands[] = {
      {"in", PRIM_HOLDS_FLOATING, .access = PRIM_READ},
      {"carry", PRIM_HOLDS_FLOATING, PRIM_UPDATE, .role = PRIM_IS_SCALAR}};
  static const prim_description step = {"prim_steps_sum_as_scan", PRIM_OPERANDS(operands),
                                        .run = find_total};
  prim_view views[] = {in, carry};
  return PRIM_RUN(ctx, step, views, .op = PRIM_SUM);
}
