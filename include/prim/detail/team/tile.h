/* A team's tile has `items` for each thread that was really granted. Its first `valid` hold data.
 *
 * In the blocked arrangement, which the collectives take, item i of thread t is number
 * t * items + i. In the striped one, which coalesces, it is number i * prim_team_size() + t. */
#ifndef PRIM_DETAIL_TEAM_TILE_H
#define PRIM_DETAIL_TEAM_TILE_H

#include "../../arch/arch.h"
#include "../../arch/settle.h"

/* The items of a tile from `first` up to `end`. */
typedef struct {
  unsigned first, end;
} prim_tile_run;

PRIM_INLINE unsigned prim_tile_size(unsigned items) { return prim_team_size() * items; }

/* The warps before this one, as bits, and the test of one. A GPU tests all bits in one instruction.
 * A CPU's team may have too many warps for that. */
PRIM_INLINE uint32_t prim_earlier_warps(void) {
  return PRIM_LANES > 1 ? prim_settled((1u << prim_warp()) - 1) : 0;
}
PRIM_INLINE bool prim_is_earlier_warp(uint32_t earlier_warps, unsigned warp) {
  return PRIM_LANES > 1 ? prim_settled(earlier_warps & 1u << warp) != 0 : warp < prim_warp();
}

/* The valid count of the tile that starts at `first`, in an array of n. */
PRIM_INLINE unsigned prim_valid_in_tile(size_t first, size_t n, unsigned tile_size) {
  return (unsigned)PRIM_LESSER(n - first, tile_size);
}

/* In the blocked arrangement: how many threads hold a valid item, and how many this one holds. */
PRIM_INLINE unsigned prim_threads_with_items(unsigned valid, unsigned items) {
  return valid >= prim_tile_size(items) ? prim_team_size() : PRIM_DIVIDE_UP(valid, items);
}

PRIM_INLINE unsigned prim_own_items(unsigned valid, unsigned items) {
  if (valid >= prim_tile_size(items)) /* so that constants fold */
    return items;
  unsigned first = prim_thread() * items;
  return valid > first ? PRIM_LESSER(valid - first, items) : 0;
}

#endif
