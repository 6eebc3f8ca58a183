/* Segmented reduce and scan. */
#include <prim/api/segmented.h>

#include "entry.h"
#include "lib/backend/segmented.h"
#include "validate.h"

enum { IN, OFFSETS, OUT, INDICES };
enum { REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN };

static const prim_operand reduce_operands[] = {
    {"in", PRIM_HOLDS_NUMBERS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"offsets", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"out", PRIM_HOLDS_NUMBERS, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    {"indices", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY}};

/* A staged scan must bring back the items in no segment as they were. */
static const prim_operand scan_operands[] = {
    {"in", PRIM_HOLDS_NUMBERS, PRIM_READ, .in_place_group = 1},
    {"offsets", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"out", PRIM_HOLDS_NUMBERS, PRIM_UPDATE, .in_place_group = 1}};

static size_t count_items(const prim_call *call) {
  return call->views[call->n_views > INDICES ? INDICES : IN].count;
}

static prim_status check_types(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_fold(ctx, call, call->choices.op, IN, OUT));
  return prim_check_counts_to(ctx, call, OFFSETS, count_items(call));
}

static prim_status reduce_indexed(prim_context *ctx, const prim_call *call, prim_segmented_job job,
                                  prim_validate_job of_offsets) {
  job.indices = prim_indices_of(call->views[INDICES]);
  job.n_in = call->views[IN].count;
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "indices",
                                    prim_check_of_indices(job.indices, job.n, job.n_in)));
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "offsets", of_offsets));
  return PRIM_DISPATCH(ctx, prim_host_indexed_reduce, prim_gpu_reduce_by_segment, &job);
}

static prim_status fold_segments(prim_context *ctx, prim_call *call) {
  unsigned form = call->description->form;
  prim_view in = call->views[IN], offsets = call->views[OFFSETS];
  if (offsets.count < 2)
    return prim_end_idle(call);
  prim_segmented_job job = {.in = in.data,
                            .n = count_items(call),
                            .segments = {prim_indices_of(offsets), offsets.count - 1},
                            .fold = prim_fold_of(call, IN, OUT),
                            .is_exclusive = form == EXCLUSIVE_SCAN,
                            .out = call->views[OUT].data};
  prim_validate_job check = prim_check_of_offsets(job.segments.offsets, job.segments.n, job.n);
  if (form != REDUCE && job.n == 0)
    return prim_only_check(ctx, call, "offsets", check);
  if (call->n_views > INDICES && job.n > 0)
    return reduce_indexed(ctx, call, job, check);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "offsets", check));
  return form == REDUCE
             ? PRIM_DISPATCH(ctx, prim_host_segmented_reduce, prim_gpu_segmented_reduce, &job)
             : PRIM_DISPATCH(ctx, prim_host_segmented_scan, prim_gpu_segmented_scan, &job);
}

#define SEGMENTED(which) .check = check_types, .run = fold_segments, .form = which
const prim_description prim_segmented_reduce_call = {"prim_segmented_reduce", reduce_operands,
                                                     INDICES, SEGMENTED(REDUCE)};
const prim_description prim_segmented_reduce_indexed_call = {
    "prim_segmented_reduce_indexed", PRIM_OPERANDS(reduce_operands), SEGMENTED(REDUCE)};
const prim_description prim_segmented_inclusive_scan_call = {
    "prim_segmented_inclusive_scan", PRIM_OPERANDS(scan_operands), SEGMENTED(INCLUSIVE_SCAN)};
const prim_description prim_segmented_exclusive_scan_call = {
    "prim_segmented_exclusive_scan", PRIM_OPERANDS(scan_operands), SEGMENTED(EXCLUSIVE_SCAN)};

prim_status prim_segmented_reduce_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                      const void *offsets, prim_type offset_type, int base,
                                      size_t n_segments, prim_op op, void *out,
                                      prim_type out_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_offsets(offsets, n_segments, offset_type, base),
                       prim_view_of_numbers(out, n_segments, out_type)};
  return PRIM_RUN(ctx, prim_segmented_reduce_call, views, .op = op);
}

prim_status prim_segmented_reduce_indexed_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n_in, const void *indices,
                                              prim_type index_type, size_t n, const void *offsets,
                                              prim_type offset_type, int base, size_t n_segments,
                                              prim_op op, void *out, prim_type out_type) {
  prim_view views[] = {prim_view_of_numbers(in, n_in, type),
                       prim_view_of_offsets(offsets, n_segments, offset_type, base),
                       prim_view_of_numbers(out, n_segments, out_type),
                       prim_view_of_indices(indices, n, index_type, base)};
  return PRIM_RUN(ctx, prim_segmented_reduce_indexed_call, views, .op = op);
}

prim_status prim_segmented_inclusive_scan_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n, const void *offsets, prim_type offset_type,
                                              int base, size_t n_segments, prim_op op, void *out,
                                              prim_type out_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_offsets(offsets, n_segments, offset_type, base),
                       prim_view_of_numbers(out, n, out_type)};
  return PRIM_RUN(ctx, prim_segmented_inclusive_scan_call, views, .op = op);
}

prim_status prim_segmented_exclusive_scan_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n, const void *offsets, prim_type offset_type,
                                              int base, size_t n_segments, prim_op op, void *out,
                                              prim_type out_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_offsets(offsets, n_segments, offset_type, base),
                       prim_view_of_numbers(out, n, out_type)};
  return PRIM_RUN(ctx, prim_segmented_exclusive_scan_call, views, .op = op);
}
