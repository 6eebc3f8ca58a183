/* Compaction and partition by flags. */
#include "jobs/compact.h"

#include "aligned_copy.h"

#define WORD_TEMPLATE "offload/slide/compact_width.h"
#define LEAST_BITS 8
#define MOST_BITS 128
#include "offload/each_word.h"

static size_t word_of(prim_move move) {
  return prim_word_size(move.item_size, move.in, move.out, PRIM_WIDEST_ACCESS);
}

static void want_sift(prim_context *ctx, prim_move move, size_t n) {
  prim_want_slide(ctx, n * (move.item_size / word_of(move)), word_of(move));
}

static prim_status sift(prim_context *ctx, const prim_partition_job *job, void *rejected) {
  switch (word_of(job->move)) {
  case 1: return sift_8(ctx, job, rejected);
  case 2: return sift_16(ctx, job, rejected);
  case 4: return sift_32(ctx, job, rejected);
  case 8: return sift_64(ctx, job, rejected);
  default: return sift_128(ctx, job, rejected);
  }
}

static prim_status count_flags(prim_context *ctx, prim_flags flags, size_t n, size_t *n_set) {
  switch (flags.size) {
  case 1: return count_8(ctx, flags.data, n, n_set);
  case 2: return count_16(ctx, flags.data, n, n_set);
  case 4: return count_32(ctx, flags.data, n, n_set);
  default: return count_64(ctx, flags.data, n, n_set);
  }
}

prim_status prim_gpu_compact(prim_context *ctx, const prim_compact_job *job) {
  if (job->n_moves == 0)
    return count_flags(ctx, job->flags, job->n, job->n_kept);
  for (size_t i = 0; i < job->n_moves; i++)
    want_sift(ctx, job->moves[i], job->n);
  PRIM_TRY(prim_scratch_get(ctx));
  for (size_t i = 0; i < job->n_moves; i++)
    PRIM_TRY(
        sift(ctx, &(prim_partition_job){job->moves[i], job->flags, job->n, job->n_kept}, NULL));
  return PRIM_OK;
}

/* Counting first tells where the rejected items begin, and how much scratch they need in place. */
prim_status prim_gpu_partition(prim_context *ctx, const prim_partition_job *job) {
  size_t n_selected = 0;
  if (!prim_call_is_measuring(ctx))
    PRIM_TRY(count_flags(ctx, job->flags, job->n, &n_selected));
  size_t rear_bytes = (job->n - n_selected) * job->move.item_size;
  char *rear = (char *)job->move.out + n_selected * job->move.item_size, *room = NULL;
  if (job->move.out == job->move.in && rear_bytes > 0)
    prim_scratch_want(ctx, (void *)&room, rear_bytes + PRIM_WIDEST_ACCESS, 1);
  want_sift(ctx, job->move, job->n);
  PRIM_TRY(prim_scratch_get(ctx));
  if (!room)
    return sift(ctx, job, rear);
  char *rejected = prim_aligned_like(room, rear);
  PRIM_TRY(sift(ctx, job, rejected));
  return prim_gpu_aligned_copy(ctx, rejected, rear_bytes, rear);
}
