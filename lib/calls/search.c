#include <prim/api/search.h>

#include "entry.h"
#include "lib/backend/search.h"

enum { SORTED_KEYS, INDICES, VALUES };
enum { LOWER, UPPER };

static const prim_operand bound_operands[] = {
    {"sorted_keys", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"indices", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    {"values", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY}};

static const prim_operand offset_operands[] = {
    {"sorted_keys", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"offsets", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY}};

static prim_status check_bounds(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_direction(ctx, call));
  return prim_check_counts_to(ctx, call, INDICES, call->views[SORTED_KEYS].count);
}

static prim_status check_offsets(prim_context *ctx, prim_call *call) {
  if (!prim_is_integer(call->views[SORTED_KEYS].type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "sorted_keys is floating, but must be integers");
  return check_bounds(ctx, call);
}

static prim_status search(prim_context *ctx, prim_call *call) {
  prim_view keys = call->views[SORTED_KEYS], indices = call->views[INDICES];
  prim_bound_job job = {.sorted_keys = keys.data,
                        .values = prim_view_if_any(call, VALUES).data,
                        .n = keys.count,
                        .n_values = indices.count,
                        .type = keys.type,
                        .direction = call->choices.direction,
                        .is_upper = call->description->form == UPPER,
                        .indices = prim_indices_of(indices)};
  return job.n_values == 0 ? PRIM_OK : PRIM_DISPATCH(ctx, prim_host_bound, prim_gpu_bound, &job);
}

#define BOUND PRIM_OPERANDS(bound_operands), .check = check_bounds, .run = search
const prim_description prim_lower_bound_call = {"prim_lower_bound", BOUND, .form = LOWER};
const prim_description prim_upper_bound_call = {"prim_upper_bound", BOUND, .form = UPPER};
const prim_description prim_bin_offsets_call = {"prim_bin_offsets", PRIM_OPERANDS(offset_operands),
                                                .check = check_offsets, .run = search};

prim_status prim_lower_bound_raw(prim_context *ctx, const void *sorted_keys, prim_type key_type,
                                 size_t n, const void *values, size_t n_values,
                                 prim_direction direction, void *indices, prim_type index_type,
                                 int base) {
  prim_view views[] = {prim_view_of_numbers(sorted_keys, n, key_type),
                       prim_view_of_indices(indices, n_values, index_type, base),
                       prim_view_of_numbers(values, n_values, key_type)};
  return PRIM_RUN(ctx, prim_lower_bound_call, views, .direction = direction);
}

prim_status prim_upper_bound_raw(prim_context *ctx, const void *sorted_keys, prim_type key_type,
                                 size_t n, const void *values, size_t n_values,
                                 prim_direction direction, void *indices, prim_type index_type,
                                 int base) {
  prim_view views[] = {prim_view_of_numbers(sorted_keys, n, key_type),
                       prim_view_of_indices(indices, n_values, index_type, base),
                       prim_view_of_numbers(values, n_values, key_type)};
  return PRIM_RUN(ctx, prim_upper_bound_call, views, .direction = direction);
}

prim_status prim_bin_offsets_raw(prim_context *ctx, const void *sorted_keys, prim_type key_type,
                                 size_t n, size_t n_bins, void *offsets, prim_type offset_type,
                                 int base) {
  prim_view views[] = {prim_view_of_numbers(sorted_keys, n, key_type),
                       prim_view_of_indices(offsets, prim_bounds_of(n_bins), offset_type, base)};
  return PRIM_RUN(ctx, prim_bin_offsets_call, views, .direction = PRIM_ASCENDING);
}
