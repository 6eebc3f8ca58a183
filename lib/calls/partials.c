#include "partials.h"

#include "field_reduce.h"

static prim_field_reduce_job job_of(const prim_call *call, void *out, bool stays_partial) {
  prim_field_reduce_job job;
  prim_reduce_job_of(call, &job);
  job.reduction.out = out;
  job.reduction.stays_partial = stays_partial;
  return job;
}

prim_partials_layout prim_layout_of_partials(const prim_call *call) {
  prim_field_reduce_job job = job_of(call, NULL, true);
  return (prim_partials_layout){job.field.n_lines,
                                prim_partial_size(prim_method_of(job.reduction.goal))};
}

void prim_steps_want_partials(const prim_context *ctx, prim_plan *plan, const prim_call *call) {
  prim_field_reduce_job job = job_of(call, NULL, true);
  if (job.field.n_lines > 0)
    prim_want_step(ctx, plan, prim_back_end_for(ctx, &job), &job);
}

prim_status prim_steps_find_partials(prim_context *ctx, const prim_call *call, void *partials) {
  prim_field_reduce_job job = job_of(call, partials, true);
  return job.field.n_lines ? prim_dispatch(ctx, prim_back_end_for(ctx, &job), &job) : PRIM_OK;
}

static prim_partial partial_at(prim_goal method, const void *partials, size_t i) {
  prim_partial partial = {.words = {0}};
  prim_copy_partial(method, (const char *)partials + i * prim_partial_size(method), &partial);
  return partial;
}

void prim_merge_partials(const prim_call *call, const void *others, size_t n, void *partials) {
  prim_reduction reduction = job_of(call, NULL, true).reduction;
  prim_goal method = prim_method_of(reduction.goal);
  for (size_t i = 0; i < n; i++) {
    if (prim_is_exact(method)) {
      prim_merge_long_sums((const prim_long_sum *)others + i, (prim_long_sum *)partials + i);
      continue;
    }
    prim_partial own = partial_at(method, partials, i), other = partial_at(method, others, i);
    prim_merge_partial(method, &reduction.fold, &other, &own);
    prim_copy_partial(method, &own, (char *)partials + i * prim_partial_size(method));
  }
}

void prim_finish_partials(const prim_call *call, void *partials, size_t n, void *out) {
  prim_field_reduce_job job = job_of(call, out, false);
  job.reduction.fold.adds_to_zero = job.reduction.fold.op == PRIM_REAL_SUM; /* on every rank */
  prim_goal method = prim_method_of(job.reduction.goal);
  for (size_t i = 0; i < n; i++) {
    if (prim_is_exact(method)) {
      prim_deliver_long_sum(&job.reduction, i, (prim_long_sum *)partials + i);
      continue;
    }
    prim_partial partial = partial_at(method, partials, i);
    prim_deliver_partial(method, &job.reduction, job.field.axes, job.field.n_inner, i, &partial);
  }
}
