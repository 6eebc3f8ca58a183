/* A segmented reduce through indices. A thread takes the segments that start in its blocks of the
 * sequence of offsets and items. */
#include <prim/detail/host/blocks.h>

#include "lib/backend/cuts.h"
#include "lib/backend/folding.h"
#include "loops.h"

/* Good indices and offsets are not negative. */
INLINE void fold_segments(prim_segmented_job job, prim_folding folding, size_t first, size_t end) {
  job.indices.is_signed = job.segments.offsets.is_signed = false;
  for (size_t s = first; s < end; s++) {
    size_t i = prim_index_at(job.segments.offsets, s),
           last = prim_index_at(job.segments.offsets, s + 1);
    uint64_t total = i < last ? folding.neutral : folding.identity;
    for (; i < last; i++)
      total = prim_combine(folding.operation, total,
                           prim_read_word(folding.in, prim_index_at(job.indices, i)));
    prim_write_word(folding.out, s, total);
  }
}

static void fold_block(void *work, size_t block) {
  const prim_segmented_job *job = work;
  size_t first = prim_segment_cut_at(job->segments, prim_block_start(block)).offset,
         end = PRIM_LESSER(prim_segment_cut_at(job->segments, prim_block_start(block + 1)).offset,
                           job->segments.n);
  for (size_t part = 0; part < prim_parts_of(job->fold.in_type); part++) {
    prim_folding folding = prim_folding_of(job->fold, job->in, job->out, part);
    if (prim_is_plain_sum(&folding) && folding.operation == PRIM_ADD_DOUBLES)
      fold_segments(*job, prim_as_plain_sum(folding, PRIM_ADD_DOUBLES, sizeof(double)), first, end);
    else if (prim_is_plain_sum(&folding) && folding.operation == PRIM_ADD_SINGLES)
      fold_segments(*job, prim_as_plain_sum(folding, PRIM_ADD_SINGLES, sizeof(float)), first, end);
    else
      fold_segments(*job, folding, first, end);
  }
}

static prim_status reduce_indexed(prim_context *ctx, const void *job, const prim_plan *plan) {
  prim_run_tasks(ctx, prim_blocks_in(prim_longest_sequence(job)), fold_block, (void *)job);
  return PRIM_OK;
}

const prim_back_end prim_host_indexed_reduce = {.enqueue = reduce_indexed};
