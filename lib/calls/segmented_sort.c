#include <prim/api/segmented.h>

#include "entry.h"
#include "lib/backend/segmented.h"
#include "validate.h"

enum { OFFSETS, KEYS, VALUES };

static const prim_operand operands[] = {
    {"offsets", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"keys", PRIM_HOLDS_REALS, PRIM_UPDATE, .role = PRIM_IS_ARRAY},
    {"values", PRIM_HOLDS_ITEMS, PRIM_UPDATE, .role = PRIM_IS_ARRAY}};

static prim_status check_choices(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_direction(ctx, call));
  return prim_check_counts_to(ctx, call, OFFSETS, call->views[KEYS].count);
}

static prim_status sort_segments(prim_context *ctx, prim_call *call) {
  prim_view offsets = call->views[OFFSETS];
  if (offsets.count < 2)
    return prim_end_idle(call);
  prim_segmented_sort_job job = {prim_sort_job_of(call, KEYS),
                                 {prim_indices_of(offsets), offsets.count - 1}};
  prim_validate_job check = prim_check_of_offsets(job.segments.offsets, job.segments.n, job.sort.n);
  if (job.sort.n < 2)
    return prim_only_check(ctx, call, "offsets", check);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "offsets", check));
  return PRIM_DISPATCH(ctx, prim_host_segmented_sort, prim_gpu_segmented_sort, &job);
}

const prim_description prim_segmented_sort_call = {"prim_segmented_sort", operands, VALUES,
                                                   .check = check_choices, .run = sort_segments};
const prim_description prim_segmented_sort_pairs_call = {
    "prim_segmented_sort_pairs", PRIM_OPERANDS(operands), .check = check_choices,
    .run = sort_segments};

prim_status prim_segmented_sort_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                                    const void *offsets, prim_type offset_type, int base,
                                    size_t n_segments, prim_direction direction) {
  prim_view views[] = {prim_view_of_offsets(offsets, n_segments, offset_type, base),
                       prim_view_of_numbers(keys, n, key_type)};
  return PRIM_RUN(ctx, prim_segmented_sort_call, views, .direction = direction);
}

prim_status prim_segmented_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type,
                                          void *values, size_t value_size, size_t n,
                                          const void *offsets, prim_type offset_type, int base,
                                          size_t n_segments, prim_direction direction) {
  prim_view views[] = {prim_view_of_offsets(offsets, n_segments, offset_type, base),
                       prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_items(values, n, value_size)};
  return PRIM_RUN(ctx, prim_segmented_sort_pairs_call, views, .direction = direction);
}
