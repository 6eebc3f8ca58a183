#include <prim/api/reduce.h>

#include "exact_sum.h"
#include "field_reduce.h"
#include "lib/backend/reduce.h"

enum { IN, RESULT };

static const prim_operand reduce_operands[] = {
    PRIM_SECTION_OPERAND("in", PRIM_HOLDS_NUMBERS),
    {"result", PRIM_HOLDS_NUMBERS, PRIM_WRITE, .role = PRIM_IS_SCALAR}};

static prim_status check_reduce(prim_context *ctx, prim_call *call) {
  prim_op op = call->choices.op;
  if (op == PRIM_EXACT_SUM)
    PRIM_TRY(prim_check_contents(ctx, "in", PRIM_HOLDS_FLOATING, &call->views[IN]));
  return prim_check_fold(ctx, call, op == PRIM_EXACT_SUM ? PRIM_SUM : op, IN, RESULT);
}

prim_status prim_reduce_array(prim_context *ctx, prim_view in, prim_op op, prim_view result) {
  prim_reduce_job job = {in.data, in.count, {op, in.type, result.type}, result.data};
  if (job.fold.op == PRIM_EXACT_SUM)
    return prim_reduce_exactly(ctx, in, result);
  if (job.n > 0)
    return PRIM_DISPATCH(ctx, prim_host_reduce, prim_gpu_reduce, &job);
  uint64_t identity[2];
  prim_write_identity(job.fold, identity);
  return prim_assign(ctx, identity, result.item_size, result.data);
}

static prim_status reduce(prim_context *ctx, prim_call *call) {
  prim_view in = call->views[IN], result = call->views[RESULT];
  return prim_has_gaps(in) ? prim_reduce_section(ctx, in, PRIM_FOR_FOLD, call->choices.op, result)
                           : prim_reduce_array(ctx, in, call->choices.op, result);
}

const prim_description prim_reduce_call = {"prim_reduce", PRIM_OPERANDS(reduce_operands),
                                           .check = check_reduce, .run = reduce};

prim_status prim_reduce_raw(prim_context *ctx, const void *in, prim_type type, size_t n, prim_op op,
                            void *result, prim_type result_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(result, 1, result_type)};
  return PRIM_RUN(ctx, prim_reduce_call, views, .op = op);
}

static const prim_operand extreme_operands[] = {
    PRIM_SECTION_OPERAND("in", PRIM_HOLDS_REALS),
    {"index", PRIM_HOLDS_POSITION, PRIM_WRITE, .role = PRIM_IS_SCALAR}};

static prim_status check_has_items(prim_context *ctx, prim_call *call) {
  if (call->views[IN].count == 0)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n is 0, and an empty array has no such item");
  return PRIM_OK;
}

static prim_status find_extreme(prim_context *ctx, prim_call *call) {
  prim_view in = call->views[IN];
  prim_op op = (prim_op)call->description->form;
  if (prim_has_gaps(in))
    return prim_reduce_section(ctx, in, PRIM_FOR_INDEX, op, call->views[RESULT]);
  prim_extreme_job job = {in.data, in.count, in.type, op, prim_indices_of(call->views[RESULT])};
  return PRIM_DISPATCH(ctx, prim_host_find_extreme, prim_gpu_find_extreme, &job);
}

#define EXTREME PRIM_OPERANDS(extreme_operands), .check = check_has_items, .run = find_extreme
const prim_description prim_argmin_call = {"prim_argmin", EXTREME, .form = PRIM_MIN};
const prim_description prim_argmax_call = {"prim_argmax", EXTREME, .form = PRIM_MAX};

prim_status prim_argmin_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                            size_t *index) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_count(index)};
  return PRIM_RUN(ctx, prim_argmin_call, views, 0);
}

prim_status prim_argmax_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                            size_t *index) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_count(index)};
  return PRIM_RUN(ctx, prim_argmax_call, views, 0);
}
