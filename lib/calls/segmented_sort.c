#include <prim/api/segmented.h>

#include "jobs/segmented.h"
#include "sorting.h"
#include "validate.h"

typedef struct {
  const void *data;
  prim_type type;
  int base;
  size_t n_segments;
} given_offsets;

static prim_status segmented_sort(prim_context *ctx, const char *name, prim_sort_job sort,
                                  bool has_values, given_offsets offsets) {
  prim_operand arrays[3];
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_describe_sort(ctx, &sort, arrays + 1));
  PRIM_TRY(prim_check_index_type(ctx, "offsets", offsets.type, offsets.base, sort.n));
  size_t n_offsets = offsets.n_segments + (offsets.n_segments > 0 && offsets.n_segments < SIZE_MAX);
  arrays[0] = prim_numbers("offsets", offsets.data, n_offsets, offsets.type, PRIM_READ);
  PRIM_TRY(prim_call_bind(ctx, arrays, has_values ? 3 : 2));
  if (offsets.n_segments == 0)
    return prim_call_end_early(ctx);
  sort.keys = arrays[1].address;
  sort.values = arrays[2].address;
  prim_segmented_sort_job job = {
      sort, {prim_indices_at(arrays[0].address, offsets.type, offsets.base), offsets.n_segments}};
  prim_index_check check = {"offsets",
                            prim_check_of_offsets(job.segments.offsets, job.segments.n, sort.n)};
  if (sort.n < 2)
    return prim_end_with_check(ctx, check);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, check));
  return prim_end_checked_call(ctx, check, PRIM_DISPATCH(ctx, segmented_sort, &job));
}

prim_status prim_segmented_sort_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                                    const void *offsets, prim_type offset_type, int base,
                                    size_t n_segments, prim_direction direction) {
  prim_sort_job sort = {keys, key_type, direction, n, NULL, 0};
  return segmented_sort(ctx, "prim_segmented_sort", sort, false,
                        (given_offsets){offsets, offset_type, base, n_segments});
}

prim_status prim_segmented_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type,
                                          void *values, size_t value_size, size_t n,
                                          const void *offsets, prim_type offset_type, int base,
                                          size_t n_segments, prim_direction direction) {
  prim_sort_job sort = {keys, key_type, direction, n, values, value_size};
  return segmented_sort(ctx, "prim_segmented_sort_pairs", sort, true,
                        (given_offsets){offsets, offset_type, base, n_segments});
}
