#include <prim/api/reduce.h>

#include "checks.h"
#include "exact_sum.h"
#include "jobs/reduce.h"

prim_status prim_reduce_raw(prim_context *ctx, const void *in, prim_type type, size_t n, prim_op op,
                            void *result, prim_type result_type) {
  prim_fold fold = {op, type, result_type};
  PRIM_TRY(prim_call_begin(&ctx, "prim_reduce"));
  if (op == PRIM_EXACT_SUM)
    return prim_reduce_exactly(ctx, in, n, fold, result);
  PRIM_TRY(prim_check_fold(ctx, fold, "in", "result"));
  PRIM_TRY(prim_check_scalar(ctx, "result", result));
  prim_operand input = prim_numbers("in", in, n, type, PRIM_READ);
  PRIM_TRY(prim_call_bind(ctx, &input, 1));
  PRIM_TRY(prim_check_apart(ctx, "result", result, prim_size_of(result_type), PRIM_WRITE));
  if (n == 0) {
    prim_write_identity(fold, result);
    return prim_call_end_early(ctx);
  }
  prim_reduce_job job = {.in = input.address, .n = n, .fold = fold, .result = result};
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, reduce, &job));
}

static prim_status find_extreme(prim_context *ctx, const char *name, prim_extreme_job job) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_check_real_type(ctx, "in", job.type));
  PRIM_TRY(prim_check_scalar(ctx, "index", job.index));
  if (job.n == 0)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n is 0, and an empty array has no such item");
  prim_operand input = prim_numbers("in", job.in, job.n, job.type, PRIM_READ);
  PRIM_TRY(prim_call_bind(ctx, &input, 1));
  PRIM_TRY(prim_check_apart(ctx, "index", job.index, sizeof(size_t), PRIM_WRITE));
  job.in = input.address;
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, find_extreme, &job));
}

prim_status prim_argmin_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                            size_t *index) {
  return find_extreme(ctx, "prim_argmin", (prim_extreme_job){in, n, type, PRIM_MIN, index});
}

prim_status prim_argmax_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                            size_t *index) {
  return find_extreme(ctx, "prim_argmax", (prim_extreme_job){in, n, type, PRIM_MAX, index});
}
