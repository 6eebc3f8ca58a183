/* Template: reduce or scan each segment of an array with your own type and operator. It takes
 * scan.h's parameters, and
 *
 *   PRIM_OFFSET_T   an integer of 32 or 64 bits
 *
 *   prim_status NAME_segmented_reduce(prim_context *ctx, const T *in, size_t n,
 *       const OFFSET_T *offsets, size_t n_segments, const T *start, T *out);
 *   prim_status NAME_segmented_exclusive_scan(the same);
 *   prim_status NAME_segmented_inclusive_scan(the same, without start);
 *
 * Segments are as in api/segmented.h. `start` is the leftmost operand of each. A scan's `out` may
 * be an input of its own size. */
#if !defined(PRIM_NAME) || !defined(PRIM_T) || !defined(PRIM_OP) || !defined(PRIM_OFFSET_T)
#error "prim/device/segmented.h needs PRIM_NAME, PRIM_T, PRIM_OP and PRIM_OFFSET_T"
#elif defined(PRIM_INPUTS) && !defined(PRIM_LOAD)
#error "prim/device/segmented.h needs PRIM_LOAD to make an item from PRIM_INPUTS"
#elif defined(PRIM_OUT_T) && !defined(PRIM_STORE)
#error "prim/device/segmented.h needs PRIM_STORE to make a PRIM_OUT_T"
#else

#include "../api/generic.h"
#include "../detail/device/segments.h"
#include "../detail/device/start.h"

#ifndef PRIM_MONOTONE
#define PRIM_MONOTONE PRIM_ROUNDS(PRIM_T)
#endif
#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, segmented_##name)
#define PRIM_LEAST_SIZE 1
#include "../detail/device/source-inl.h"

#define PRIM_RUN_ITEM_SIZE sizeof(PRIM_T)
#include "../detail/device/runs-inl.h"

typedef struct {
  PRIM_ID(source) source;
  size_t n;
  prim_segments segments;
  prim_segment_result result;
  prim_view start;
  PRIM_OUT_T *out;
} PRIM_ID(job);

#include "../detail/device/segmented_kernel-inl.h"
#include "../detail/host/segmented-inl.h"

/* The views are the inputs, the offsets, the start and the output. The work is the job as the
 * caller gave it. */
static inline prim_status PRIM_ID(on_views)(prim_context *ctx, prim_call *call) {
  static const prim_back_end host = {.plan = PRIM_ID(plan_on_host), .enqueue = PRIM_ID(on_host)};
  static const prim_back_end gpu = {.plan = PRIM_ID(plan), .enqueue = PRIM_ID(enqueue)};
  PRIM_ID(job) job = *(PRIM_ID(job) *)call->work;
  if (job.segments.n == 0)
    return prim_end_idle(call);
  job.source = PRIM_ID(bound)(job.source, call->views);
  job.segments.offsets = prim_indices_of(call->views[call->n_views - 3]);
  job.start = call->views[call->n_views - 2];
  job.out = (PRIM_OUT_T *)call->views[call->n_views - 1].data;
  return prim_dispatch(ctx, prim_call_is_on_gpu(ctx) ? &gpu : &host, &job);
}

PRIM_INLINE prim_status PRIM_ID(call)(prim_context *ctx, const char *call_name,
                                      prim_segment_result result, PRIM_ID(source) source, size_t n,
                                      const PRIM_OFFSET_T *offsets, size_t n_segments,
                                      const PRIM_T *start, PRIM_OUT_T *out) {
  bool reduces = result == PRIM_SEGMENT_TOTAL;
  prim_operand operands[] = {
      PRIM_INPUTS(PRIM_INPUT_OPERAND) /* and then */
      {.name = "offsets", .contents = PRIM_HOLDS_INDICES, .access = PRIM_READ},
      PRIM_SCALAR_OPERAND("start", PRIM_T, PRIM_READ, result == PRIM_TOTAL_THROUGH, false),
      /* A staged scan must bring back the items in no segment as they were. */
      PRIM_ARRAY_OPERAND("out", PRIM_OUT_T, reduces ? PRIM_WRITE : PRIM_UPDATE)};
  operands[PRIM_COUNT_OF(operands) - 1].in_place_group = !reduces;
  prim_description description = {
      .name = call_name, PRIM_OPERANDS(operands), .run = PRIM_ID(on_views)};
  prim_view views[] = {PRIM_INPUTS(PRIM_INPUT_VIEW) /* and then */
                       prim_view_of_offsets(offsets, n_segments, PRIM_TYPE_OF(offsets), 0),
                       prim_view_of_items(start, 1, sizeof(PRIM_T)),
                       prim_view_of_items(out, reduces ? n_segments : n, sizeof(PRIM_OUT_T))};
  PRIM_ID(job) job = {.source = source, .n = n, .segments = {.n = n_segments}, .result = result};
  prim_call call = {
      .description = &description, .views = views, .n_views = PRIM_COUNT_OF(views), .work = &job};
  return prim_run_instance(ctx, &call);
}

#define PRIM_SEGMENTED_PARAMETERS                                                                  \
  prim_context *ctx, PRIM_INPUTS(PRIM_INPUT_PARAMETER) size_t n,                                   \
      PRIM_WITH_PARAMS(PRIM_PARAMS_T params, ) const PRIM_OFFSET_T *offsets, size_t n_segments

PRIM_INLINE prim_status PRIM_ID(reduce)(PRIM_SEGMENTED_PARAMETERS, const PRIM_T *start,
                                        PRIM_OUT_T *out) {
  return PRIM_ID(call)(ctx, __func__, PRIM_SEGMENT_TOTAL,
                       (PRIM_ID(source))PRIM_SOURCE_FROM_ARGUMENTS, n, offsets, n_segments, start,
                       out);
}

PRIM_INLINE prim_status PRIM_ID(exclusive_scan)(PRIM_SEGMENTED_PARAMETERS, const PRIM_T *start,
                                                PRIM_OUT_T *out) {
  return PRIM_ID(call)(ctx, __func__, PRIM_TOTAL_BEFORE,
                       (PRIM_ID(source))PRIM_SOURCE_FROM_ARGUMENTS, n, offsets, n_segments, start,
                       out);
}

PRIM_INLINE prim_status PRIM_ID(inclusive_scan)(PRIM_SEGMENTED_PARAMETERS, PRIM_OUT_T *out) {
  return PRIM_ID(call)(ctx, __func__, PRIM_TOTAL_THROUGH,
                       (PRIM_ID(source))PRIM_SOURCE_FROM_ARGUMENTS, n, offsets, n_segments, NULL,
                       out);
}

#undef PRIM_SEGMENTED_PARAMETERS
#include "../detail/device/undefine-inl.h"
#endif
