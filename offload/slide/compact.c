/* Compaction and partition by flags. */
#include "lib/backend/compact.h"

#include "aligned_copy.h"

/* A partition counts its flags first, to learn where the rejected items go. */
typedef struct {
  prim_partition_job job;
  char *room;         /* where they wait if the partition is in place, or NULL */
  aligned_copy *note; /* of their way from there; NULL if only the count is wanted */
} count_outlet;

PRIM_INLINE void deliver_count(count_outlet outlet, uint64_t n_set) {
  prim_move move = outlet.job.move;
  prim_set_index(outlet.job.n_selected, 0, n_set);
  if (!outlet.note)
    return;
  char *rear = (char *)move.out + n_set * move.item_size;
  *outlet.note = (aligned_copy){outlet.room ? prim_aligned_like(outlet.room, rear) : rear, rear,
                                (outlet.job.n - n_set) * move.item_size};
}

#define WORD_TEMPLATE "offload/slide/compact-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 128
#include "lib/backend/each_width-inl.h"

static size_t word_of(prim_move move) {
  return prim_word_size(move.item_size, move.in, move.out, PRIM_WIDEST_ACCESS);
}

static void want_sift(const prim_context *ctx, prim_plan *plan, prim_move move, size_t n) {
  prim_want_slide(ctx, plan, n * (move.item_size / word_of(move)), word_of(move));
}

static prim_status sift(prim_context *ctx, const prim_partition_job *job, void *const *rejected) {
  switch (word_of(job->move)) {
  case 1: return sift_8(ctx, job, rejected);
  case 2: return sift_16(ctx, job, rejected);
  case 4: return sift_32(ctx, job, rejected);
  case 8: return sift_64(ctx, job, rejected);
  default: return sift_128(ctx, job, rejected);
  }
}

static prim_status count_flags(prim_context *ctx, count_outlet outlet) {
  switch (outlet.job.flags.size) {
  case 1: return count_8(ctx, outlet);
  case 2: return count_16(ctx, outlet);
  case 4: return count_32(ctx, outlet);
  default: return count_64(ctx, outlet);
  }
}

static void plan_compact(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_compact_job *job = work;
  for (size_t i = 0; i < job->n_moves; i++)
    want_sift(ctx, plan, job->moves[i], job->n);
}

static prim_status enqueue_compact(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_compact_job *job = work;
  prim_partition_job each = {.flags = job->flags, .n = job->n, .n_selected = job->n_kept};
  if (job->n_moves == 0)
    return count_flags(ctx, (count_outlet){.job = each});
  for (size_t i = 0; i < job->n_moves; i++, each.n_selected.data = NULL) {
    each.move = job->moves[i];
    PRIM_TRY(sift(ctx, &each, NULL));
  }
  return PRIM_OK;
}

const prim_back_end prim_gpu_compact = {.plan = plan_compact, .enqueue = enqueue_compact};

enum { ROOM };

static void plan_partition(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_partition_job *job = work;
  if (job->move.out == job->move.in)
    prim_want_piece(plan, ROOM, job->n * job->move.item_size + PRIM_WIDEST_ACCESS, 1);
  want_sift(ctx, plan, job->move, job->n);
}

static prim_status enqueue_partition(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_partition_job *job = work;
  size_t bytes = job->n * job->move.item_size;
  count_outlet outlet = {*job, plan->pieces[ROOM], prim_notes_of(ctx)};
  PRIM_TRY(count_flags(ctx, outlet));
  outlet.job.n_selected.data = NULL;
  PRIM_TRY(sift(ctx, &outlet.job, &outlet.note->from));
  return outlet.room ? prim_gpu_aligned_copy(ctx, outlet.note, bytes) : PRIM_OK;
}

const prim_back_end prim_gpu_partition = {.plan = plan_partition, .enqueue = enqueue_partition};
