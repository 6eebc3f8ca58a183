/* Decides which spans are split and which are finished, and by which threads. */
#include "lib/host/threads.h"
#include "sorter.h"

enum { BUCKETS_IN_L1 = 256, BUCKETS_A_THREAD = 8 };

void prim_run_sort_tasks(const prim_sorter *sort, size_t n_tasks, prim_task *task, void *work) {
  if (sort->board && n_tasks > 1)
    prim_board_run(sort->board, n_tasks, task, work);
  else
    prim_run_on(sort->ctx, n_tasks, n_tasks, task, work);
}

size_t prim_sort_threads_for(size_t n, size_t most) {
  return PRIM_CLAMP(n / PRIM_LEAST_ITEMS_A_THREAD, 1, most);
}

/* A radix split is scalar work, and costs more than the partitions that it saves if those are wide.
 * But threads that partition together go through memory once more each time that they double. */
bool prim_prefers_pivots(const prim_sorter *sort, size_t threads) {
  return prim_sorts_in_place(sort) && sort->kernels->lanes >= 8 &&
         threads <= PRIM_MOST_PIVOT_THREADS;
}

static bool is_leaf(const prim_sorter *sort, size_t n, size_t threads) {
  return threads == 1 && (n <= PRIM_LEAF_ITEMS || prim_prefers_pivots(sort, threads));
}

/* Half-full leaves suit L2 best, but fuller ones cost less than buffers that overflow L1. */
static size_t buckets_for(size_t n, size_t threads) {
  size_t if_half_full = n / (PRIM_LEAF_ITEMS / 2), if_nearly_full = n / (PRIM_LEAF_ITEMS / 8 * 7);
  size_t for_caches = PRIM_CLAMP(BUCKETS_IN_L1, if_nearly_full, if_half_full);
  return PRIM_CLAMP(for_caches, BUCKETS_A_THREAD * threads, PRIM_MOST_BUCKETS);
}

typedef struct {
  prim_thread_relay tickets;
  const prim_sorter *sort;
  prim_crew crew;
  size_t most_alone; /* a larger bucket gets several threads */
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
      prim_sort_span(queue->sort, bucket, (prim_crew){1, &queue->crew.workspaces[thread]});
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
  bucket_queue queue = {
      .sort = sort, .crew = crew, .most_alone = prim_most_items_alone(span.n, crew.threads)};
  prim_split(sort, span, range_to_split(sort, span, crew.threads),
             buckets_for(span.n, crew.threads), crew, &queue.buckets);
  prim_large_spans large = {.sort = sort, .crew = crew};
  for (size_t i = 0; i < queue.buckets.n; i++)
    if (bucket_at(&queue.buckets, i).n > queue.most_alone)
      prim_add_large_span(&large, bucket_at(&queue.buckets, i));
  prim_finish_large_spans(&large);
  prim_run_sort_tasks(sort, crew.threads, sort_buckets_alone, &queue);
}

void prim_sort_span(const prim_sorter *sort, prim_span span, prim_crew crew) {
  crew.threads = prim_sort_threads_for(span.n, crew.threads);
  if (prim_span_is_sorted(sort, span, crew.threads))
    prim_move_span(sort, span, PRIM_OUTPUT, crew.threads);
  else if (is_leaf(sort, span.n, crew.threads))
    prim_finish_span(sort, span, crew.workspaces);
  else
    split_and_sort(sort, span, crew);
}
