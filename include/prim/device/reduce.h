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
#include "../detail/device/source-inl.h"

#include "../detail/device/start.h"
#include "../detail/host/reduce-inl.h"

typedef struct {
  prim_start start;
  PRIM_T *result;
} PRIM_ID(outlet);

PRIM_INLINE void PRIM_ID(deliver)(PRIM_ID(outlet) outlet, PRIM_T total) {
  if (outlet.start.is_given) {
    PRIM_T start;
    PRIM_READ_START(outlet.start, PRIM_T, &start);
    total = PRIM_OP(start, total);
  }
  *outlet.result = total;
}

#define PRIM_OUTLET_T PRIM_ID(outlet)
#define PRIM_DELIVER PRIM_ID(deliver)
#include "../detail/device/reduce_kernel-inl.h"

/* The views are the inputs, the start and the result. The work is the source. */
static inline prim_status PRIM_ID(check)(prim_context *ctx, prim_call *call) {
  if (call->views[0].count == 0 && !call->views[call->n_views - 2].data)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n is 0 and start is NULL: there is no result");
  return PRIM_OK;
}

static inline prim_status PRIM_ID(on_views)(prim_context *ctx, prim_call *call) {
  PRIM_ID(source) source = PRIM_ID(bound)(*(PRIM_ID(source) *)call->work, call->views);
  size_t n = call->views[0].count;
  prim_view start = call->views[call->n_views - 2];
  PRIM_T *result = (PRIM_T *)call->views[call->n_views - 1].data;
  if (n == 0)
    return (start.is_on_host ? prim_assign : prim_assign_on_device)(ctx, start.data, sizeof *result,
                                                                    result);
  PRIM_ID(outlet) outlet = {prim_start_of(NULL, start.data, sizeof *result), result};
  if (prim_call_is_on_gpu(ctx)) {
    if (start.is_on_host)
      outlet.start = prim_start_of(start.data, prim_notes_of(ctx), sizeof *result);
    if (start.is_on_host && !outlet.start.has_bits)
      PRIM_TRY(prim_assign(ctx, start.data, sizeof *result, prim_notes_of(ctx)));
    return PRIM_ID(on_gpu)(ctx, source, n, outlet);
  }
  PRIM_T total;
  PRIM_TRY(PRIM_ID(total_on_host)(ctx, source, n, &total));
  PRIM_ID(deliver)(outlet, total);
  return PRIM_OK;
}

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, reduce)(prim_context *ctx,
                                                     PRIM_INPUTS(PRIM_INPUT_PARAMETER) size_t n,
                                                     PRIM_WITH_PARAMS(PRIM_PARAMS_T params, )
                                                         const PRIM_T *start,
                                                     PRIM_T *result) {
  static const prim_operand operands[] = {
      PRIM_INPUTS(PRIM_INPUT_OPERAND) /* and then */
      PRIM_SCALAR_OPERAND("start", PRIM_T, PRIM_READ, .is_optional = true, .may_overlap = true),
      PRIM_SCALAR_OPERAND("result", PRIM_T, PRIM_WRITE, .is_optional = false)};
  prim_description description = {__func__, PRIM_OPERANDS(operands), .check = PRIM_ID(check),
                                  .run = PRIM_ID(on_views)};
  PRIM_ID(source) source = PRIM_SOURCE_FROM_ARGUMENTS;
  prim_view views[] = {PRIM_INPUTS(PRIM_INPUT_VIEW) prim_view_of_items(start, 1, sizeof(PRIM_T)),
                       prim_view_of_items(result, 1, sizeof(PRIM_T))};
  return prim_run(ctx, &(prim_call){&description, views, PRIM_COUNT_OF(views), .work = &source});
}

#include "../detail/device/undefine-inl.h"
#endif
