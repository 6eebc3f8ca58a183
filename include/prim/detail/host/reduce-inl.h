/* Part of device/reduce.h and scan.h: the fold of each block, on the host's threads. */
#include "blocks.h"

typedef struct {
  PRIM_ID(source) source;
  size_t n;
  PRIM_T *of_block;
} PRIM_ID(blocks);

PRIM_INLINE void PRIM_ID(fold_block)(void *work, size_t block) {
  const PRIM_ID(blocks) *blocks = (const PRIM_ID(blocks) *)work;
  size_t first = prim_block_start(block), end = prim_block_end(block, blocks->n);
  PRIM_T value = PRIM_ID(item)(blocks->source, first);
  for (size_t i = first + 1; i < end; i++)
    value = PRIM_OP(value, PRIM_ID(item)(blocks->source, i));
  blocks->of_block[block] = value;
}

static inline void PRIM_ID(plan_on_host)(const prim_context *ctx, const void *job,
                                         prim_plan *plan) {
  (void)ctx;
  prim_want_piece(plan, 0, prim_blocks_in(((const PRIM_ID(job) *)job)->n), sizeof(PRIM_T));
}

PRIM_INLINE PRIM_ID(blocks)
    PRIM_ID(fold_blocks)(prim_context *ctx, const PRIM_ID(job) * job, const prim_plan *plan) {
  PRIM_ID(blocks) blocks = {job->source, job->n, (PRIM_T *)plan->pieces[0]};
  prim_run_tasks(ctx, prim_blocks_in(job->n), PRIM_ID(fold_block), &blocks);
  return blocks;
}
