/* Compaction and partition by flags. */
#include "lib/backend/compact.h"

#include "rejoin.h"

/* Where a partition puts the items that it rejects, as in compact_kernel-inl.h. */
typedef struct {
  void *out;
  const uint64_t *gap;
} rejection;

typedef struct {
  prim_indices n_set;
  uint64_t *note;
} count_outlet;

PRIM_INLINE void deliver_count(count_outlet outlet, uint64_t n_set) {
  prim_set_index(outlet.n_set, 0, n_set);
  *outlet.note = n_set;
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

static prim_status sift(prim_context *ctx, const prim_partition_job *job, rejection rejected) {
  switch (word_of(job->move)) {
  case 1: return sift_8(ctx, job, rejected);
  case 2: return sift_16(ctx, job, rejected);
  case 4: return sift_32(ctx, job, rejected);
  case 8: return sift_64(ctx, job, rejected);
  default: return sift_128(ctx, job, rejected);
  }
}

/* It also leaves the count as a note. */
static prim_status count_flags(prim_context *ctx, const prim_partition_job *job) {
  count_outlet outlet = {job->n_selected, prim_notes_of(ctx)};
  switch (job->flags.size) {
  case 1: return count_8(ctx, job->flags.data, job->n, outlet);
  case 2: return count_16(ctx, job->flags.data, job->n, outlet);
  case 4: return count_32(ctx, job->flags.data, job->n, outlet);
  default: return count_64(ctx, job->flags.data, job->n, outlet);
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
    return count_flags(ctx, &each);
  for (size_t i = 0; i < job->n_moves; i++, each.n_selected.data = NULL) {
    each.move = job->moves[i];
    PRIM_TRY(sift(ctx, &each, (rejection){0}));
  }
  return PRIM_OK;
}

const prim_back_end prim_gpu_compact = {.plan = plan_compact, .enqueue = enqueue_compact};

enum { ROOM };

static void plan_partition(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_partition_job *job = work;
  if (job->move.out == job->move.in)
    prim_want_piece(plan, ROOM, job->n * job->move.item_size + PRIM_REJOIN_SLACK, 1);
  want_sift(ctx, plan, job->move, job->n);
}

/* The flags are counted first, to learn where the rejected items go. */
static prim_status partition_apart(prim_context *ctx, prim_partition_job job) {
  PRIM_TRY(count_flags(ctx, &job));
  job.n_selected.data = NULL;
  return sift(ctx, &job, (rejection){job.move.out, prim_notes_of(ctx)});
}

/* The rejected items wait in `room`, and the sweep itself counts the others. */
static prim_status partition_in_place(prim_context *ctx, prim_partition_job job, void *room) {
  uint64_t *note = prim_notes_of(ctx);
  prim_rejoin_job rejoin = {room, job.move.out, job.n, job.move.item_size, note, job.n_selected};
  job.n_selected = (prim_indices){note, .size = sizeof *note};
  PRIM_TRY(sift(ctx, &job, (rejection){.out = room}));
  return prim_gpu_rejoin(ctx, rejoin);
}

static prim_status enqueue_partition(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_partition_job *job = work;
  return job->move.out == job->move.in ? partition_in_place(ctx, *job, plan->pieces[ROOM])
                                       : partition_apart(ctx, *job);
}

const prim_back_end prim_gpu_partition = {.plan = plan_partition, .enqueue = enqueue_partition};
