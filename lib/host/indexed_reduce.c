/* A segmented reduce through indices. A thread takes the segments that start in its blocks of the
 * sequence of offsets and items. */
#include <prim/detail/host/blocks.h>

#include "lib/backend/cuts.h"
#include "lib/backend/folding.h"
#include "loops.h"

enum { SHORT_SEGMENT = 64 };

/* Good indices are not negative. */
INLINE uint64_t fold_items(prim_indices indices, prim_folding folding, size_t first, size_t end) {
  uint64_t total = first < end ? folding.neutral : folding.identity;
  indices.is_signed = false;
  for (size_t i = first; i < end; i++)
    total = prim_combine(folding.operation, total,
                         prim_read_word(folding.in, prim_index_at(indices, i)));
  return total;
}

/* Short pieces are joined as a binary counter carries, so that a long sum does not swallow its
 * terms. */
INLINE uint64_t fold_in_pairs(prim_indices indices, prim_folding folding, size_t first,
                              size_t end) {
  uint64_t waiting[64], total = folding.neutral;
  size_t n_waiting = 0;
  for (size_t pieces = 1; first < end; first += SHORT_SEGMENT, pieces++) {
    uint64_t piece = fold_items(indices, folding, first, PRIM_LESSER(first + SHORT_SEGMENT, end));
    for (size_t left = pieces; left % 2 == 0; left /= 2)
      piece = prim_combine(folding.operation, waiting[--n_waiting], piece);
    waiting[n_waiting++] = piece;
  }
  while (n_waiting > 0)
    total = prim_combine(folding.operation, waiting[--n_waiting], total);
  return total;
}

INLINE void fold_segments(prim_segmented_job job, prim_folding folding, size_t first, size_t end) {
  job.segments.offsets.is_signed = false;
  for (size_t s = first; s < end; s++) {
    size_t from = prim_index_at(job.segments.offsets, s),
           to = prim_index_at(job.segments.offsets, s + 1);
    prim_write_word(folding.out, s,
                    to - from <= SHORT_SEGMENT ? fold_items(job.indices, folding, from, to)
                                               : fold_in_pairs(job.indices, folding, from, to));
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
