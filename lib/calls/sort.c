#include <prim/api/merge.h>
#include <prim/api/sort.h>

#include "entry.h"
#include "lib/backend/codes.h"
#include "lib/run/dispatch.h"

enum { KEYS, VALUES, ORDER = VALUES };
enum { BY_DIGITS, BY_MERGING };

static const prim_operand pair_operands[] = {
    {"keys", PRIM_HOLDS_REALS, PRIM_UPDATE, .role = PRIM_IS_ARRAY},
    {"values", PRIM_HOLDS_ITEMS, PRIM_UPDATE, .role = PRIM_IS_ARRAY}};

static const prim_back_end *lean_sort_for(const prim_context *ctx) {
  return PRIM_EITHER(ctx, prim_host_lean_sort, prim_gpu_lean_sort);
}

static prim_status sort(prim_context *ctx, prim_call *call) {
  prim_sort_job job = prim_sort_job_of(call, KEYS);
  if (job.n < 2)
    return prim_end_idle(call);
  bool merges = call->description->form == BY_MERGING;
  const prim_back_end *usual = merges ? PRIM_EITHER(ctx, prim_host_merge_sort, prim_gpu_merge_sort)
                                      : PRIM_EITHER(ctx, prim_host_sort, prim_gpu_sort);
  prim_lean_job lean = {job, .may_swap_equals = !merges};
  return prim_dispatch_either(ctx, (prim_way){usual, &job}, (prim_way){lean_sort_for(ctx), &lean});
}

#define SORT(n_arrays, method)                                                                     \
  pair_operands, n_arrays, .check = prim_check_direction, .run = sort, .form = method
const prim_description prim_sort_call = {"prim_sort", SORT(1, BY_DIGITS)};
const prim_description prim_sort_pairs_call = {"prim_sort_pairs", SORT(2, BY_DIGITS)};
const prim_description prim_merge_sort_call = {"prim_merge_sort", SORT(1, BY_MERGING)};
const prim_description prim_merge_sort_pairs_call = {"prim_merge_sort_pairs", SORT(2, BY_MERGING)};

prim_status prim_sort_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                          prim_direction direction) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type)};
  return PRIM_RUN(ctx, prim_sort_call, views, .direction = direction);
}

prim_status prim_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type, void *values,
                                size_t value_size, size_t n, prim_direction direction) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_items(values, n, value_size)};
  return PRIM_RUN(ctx, prim_sort_pairs_call, views, .direction = direction);
}

prim_status prim_merge_sort_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                                prim_direction direction) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type)};
  return PRIM_RUN(ctx, prim_merge_sort_call, views, .direction = direction);
}

prim_status prim_merge_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type,
                                      void *values, size_t value_size, size_t n,
                                      prim_direction direction) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_items(values, n, value_size)};
  return PRIM_RUN(ctx, prim_merge_sort_pairs_call, views, .direction = direction);
}

#define KEYS_AND_ORDER(access_to_keys)                                                             \
  {                                                                                                \
    {"keys", PRIM_HOLDS_REALS, access_to_keys, .role = PRIM_IS_ARRAY}, {                           \
      "order", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY                               \
    }                                                                                              \
  }

static const prim_operand argsort_operands[] = KEYS_AND_ORDER(PRIM_READ);
static const prim_operand with_order_operands[] = KEYS_AND_ORDER(PRIM_UPDATE);

static prim_status check_order(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_direction(ctx, call));
  return prim_check_points_into(ctx, call, ORDER, KEYS);
}

static prim_lean_job lean_job_of(const prim_argsort_job *job, void *keys) {
  return (prim_lean_job){
      {keys, job->key_type, job->direction, job->n, job->order.data, job->order.size},
      .numbers_values = true,
      .base = job->order.base};
}

enum { COPIED_KEYS };

static void plan_lean_argsort(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_argsort_job *job = work;
  prim_lean_job lean = lean_job_of(job, NULL);
  if (!job->sorts_keys)
    prim_want_piece(plan, COPIED_KEYS, job->n, prim_size_of(job->key_type));
  prim_want_step(ctx, plan, lean_sort_for(ctx), &lean);
}

static prim_status lean_argsort(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_argsort_job *job = work;
  void *keys = job->sorts_keys ? job->keys : plan->pieces[COPIED_KEYS];
  prim_type own_code = prim_unsigned_of_size(prim_size_of(job->key_type));
  prim_recode_job copy = prim_encoding_of(job->keys, own_code, job->n, keys);
  if (!job->sorts_keys)
    PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_recode, prim_gpu_recode, &copy));
  prim_lean_job lean = lean_job_of(job, keys);
  return prim_dispatch(ctx, lean_sort_for(ctx), &lean);
}

static prim_status argsort(prim_context *ctx, prim_call *call) {
  prim_view keys = call->views[KEYS];
  prim_argsort_job job = {.keys = keys.data,
                          .key_type = keys.type,
                          .direction = call->choices.direction,
                          .n = keys.count,
                          .sorts_keys = call->description->operands[KEYS].access == PRIM_UPDATE,
                          .order = prim_indices_of(call->views[ORDER])};
  if (job.n == 0)
    return PRIM_OK;
  static const prim_back_end lean = {.plan = plan_lean_argsort, .enqueue = lean_argsort};
  const prim_back_end *usual = PRIM_EITHER(ctx, prim_host_argsort, prim_gpu_argsort);
  return prim_dispatch_either(ctx, (prim_way){usual, &job}, (prim_way){&lean, &job});
}

const prim_description prim_argsort_call = {"prim_argsort", PRIM_OPERANDS(argsort_operands),
                                            .check = check_order, .run = argsort};
const prim_description prim_sort_with_order_call = {"prim_sort_with_order",
                                                    PRIM_OPERANDS(with_order_operands),
                                                    .check = check_order, .run = argsort};

prim_status prim_argsort_raw(prim_context *ctx, const void *keys, prim_type key_type, size_t n,
                             prim_direction direction, void *order, prim_type order_type,
                             int base) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_indices(order, n, order_type, base)};
  return PRIM_RUN(ctx, prim_argsort_call, views, .direction = direction);
}

prim_status prim_sort_with_order_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                                     prim_direction direction, void *order, prim_type order_type,
                                     int base) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_indices(order, n, order_type, base)};
  return PRIM_RUN(ctx, prim_sort_with_order_call, views, .direction = direction);
}
