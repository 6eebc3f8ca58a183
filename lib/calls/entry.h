/* What the entry points share: the way from arguments to prim_run, and from views to a job. */
#ifndef PRIM_LIB_CALLS_ENTRY_H
#define PRIM_LIB_CALLS_ENTRY_H

#include <prim/detail/device/segments.h>

#include "descriptions.h"
#include "lib/backend/compact.h"
#include "lib/backend/sort.h"
#include "lib/run/checks.h"

/* The last arguments initialise the call's choices. */
#define PRIM_RUN(ctx, described, given, ...)                                                       \
  prim_run(ctx, &(prim_call){.description = &(described),                                          \
                             .views = (given),                                                     \
                             .n_views = PRIM_COUNT_OF(given),                                      \
                             .choices = {__VA_ARGS__}})

/* Of two back ends, the one for the context's device. */
#if PRIM_HAS_KERNELS
#define PRIM_EITHER(ctx, on_host, on_gpu) (prim_call_is_on_gpu(ctx) ? &(on_gpu) : &(on_host))
#else
#define PRIM_EITHER(ctx, on_host, on_gpu) (&(on_host))
#endif

#define PRIM_DISPATCH(ctx, on_host, on_gpu, job)                                                   \
  prim_dispatch(ctx, PRIM_EITHER(ctx, on_host, on_gpu), job)

/* Of a table. It sticks at SIZE_MAX, which is refused as too long. */
static inline size_t prim_cells_of(size_t n_rows, size_t n_columns) {
  size_t n;
  return __builtin_mul_overflow(n_rows, n_columns, &n) ? SIZE_MAX : n;
}

/* Ends a call that has no items to count. */
static inline prim_status prim_count_none(prim_context *ctx, prim_indices count) {
  return prim_assign(ctx, &(uint64_t){0}, count.size, count.data);
}

static inline prim_flags prim_flags_of(prim_view view) {
  return (prim_flags){view.data, view.item_size};
}

/* The view of an operand that only some forms of a call have, or an empty one. */
static inline prim_view prim_view_if_any(const prim_call *call, size_t operand) {
  return operand < call->n_views ? call->views[operand] : (prim_view){0};
}

static inline prim_fold prim_fold_of(const prim_call *call, size_t in, size_t out) {
  return (prim_fold){call->choices.op, call->views[in].type, call->views[out].type};
}

/* Any values follow the keys. */
static inline prim_sort_job prim_sort_job_of(const prim_call *call, size_t keys) {
  prim_view key = call->views[keys], value = prim_view_if_any(call, keys + 1);
  return (prim_sort_job){key.data,  key.type,   call->choices.direction,
                         key.count, value.data, value.item_size};
}

#endif
