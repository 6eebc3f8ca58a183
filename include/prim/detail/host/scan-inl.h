/* Part of device/scan.h: the scan on the host's threads. It folds each block, scans those folds,
 * and scans each block from its prefix. */
#include "reduce-inl.h"

typedef struct {
  PRIM_ID(job) job;
  PRIM_T *before_block;
} PRIM_ID(sweep);

PRIM_INLINE void PRIM_ID(scan_block)(void *work, size_t block) {
  const PRIM_ID(sweep) *sweep = (const PRIM_ID(sweep) *)work;
  PRIM_ID(job) job = sweep->job;
  size_t i = prim_block_start(block), end = prim_block_end(block, job.n);
  PRIM_T running = sweep->before_block[block];
  if (block == 0 && !job.carry) {
    running = PRIM_ID(item)(job.source, i);
    job.out[i++] = PRIM_ID(output)(job.source, running);
  }
  for (; i < end; i++) {
    PRIM_T through = PRIM_OP(running, PRIM_ID(item)(job.source, i));
    job.out[i] = PRIM_ID(output)(job.source, job.is_exclusive ? running : through);
    running = through;
  }
  if (end == job.n && job.carry)
    *job.carry = running;
}

/* What comes before the block joins each result last, so the block ends where the next begins. */
PRIM_INLINE void PRIM_ID(scan_monotone_block)(void *work, size_t block) {
  const PRIM_ID(sweep) *sweep = (const PRIM_ID(sweep) *)work;
  PRIM_ID(job) job = sweep->job;
  size_t i = prim_block_start(block), end = prim_block_end(block, job.n);
  bool has_before = block > 0 || job.carry;
  PRIM_T before = sweep->before_block[block], running = before, own = PRIM_ID(item)(job.source, i);
  for (;; own = PRIM_OP(own, PRIM_ID(item)(job.source, i))) {
    PRIM_T through = has_before ? PRIM_OP(before, own) : own;
    job.out[i] = PRIM_ID(output)(job.source, job.is_exclusive ? running : through);
    running = through;
    if (++i == end)
      break;
  }
  if (end == job.n && job.carry)
    *job.carry = running;
}

static inline prim_status PRIM_ID(on_host)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  PRIM_ID(job) job = *(const PRIM_ID(job) *)work;
  PRIM_ID(blocks) blocks = PRIM_ID(fold_blocks)(ctx, &job, plan);
  PRIM_T running = job.carry ? *job.carry : blocks.of_block[0];
  for (size_t block = job.carry ? 0 : 1; block < prim_blocks_in(job.n); block++) {
    PRIM_T through = PRIM_OP(running, blocks.of_block[block]);
    blocks.of_block[block] = running;
    running = through;
  }
  PRIM_ID(sweep) sweep = {job, blocks.of_block};
  prim_run_tasks(ctx, prim_blocks_in(job.n),
                 (PRIM_MONOTONE) ? PRIM_ID(scan_monotone_block) : PRIM_ID(scan_block), &sweep);
  return PRIM_OK;
}
