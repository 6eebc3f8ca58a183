/* The calls on compound keys. Neighbouring keys are joined in words of up to 64 bits. A sort takes
 * the words from the last to the first, and a reduction marks where any of them changes. */
#include <prim/api/compound.h>
#include <prim/arch/wide.h>

#include "entry.h"
#include "lib/backend/codes.h"
#include "lib/backend/compound.h"
#include "lib/backend/keyed.h"
#include "lists.h"
#include "steps.h"

enum { ORDER, DESCENDING, SORTED_BY };
enum { VALUES, RUN_VALUES, N_RUNS, GROUPED_BY };

static const prim_operand argsort_operands[] = {
    {"order", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    {"descending", PRIM_HOLDS_FLAGS, PRIM_READ, PRIM_IS_VALUE, .is_optional = true},
    {"by", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_LIST}};

static const prim_operand reduce_operands[] = {
    {"values", PRIM_HOLDS_NUMBERS, PRIM_READ, .in_place_group = 1},
    {"run_values", PRIM_HOLDS_NUMBERS, PRIM_WRITE, .in_place_group = 1, .is_counted = true},
    {"n_runs", PRIM_HOLDS_COUNT, PRIM_WRITE, .role = PRIM_IS_SCALAR},
    {"by", PRIM_HOLDS_REALS, PRIM_READ, PRIM_IS_LIST, .in_place_group = 2},
    {"run_keys", PRIM_HOLDS_ITEMS, PRIM_WRITE, PRIM_IS_LIST, .in_place_group = 2,
     .is_counted = true}};

typedef struct {
  prim_key keys[PRIM_MOST_ARRAYS];
  size_t n_keys;
  const prim_call *call;
} compound_job;

static void list_keys(const prim_call *call, size_t first, size_t step, compound_job *job) {
  job->call = call, job->n_keys = 0;
  for (size_t i = first; i < call->n_views; i += step)
    job->keys[job->n_keys++] = (prim_key){call->views[i].data, call->views[i].type, PRIM_ASCENDING};
}

/* Joins as many as fit of the keys before `*end`, and moves that to the first of them. */
static prim_join_job last_word(const compound_job *job, size_t *end) {
  prim_join_job join = {.n = job->call->views[0].count, .word_size = 1};
  size_t bytes = 0;
  while (*end > 0 && join.n_parts < PRIM_MOST_JOINED &&
         bytes + prim_size_of(job->keys[*end - 1].type) <= sizeof(uint64_t))
    bytes += prim_size_of(job->keys[--*end].type), join.n_parts++;
  for (size_t i = 0; i < join.n_parts; i++) {
    prim_key key = job->keys[*end + i];
    join.parts[i] = (prim_key_part){key.data, prim_order_of(key.type, key.direction),
                                    (uint8_t)prim_size_of(key.type)};
  }
  while (join.word_size < bytes)
    join.word_size *= 2;
  return join;
}

/* The first sort writes the order. A key that fills its word alone is sorted from where it lies. */
static prim_argsort_job first_sort(const compound_job *job, const prim_join_job *join) {
  prim_key last = job->keys[job->n_keys - 1];
  prim_indices order = prim_indices_of(job->call->views[ORDER]);
  if (join->n_parts == 1)
    return (prim_argsort_job){(void *)last.data, last.type, last.direction, join->n, false, order};
  return (prim_argsort_job){
      join->out, prim_unsigned_of_size(join->word_size), PRIM_ASCENDING, join->n, true, order};
}

static prim_sort_job later_sort(const compound_job *job, const prim_join_job *join) {
  prim_view order = job->call->views[ORDER];
  return (prim_sort_job){join->out,      prim_unsigned_of_size(join->word_size),
                         PRIM_ASCENDING, join->n,
                         order.data,     order.item_size};
}

enum { WORDS };

static void plan_argsort(const prim_context *ctx, const void *work, prim_plan *plan) {
  const compound_job *job = work;
  size_t end = job->n_keys;
  prim_join_job join = last_word(job, &end);
  prim_argsort_job first = first_sort(job, &join);
  size_t widest = first.sorts_keys ? join.word_size : 0;
  prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_argsort, prim_gpu_argsort), &first);
  while (end > 0) {
    join = last_word(job, &end);
    prim_sort_job later = later_sort(job, &join);
    prim_steps_want_sort(ctx, plan, &later);
    widest = PRIM_GREATER(widest, join.word_size);
  }
  prim_want_piece(plan, WORDS, join.n, widest);
}

static prim_status sort_by_words(prim_context *ctx, const void *work, const prim_plan *plan) {
  const compound_job *job = work;
  size_t end = job->n_keys;
  prim_join_job join = last_word(job, &end);
  join.out = plan->pieces[WORDS];
  prim_argsort_job first = first_sort(job, &join);
  if (first.sorts_keys)
    PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_join, prim_gpu_join, &join));
  PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_argsort, prim_gpu_argsort, &first));
  while (end > 0 && first.n > 1) {
    join = last_word(job, &end);
    join.order = first.order, join.out = plan->pieces[WORDS];
    prim_sort_job later = later_sort(job, &join);
    PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_join, prim_gpu_join, &join));
    PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_sort, prim_gpu_sort, &later));
  }
  return PRIM_OK;
}

static prim_status check_has_keys(prim_context *ctx, const prim_call *call, size_t first) {
  if (call->n_views == first)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "by is empty, but needs at least one key");
  return PRIM_OK;
}

static prim_status check_order(prim_context *ctx, prim_call *call) {
  prim_view flags = call->views[DESCENDING];
  PRIM_TRY(check_has_keys(ctx, call, SORTED_BY));
  if (flags.data && flags.count != call->n_views - SORTED_BY)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "descending needs a flag for each of the %zu keys",
                          call->n_views - SORTED_BY);
  return prim_check_points_into(ctx, call, ORDER, SORTED_BY);
}

static prim_status argsort(prim_context *ctx, prim_call *call) {
  static const prim_back_end by_words = {.plan = plan_argsort, .enqueue = sort_by_words};
  prim_view flags = call->views[DESCENDING];
  compound_job job;
  list_keys(call, SORTED_BY, 1, &job);
  for (size_t i = 0; flags.data && i < job.n_keys; i++)
    if (prim_bits_at(flags.data, flags.item_size, i))
      job.keys[i].direction = PRIM_DESCENDING;
  return call->views[ORDER].count == 0 ? PRIM_OK : prim_dispatch(ctx, &by_words, &job);
}

const prim_description prim_argsort_by_call = {"prim_argsort_by", PRIM_OPERANDS(argsort_operands),
                                               .check = check_order, .run = argsort};

/* Runs get the labels 1 and 0 in turn, which makes them those of one narrow key. */
typedef struct {
  prim_scan_job labelling;
  prim_reduce_by_key_job reduction;
  prim_compact_job compaction;
  prim_move moves[PRIM_MOST_ARRAYS];
} reduce_steps;

enum { HEADS, LABELS };

static void find_steps(const prim_call *call, const prim_plan *plan, reduce_steps *steps) {
  const prim_view *views = call->views;
  void *heads = plan->pieces[HEADS], *labels = plan->pieces[LABELS];
  size_t n = views[VALUES].count;
  prim_indices n_runs = prim_indices_of(views[N_RUNS]);
  steps->labelling = (prim_scan_job){heads, n, {PRIM_XOR, PRIM_UINT8, PRIM_UINT8}, .out = labels};
  steps->reduction = (prim_reduce_by_key_job){.keys = labels,
                                              .values = views[VALUES].data,
                                              .key_type = PRIM_UINT8,
                                              .n = n,
                                              .fold = prim_fold_of(call, VALUES, RUN_VALUES),
                                              .run_keys = labels,
                                              .run_values = views[RUN_VALUES].data,
                                              .n_runs = n_runs};
  steps->compaction =
      (prim_compact_job){steps->moves, prim_moves_of(call, steps->moves), {heads, 1}, n, n_runs};
}

static bool is_half_of_pair(prim_key key) {
  return key.type == PRIM_INT32 || key.type == PRIM_UINT32;
}

/* A GPU reduces by two 32-bit integers, such as rows and columns, in one sweep. */
static bool has_pairs(const prim_context *ctx, const compound_job *job) {
  return prim_call_is_on_gpu(ctx) && job->n_keys == 2 && is_half_of_pair(job->keys[0]) &&
         is_half_of_pair(job->keys[1]);
}

static prim_reduce_by_key_job reduction_by_pairs(const reduce_steps *steps) {
  prim_reduce_by_key_job job = steps->reduction;
  job.key_type = PRIM_UINT32, job.has_pairs = true;
  job.keys = steps->moves[0].in, job.run_keys = steps->moves[0].out;
  job.second_keys = steps->moves[1].in, job.second_run_keys = steps->moves[1].out;
  return job;
}

/* Pairs whose outputs are not aligned take the long way, so the plan allows for both. */
static void plan_reduce(const prim_context *ctx, const void *work, prim_plan *plan) {
  const compound_job *job = work;
  const prim_back_end *by_key = PRIM_EITHER(ctx, prim_host_reduce_by_key, prim_gpu_reduce_by_key);
  reduce_steps steps;
  find_steps(job->call, plan, &steps);
  prim_want_piece(plan, HEADS, steps.labelling.n, 1);
  prim_want_piece(plan, LABELS, steps.labelling.n, 1);
  prim_steps_want_scan(ctx, plan, &steps.labelling);
  prim_want_step(ctx, plan, by_key, &steps.reduction);
  prim_want_step(ctx, plan, PRIM_EITHER(ctx, prim_host_compact, prim_gpu_compact),
                 &steps.compaction);
  if (has_pairs(ctx, job)) {
    prim_reduce_by_key_job by_pairs = reduction_by_pairs(&steps);
    prim_want_step(ctx, plan, by_key, &by_pairs);
  }
}

static prim_status mark_heads(prim_context *ctx, const compound_job *job, void *heads) {
  for (size_t end = job->n_keys; end > 0;) {
    bool adds_heads = end < job->n_keys;
    prim_join_job join = last_word(job, &end);
    join.out = heads, join.word_size = 1;
    join.marks_heads = true, join.adds_heads = adds_heads;
    PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_join, prim_gpu_join, &join));
  }
  return PRIM_OK;
}

static prim_status reduce_by_heads(prim_context *ctx, const void *work, const prim_plan *plan) {
  const compound_job *job = work;
  const prim_back_end *by_key = PRIM_EITHER(ctx, prim_host_reduce_by_key, prim_gpu_reduce_by_key);
  reduce_steps steps;
  find_steps(job->call, plan, &steps);
  if (has_pairs(ctx, job) && prim_is_aligned_for(steps.moves[0].out, sizeof(uint32_t)) &&
      prim_is_aligned_for(steps.moves[1].out, sizeof(uint32_t))) {
    prim_reduce_by_key_job by_pairs = reduction_by_pairs(&steps);
    return prim_dispatch(ctx, by_key, &by_pairs);
  }
  PRIM_TRY(mark_heads(ctx, job, plan->pieces[HEADS]));
  PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_scan, prim_gpu_scan, &steps.labelling));
  PRIM_TRY(prim_dispatch(ctx, by_key, &steps.reduction));
  return PRIM_DISPATCH(ctx, prim_host_compact, prim_gpu_compact, &steps.compaction);
}

/* The operands let an output be any one of the keys, but it may be only its own. */
static prim_status check_own_keys(prim_context *ctx, const prim_call *call) {
  const prim_view *lists = call->views + GROUPED_BY;
  for (size_t n_keys = (call->n_views - GROUPED_BY) / 2, out = 0; out < n_keys; out++)
    for (size_t key = 0; key < n_keys && lists[0].count > 0; key++)
      if (key != out && lists[2 * key].data && lists[2 * key].data == lists[2 * out + 1].data)
        return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "run_keys[%zu] overlaps by[%zu]", out, key);
  return PRIM_OK;
}

static prim_status check_values(prim_context *ctx, prim_call *call) {
  PRIM_TRY(check_has_keys(ctx, call, GROUPED_BY));
  PRIM_TRY(check_own_keys(ctx, call));
  return prim_check_fold(ctx, call, call->choices.op, VALUES, RUN_VALUES);
}

/* Only now does a mapped array show as the device address that another key may have. */
static prim_status reduce(prim_context *ctx, prim_call *call) {
  static const prim_back_end by_heads = {.plan = plan_reduce, .enqueue = reduce_by_heads};
  if (call->views[VALUES].count == 0)
    return prim_count_none(ctx, prim_indices_of(call->views[N_RUNS]));
  if (!prim_call_is_measuring(ctx))
    PRIM_TRY(check_own_keys(ctx, call));
  compound_job job;
  list_keys(call, GROUPED_BY, 2, &job);
  return prim_dispatch(ctx, &by_heads, &job);
}

const prim_description prim_reduce_by_keys_call = {
    "prim_reduce_by_keys", PRIM_OPERANDS(reduce_operands), .check = check_values, .run = reduce};

static prim_status check_list(prim_context *ctx, const prim_key *by, size_t n_keys) {
  if (n_keys > PRIM_MOST_ARRAYS)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n_keys is %zu, but a call takes at most %d",
                          n_keys, PRIM_MOST_ARRAYS);
  if (n_keys > 0)
    PRIM_TRY(prim_check_pointer(ctx, "by", by));
  for (size_t i = 0; i < n_keys; i++)
    if (by[i].direction != PRIM_ASCENDING && by[i].direction != PRIM_DESCENDING)
      return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                            "by[%zu].direction is %d, neither PRIM_ASCENDING nor PRIM_DESCENDING",
                            i, (int)by[i].direction);
  return PRIM_OK;
}

prim_status prim_argsort_by_raw(prim_context *ctx, const prim_key *by, size_t n_keys, size_t n,
                                void *order, prim_type order_type, int base) {
  PRIM_TRY(prim_call_begin(&ctx, prim_argsort_by_call.name));
  PRIM_TRY(check_list(ctx, by, n_keys));
  bool descending[PRIM_MOST_ARRAYS];
  prim_view views[SORTED_BY + PRIM_MOST_ARRAYS];
  views[ORDER] = prim_view_of_indices(order, n, order_type, base);
  views[DESCENDING] = prim_view_of_items(descending, n_keys, sizeof *descending);
  for (size_t i = 0; i < n_keys; i++) {
    descending[i] = by[i].direction == PRIM_DESCENDING;
    views[SORTED_BY + i] = prim_view_of_numbers(by[i].data, n, by[i].type);
  }
  return prim_run(ctx, &(prim_call){&prim_argsort_by_call, views, .n_views = SORTED_BY + n_keys});
}

prim_status prim_reduce_by_keys_raw(prim_context *ctx, const prim_key *by, size_t n_keys,
                                    const void *values, prim_type value_type, size_t n, prim_op op,
                                    const prim_array *run_keys, void *run_values,
                                    prim_type run_value_type, size_t *n_runs) {
  PRIM_TRY(prim_call_begin(&ctx, prim_reduce_by_keys_call.name));
  PRIM_TRY(check_list(ctx, by, n_keys));
  if (n_keys > 0)
    PRIM_TRY(prim_check_pointer(ctx, "run_keys", run_keys));
  prim_view views[GROUPED_BY + 2 * PRIM_MOST_ARRAYS];
  views[VALUES] = prim_view_of_numbers(values, n, value_type);
  views[RUN_VALUES] = prim_view_of_numbers(run_values, n, run_value_type);
  views[N_RUNS] = prim_view_of_count(n_runs);
  for (size_t i = 0; i < n_keys; i++) {
    views[GROUPED_BY + 2 * i] = prim_view_of_numbers(by[i].data, n, by[i].type);
    views[GROUPED_BY + 2 * i + 1] = prim_view_of_items(run_keys[i].data, n, run_keys[i].item_size);
  }
  return prim_run(ctx, &(prim_call){&prim_reduce_by_keys_call, views, GROUPED_BY + 2 * n_keys,
                                    .choices.op = op});
}
