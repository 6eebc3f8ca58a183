/* Rounds find which keys are the first k, and those alone are sorted. If they are many of the keys,
 * all are sorted. */
#include <prim/api/gpu.h>
#include <prim/api/select.h>

#include "entry.h"
#include "lib/backend/permute.h"
#include "lib/backend/select.h"
#include "steps.h"

enum { KEYS, TOP_KEYS, INDICES };

static const prim_operand operands[] = {
    {"keys", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"top_keys", PRIM_HOLDS_REALS, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    {"indices", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY}};

typedef struct {
  prim_view keys, top_keys;
  prim_direction direction;
  prim_view indices; /* without the caller's, it has no data, but still a type */
} top_job;

static prim_collect_job collection_of(const top_job *job, prim_view indices) {
  size_t n = job->keys.count, k = job->top_keys.count;
  prim_selection from = prim_selection_of(job->keys.data, job->keys.type, n);
  from.order = prim_order_of(job->keys.type, job->direction);
  from.room = PRIM_LESSER(from.room, n / 64 + 2 * k);
  from.most_collected = k;
  return (prim_collect_job){from, prim_indices_of(indices)};
}

/* The sorts are stable, so one by index and then one by key order the ties. */
static prim_sort_job sort_by_index(prim_view indices) {
  return (prim_sort_job){indices.data, indices.type, .n = indices.count};
}

static prim_sort_job sort_by_key(const top_job *job, prim_view indices) {
  return (prim_sort_job){job->top_keys.data, job->keys.type, job->direction,
                         indices.count,      indices.data,   indices.item_size};
}

enum { OWN_INDICES, COPIED_KEYS };

static void plan_first(const prim_context *ctx, const void *work, prim_plan *plan) {
  const top_job *job = work;
  prim_collect_job collection = collection_of(job, job->indices);
  prim_sort_job by_index = sort_by_index(job->indices), by_key = sort_by_key(job, job->indices);
  prim_want_piece(plan, OWN_INDICES, job->indices.count, job->indices.item_size);
  prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_collect, prim_gpu_collect), &collection);
  prim_steps_want_sort(ctx, plan, &by_index);
  prim_steps_want_sort(ctx, plan, &by_key);
}

static prim_status run_sort(prim_context *ctx, prim_sort_job job) {
  return job.n > 1 ? PRIM_DISPATCH(ctx, prim_host_sort, prim_gpu_sort, &job) : PRIM_OK;
}

static prim_status sort_first(prim_context *ctx, const void *work, const prim_plan *plan) {
  const top_job *job = work;
  prim_view keys = job->keys, indices = job->indices;
  if (!indices.data)
    indices.data = plan->pieces[OWN_INDICES];
  prim_collect_job collection = collection_of(job, indices);
  prim_indexed_job gather = {keys.data,          job->top_keys.data, keys.item_size,
                             collection.indices, indices.count,      keys.count};
  PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_collect, prim_gpu_collect, &collection));
  PRIM_TRY(run_sort(ctx, sort_by_index(indices)));
  PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_gather, prim_gpu_gather, &gather));
  return run_sort(ctx, sort_by_key(job, indices));
}

static prim_argsort_job sort_of_all(const top_job *job, const prim_plan *plan) {
  prim_argsort_job sort = {
      plan->pieces[COPIED_KEYS], job->keys.type,     job->direction,
      job->keys.count,           .sorts_keys = true, prim_indices_of(job->indices)};
  sort.order.data = plan->pieces[OWN_INDICES];
  return sort;
}

static void plan_all(const prim_context *ctx, const void *work, prim_plan *plan) {
  const top_job *job = work;
  prim_argsort_job sort = sort_of_all(job, plan);
  prim_want_piece(plan, OWN_INDICES, sort.n, sort.order.size);
  prim_want_piece(plan, COPIED_KEYS, sort.n, job->keys.item_size);
  prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_argsort, prim_gpu_argsort), &sort);
}

/* By a kernel, which a graph can hold and a halt can stop. */
static prim_status copy_to(prim_context *ctx, const void *from, prim_view to) {
  prim_recode_job copy =
      prim_encoding_of(from, prim_unsigned_of_size(to.item_size), to.count, to.data);
  return PRIM_DISPATCH(ctx, prim_host_recode, prim_gpu_recode, &copy);
}

static prim_status sort_all(prim_context *ctx, const void *work, const prim_plan *plan) {
  const top_job *job = work;
  prim_argsort_job sort = sort_of_all(job, plan);
  prim_view copied = job->keys;
  copied.data = sort.keys;
  PRIM_TRY(copy_to(ctx, job->keys.data, copied));
  PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_argsort, prim_gpu_argsort, &sort));
  PRIM_TRY(copy_to(ctx, sort.keys, job->top_keys));
  return job->indices.data ? copy_to(ctx, sort.order.data, job->indices) : PRIM_OK;
}

static prim_status check_lengths(prim_context *ctx, prim_call *call) {
  size_t n = call->views[KEYS].count, k = call->views[TOP_KEYS].count;
  if (k > n)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "k is %zu, but there are only %zu keys", k, n);
  PRIM_TRY(prim_check_direction(ctx, call));
  return call->n_views > INDICES ? prim_check_points_into(ctx, call, INDICES, KEYS) : PRIM_OK;
}

/* One sort of fewer keys is quicker than the other way's launches. The emulator must reach both. */
static size_t fewest_for_rounds(const prim_context *ctx) {
  bool pays_for_launches =
      prim_call_is_on_gpu(ctx) && prim_gpu_of(ctx)->traits.backend != PRIM_BACKEND_EMULATOR;
  return pays_for_launches ? 1 << 20 : 2048;
}

static prim_status find_top(prim_context *ctx, prim_call *call) {
  static const prim_back_end of_first = {.plan = plan_first, .enqueue = sort_first},
                             of_all = {.plan = plan_all, .enqueue = sort_all};
  size_t n = call->views[KEYS].count, k = call->views[TOP_KEYS].count, size = prim_size_to_count(n);
  prim_view none = {.count = k, .item_size = size, .type = prim_unsigned_of_size(size)};
  top_job job = {call->views[KEYS], call->views[TOP_KEYS], call->choices.direction,
                 call->n_views > INDICES ? call->views[INDICES] : none};
  if (k == 0)
    return prim_end_idle(call);
#if PRIM_HAS_KERNELS
  if (prim_call_is_on_gpu(ctx) && k <= PRIM_MOST_PLACED)
    return prim_dispatch(
        ctx, &prim_gpu_short_top,
        &(prim_short_top_job){collection_of(&job, job.indices), job.top_keys.data});
#endif
  return prim_dispatch(ctx, k > n / 3 || n < fewest_for_rounds(ctx) ? &of_all : &of_first, &job);
}

#define TOP_K(n_arrays) "prim_top_k", operands, n_arrays, .check = check_lengths, .run = find_top
const prim_description prim_top_k_call = {TOP_K(2)};
const prim_description prim_top_k_with_indices_call = {TOP_K(3)};

/* A call that is measured may have no arrays yet, so then only a bare NULL means no indices. */
prim_status prim_top_k_raw(prim_context *ctx, const void *keys, prim_type key_type, size_t n,
                           size_t k, prim_direction direction, void *top_keys, void *indices,
                           prim_type index_type, int base) {
  PRIM_TRY(prim_call_begin(&ctx, prim_top_k_call.name));
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_numbers(top_keys, k, key_type),
                       prim_view_of_indices(indices, k, index_type, base)};
  bool has_indices = indices || (index_type && prim_call_is_measuring(ctx));
  const prim_description *form = has_indices ? &prim_top_k_with_indices_call : &prim_top_k_call;
  return prim_run(ctx, &(prim_call){form, views, form->n_operands, .choices.direction = direction});
}
