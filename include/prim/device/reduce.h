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

typedef struct {
  PRIM_ID(source) source;
  size_t n;
  prim_view start;
  PRIM_T *result;
} PRIM_ID(job);

#include "../detail/host/reduce-inl.h"

static inline prim_status PRIM_ID(on_host)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  PRIM_ID(blocks) blocks = PRIM_ID(fold_blocks)(ctx, job, plan);
  PRIM_T total = blocks.of_block[0];
  for (size_t block = 1; block < prim_blocks_in(job->n); block++)
    total = PRIM_OP(total, blocks.of_block[block]);
  PRIM_ID(outlet) outlet = {prim_start_of(NULL, job->start.data, sizeof(PRIM_T)), job->result};
  PRIM_ID(deliver)(outlet, total);
  return PRIM_OK;
}

static inline prim_status PRIM_ID(enqueue)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  (void)plan;
  PRIM_ID(outlet) outlet;
  outlet.result = job->result;
  PRIM_TRY(prim_send_start(ctx, job->start, &outlet.start));
  return PRIM_JOIN(PRIM_NAME, reduce_on_gpu)(ctx, job->source, job->n, outlet);
}

/* The views are the inputs, the start and the result. The work is the source. */
static inline prim_status PRIM_ID(check)(prim_context *ctx, prim_call *call) {
  if (call->views[0].count == 0 && !call->views[call->n_views - 2].data)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n is 0 and start is NULL: there is no result");
  return PRIM_OK;
}

static inline prim_status PRIM_ID(on_views)(prim_context *ctx, prim_call *call) {
  static const prim_back_end host = {.plan = PRIM_ID(plan_on_host), .enqueue = PRIM_ID(on_host)};
  static const prim_back_end gpu = {.enqueue = PRIM_ID(enqueue)};
  prim_view start = call->views[call->n_views - 2];
  PRIM_ID(job)
  job = {PRIM_ID(bound)(*(PRIM_ID(source) *)call->work, call->views), call->views[0].count, start,
         (PRIM_T *)call->views[call->n_views - 1].data};
  if (job.n == 0)
    return (start.is_on_host ? prim_assign : prim_assign_on_device)(ctx, start.data, sizeof(PRIM_T),
                                                                    job.result);
  return prim_dispatch(ctx, prim_call_is_on_gpu(ctx) ? &gpu : &host, &job);
}

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, reduce)(prim_context *ctx,
                                                     PRIM_INPUTS(PRIM_INPUT_PARAMETER) size_t n,
                                                     PRIM_WITH_PARAMS(PRIM_PARAMS_T params, )
                                                         const PRIM_T *start,
                                                     PRIM_T *result) {
  static const prim_operand operands[] = {
      PRIM_INPUTS(PRIM_INPUT_OPERAND) /* and then */
      PRIM_SCALAR_OPERAND("start", PRIM_T, PRIM_READ, true, true),
      PRIM_SCALAR_OPERAND("result", PRIM_T, PRIM_WRITE, false, false)};
  prim_description description = {
      .name = __func__, PRIM_OPERANDS(operands), .check = PRIM_ID(check), .run = PRIM_ID(on_views)};
  PRIM_ID(source) source = PRIM_SOURCE_FROM_ARGUMENTS;
  prim_view views[] = {PRIM_INPUTS(PRIM_INPUT_VIEW) prim_view_of_items(start, 1, sizeof(PRIM_T)),
                       prim_view_of_items(result, 1, sizeof(PRIM_T))};
  prim_call call = {.description = &description,
                    .views = views,
                    .n_views = PRIM_COUNT_OF(views),
                    .work = &source};
  return prim_run_instance(ctx, &call);
}

#include "../detail/device/undefine-inl.h"
#endif
