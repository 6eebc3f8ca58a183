/* From a job to its back end, by way of its scratch. */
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
