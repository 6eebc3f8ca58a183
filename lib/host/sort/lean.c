/* The sort in little scratch. Parts that fit in a buffer are sorted as usual, and then merged in
 * place. Keys that are their own words need no scratch at all, if few threads sort them. */
#include "lib/backend/merge.h"
#include "lib/host/merger.h"
#include "lib/host/threads.h"
#include "sorter.h"

enum { LEAST_ROOM = 1024 }; /* items */

typedef struct {
  prim_context *ctx;
  const prim_sort_job *job;
  prim_layout layout;
  const prim_merger *merger;
  prim_sorter sorter;
  prim_crew crew; /* it has no threads if there is no room for a workspace */
  prim_columns buffer;
  size_t room; /* the buffer's items */
} lean_sort;

static prim_columns from(const lean_sort *lean, prim_columns items, size_t first) {
  return prim_columns_from(lean->layout, items, first);
}

static void copy(const lean_sort *lean, prim_columns items, size_t n, prim_columns to) {
  prim_copy_in_shares(lean->ctx, items.keys, n * lean->layout.key_size, to.keys);
  prim_copy_in_shares(lean->ctx, items.values, n * lean->layout.value_size, to.values);
}

static void swap(const lean_sort *lean, prim_columns a, prim_columns b, size_t n) {
  for (size_t first = 0; first < n; first += lean->room) {
    size_t count = PRIM_LESSER(n - first, lean->room);
    copy(lean, from(lean, a, first), count, lean->buffer);
    copy(lean, from(lean, b, first), count, from(lean, a, first));
    copy(lean, lean->buffer, count, from(lean, b, first));
  }
}

/* Leaves in `runs` what makes the first `count` items of their merge, and returns the rest. */
static prim_two_runs cut(const lean_sort *lean, prim_two_runs *runs, size_t count) {
  size_t n_a = lean->merger->cut_alone(lean->layout, *runs, count), n_b = count - n_a;
  prim_two_runs rest = {from(lean, runs->a, n_a), from(lean, runs->b, n_b),
                        from(lean, runs->out, count), runs->n_a - n_a, runs->n_b - n_b};
  runs->n_a = n_a, runs->n_b = n_b;
  return rest;
}

static void merge_by_way_of(const lean_sort *lean, prim_two_runs runs, prim_columns stop) {
  prim_merge_job job = {.a = {runs.a.keys, runs.a.values, runs.n_a},
                        .b = {runs.b.keys, runs.b.values, runs.n_b},
                        .key_type = lean->job->key_type,
                        .direction = lean->job->direction,
                        .value_size = lean->layout.value_size,
                        .keys = stop.keys,
                        .values = stop.values};
  (void)prim_host_merge.enqueue(lean->ctx, &job, NULL); /* it cannot fail */
  copy(lean, stop, runs.n_a + runs.n_b, runs.out);
}

/* Half of the buffer holds the shorter run. The merge starts from the end that this leaves free,
 * and passes through the other half in waves. */
static void merge_around_gap(const lean_sort *lean, prim_two_runs runs) {
  size_t half = lean->room / 2;
  bool holds_a = runs.n_a <= runs.n_b;
  prim_columns *held = holds_a ? &runs.a : &runs.b;
  copy(lean, *held, PRIM_LESSER(runs.n_a, runs.n_b), lean->buffer);
  *held = lean->buffer;
  while (holds_a ? runs.n_a : runs.n_b) {
    size_t n = runs.n_a + runs.n_b, wave = PRIM_LESSER(n, half);
    prim_two_runs front = runs, back = cut(lean, &front, holds_a ? wave : n - wave);
    merge_by_way_of(lean, holds_a ? front : back, from(lean, lean->buffer, half));
    runs = holds_a ? back : front;
  }
}

static prim_two_runs runs_at(const lean_sort *lean, prim_columns items, size_t n_a, size_t n_b) {
  return (prim_two_runs){items, from(lean, items, n_a), items, n_a, n_b};
}

/* Swapping the first run's greatest items for the second's least makes two shorter merges. */
static void merge_in_place(const lean_sort *lean, prim_columns items, size_t n_a, size_t n_b) {
  while (PRIM_LESSER(n_a, n_b) > lean->room / 2) {
    prim_two_runs front = runs_at(lean, items, n_a, n_b), back = cut(lean, &front, n_a);
    swap(lean, back.a, front.b, back.n_a);
    merge_in_place(lean, items, front.n_a, front.n_b);
    items = back.out, n_a = back.n_a, n_b = back.n_b;
  }
  merge_around_gap(lean, runs_at(lean, items, n_a, n_b));
}

static void sort_in_buffer(const lean_sort *lean, prim_columns items, size_t n) {
  if (lean->crew.threads == 0) {
    lean->merger->sort_alone(lean->layout, items, lean->buffer, n, false);
    return;
  }
  prim_sorter sorter = lean->sorter;
  sorter.keys[PRIM_INPUT] = sorter.keys[PRIM_OUTPUT] = items.keys;
  sorter.values[PRIM_INPUT] = sorter.values[PRIM_OUTPUT] = items.values;
  prim_sort_span(&sorter, (prim_span){0, n, PRIM_INPUT}, lean->crew);
}

static void sort_in_parts(const lean_sort *lean, prim_columns items, size_t n) {
  if (n <= lean->room) {
    sort_in_buffer(lean, items, n);
    return;
  }
  sort_in_parts(lean, items, n / 2);
  sort_in_parts(lean, from(lean, items, n / 2), n - n / 2);
  merge_in_place(lean, items, n / 2, n - n / 2);
}

static prim_sorter sorter_for(const prim_context *ctx, const prim_lean_job *job) {
  prim_sorter sorter = prim_sorter_of(ctx, &job->sort);
  if (!job->may_swap_equals)
    sorter.coding = prim_rank_coding(job->sort.key_type, job->sort.direction);
  return sorter;
}

/* The workspaces take a third of the scratch at most. */
static lean_sort lean_sort_of(const prim_context *ctx, const prim_lean_job *job) {
  const prim_sort_job *sort = &job->sort;
  prim_layout layout = prim_layout_of(sort->key_type, sort->direction, sort->value_size);
  size_t bytes = prim_lean_bytes(sort);
  size_t threads = PRIM_LESSER(bytes / 3 / sizeof(prim_workspace), (size_t)prim_host_threads(ctx));
  size_t room = (bytes - threads * sizeof(prim_workspace)) / (layout.key_size + layout.value_size);
  return (lean_sort){.job = sort,
                     .layout = layout,
                     .merger = prim_merger_for(layout.key_size),
                     .sorter = sorter_for(ctx, job),
                     .crew = {threads, NULL},
                     .room = PRIM_GREATER(room, LEAST_ROOM)};
}

static void plan_lean(const prim_context *ctx, const void *job, prim_plan *plan) {
  lean_sort lean = lean_sort_of(ctx, job);
  if (!prim_sorts_in_place(&lean.sorter))
    prim_want_crew(plan, &lean.sorter, lean.room, lean.crew.threads);
}

static void number_values(const prim_lean_job *job) {
  for (size_t i = 0; i < job->sort.n; i++)
    prim_set_bits(job->sort.values, job->sort.value_size, i, i + job->base);
}

static prim_status sort_leanly(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_lean_job *job = work;
  lean_sort lean = lean_sort_of(ctx, job);
  size_t n = job->sort.n;
  if (prim_sorts_in_place(&lean.sorter)) {
    size_t threads = PRIM_LESSER((size_t)prim_host_threads(ctx), PRIM_MOST_PIVOT_THREADS);
    prim_sort_without_scratch(&lean.sorter, n, prim_sort_threads_for(n, threads));
    return PRIM_OK;
  }
  if (job->numbers_values)
    number_values(job);
  lean.ctx = ctx;
  prim_equip_crew(plan, &lean.sorter, &lean.crew);
  lean.buffer = prim_columns_of(lean.sorter.keys[PRIM_SPARE], lean.sorter.values[PRIM_SPARE]);
  sort_in_parts(&lean, prim_columns_of(job->sort.keys, job->sort.values), n);
  return PRIM_OK;
}

const prim_back_end prim_host_lean_sort = {.plan = plan_lean, .enqueue = sort_leanly};
