/* From a job to its back end, by way of its scratch. */
#include "dispatch.h"

#include <string.h>

#include <prim/arch/compiler.h>

#include "lib/context/memory.h"
#include "lib/context/scratch.h"

void prim_want_piece(prim_plan *plan, unsigned piece, size_t count, size_t item_size) {
  plan->ends[piece] = plan->bytes = prim_add_piece(plan->bytes, count, item_size);
  plan->wanted |= 1u << piece;
}

void prim_want_step(const prim_context *ctx, prim_plan *plan, const prim_back_end *back_end,
                    const void *job) {
  prim_plan step = {0};
  if (back_end->plan)
    back_end->plan(ctx, job, &step);
  plan->step_bytes = PRIM_GREATER(plan->step_bytes, prim_add_piece(step.bytes, step.step_bytes, 1));
  prim_want_links(plan, step.link_words);
}

prim_status prim_dispatch(prim_context *ctx, const prim_back_end *back_end, const void *job) {
  prim_plan plan = {0};
  if (back_end->plan && (ctx->is_measuring || !back_end->chooses_by_data))
    back_end->plan(ctx, job, &plan);
  PRIM_TRY(prim_get_scratch(ctx, &plan));
  ctx->bytes_in_use += plan.bytes;
  prim_status status = back_end->enqueue(ctx, job, &plan);
  ctx->bytes_in_use -= plan.bytes;
  return status;
}

static size_t bytes_wanted_by(const prim_context *ctx, prim_way way) {
  prim_plan plan = {0};
  prim_want_step(ctx, &plan, way.back_end, way.job);
  return plan.step_bytes;
}

prim_status prim_dispatch_either(prim_context *ctx, prim_way usual, prim_way lean) {
  char last_error[PRIM_MESSAGE_BYTES];
  memcpy(last_error, ctx->message, sizeof last_error);
  ctx->lacks_memory = false;
  ctx->can_do_with_less = true;
  prim_status status = prim_dispatch(ctx, usual.back_end, usual.job);
  ctx->can_do_with_less = false;
  if (status != PRIM_ERROR_MEMORY || !ctx->lacks_memory)
    return status;
  memcpy(ctx->message, last_error, sizeof last_error);
  prim_way least = bytes_wanted_by(ctx, lean) < bytes_wanted_by(ctx, usual) ? lean : usual;
  return prim_dispatch(ctx, least.back_end, least.job);
}
