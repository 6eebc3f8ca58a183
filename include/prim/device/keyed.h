/* Template: reduce each run of equal keys with your own type and operator. It takes scan.h's
 * parameters, and
 *
 *   PRIM_KEY_T   a number, or with PRIM_SAME any type
 *   PRIM_SAME    optional: bool same(KEY_T key, KEY_T next)
 *
 *   prim_status NAME_reduce_by_key(prim_context *ctx, const KEY_T *keys, const T *values, size_t n,
 *                                  KEY_T *run_keys, T *run_values, size_t *n_runs);
 *
 * The outputs hold n items, and each may be its input. */
#if !defined(PRIM_NAME) || !defined(PRIM_T) || !defined(PRIM_OP) || !defined(PRIM_KEY_T)
#error "prim/device/keyed.h needs PRIM_NAME, PRIM_T, PRIM_OP and PRIM_KEY_T"
#elif defined(PRIM_INPUTS) && !defined(PRIM_LOAD)
#error "prim/device/keyed.h needs PRIM_LOAD to make an item from PRIM_INPUTS"
#elif defined(PRIM_OUT_T) && !defined(PRIM_STORE)
#error "prim/device/keyed.h needs PRIM_STORE to make a PRIM_OUT_T"
#else

#include "../api/generic.h"
#include "../detail/device/indices.h"
#include "../detail/team/key_order.h"

#undef PRIM_MONOTONE
#define PRIM_MONOTONE 0 /* it shows no running totals */
#ifndef PRIM_INPUTS
#define PRIM_INPUTS(ARRAY) ARRAY(PRIM_T, values)
#endif
#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, keyed_##name)
#define PRIM_LEAST_SIZE 1
#include "../detail/device/source-inl.h"

#define PRIM_RUN_ITEM_SIZE (sizeof(PRIM_T) + sizeof(PRIM_KEY_T))
#include "../detail/device/runs-inl.h"

PRIM_INLINE bool PRIM_ID(same)(PRIM_KEY_T prim_key_before, PRIM_KEY_T prim_next_key) {
#ifdef PRIM_SAME
  return PRIM_SAME(prim_key_before, prim_next_key);
#else
  (void)sizeof(prim_key_before < prim_next_key); /* complex keys need a PRIM_SAME */
  prim_key_order order = prim_order_of(PRIM_TYPE_OF(&prim_next_key), PRIM_ASCENDING);
  uint64_t a = 0, b = 0;
  __builtin_memcpy(&a, &prim_key_before, sizeof(PRIM_KEY_T));
  __builtin_memcpy(&b, &prim_next_key, sizeof(PRIM_KEY_T));
  return prim_rank(a, sizeof(PRIM_KEY_T), order) == prim_rank(b, sizeof(PRIM_KEY_T), order);
#endif
}

typedef struct {
  PRIM_ID(source) source;
  const PRIM_KEY_T *keys;
  size_t n;
  PRIM_KEY_T *run_keys;
  PRIM_OUT_T *run_values;
  prim_indices n_runs;
  bool is_in_place;
} PRIM_ID(job);

#include "../detail/device/keyed_kernel-inl.h"
#include "../detail/host/keyed-inl.h"

/* The views are the inputs, the keys, the two outputs and the count. The work is the source. */
static inline prim_status PRIM_ID(on_views)(prim_context *ctx, prim_call *call) {
  static const prim_back_end host = {.plan = PRIM_ID(plan_on_host), .enqueue = PRIM_ID(on_host)};
  static const prim_back_end gpu = {.plan = PRIM_ID(plan), .enqueue = PRIM_ID(enqueue)};
  const prim_view *keys = &call->views[call->n_views - 4];
  PRIM_ID(job)
  job = {.source = PRIM_ID(bound)(*(PRIM_ID(source) *)call->work, call->views),
         .keys = (const PRIM_KEY_T *)keys->data,
         .n = keys->count,
         .run_keys = (PRIM_KEY_T *)keys[1].data,
         .run_values = (PRIM_OUT_T *)keys[2].data,
         .n_runs = prim_indices_of(keys[3])};
  if (job.n == 0)
    return prim_assign(ctx, &job.n, job.n_runs.size, job.n_runs.data);
  for (const prim_view *input = call->views; input <= keys; input++)
    job.is_in_place |= input->data == job.run_keys || input->data == job.run_values;
  return prim_dispatch(ctx, prim_call_is_on_gpu(ctx) ? &gpu : &host, &job);
}

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME,
                                  reduce_by_key)(prim_context *ctx, const PRIM_KEY_T *keys,
                                                 PRIM_INPUTS(PRIM_INPUT_PARAMETER) size_t n,
                                                 PRIM_WITH_PARAMS(PRIM_PARAMS_T params, )
                                                     PRIM_KEY_T *run_keys,
                                                 PRIM_OUT_T *run_values, size_t *n_runs) {
  prim_operand operands[] = {PRIM_INPUTS(PRIM_INPUT_OPERAND) /* and then */
                             PRIM_ARRAY_OPERAND("keys", PRIM_KEY_T, PRIM_READ),
                             PRIM_ARRAY_OPERAND("run_keys", PRIM_KEY_T, PRIM_WRITE),
                             PRIM_ARRAY_OPERAND("run_values", PRIM_OUT_T, PRIM_WRITE),
                             PRIM_COUNT_OPERAND("n_runs")};
  prim_operand *of_keys = &operands[PRIM_COUNT_OF(operands) - 4];
  of_keys[0].in_place_group = of_keys[1].in_place_group = 2;
  of_keys[1].is_counted = of_keys[2].is_counted = true;
  prim_description description = {
      .name = __func__, PRIM_OPERANDS(operands), .run = PRIM_ID(on_views)};
  PRIM_ID(source) source = PRIM_SOURCE_FROM_ARGUMENTS;
  prim_view views[] = {PRIM_INPUTS(PRIM_INPUT_VIEW) prim_view_of_items(keys, n, sizeof *keys),
                       prim_view_of_items(run_keys, n, sizeof *keys),
                       prim_view_of_items(run_values, n, sizeof *run_values),
                       prim_view_of_count(n_runs)};
  prim_call call = {.description = &description,
                    .views = views,
                    .n_views = PRIM_COUNT_OF(views),
                    .work = &source};
  return prim_run_instance(ctx, &call);
}

#include "../detail/device/undefine-inl.h"
#endif
