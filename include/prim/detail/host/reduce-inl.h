/* Part of device/reduce.h and scan.h: the reduction on the host's threads. */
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

/* Fills blocks->of_block, in scratch. */
PRIM_INLINE prim_status PRIM_ID(fold_blocks)(prim_context *ctx, PRIM_ID(blocks) * blocks) {
  prim_scratch_want(ctx, (void *)&blocks->of_block, prim_blocks_in(blocks->n), sizeof(PRIM_T));
  PRIM_TRY(prim_scratch_get(ctx));
  prim_run_tasks(ctx, prim_blocks_in(blocks->n), PRIM_ID(fold_block), blocks);
  return PRIM_OK;
}

PRIM_INLINE prim_status PRIM_ID(total_on_host)(prim_context *ctx, PRIM_ID(source) source, size_t n,
                                               PRIM_T *total) {
  PRIM_ID(blocks) blocks = {source, n, NULL};
  PRIM_TRY(PRIM_ID(fold_blocks)(ctx, &blocks));
  *total = blocks.of_block[0];
  for (size_t block = 1; block < prim_blocks_in(n); block++)
    *total = PRIM_OP(*total, blocks.of_block[block]);
  return PRIM_OK;
}
