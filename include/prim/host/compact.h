/* Compaction on the host's threads. Out of place, it counts each block's kept items and then writes
 * them where they belong. In place, each block first closes its own gaps, and the blocks then slide
 * down in order; so while threads run, none writes outside its block. */
#ifndef PRIM_HOST_COMPACT_H
#define PRIM_HOST_COMPACT_H

#include <string.h>

#include "blocks.h"

/* Gives the kept items of [first, end) to prim_put_item, in order, and returns their number. */
typedef size_t prim_sift(const void *work, size_t first, size_t end, void *out);

/* With no `out`, the items are only being counted. An item that stays is not written, so a block's
 * last never is, and the next block may read it. */
PRIM_INLINE void prim_put_item(const void *item, size_t size, void *out, size_t place) {
  if (out && (char *)out + place * size != item)
    memcpy((char *)out + place * size, item, size);
}

typedef struct {
  prim_sift *sift;
  const void *work, *in;
  size_t item_size, n;
  void *out;      /* may be `in`; NULL to count */
  size_t *before; /* scratch: how many are kept before each block, and in all */
} prim_sieve;

PRIM_INLINE char *prim_sieve_place(const prim_sieve *sieve, size_t i) {
  return (char *)sieve->out + i * sieve->item_size;
}

PRIM_INLINE void prim_count_block(void *work, size_t block) {
  const prim_sieve *sieve = (const prim_sieve *)work;
  size_t first = prim_block_start(block);
  void *out = sieve->out && sieve->out == sieve->in ? prim_sieve_place(sieve, first) : NULL;
  sieve->before[block + 1] = sieve->sift(sieve->work, first, prim_block_end(block, sieve->n), out);
}

PRIM_INLINE void prim_write_block(void *work, size_t block) {
  const prim_sieve *sieve = (const prim_sieve *)work;
  sieve->sift(sieve->work, prim_block_start(block), prim_block_end(block, sieve->n),
              prim_sieve_place(sieve, sieve->before[block]));
}

PRIM_INLINE void prim_want_sieve(prim_context *ctx, prim_sieve *sieve) {
  prim_scratch_want(ctx, (void *)&sieve->before, prim_blocks_in(sieve->n) + 1, sizeof(size_t));
}

/* The sieve has its scratch. Returns the number kept. */
PRIM_INLINE size_t prim_shake_sieve(prim_context *ctx, prim_sieve sieve) {
  size_t blocks = prim_blocks_in(sieve.n), *before = sieve.before;
  prim_run_tasks(ctx, blocks, prim_count_block, &sieve);
  before[0] = 0;
  for (size_t block = 0; block < blocks; block++) {
    size_t first = prim_block_start(block), kept = before[block + 1];
    if (sieve.out && sieve.out == sieve.in && before[block] < first)
      memmove(prim_sieve_place(&sieve, before[block]), prim_sieve_place(&sieve, first),
              kept * sieve.item_size);
    before[block + 1] = before[block] + kept;
  }
  if (sieve.out && sieve.out != sieve.in)
    prim_run_tasks(ctx, blocks, prim_write_block, &sieve);
  return before[blocks];
}

PRIM_INLINE prim_status prim_run_sieve(prim_context *ctx, prim_sieve sieve, size_t *n_kept) {
  prim_want_sieve(ctx, &sieve);
  PRIM_TRY(prim_scratch_get(ctx));
  *n_kept = prim_shake_sieve(ctx, sieve);
  return PRIM_OK;
}

#endif
