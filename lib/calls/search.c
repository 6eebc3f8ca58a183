#include <prim/api/search.h>

#include "checks.h"
#include "jobs/search.h"

static prim_status bound(prim_context *ctx, const char *name, prim_bound_job job, void *indices,
                         prim_type index_type, int base) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_check_real_type(ctx, "sorted_keys", job.type));
  PRIM_TRY(prim_check_direction(ctx, job.direction));
  PRIM_TRY(prim_check_index_type(ctx, "indices", index_type, base, job.n));
  prim_operand arrays[] = {prim_numbers("sorted_keys", job.sorted_keys, job.n, job.type, PRIM_READ),
                           prim_numbers("values", job.values, job.n_values, job.type, PRIM_READ),
                           prim_numbers("indices", indices, job.n_values, index_type, PRIM_WRITE)};
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  if (job.n_values == 0)
    return prim_call_end_early(ctx);
  job.sorted_keys = arrays[0].address;
  job.values = arrays[1].address;
  job.indices = prim_indices_at(arrays[2].address, index_type, base);
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, bound, &job));
}

prim_status prim_lower_bound_raw(prim_context *ctx, const void *sorted_keys, prim_type key_type,
                                 size_t n, const void *values, size_t n_values,
                                 prim_direction direction, void *indices, prim_type index_type,
                                 int base) {
  prim_bound_job job = {sorted_keys, values, n, n_values, key_type, direction, .is_upper = false};
  return bound(ctx, "prim_lower_bound", job, indices, index_type, base);
}

prim_status prim_upper_bound_raw(prim_context *ctx, const void *sorted_keys, prim_type key_type,
                                 size_t n, const void *values, size_t n_values,
                                 prim_direction direction, void *indices, prim_type index_type,
                                 int base) {
  prim_bound_job job = {sorted_keys, values, n, n_values, key_type, direction, .is_upper = true};
  return bound(ctx, "prim_upper_bound", job, indices, index_type, base);
}

prim_status prim_bin_offsets_raw(prim_context *ctx, const void *sorted_keys, prim_type key_type,
                                 size_t n, size_t n_bins, void *offsets, prim_type offset_type,
                                 int base) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_bin_offsets"));
  PRIM_TRY(prim_check_real_type(ctx, "sorted_keys", key_type));
  if (!prim_is_integer(key_type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "sorted_keys is floating, but must be integers");
  PRIM_TRY(prim_check_index_type(ctx, "offsets", offset_type, base, n));
  if (n_bins == SIZE_MAX)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n_bins is %zu, too many for any array",
                          n_bins);
  prim_operand arrays[] = {prim_numbers("sorted_keys", sorted_keys, n, key_type, PRIM_READ),
                           prim_numbers("offsets", offsets, n_bins + 1, offset_type, PRIM_WRITE)};
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  prim_bound_job job = {.sorted_keys = arrays[0].address,
                        .n = n,
                        .n_values = n_bins + 1,
                        .type = key_type,
                        .direction = PRIM_ASCENDING,
                        .indices = prim_indices_at(arrays[1].address, offset_type, base)};
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, bound, &job));
}
