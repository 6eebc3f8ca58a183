#include <prim/api/merge.h>

#include "entry.h"
#include "lib/backend/merge.h"

enum { A_KEYS, B_KEYS, KEYS, A_VALUES, B_VALUES, VALUES };

static const prim_operand key_operands[] = {
    {"a", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"b", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"out", PRIM_HOLDS_REALS, PRIM_WRITE, .role = PRIM_IS_ARRAY}};

static const prim_operand pair_operands[] = {
    {"a_keys", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"b_keys", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"keys", PRIM_HOLDS_REALS, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    {"a_values", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"b_values", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"values", PRIM_HOLDS_ITEMS, PRIM_WRITE, .role = PRIM_IS_ARRAY}};

static prim_status merge(prim_context *ctx, prim_call *call) {
  prim_view a = call->views[A_KEYS], b = call->views[B_KEYS], keys = call->views[KEYS];
  prim_view values = prim_view_if_any(call, VALUES);
  prim_merge_job job = {.a = {a.data, prim_view_if_any(call, A_VALUES).data, a.count},
                        .b = {b.data, prim_view_if_any(call, B_VALUES).data, b.count},
                        .key_type = keys.type,
                        .direction = call->choices.direction,
                        .value_size = values.item_size,
                        .keys = keys.data,
                        .values = values.data};
  return keys.count == 0 ? PRIM_OK : PRIM_DISPATCH(ctx, prim_host_merge, prim_gpu_merge, &job);
}

const prim_description prim_merge_call = {"prim_merge", PRIM_OPERANDS(key_operands),
                                          .check = prim_check_direction, .run = merge};
const prim_description prim_merge_pairs_call = {"prim_merge_pairs", PRIM_OPERANDS(pair_operands),
                                                .check = prim_check_direction, .run = merge};

/* In both, if n_a + n_b wraps, an input is refused as too long. */
prim_status prim_merge_raw(prim_context *ctx, const void *a, prim_type type, size_t n_a,
                           const void *b, size_t n_b, prim_direction direction, void *out) {
  prim_view views[] = {prim_view_of_numbers(a, n_a, type), prim_view_of_numbers(b, n_b, type),
                       prim_view_of_numbers(out, n_a + n_b, type)};
  return PRIM_RUN(ctx, prim_merge_call, views, .direction = direction);
}

prim_status prim_merge_pairs_raw(prim_context *ctx, const void *a_keys, prim_type key_type,
                                 const void *a_values, size_t value_size, size_t n_a,
                                 const void *b_keys, const void *b_values, size_t n_b,
                                 prim_direction direction, void *keys, void *values) {
  prim_view views[] = {prim_view_of_numbers(a_keys, n_a, key_type),
                       prim_view_of_numbers(b_keys, n_b, key_type),
                       prim_view_of_numbers(keys, n_a + n_b, key_type),
                       prim_view_of_items(a_values, n_a, value_size),
                       prim_view_of_items(b_values, n_b, value_size),
                       prim_view_of_items(values, n_a + n_b, value_size)};
  return PRIM_RUN(ctx, prim_merge_pairs_call, views, .direction = direction);
}
