/* Threads draw blocks, and sort the segments that start in them. The large ones they share. */
#include <prim/detail/host/blocks.h>

#include "lib/backend/segmented.h"
#include "lib/host/threads.h"
#include "sorter.h"

typedef struct {
  prim_thread_relay tickets;
  const prim_sorter *sort;
  prim_segments segments;
  prim_crew crew;
  size_t n, most_alone;
} segment_queue;

static prim_span segment_at(const segment_queue *queue, size_t s) {
  size_t start = prim_index_at(queue->segments.offsets, s);
  return (prim_span){start, prim_index_at(queue->segments.offsets, s + 1) - start, PRIM_INPUT};
}

static void sort_segments_alone(void *work, size_t thread) {
  segment_queue *queue = work;
  prim_crew alone = {1, &queue->crew.workspaces[thread]};
  for (size_t start; (start = prim_block_start(prim_relay_draw(&queue->tickets))) < queue->n;) {
    size_t end = prim_first_segment_from(queue->segments, start + PRIM_BLOCK_ITEMS);
    for (size_t s = prim_first_segment_from(queue->segments, start); s < end; s++) {
      prim_span segment = segment_at(queue, s);
      if (segment.n > 1 && segment.n <= PRIM_CHUNK)
        prim_finish_span(queue->sort, segment, alone.workspaces);
      else if (segment.n > 1 && segment.n <= queue->most_alone)
        prim_sort_span(queue->sort, segment, alone);
    }
  }
}

/* A large segment is the last to start in its stretch of `most_alone` items. */
static void sort_large_segments(const segment_queue *queue) {
  prim_large_spans large = {.sort = queue->sort, .crew = queue->crew};
  for (size_t end = queue->most_alone, seen = 0; end < queue->n; end += queue->most_alone) {
    size_t started = prim_first_segment_from(queue->segments, end);
    if (started > seen && segment_at(queue, started - 1).n > queue->most_alone)
      prim_add_large_span(&large, segment_at(queue, started - 1));
    seen = started;
  }
  prim_finish_large_spans(&large);
}

static void plan_sort_segments(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_segmented_sort_job *job = work;
  prim_sorter sort = prim_sorter_of(ctx, &job->sort);
  prim_want_crew(plan, &sort, job->sort.n,
                 prim_sort_threads_for(job->sort.n, (size_t)prim_host_threads(ctx)));
}

static prim_status sort_segments(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_segmented_sort_job *job = work;
  size_t n = job->sort.n;
  prim_sorter sort = prim_stable_sorter(ctx, &job->sort);
  segment_queue queue = {.sort = &sort, .segments = job->segments, .n = n};
  queue.crew.threads = prim_sort_threads_for(n, (size_t)prim_host_threads(ctx));
  queue.most_alone = prim_most_items_alone(n, queue.crew.threads);
  prim_equip_crew(plan, &sort, &queue.crew);
  sort_large_segments(&queue);
  prim_run_sort_tasks(&sort, queue.crew.threads, sort_segments_alone, &queue);
  return PRIM_OK;
}

const prim_back_end prim_host_segmented_sort = {.plan = plan_sort_segments,
                                                .enqueue = sort_segments};
