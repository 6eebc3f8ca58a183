/* Template: keep the items that your own predicate accepts, in their order.
 *
 *   PRIM_NAME, PRIM_T   items may have any size
 *   PRIM_KEEP           bool keep(T item), which may be asked about an item more than once
 *   PRIM_PARAMS_T       optional: a value that the calls take after n, and PRIM_KEEP last
 *
 *   prim_status NAME_compact(prim_context *ctx, T *data, size_t n, size_t *n_kept);
 *   prim_status NAME_compact_copy(prim_context *ctx, const T *in, size_t n, T *out,
 *                                 size_t *n_kept);
 */
#if !defined(PRIM_NAME) || !defined(PRIM_T) || !defined(PRIM_KEEP)
#error "prim/device/compact.h needs PRIM_NAME, PRIM_T and PRIM_KEEP"
#else

#include "../detail/device/inputs.h"
#include "../detail/host/compact.h"

#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, compact_##name)
#include "../detail/device/own_names-inl.h"

#ifdef PRIM_PARAMS_T
#define PRIM_WITH_PARAMS(...) __VA_ARGS__
#else
#define PRIM_WITH_PARAMS(...)
#endif

typedef struct {
  const PRIM_T *in;
  PRIM_WITH_PARAMS(PRIM_PARAMS_T params;)
} PRIM_ID(source);

PRIM_INLINE bool PRIM_ID(keeps)(PRIM_ID(source) source, const PRIM_T *item) {
  (void)source;
  return PRIM_KEEP(*item PRIM_WITH_PARAMS(, source.params));
}

/* Given one plain loop, Clang fills a vector with items and not with flags, and takes twice as
 * long. */
PRIM_INLINE void PRIM_ID(flag)(const void *work, size_t first, size_t n,
                               unsigned char *__restrict flags) {
  PRIM_ID(source) source = *(const PRIM_ID(source) *)work;
  size_t group = 16, i = 0;
  for (; i + group <= n; i += group)
    for (size_t k = 0; k < group; k++)
      flags[i + k] = PRIM_ID(keeps)(source, &source.in[first + i + k]);
  for (; i < n; i++)
    flags[i] = PRIM_ID(keeps)(source, &source.in[first + i]);
}

#include "../detail/device/compact_predicate-inl.h"

/* The views are the input, the output and the count. The work is the source. */
static inline prim_status PRIM_ID(on_views)(prim_context *ctx, prim_call *call) {
  static const prim_back_end gpu = {.plan = PRIM_ID(plan), .enqueue = PRIM_ID(enqueue)};
  PRIM_ID(source) source = *(PRIM_ID(source) *)call->work;
  source.in = (const PRIM_T *)call->views[0].data;
  PRIM_T *out = (PRIM_T *)call->views[1].data;
  size_t n = call->views[0].count, kept = 0;
  prim_indices n_kept = prim_indices_of(call->views[2]);
  if (n == 0)
    return prim_assign(ctx, &kept, n_kept.size, n_kept.data);
  PRIM_ID(job) job = {source, n, out, n_kept};
  if (prim_call_is_on_gpu(ctx))
    return prim_dispatch(ctx, &gpu, &job);
  PRIM_TRY(
      prim_compact_on_host(ctx, source.in, sizeof(PRIM_T), n, PRIM_ID(flag), &source, out, &kept));
  prim_set_index(n_kept, 0, kept);
  return PRIM_OK;
}

/* `out` may be the input. */
PRIM_INLINE prim_status PRIM_ID(call)(prim_context *ctx, const char *call_name, const char *in_name,
                                      PRIM_ID(source) source, size_t n, PRIM_T *out,
                                      size_t *n_kept) {
  prim_operand operands[] = {PRIM_ARRAY_OPERAND(in_name, PRIM_T, PRIM_READ),
                             PRIM_ARRAY_OPERAND("out", PRIM_T, PRIM_WRITE),
                             PRIM_COUNT_OPERAND("n_kept")};
  operands[1].is_counted = true;
  prim_description description = {
      .name = call_name, PRIM_OPERANDS(operands), .run = PRIM_ID(on_views)};
  prim_view views[] = {prim_view_of_items(source.in, n, sizeof(PRIM_T)),
                       prim_view_of_items(out, n, sizeof(PRIM_T)), prim_view_of_count(n_kept)};
  prim_call call = {.description = &description,
                    .views = views,
                    .n_views = PRIM_COUNT_OF(views),
                    .work = &source};
  return prim_run_instance(ctx, &call);
}

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, compact)(prim_context *ctx, PRIM_T *data, size_t n,
                                                      PRIM_WITH_PARAMS(PRIM_PARAMS_T params, )
                                                          size_t *n_kept) {
  PRIM_ID(source) source = {data, PRIM_WITH_PARAMS(params)};
  return PRIM_ID(call)(ctx, __func__, "data", source, n, data, n_kept);
}

PRIM_INLINE prim_status PRIM_ID(copy)(prim_context *ctx, const PRIM_T *in, size_t n,
                                      PRIM_WITH_PARAMS(PRIM_PARAMS_T params, ) PRIM_T *out,
                                      size_t *n_kept) {
  PRIM_ID(source) source = {in, PRIM_WITH_PARAMS(params)};
  return PRIM_ID(call)(ctx, __func__, "in", source, n, out, n_kept);
}

#include "../detail/device/undefine-inl.h"
#endif
