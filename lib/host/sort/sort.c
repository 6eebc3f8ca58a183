/* Decides which spans are split and which are finished, and by which threads. */
#include "jobs/sort.h"

#include "lib/host/threads.h"
#include "sorter.h"

enum { BUCKETS_IN_L1 = 256, BUCKETS_A_THREAD = 8 };

static void sort_span(const prim_sorter *sort, prim_span span, prim_crew crew);

static size_t threads_for(size_t n, size_t most) {
  return PRIM_CLAMP(n / PRIM_LEAST_ITEMS_A_THREAD, 1, most);
}

/* A radix split is scalar work, and costs more than the partitions that it saves if those are wide.
 * But threads that partition together go through memory once more each time that they double. */
static bool prefers_pivots(const prim_sorter *sort, size_t threads) {
  return prim_sorts_in_place(sort) && sort->kernels->lanes >= 8 &&
         threads <= PRIM_MOST_PIVOT_THREADS;
}

static bool is_leaf(const prim_sorter *sort, size_t n, size_t threads) {
  return threads == 1 && (n <= PRIM_LEAF_ITEMS || prefers_pivots(sort, threads));
}

/* Half-full leaves suit L2 best, but fuller ones cost less than buffers that overflow L1. */
static size_t buckets_for(size_t n, size_t threads) {
  size_t if_half_full = n / (PRIM_LEAF_ITEMS / 2), if_nearly_full = n / (PRIM_LEAF_ITEMS / 8 * 7);
  size_t for_caches = PRIM_CLAMP(BUCKETS_IN_L1, if_nearly_full, if_half_full);
  return PRIM_CLAMP(for_caches, BUCKETS_A_THREAD * threads, PRIM_MOST_BUCKETS);
}

typedef struct {
  prim_relay tickets;
  const prim_sorter *sort;
  prim_crew crew;
  size_t most_alone; /* a larger bucket gets all threads */
  prim_buckets buckets;
} bucket_queue;

static prim_span bucket_at(const prim_buckets *buckets, size_t i) {
  return (prim_span){buckets->starts[i], buckets->starts[i + 1] - buckets->starts[i],
                     buckets->side};
}

/* Goes round twice, so that the threads do not end on large buckets. */
static void sort_buckets_alone(void *work, size_t thread) {
  bucket_queue *queue = work;
  const prim_buckets *buckets = &queue->buckets;
  size_t usual = 2 * (buckets->starts[buckets->n] - buckets->starts[0]) / buckets->n;
  for (size_t ticket; (ticket = prim_relay_draw(&queue->tickets)) < 2 * buckets->n;) {
    prim_span bucket = bucket_at(buckets, ticket % buckets->n);
    if (bucket.n && bucket.n <= queue->most_alone && (bucket.n > usual) == (ticket < buckets->n))
      sort_span(queue->sort, bucket, (prim_crew){1, &queue->crew.workspaces[thread]});
  }
}

/* The first split trusts a sample, and keys beyond it fall into the end buckets. Later ones take
 * the true range, so each bucket is a small share of the items or of the range. */
static prim_range range_to_split(const prim_sorter *sort, prim_span span, size_t threads) {
  prim_range sampled = {0, 0};
  if (span.side == PRIM_INPUT)
    sampled = prim_span_sampled_range(sort, span);
  return sampled.least < sampled.greatest ? sampled : prim_span_range(sort, span, threads);
}

static void split_and_sort(const prim_sorter *sort, prim_span span, prim_crew crew) {
  bucket_queue queue = {.sort = sort, .crew = crew, .most_alone = SIZE_MAX};
  if (crew.threads > 1)
    queue.most_alone = PRIM_GREATER(span.n / (2 * crew.threads), PRIM_LEAF_ITEMS);
  prim_split(sort, span, range_to_split(sort, span, crew.threads),
             buckets_for(span.n, crew.threads), crew, &queue.buckets);
  for (size_t i = 0; i < queue.buckets.n; i++)
    if (bucket_at(&queue.buckets, i).n > queue.most_alone)
      sort_span(sort, bucket_at(&queue.buckets, i), crew);
  prim_run_on(sort->ctx, crew.threads, crew.threads, sort_buckets_alone, &queue);
}

static void sort_span(const prim_sorter *sort, prim_span span, prim_crew crew) {
  crew.threads = threads_for(span.n, crew.threads);
  if (prim_span_is_sorted(sort, span, crew.threads))
    prim_move_span(sort, span, PRIM_OUTPUT, crew.threads);
  else if (is_leaf(sort, span.n, crew.threads))
    prim_finish_span(sort, span, crew.workspaces);
  else
    split_and_sort(sort, span, crew);
}

static prim_sorter sorter_of(const prim_context *ctx, void *keys, prim_type type,
                             prim_direction direction, size_t value_size) {
  return (prim_sorter){.ctx = ctx,
                       .kernels = prim_kernels_for(ctx, prim_size_of(type)),
                       .coding = value_size ? prim_rank_coding(type, direction)
                                            : prim_lossless_coding(type, direction, false),
                       .key_size = prim_size_of(type),
                       .value_size = value_size,
                       .keys = {keys, keys},
                       .writes_keys = true};
}

static void sort_without_scratch(const prim_sorter *sort, prim_span all, size_t threads) {
  if (prim_span_is_sorted(sort, all, threads))
    return;
  if (threads == 1 && all.n <= PRIM_LEAF_ITEMS)
    prim_finish_span(sort, all, NULL);
  else
    prim_sort_by_pivots(sort, all.n, threads);
}

static prim_status sort_all(prim_context *ctx, prim_sorter *sort, size_t n) {
  prim_span all = {0, n, PRIM_INPUT};
  prim_crew crew = {threads_for(n, (size_t)prim_host_threads(ctx)), NULL};
  if (prefers_pivots(sort, crew.threads)) {
    PRIM_TRY(prim_scratch_get(ctx));
    sort_without_scratch(sort, all, crew.threads);
    return PRIM_OK;
  }
  prim_scratch_want(ctx, (void *)&crew.workspaces, crew.threads, sizeof(prim_workspace));
  prim_scratch_want(ctx, (void *)&sort->keys[PRIM_SPARE], n, sort->key_size);
  prim_scratch_want(ctx, (void *)&sort->values[PRIM_SPARE], n, sort->value_size);
  if (!sort->writes_keys)
    prim_scratch_want(ctx, (void *)&sort->keys[PRIM_OUTPUT], n, sort->key_size);
  PRIM_TRY(prim_scratch_get(ctx));
  sort_span(sort, all, crew);
  return PRIM_OK;
}

prim_status prim_host_sort(prim_context *ctx, const prim_sort_job *job) {
  prim_sorter sort = sorter_of(ctx, job->keys, job->key_type, job->direction, job->value_size);
  sort.values[PRIM_INPUT] = sort.values[PRIM_OUTPUT] = job->values;
  return sort_all(ctx, &sort, job->n);
}

prim_status prim_host_argsort(prim_context *ctx, const prim_argsort_job *job) {
  prim_sorter sort = sorter_of(ctx, job->keys, job->key_type, job->direction, job->order.size);
  sort.values[PRIM_OUTPUT] = job->order.data;
  sort.base = job->order.base;
  sort.writes_keys = job->sorts_keys;
  return sort_all(ctx, &sort, job->n);
}
