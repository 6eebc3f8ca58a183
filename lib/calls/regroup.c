#include <prim/api/regroup.h>

#include "entry.h"
#include "lib/backend/regroup.h"
#include "lists.h"
#include "validate.h"

enum { KEYS, OFFSETS, REGROUPED };
enum { INDICES, GATHERED };

#define IN_AND_OUT                                                                                 \
  {"in", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_LIST}, {                                     \
    "out", PRIM_HOLDS_ITEMS, PRIM_WRITE, .role = PRIM_IS_LIST                                      \
  }

static const prim_operand regroup_operands[] = {
    {"keys", PRIM_HOLDS_REALS, PRIM_READ, .in_place_group = 1},
    {"offsets", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    {"arrays", PRIM_HOLDS_ITEMS, PRIM_UPDATE, PRIM_IS_LIST, .in_place_group = 1}};

static const prim_operand copy_operands[] = {
    {"keys", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"offsets", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    IN_AND_OUT};

static const prim_operand gather_operands[] = {
    {"indices", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY}, IN_AND_OUT};

static prim_status check_keys(prim_context *ctx, prim_call *call) {
  if (!prim_is_integer(call->views[KEYS].type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "keys is floating, but must be integers");
  if (call->views[OFFSETS].count == 0)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "offsets is empty, but needs one more item than there are bins");
  return prim_check_counts_to(ctx, call, OFFSETS, call->views[KEYS].count);
}

static prim_status regroup(prim_context *ctx, prim_call *call) {
  prim_view keys = call->views[KEYS], offsets = call->views[OFFSETS];
  prim_move moves[PRIM_MOST_ARRAYS];
  prim_regroup_job job = {.binning = {prim_column_of(keys.data, keys.type, 0), .n = keys.count,
                                      .n_bins = offsets.count - 1, .base = (uint8_t)offsets.base},
                          .moves = moves,
                          .n_moves = prim_moves_of(call, moves),
                          .offsets = prim_indices_of(offsets),
                          .is_in_place =
                              call->description->operands[REGROUPED].access == PRIM_UPDATE};
  return PRIM_DISPATCH(ctx, prim_host_regroup, prim_gpu_regroup, &job);
}

const prim_description prim_regroup_call = {"prim_regroup", PRIM_OPERANDS(regroup_operands),
                                            .check = check_keys, .run = regroup};
const prim_description prim_regroup_copy_call = {"prim_regroup_copy", PRIM_OPERANDS(copy_operands),
                                                 .check = check_keys, .run = regroup};

prim_status prim_regroup_raw(prim_context *ctx, const void *keys, prim_type key_type,
                             const prim_array *arrays, size_t n_arrays, size_t n, size_t n_bins,
                             void *offsets, prim_type offset_type, int base) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_indices(offsets, prim_bounds_of(n_bins), offset_type, base)};
  return prim_run_with_list(ctx, (prim_call){&prim_regroup_call, views, .n_views = REGROUPED},
                            arrays, n_arrays);
}

prim_status prim_regroup_copy_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                  const prim_array *in, size_t n_arrays, size_t n, size_t n_bins,
                                  const prim_array *out, void *offsets, prim_type offset_type,
                                  int base) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_indices(offsets, prim_bounds_of(n_bins), offset_type, base)};
  return prim_run_with_lists(ctx, (prim_call){&prim_regroup_copy_call, views, .n_views = REGROUPED},
                             in, n, out, n_arrays);
}

/* The inputs' length is among the choices, since there may be no array to tell it. */
static prim_status gather_arrays(prim_context *ctx, prim_call *call) {
  prim_view indices = call->views[INDICES];
  prim_move moves[PRIM_MOST_ARRAYS];
  prim_gather_arrays_job job = {
      moves, prim_moves_of(call, moves), prim_indices_of(indices), indices.count,
      call->n_views > GATHERED ? call->views[GATHERED].count : call->choices.rows};
  prim_validate_job check = prim_check_of_indices(job.indices, job.n, job.n_in);
  if (job.n == 0 || job.n_moves == 0)
    return prim_only_check(ctx, call, "indices", check);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "indices", check));
  return PRIM_DISPATCH(ctx, prim_host_gather_arrays, prim_gpu_gather_arrays, &job);
}

const prim_description prim_gather_arrays_call = {
    "prim_gather_arrays", PRIM_OPERANDS(gather_operands), .run = gather_arrays};

prim_status prim_gather_arrays_raw(prim_context *ctx, const prim_array *in, size_t n_arrays,
                                   size_t n_in, const void *indices, prim_type index_type, int base,
                                   size_t n, const prim_array *out) {
  prim_view view = prim_view_of_indices(indices, n, index_type, base);
  return prim_run_with_lists(
      ctx, (prim_call){&prim_gather_arrays_call, &view, GATHERED, .choices.rows = n_in}, in, n_in,
      out, n_arrays);
}
