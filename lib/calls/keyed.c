#include <prim/api/keyed.h>

#include "entry.h"
#include "lib/backend/keyed.h"

enum { KEYS, RUN_KEYS, RESULTS, N_RUNS, VALUES };

#define KEYS_AND_RUN_KEYS                                                                          \
  {"keys", PRIM_HOLDS_REALS, PRIM_READ, .in_place_group = 1}, {                                    \
    "run_keys", PRIM_HOLDS_REALS, PRIM_WRITE, .in_place_group = 1, .is_counted = true              \
  }

static const prim_operand reduce_operands[] = {
    KEYS_AND_RUN_KEYS,
    {"run_values", PRIM_HOLDS_NUMBERS, PRIM_WRITE, .in_place_group = 2, .is_counted = true},
    {"n_runs", PRIM_HOLDS_COUNT, PRIM_WRITE, .role = PRIM_IS_SCALAR},
    {"values", PRIM_HOLDS_NUMBERS, PRIM_READ, .in_place_group = 2}};

static const prim_operand encode_operands[] = {
    KEYS_AND_RUN_KEYS,
    {"run_lengths", PRIM_HOLDS_INDICES, PRIM_WRITE, .is_counted = true},
    {"n_runs", PRIM_HOLDS_COUNT, PRIM_WRITE, .role = PRIM_IS_SCALAR}};

static prim_status check_values(prim_context *ctx, prim_call *call) {
  return prim_check_fold(ctx, call, call->choices.op, VALUES, RESULTS);
}

static prim_status check_lengths(prim_context *ctx, prim_call *call) {
  return prim_check_counts_to(ctx, call, RESULTS, call->views[KEYS].count);
}

static prim_status reduce_runs(prim_context *ctx, prim_call *call) {
  prim_view *views = call->views;
  prim_fold of_ones = {PRIM_SUM, views[RESULTS].type, views[RESULTS].type};
  prim_reduce_by_key_job job = {.keys = views[KEYS].data,
                                .values = prim_view_if_any(call, VALUES).data,
                                .key_type = views[KEYS].type,
                                .n = views[KEYS].count,
                                .fold = call->n_views > VALUES ? prim_fold_of(call, VALUES, RESULTS)
                                                               : of_ones,
                                .run_keys = views[RUN_KEYS].data,
                                .run_values = views[RESULTS].data,
                                .n_runs = prim_indices_of(views[N_RUNS])};
  return job.n == 0 ? prim_count_none(ctx, job.n_runs)
                    : PRIM_DISPATCH(ctx, prim_host_reduce_by_key, prim_gpu_reduce_by_key, &job);
}

const prim_description prim_reduce_by_key_call = {"prim_reduce_by_key",
                                                  PRIM_OPERANDS(reduce_operands),
                                                  .check = check_values, .run = reduce_runs};
const prim_description prim_run_length_encode_call = {"prim_run_length_encode",
                                                      PRIM_OPERANDS(encode_operands),
                                                      .check = check_lengths, .run = reduce_runs};

prim_status prim_reduce_by_key_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                   const void *values, prim_type value_type, size_t n, prim_op op,
                                   void *run_keys, void *run_values, prim_type run_value_type,
                                   size_t *n_runs) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_numbers(run_keys, n, key_type),
                       prim_view_of_numbers(run_values, n, run_value_type),
                       prim_view_of_count(n_runs), prim_view_of_numbers(values, n, value_type)};
  return PRIM_RUN(ctx, prim_reduce_by_key_call, views, .op = op);
}

prim_status prim_run_length_encode_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                       size_t n, void *run_keys, void *run_lengths,
                                       prim_type length_type, size_t *n_runs) {
  prim_view views[] = {
      prim_view_of_numbers(keys, n, key_type), prim_view_of_numbers(run_keys, n, key_type),
      prim_view_of_numbers(run_lengths, n, length_type), prim_view_of_count(n_runs)};
  return PRIM_RUN(ctx, prim_run_length_encode_call, views, 0);
}
