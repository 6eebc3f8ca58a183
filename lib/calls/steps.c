#include "steps.h"

#include "field.h"
#include "lib/context/memory.h"
#include "lib/context/transfer.h"
#include "lib/host/threads.h"

void prim_steps_want_scan(const prim_context *ctx, prim_plan *plan, const prim_scan_job *job) {
  if (job->n > 0)
    prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_scan, prim_gpu_scan), job);
}

void prim_steps_want_sort(const prim_context *ctx, prim_plan *plan, const prim_sort_job *job) {
  if (job->n > 1)
    prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_sort, prim_gpu_sort), job);
}

/* A GPU merges short arrays. */
void prim_steps_want_shorter_sorts(const prim_context *ctx, prim_plan *plan,
                                   const prim_sort_job *job) {
  prim_steps_want_sort(ctx, plan, job);
  if (job->n > 1)
    prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_sort, prim_gpu_merge_sort), job);
}

void prim_steps_want_merge(const prim_context *ctx, prim_plan *plan, const prim_merge_job *job) {
  if (job->a.n + job->b.n > 0)
    prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_merge, prim_gpu_merge), job);
}

void prim_steps_want_list(const prim_context *ctx, prim_plan *plan, const prim_flagged_job *job) {
  prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_flagged_indices, prim_gpu_flagged_indices),
                 job);
}

prim_status prim_steps_list(prim_context *ctx, const prim_flagged_job *job) {
  return PRIM_DISPATCH(ctx, prim_host_flagged_indices, prim_gpu_flagged_indices, job);
}

/* Only a dot product has a view between its results and its scope. */
prim_shape prim_steps_shape_of_field(const prim_call *call) {
  enum { Y = 2, VIEWS_OF_DOT = 5 };
  prim_field_views views = prim_views_in_scope(call, call->n_views == VIEWS_OF_DOT ? Y : 0);
  return prim_shape_of_field(&views);
}

prim_status prim_steps_pin(prim_context *ctx, size_t bytes, char **memory) {
  prim_site *site = ctx->site;
  PRIM_TRY(prim_reserve(ctx, site->device == PRIM_HOST ? ctx->allocator : prim_pinning_allocator,
                        &site->messages, bytes, "messages"));
  *memory = site->messages.memory;
  return PRIM_OK;
}

prim_status prim_steps_copy(prim_context *ctx, const void *from, size_t bytes, void *to) {
  if (prim_call_is_on_gpu(ctx))
    return prim_transfer(ctx, PRIM_ON_DEVICE, from, bytes, to);
  if (bytes > 0)
    prim_copy_in_shares(ctx, from, bytes, to);
  return PRIM_OK;
}

enum { IN, CARRY };

static prim_status find_total(prim_context *ctx, prim_call *call) {
  const prim_view *views = call->views;
  prim_scan_job job = {.in = views[IN].data,
                       .n = views[IN].count,
                       .fold = prim_fold_of(call, IN, CARRY),
                       .carry = views[CARRY].data,
                       .start = views[CARRY].data};
  return job.n == 0 ? PRIM_OK : PRIM_DISPATCH(ctx, prim_host_scan, prim_gpu_scan, &job);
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
