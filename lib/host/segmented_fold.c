/* Segmented reduce and scan. Each block folds its tail, the tails are carried along, and each block
 * then finishes its segments. */
#include <prim/host/blocks.h>

#include "jobs/cuts.h"
#include "runs.h"

typedef struct {
  const prim_segmented_job *job;
  prim_folding folding;
  prim_tail *tails;
} sweep;

static prim_segment_cut cut_before(const sweep *all, size_t block) {
  return prim_segment_cut_at(all->job->segments, prim_block_start(block));
}

static size_t offset_at(const sweep *all, size_t s) {
  return prim_index_at(all->job->segments.offsets, s);
}

/* An exclusive scan's segments begin with the identity. */
static uint64_t opening_of(const sweep *all) {
  return all->job->is_exclusive ? all->folding.identity : all->folding.neutral;
}

static void fold_tail(void *work, size_t block) {
  const sweep *all = work;
  prim_segment_cut from = cut_before(all, block), to = cut_before(all, block + 1);
  bool has_head = from.offset < to.offset;
  size_t start = has_head ? offset_at(all, to.offset - 1) : from.item;
  uint64_t tail = prim_fold_range(&all->folding, start, to.item);
  all->tails[block] =
      (prim_tail){prim_combine(all->folding.operation, opening_of(all), tail), has_head};
}

static void reduce_block(void *work, size_t block) {
  const sweep *all = work;
  const prim_folding *folding = &all->folding;
  prim_segment_cut from = cut_before(all, block), to = cut_before(all, block + 1);
  for (size_t s = PRIM_GREATER(from.offset, 1); s < to.offset; s++) {
    size_t start = offset_at(all, s - 1), end = offset_at(all, s);
    uint64_t total = prim_fold_range(folding, PRIM_GREATER(start, from.item), end);
    if (start < from.item)
      total = prim_combine(folding->operation, all->tails[block].value, total);
    prim_write_word(folding->out, s - 1, start < end ? total : folding->identity);
  }
}

/* The carry joins each result last, so that a large one does not swallow small items. */
static inline void scan_with(const sweep *all, unsigned operation, uint64_t carry, size_t first,
                             size_t end) {
  prim_folding folding = all->folding;
  bool is_exclusive = all->job->is_exclusive;
  uint64_t before = folding.neutral;
  for (size_t i = first; i < end; i++) {
    uint64_t through = prim_combine(operation, before, prim_read_word(folding.in, i));
    prim_write_word(folding.out, i,
                    prim_combine(operation, carry, is_exclusive ? before : through));
    before = through;
  }
}

static void scan_range(const sweep *all, uint64_t carry, size_t first, size_t end) {
  switch (all->folding.operation) {
  case PRIM_ADD_INTEGERS: scan_with(all, PRIM_ADD_INTEGERS, carry, first, end); break;
  case PRIM_ADD_SINGLES: scan_with(all, PRIM_ADD_SINGLES, carry, first, end); break;
  case PRIM_ADD_DOUBLES: scan_with(all, PRIM_ADD_DOUBLES, carry, first, end); break;
  default: scan_with(all, all->folding.operation, carry, first, end);
  }
}

static void scan_block(void *work, size_t block) {
  const sweep *all = work;
  prim_segment_cut from = cut_before(all, block), to = cut_before(all, block + 1);
  uint64_t carry = all->tails[block].value;
  for (size_t s = from.offset, start = from.item; s <= to.offset; s++) {
    size_t end = s < to.offset ? offset_at(all, s) : to.item;
    scan_range(all, carry, start, end);
    carry = opening_of(all);
    start = end;
  }
}

static prim_status fold_segments(prim_context *ctx, const prim_segmented_job *job,
                                 prim_task *finish_block) {
  sweep all = {.job = job};
  size_t blocks = prim_blocks_in(prim_longest_sequence(job));
  prim_scratch_want(ctx, (void *)&all.tails, blocks, sizeof(prim_tail));
  PRIM_TRY(prim_scratch_get(ctx));
  for (size_t part = 0; part < prim_parts_of(job->fold.in_type); part++) {
    all.folding = prim_folding_of(job->fold, job->in, job->out, part);
    prim_run_tasks(ctx, blocks, fold_tail, &all);
    prim_carry_tails(&all.folding, all.tails, blocks);
    prim_run_tasks(ctx, blocks, finish_block, &all);
  }
  return PRIM_OK;
}

prim_status prim_host_segmented_reduce(prim_context *ctx, const prim_segmented_job *job) {
  return fold_segments(ctx, job, reduce_block);
}

prim_status prim_host_segmented_scan(prim_context *ctx, const prim_segmented_job *job) {
  return fold_segments(ctx, job, scan_block);
}
