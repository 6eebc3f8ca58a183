/* Template: scan a whole array with your own type and operator. It takes reduce.h's parameters, and
 *
 *   PRIM_OUT_T, PRIM_STORE   optional: OUT_T store(T value), with any PRIM_PARAMS_T last
 *   PRIM_MONOTONE            1 to group as warp/monotone.h says; by default only if T is floating
 *
 *   prim_status NAME_inclusive_scan(prim_context *ctx, const T *in, size_t n, T *out, T *carry);
 *   prim_status NAME_exclusive_scan(prim_context *ctx, const T *in, size_t n, T *out, T *carry);
 *
 * `carry` starts the scan and gets the total. It may be NULL in an inclusive scan. `out` may be an
 * input of its own size. */
#if !defined(PRIM_NAME) || !defined(PRIM_T) || !defined(PRIM_OP)
#error "prim/device/scan.h needs PRIM_NAME, PRIM_T and PRIM_OP"
#elif defined(PRIM_INPUTS) && !defined(PRIM_LOAD)
#error "prim/device/scan.h needs PRIM_LOAD to make an item from PRIM_INPUTS"
#elif defined(PRIM_OUT_T) && !defined(PRIM_STORE)
#error "prim/device/scan.h needs PRIM_STORE to make a PRIM_OUT_T"
#else

#ifndef PRIM_MONOTONE
#define PRIM_MONOTONE PRIM_ROUNDS(PRIM_T)
#endif
#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, scan_##name)
#define PRIM_LEAST_SIZE PRIM_GREATER(sizeof(PRIM_T), sizeof(PRIM_OUT_T))
#include "../detail/device/source-inl.h"
#include "../detail/warp/monotone.h"

typedef struct {
  PRIM_ID(source) source;
  size_t n;
  bool is_exclusive;
  PRIM_OUT_T *out;
  PRIM_T *carry;
} PRIM_ID(job);

#include "../detail/device/scan_kernel-inl.h"
#include "../detail/host/scan-inl.h"

typedef struct {
  PRIM_ID(job) job;
  bool has_carry_on_host;
} PRIM_ID(gpu_job);

static inline void PRIM_ID(plan)(const prim_context *ctx, const void *work, prim_plan *plan) {
  PRIM_JOIN(PRIM_NAME, scan_want_links)(ctx, plan, ((const PRIM_ID(gpu_job) *)work)->job.n);
}

static inline prim_status PRIM_ID(enqueue)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const PRIM_ID(gpu_job) *given = (const PRIM_ID(gpu_job) *)work;
  (void)plan;
  return PRIM_JOIN(PRIM_NAME, scan_on_gpu)(ctx, given->job,
                                           given->has_carry_on_host ? given->job.carry : NULL);
}

/* The views are the inputs, the output and the carry. The work is the job as the caller gave it. */
static inline prim_status PRIM_ID(on_views)(prim_context *ctx, prim_call *call) {
  static const prim_back_end host = {.plan = PRIM_ID(plan_on_host), .enqueue = PRIM_ID(on_host)};
  static const prim_back_end gpu = {.plan = PRIM_ID(plan), .enqueue = PRIM_ID(enqueue)};
  PRIM_ID(job) job = *(PRIM_ID(job) *)call->work;
  if (job.n == 0)
    return PRIM_OK;
  job.source = PRIM_ID(bound)(job.source, call->views);
  job.out = (PRIM_OUT_T *)call->views[call->n_views - 2].data;
  prim_view carry = call->views[call->n_views - 1];
  job.carry = (PRIM_T *)carry.data;
  PRIM_ID(gpu_job) for_gpu = {job, carry.is_on_host};
  return prim_call_is_on_gpu(ctx) ? prim_dispatch(ctx, &gpu, &for_gpu)
                                  : prim_dispatch(ctx, &host, &job);
}

PRIM_INLINE prim_status PRIM_ID(call)(prim_context *ctx, const char *call_name, PRIM_ID(job) job) {
  PRIM_ID(source) source = job.source;
  size_t n = job.n;
  prim_operand operands[] = {
      PRIM_INPUTS(PRIM_INPUT_OPERAND) PRIM_ARRAY_OPERAND("out", PRIM_OUT_T, PRIM_WRITE),
      PRIM_SCALAR_OPERAND("carry", PRIM_T, PRIM_UPDATE, !job.is_exclusive, false)};
  prim_description description = {
      .name = call_name, PRIM_OPERANDS(operands), .run = PRIM_ID(on_views)};
  prim_view views[] = {PRIM_INPUTS(PRIM_INPUT_VIEW)
                           prim_view_of_items(job.out, n, sizeof(PRIM_OUT_T)),
                       prim_view_of_items(job.carry, 1, sizeof(PRIM_T))};
  prim_call call = {
      .description = &description, .views = views, .n_views = PRIM_COUNT_OF(views), .work = &job};
  return prim_run_instance(ctx, &call);
}

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, inclusive_scan)(
    prim_context *ctx, PRIM_INPUTS(PRIM_INPUT_PARAMETER) size_t n,
    PRIM_WITH_PARAMS(PRIM_PARAMS_T params, ) PRIM_OUT_T *out, PRIM_T *carry) {
  return PRIM_ID(call)(ctx, __func__,
                       (PRIM_ID(job)){PRIM_SOURCE_FROM_ARGUMENTS, n, false, out, carry});
}

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, exclusive_scan)(
    prim_context *ctx, PRIM_INPUTS(PRIM_INPUT_PARAMETER) size_t n,
    PRIM_WITH_PARAMS(PRIM_PARAMS_T params, ) PRIM_OUT_T *out, PRIM_T *carry) {
  return PRIM_ID(call)(ctx, __func__,
                       (PRIM_ID(job)){PRIM_SOURCE_FROM_ARGUMENTS, n, true, out, carry});
}

#include "../detail/device/undefine-inl.h"
#endif
