/* The templates' host back ends cut an array into blocks of one size, whatever the thread count, so
 * that the order of the operands depends on the length alone. */
#ifndef PRIM_DETAIL_HOST_BLOCKS_H
#define PRIM_DETAIL_HOST_BLOCKS_H

#include "../../api/call.h"
#include "../../arch/compiler.h"

enum { PRIM_BLOCK_ITEMS = 16384 };

PRIM_INLINE size_t prim_blocks_in(size_t n) { return PRIM_DIVIDE_UP(n, PRIM_BLOCK_ITEMS); }
PRIM_INLINE size_t prim_block_start(size_t block) { return block * PRIM_BLOCK_ITEMS; }
PRIM_INLINE size_t prim_block_end(size_t block, size_t n) {
  return PRIM_LESSER(prim_block_start(block + 1), n);
}

#endif
