/* A thread sorts the short segments that start in one block. Then all threads sort each long one.
 */
#include <prim/host/blocks.h>

#include "jobs/segmented.h"
#include "merger.h"

enum { LONGEST_SHORT_SEGMENT = 4 * PRIM_BLOCK_ITEMS };

typedef struct {
  prim_layout layout;
  prim_columns data, spare;
  prim_segments segments;
} workspace;

typedef struct {
  prim_columns data, spare;
  size_t n;
} segment;

static segment segment_at(const workspace *work, size_t s) {
  size_t first = prim_index_at(work->segments.offsets, s);
  return (segment){prim_columns_from(work->layout, work->data, first),
                   prim_columns_from(work->layout, work->spare, first),
                   prim_index_at(work->segments.offsets, s + 1) - first};
}

static void sort_short_segments(void *argument, size_t block) {
  const workspace *work = argument;
  const prim_merger *merger = prim_merger_for(work->layout);
  size_t end = prim_first_segment_from(work->segments, prim_block_start(block + 1));
  for (size_t s = prim_first_segment_from(work->segments, prim_block_start(block)); s < end; s++) {
    segment own = segment_at(work, s);
    if (own.n <= LONGEST_SHORT_SEGMENT)
      merger->sort_alone(work->layout, own.data, own.spare, own.n, false);
  }
}

/* A long segment is the last to start in its stretch of LONGEST_SHORT_SEGMENT items. */
static void sort_long_segments(prim_context *ctx, const workspace *work, size_t n) {
  for (size_t end = LONGEST_SHORT_SEGMENT, seen = 0; end < n; end += LONGEST_SHORT_SEGMENT) {
    size_t started = prim_first_segment_from(work->segments, end);
    if (started == seen)
      continue;
    seen = started;
    segment last = segment_at(work, started - 1);
    if (last.n > LONGEST_SHORT_SEGMENT)
      prim_merger_for(work->layout)
          ->sort_together(ctx, work->layout, last.data, last.spare, last.n);
  }
}

prim_status prim_host_segmented_sort(prim_context *ctx, const prim_segmented_sort_job *job) {
  const prim_sort_job *sort = &job->sort;
  workspace work = {.layout = prim_layout_of(sort->key_type, sort->direction, sort->value_size),
                    .data = prim_columns_of(sort->keys, sort->values),
                    .segments = job->segments};
  prim_want_columns(ctx, work.layout, sort->n, &work.spare);
  PRIM_TRY(prim_scratch_get(ctx));
  prim_run_tasks(ctx, prim_blocks_in(sort->n), sort_short_segments, &work);
  sort_long_segments(ctx, &work, sort->n);
  return PRIM_OK;
}
