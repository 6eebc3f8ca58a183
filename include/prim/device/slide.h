/* Sliding an array's items along in place, in one sweep: what compaction and padding share.
 *
 * Tiles are taken by ticket, in an order such that a tile writes only where it or earlier tiles
 * read. A team brings its whole tile into team memory, passes a barrier, and only then looks back.
 * The look-back ends only when every earlier tile has begun its own, and a second barrier stands
 * between it and the team's first write. So whatever a tile overwrites has been read.
 *
 * That takes no fence, which would cost a tenth of the time. Only reads must come before the other
 * teams' writes, and a read whose value lies in team memory is over; no write is made on a guess.
 * So a kernel must put all that it reads, or what it makes of it, there before the first barrier.
 *
 * Each warp owns a stretch of the tile, which it loads in batches of rows, an item to a lane. */
#ifndef PRIM_DEVICE_SLIDE_H
#define PRIM_DEVICE_SLIDE_H

#include "../detail/device/inputs.h"
#include "../detail/device/shapes.h"
#include "../detail/team/tile.h"

PRIM_INLINE uint64_t prim_slide_add(uint64_t a, uint64_t b) { return a + b; }

#define PRIM_LINK_NAME prim_slide
#define PRIM_LINK_T uint64_t
#define PRIM_LINK_OP prim_slide_add
#include "look_back.h"

#define PRIM_SLIDE_TILE(gpu, size) ((size_t)PRIM_SLIDE_THREADS * PRIM_SLIDE_ROWS(gpu, size))

typedef struct {
  uint64_t before;
  prim_turn turn;
} prim_slide_storage;

PRIM_INLINE size_t prim_slide_tiles(const prim_context *ctx, size_t n, size_t item_size) {
  size_t tile = PRIM_SLIDE_TILE(prim_architecture_of(ctx), item_size);
  return PRIM_DIVIDE_UP(n, tile);
}

/* Up to this many tiles leave half of the processors idle, and a kernel may halve them. The
 * emulator must reach both sides. */
PRIM_INLINE size_t prim_few_slide_tiles(const prim_context *ctx) {
  const prim_gpu_traits *gpu = &prim_gpu_of(ctx)->traits;
  return gpu->backend == PRIM_BACKEND_EMULATOR ? 1 : PRIM_TUNED(gpu->architecture, processors) / 2;
}

PRIM_INLINE void prim_want_slide(const prim_context *ctx, prim_plan *plan, size_t n,
                                 size_t item_size) {
  size_t tiles = prim_slide_tiles(ctx, n, item_size), few = prim_few_slide_tiles(ctx);
  prim_want_look_back(ctx, plan, tiles + PRIM_LESSER(tiles, few), sizeof(uint64_t));
}

/* Every thread calls, after the barrier that follows the tile's loads, and may then write. Returns
 * the sum of the earlier tiles' counts. */
PRIM_INLINE uint64_t prim_await_earlier_tiles(prim_slide_storage *storage, prim_relay relay,
                                              size_t tile, unsigned count) {
  if (prim_warp() == 0) {
    uint64_t before =
        prim_slide_look_back(prim_links_of(relay, &storage->turn), relay.tiles, tile, count);
    if (prim_lane() == 0)
      storage->before = tile > 0 ? before : 0;
  }
  prim_team_barrier();
  return storage->before;
}

typedef struct {
  size_t first;
  unsigned valid; /* 0 beyond the array's end */
} prim_stretch;

PRIM_INLINE prim_stretch prim_own_stretch(size_t tile, unsigned rows, size_t n) {
  size_t first = (tile * PRIM_WARPS_IN(PRIM_SLIDE_THREADS) + prim_warp()) * rows * PRIM_LANES;
  first = PRIM_LESSER(first, n);
  return (prim_stretch){first, prim_valid_in_tile(first, n, rows * PRIM_LANES)};
}

/* Where in its stretch this lane's item lies, in a row of the batch that starts at `at`. The last
 * valid item stands in for those beyond it. */
PRIM_INLINE unsigned prim_offset_in_batch(prim_stretch stretch, unsigned at, unsigned row) {
  return PRIM_LESSER(at + prim_lane() + row * PRIM_LANES, stretch.valid - 1);
}

/* The first of `items` that this lane writes, if it goes on in steps of a row. Each lane then keeps
 * to one place in the rows of memory. */
PRIM_INLINE unsigned prim_first_in_aligned_rows(const void *items, size_t item_size) {
  return (prim_lane() - (unsigned)((uintptr_t)items / item_size)) % PRIM_LANES;
}

#endif
