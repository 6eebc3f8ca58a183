/* Template: scan a whole array with your own type and operator. It takes reduce.h's parameters, and
 *
 *   PRIM_OUT_T, PRIM_STORE   optional: OUT_T store(T value), with any PRIM_PARAMS_T last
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

#ifndef PRIM_OUT_T
#define PRIM_OUT_T PRIM_T
#endif
#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, scan_##name)
#define PRIM_LEAST_SIZE PRIM_GREATER(sizeof(PRIM_T), sizeof(PRIM_OUT_T))
#include "source.h"

typedef struct {
  PRIM_ID(source) source;
  size_t n;
  bool is_exclusive;
  PRIM_OUT_T *out;
  PRIM_T *carry;
} PRIM_ID(job);

PRIM_INLINE PRIM_OUT_T PRIM_ID(output)(PRIM_ID(source) source, PRIM_T value) {
  (void)source;
#ifdef PRIM_STORE
  return PRIM_STORE(value PRIM_WITH_PARAMS(, source.params));
#else
  return value;
#endif
}

#include "../host/scan.h"
#include "scan_kernel.h"

/* The job's source still holds the caller's pointers. */
PRIM_INLINE prim_status PRIM_ID(call)(prim_context *ctx, const char *call_name, PRIM_ID(job) job) {
  PRIM_TRY(prim_call_begin(&ctx, call_name));
  if (job.is_exclusive && !job.carry)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "carry is NULL, but the scan needs a start");
  PRIM_ID(source) source = job.source;
  size_t n = job.n;
  prim_operand operands[] = {PRIM_INPUTS(PRIM_INPUT_OPERAND)
                                 PRIM_OPERAND("out", job.out, PRIM_OUT_T, PRIM_WRITE)};
  PRIM_TRY(prim_call_bind(ctx, operands, PRIM_COUNT_OF(operands)));
  PRIM_TRY(prim_check_apart(ctx, "carry", job.carry, sizeof(PRIM_T), PRIM_WRITE));
  if (n == 0)
    return prim_call_end_early(ctx);
  job.source = PRIM_ID(bound)(source, operands);
  job.out = (PRIM_OUT_T *)operands[PRIM_COUNT_OF(operands) - 1].address;
  return prim_call_end(ctx,
                       (prim_call_is_on_gpu(ctx) ? PRIM_ID(on_gpu) : PRIM_ID(on_host))(ctx, job));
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

#include "undefine.h"
#endif
