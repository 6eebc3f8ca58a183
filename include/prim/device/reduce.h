/* Template: reduce a whole array with your own type and operator.
 *
 *   PRIM_NAME, PRIM_T
 *   PRIM_OP            T op(T left, T right), associative
 *   PRIM_COMMUTATIVE   optional: define it if the operands may change places
 *   PRIM_INPUTS(ARRAY) optional: the input arrays, as in ARRAY(float, x) ARRAY(char, mask)
 *   PRIM_LOAD          optional: T load(one item of each input, size_t index)
 *   PRIM_PARAMS_T      optional: a value that the call takes after n, and PRIM_LOAD last
 *
 *   prim_status NAME_reduce(prim_context *ctx, const T *in, size_t n, const T *start, T *result);
 *
 * `start` is the leftmost operand. It may be NULL, unless n is 0. */
#if !defined(PRIM_NAME) || !defined(PRIM_T) || !defined(PRIM_OP)
#error "prim/device/reduce.h needs PRIM_NAME, PRIM_T and PRIM_OP"
#elif defined(PRIM_INPUTS) && !defined(PRIM_LOAD)
#error "prim/device/reduce.h needs PRIM_LOAD to make an item from PRIM_INPUTS"
#else

#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, reduce_##name)
#define PRIM_LEAST_SIZE 1
#include "source.h"

#include "../host/reduce.h"
#include "reduce_kernel.h"

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, reduce)(prim_context *ctx,
                                                     PRIM_INPUTS(PRIM_INPUT_PARAMETER) size_t n,
                                                     PRIM_WITH_PARAMS(PRIM_PARAMS_T params, )
                                                         const PRIM_T *start,
                                                     PRIM_T *result) {
  PRIM_TRY(prim_call_begin(&ctx, __func__));
  if (!result)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "result is NULL");
  PRIM_ID(source) source = PRIM_SOURCE_FROM_ARGUMENTS;
  prim_operand operands[] = {PRIM_INPUTS(PRIM_INPUT_OPERAND)};
  PRIM_TRY(prim_call_bind(ctx, operands, PRIM_COUNT_OF(operands)));
  PRIM_TRY(prim_check_apart(ctx, "result", result, sizeof(PRIM_T), PRIM_WRITE));
  if (n == 0 && !start)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n is 0 and start is NULL: there is no result");
  if (n == 0) {
    *result = *start;
    return prim_call_end_early(ctx);
  }
  source = PRIM_ID(bound)(source, operands);
  PRIM_T total;
  PRIM_TRY((prim_call_is_on_gpu(ctx) ? PRIM_ID(on_gpu) : PRIM_ID(total_on_host))(ctx, source, n,
                                                                                 &total));
  *result = start ? PRIM_OP(*start, total) : total;
  return prim_call_end(ctx, PRIM_OK);
}

#include "undefine.h"
#endif
