/* Template: stable merge sort of a whole array, with your own type and comparator.
 *
 *   PRIM_NAME, PRIM_T
 *   PRIM_LESS   bool less(T a, T b), a strict weak order. Any other still loses no item
 *
 *   prim_status NAME_sort(prim_context *ctx, T *items, size_t n); */
#if !defined(PRIM_NAME) || !defined(PRIM_T) || !defined(PRIM_LESS)
#error "prim/device/merge_sort.h needs PRIM_NAME, PRIM_T and PRIM_LESS"
#else

#include "../detail/device/inputs.h"
#include "../detail/device/merges.h"

#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, sort_##name)
#include "../detail/device/own_names-inl.h"

static_assert(sizeof(PRIM_T) <= 4096, "items above 4 KiB are too large: sort their indices");

enum {
  PRIM_ID(items) = PRIM_MERGE_ITEMS(PRIM_ARCHITECTURE, sizeof(PRIM_T)),
  PRIM_ID(threads) = PRIM_MERGE_THREADS(PRIM_ID(items), sizeof(PRIM_T)),
  PRIM_ID(trusts_less) = false
};

PRIM_INLINE PRIM_T PRIM_ID(item_at)(prim_layout layout, const char *keys, size_t i) {
  (void)layout;
  return ((PRIM_T const *)(const void *)keys)[i];
}

PRIM_INLINE bool PRIM_ID(is_before)(prim_layout layout, prim_columns a, size_t i, prim_columns b,
                                    size_t j) {
  return PRIM_LESS(PRIM_ID(item_at)(layout, a.keys, i), PRIM_ID(item_at)(layout, b.keys, j));
}

PRIM_INLINE void PRIM_ID(move)(prim_layout layout, prim_columns from, size_t i, prim_columns to,
                               size_t j) {
  ((PRIM_T *)(void *)to.keys)[j] = PRIM_ID(item_at)(layout, from.keys, i);
}

PRIM_INLINE prim_layout PRIM_ID(known_layout)(prim_layout layout) {
  layout.key_size = sizeof(PRIM_T), layout.value_size = 0;
  return layout;
}

#include "../detail/host/merge_sort-inl.h"

PRIM_INLINE void PRIM_ID(load_tile)(prim_layout layout, const prim_pieces *pieces, PRIM_T *tile) {
  PRIM_T items[PRIM_ID(items)] = {0};
  prim_pieces own = *pieces;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    if (prim_is_striped_valid(i * PRIM_ID(threads), prim_valid_in(&own)))
      items[i] =
          PRIM_ID(item_at)(layout, prim_striped_key(&own, i * PRIM_ID(threads), sizeof(PRIM_T)), 0);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    tile[i * PRIM_ID(threads) + prim_thread()] = items[i];
}

PRIM_INLINE void PRIM_ID(store_tile)(prim_layout layout, const prim_pieces *pieces,
                                     PRIM_T const *tile) {
  (void)layout;
  PRIM_T items[PRIM_ID(items)];
  PRIM_T *out = (PRIM_T *)prim_not_flat(pieces->out.keys) + prim_thread();
  unsigned valid = prim_valid_in(pieces);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    items[i] = tile[i * PRIM_ID(threads) + prim_thread()];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    if (prim_is_striped_valid(i * PRIM_ID(threads), valid))
      out[(size_t)i * PRIM_ID(threads)] = items[i];
}

#include "../detail/device/merge_kernel-inl.h"

static inline void PRIM_ID(plan_on_host)(const prim_context *ctx, const void *work,
                                         prim_plan *plan) {
  const prim_merge_sort_job *job = (const prim_merge_sort_job *)work;
  (void)ctx;
  prim_want_spare(plan, job->layout, job->n);
  prim_want_piece(plan, PRIM_CUTS, job->n > PRIM_BLOCK_ITEMS ? prim_blocks_in(job->n) : 0,
                  sizeof(prim_block_cuts));
}

static inline prim_status PRIM_ID(on_host)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const prim_merge_sort_job *job = (const prim_merge_sort_job *)work;
  PRIM_ID(sort_together)(ctx, job->layout, job->data, prim_spare_of(plan), job->n,
                         (prim_block_cuts *)plan->pieces[PRIM_CUTS]);
  return PRIM_OK;
}

static inline prim_status PRIM_ID(on_views)(prim_context *ctx, prim_call *call) {
  static const prim_back_end host = {.plan = PRIM_ID(plan_on_host), .enqueue = PRIM_ID(on_host)};
  static const prim_back_end gpu = {.plan = prim_plan_merge_sort,
                                    .enqueue = prim_enqueue_merge_sort};
  prim_view items = call->views[0];
  if (items.count < 2)
    return prim_end_idle(call);
  prim_merge_sort_job job = {.layout = {.key_size = sizeof(PRIM_T)},
                             .data = prim_columns_of(items.data, NULL),
                             .n = items.count};
  if (!prim_call_is_on_gpu(ctx))
    return prim_dispatch(ctx, &host, &job);
  job.engine = PRIM_ID(engine)(ctx);
  return prim_dispatch(ctx, &gpu, &job);
}

PRIM_INLINE prim_status PRIM_JOIN(PRIM_NAME, sort)(prim_context *ctx, PRIM_T *items, size_t n) {
  static const prim_operand operands[] = {PRIM_ARRAY_OPERAND("items", PRIM_T, PRIM_UPDATE)};
  prim_description description = {
      .name = __func__, PRIM_OPERANDS(operands), .run = PRIM_ID(on_views)};
  prim_view view = prim_view_of_items(items, n, sizeof(PRIM_T));
  prim_call call = {.description = &description, .views = &view, .n_views = 1};
  return prim_run_instance(ctx, &call);
}

#include "../detail/device/undefine-inl.h"
#endif
