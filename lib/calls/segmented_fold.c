/* Segmented reduce and scan. */
#include <prim/api/segmented.h>

#include "checks.h"
#include "jobs/segmented.h"
#include "validate.h"

typedef enum { REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN } form;

typedef struct {
  const void *data;
  prim_type type;
  int base;
  size_t n_segments;
} offset_array;

static prim_status fold_segments(prim_context *ctx, form which, const void *in, size_t n,
                                 offset_array offsets, prim_fold fold, void *out) {
  static const char *const names[] = {"prim_segmented_reduce", "prim_segmented_inclusive_scan",
                                      "prim_segmented_exclusive_scan"};
  PRIM_TRY(prim_call_begin(&ctx, names[which]));
  PRIM_TRY(prim_check_fold(ctx, fold, "in", "out"));
  PRIM_TRY(prim_check_index_type(ctx, "offsets", offsets.type, offsets.base, n));
  size_t n_segments = offsets.n_segments;
  if (n_segments == SIZE_MAX)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n_segments is %zu, too many to have offsets",
                          n_segments);
  /* A staged scan must bring back the items in no segment as they were. */
  prim_operand arrays[] = {prim_numbers("in", in, n, fold.in_type, PRIM_READ),
                           prim_numbers("offsets", offsets.data, n_segments ? n_segments + 1 : 0,
                                        offsets.type, PRIM_READ),
                           which == REDUCE
                               ? prim_numbers("out", out, n_segments, fold.out_type, PRIM_WRITE)
                               : prim_numbers("out", out, n, fold.out_type, PRIM_UPDATE)};
  arrays[0].in_place_group = arrays[2].in_place_group = which != REDUCE;
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  if (n_segments == 0)
    return prim_call_end_early(ctx);

  prim_segments segments = {prim_indices_at(arrays[1].address, offsets.type, offsets.base),
                            n_segments};
  prim_index_check check = {"offsets", prim_check_of_offsets(segments.offsets, n_segments, n)};
  if (which != REDUCE && n == 0)
    return prim_end_with_check(ctx, check);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, check));
  prim_segmented_job job = {arrays[0].address, n, segments, fold, which == EXCLUSIVE_SCAN,
                            arrays[2].address};
  prim_status status = which == REDUCE ? PRIM_DISPATCH(ctx, segmented_reduce, &job)
                                       : PRIM_DISPATCH(ctx, segmented_scan, &job);
  return prim_end_checked_call(ctx, check, status);
}

prim_status prim_segmented_reduce_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                      const void *offsets, prim_type offset_type, int base,
                                      size_t n_segments, prim_op op, void *out,
                                      prim_type out_type) {
  return fold_segments(ctx, REDUCE, in, n, (offset_array){offsets, offset_type, base, n_segments},
                       (prim_fold){op, type, out_type}, out);
}

prim_status prim_segmented_inclusive_scan_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n, const void *offsets, prim_type offset_type,
                                              int base, size_t n_segments, prim_op op, void *out,
                                              prim_type out_type) {
  return fold_segments(ctx, INCLUSIVE_SCAN, in, n,
                       (offset_array){offsets, offset_type, base, n_segments},
                       (prim_fold){op, type, out_type}, out);
}

prim_status prim_segmented_exclusive_scan_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n, const void *offsets, prim_type offset_type,
                                              int base, size_t n_segments, prim_op op, void *out,
                                              prim_type out_type) {
  return fold_segments(ctx, EXCLUSIVE_SCAN, in, n,
                       (offset_array){offsets, offset_type, base, n_segments},
                       (prim_fold){op, type, out_type}, out);
}
