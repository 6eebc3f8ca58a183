/* Part of segmented.h and keyed.h: a scan that starts afresh at each head, the first item of a
 * segment or a run. It takes their parameters, and
 *
 *   PRIM_RUN_ITEM_SIZE   what an item takes of team memory */
#include "../host/blocks.h"
#include "shapes.h"

static_assert(PRIM_RUN_ITEM_SIZE <= PRIM_RUN_LARGEST_ITEM,
              "PRIM_T is too large: with any key, segments and runs take up to 512 bytes");

/* Some neighbouring items. */
typedef struct {
  PRIM_T tail; /* the fold from the last head on */
  size_t heads;
} PRIM_ID(partial);

/* The same within a tile, where it takes fewer registers. */
typedef struct {
  PRIM_T tail;
  unsigned heads;
} PRIM_ID(short_partial);

PRIM_INLINE PRIM_ID(partial) PRIM_ID(join)(PRIM_ID(partial) left, PRIM_ID(partial) right) {
  if (right.heads == 0)
    right.tail = PRIM_OP(left.tail, right.tail);
  right.heads += left.heads;
  return right;
}

PRIM_INLINE PRIM_ID(short_partial)
    PRIM_ID(short_join)(PRIM_ID(short_partial) left, PRIM_ID(short_partial) right) {
  if (right.heads == 0)
    right.tail = PRIM_OP(left.tail, right.tail);
  right.heads += left.heads;
  return right;
}

/* On the host: replaces each block's own partial by that of all the blocks before it. */
PRIM_INLINE void PRIM_ID(scan_blocks)(PRIM_ID(partial) * of_block, size_t n_blocks) {
  PRIM_ID(partial) before = of_block[0];
  of_block[0].heads = 0;
  for (size_t block = 1; block < n_blocks; block++) {
    PRIM_ID(partial) through = PRIM_ID(join)(before, of_block[block]);
    of_block[block] = before;
    before = through;
  }
}

PRIM_INLINE PRIM_T PRIM_ID(fold_items)(PRIM_ID(source) source, size_t first, size_t end) {
  PRIM_T total = PRIM_ID(item)(source, first);
  for (size_t i = first + 1; i < end; i++)
    total = PRIM_OP(total, PRIM_ID(item)(source, i));
  return total;
}

enum {
  PRIM_ID(threads) = PRIM_RUN_THREADS(PRIM_RUN_ITEM_SIZE),
  PRIM_ID(rows) = PRIM_RUN_ITEMS(PRIM_RUN_ITEM_SIZE),
  PRIM_ID(tile) = PRIM_ID(threads) * PRIM_ID(rows),
  PRIM_ID(ahead) = PRIM_SLIDE_PREFETCH_TILES
};

#define PRIM_TEAM_NAME PRIM_ID(tile)
#define PRIM_TEAM_T PRIM_ID(short_partial)
#define PRIM_TEAM_OP PRIM_ID(short_join)
#define PRIM_TEAM_THREADS PRIM_ID(threads)
#define PRIM_TEAM_ITEMS PRIM_ID(rows)
#define PRIM_TEAM_MONOTONE (PRIM_MONOTONE)
#include "../../team/scan.h"

#define PRIM_LINK_NAME PRIM_ID(tile)
#define PRIM_LINK_T PRIM_ID(partial)
#define PRIM_LINK_OP PRIM_ID(join)
#include "../../device/look_back.h"

typedef struct {
  PRIM_T totals[1 + PRIM_ID(tile)]; /* the tile's items begin at 1 */
  uint16_t marks[PRIM_ID(tile)];    /* 1 for a head, or 0 */
  PRIM_ID(tile_team_scan_storage) scan;
  PRIM_ID(partial) pieces[(PRIM_MONOTONE) ? PRIM_MOST_PIECES_BEFORE : 1];
  prim_turn turn;
} PRIM_ID(tile_storage);

/* Where in the tile this thread's item of a row lies. The last valid item stands in for those
 * beyond it. */
PRIM_INLINE unsigned PRIM_ID(place_in_row)(unsigned row, unsigned valid) {
  return PRIM_LESSER(row * PRIM_ID(threads) + prim_thread(), valid - 1);
}

/* Every thread calls, with a `valid` of at least 1. */
PRIM_INLINE void PRIM_ID(load_tile)(PRIM_ID(tile_storage) * storage, PRIM_ID(source) source,
                                    size_t first, unsigned valid) {
  PRIM_T items[PRIM_ID(rows)];
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++)
    items[row] = PRIM_ID(item)(source, first + PRIM_ID(place_in_row)(row, valid));
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++)
    storage->totals[1 + row * PRIM_ID(threads) + prim_thread()] = items[row];
}

/* Every thread calls, and gets how many pieces hold the earlier tiles, nearest first. */
PRIM_INLINE unsigned PRIM_ID(find_pieces)(PRIM_ID(tile_storage) * storage, prim_relay relay,
                                          size_t tile, PRIM_ID(partial) total) {
  prim_links links = prim_links_of(relay, &storage->turn);
  if (prim_warp() == 0 && (PRIM_MONOTONE)) {
    PRIM_ID(tile_look_back_for_pieces)(links, relay.tiles, tile, total, storage->pieces);
  } else if (prim_warp() == 0) {
    total = PRIM_ID(tile_look_back)(links, relay.tiles, tile, total);
    if (prim_lane() == 0)
      storage->pieces[0] = total;
  }
  prim_team_barrier();
  return (PRIM_MONOTONE) ? prim_pieces_before(tile) : tile > 0;
}

typedef struct {
  size_t before; /* a monotone scan leaves out the farther ones */
  unsigned within;
} PRIM_ID(head_counts);

/* Every thread calls, once it can see its own stretch of the items and marks. Then totals[i]
 * is the running total that comes just before item i. The marks may become a list of the heads'
 * places. As in slide.h, the team may now write wherever this tile or an earlier one has read. */
PRIM_INLINE PRIM_ID(head_counts)
    PRIM_ID(scan_tile)(PRIM_ID(tile_storage) * storage, prim_relay relay, size_t tile,
                       unsigned valid, bool lists_heads) {
  unsigned first = prim_thread() * PRIM_ID(rows), own_heads = 0;
  PRIM_ID(short_partial) own[PRIM_ID(rows)];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(rows); i++) {
    own[i].tail = storage->totals[1 + first + i];
    own[i].heads = first + i < valid ? storage->marks[first + i] : 1;
    own_heads |= (unsigned)(first + i < valid && own[i].heads) << i;
  }
  PRIM_ID(short_partial)
  total = PRIM_ID(tile_team_inclusive_scan)(&storage->scan, own, valid, NULL);
  PRIM_ID(partial) of_tile = {total.tail, total.heads};
  unsigned n_pieces = PRIM_ID(find_pieces)(storage, relay, tile, of_tile);

  PRIM_ID(partial) before = {total.tail, 0};
  PRIM_NO_UNROLL
  for (unsigned piece = 0; piece < n_pieces && before.heads == 0; piece++) {
    PRIM_ID(partial) earlier = storage->pieces[piece];
    PRIM_UNROLL
    for (unsigned i = 0; i < PRIM_ID(rows); i++)
      if (own[i].heads == 0)
        own[i].tail = PRIM_OP(earlier.tail, own[i].tail);
    before = piece > 0 ? PRIM_ID(join)(earlier, before) : earlier;
  }

  if (prim_thread() == 0)
    storage->totals[0] = before.tail;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(rows); i++) {
    storage->totals[1 + first + i] = own[i].tail;
    if (lists_heads && own_heads >> i & 1)
      storage->marks[own[i].heads - 1] = (uint16_t)(first + i);
  }
  prim_team_barrier();
  return (PRIM_ID(head_counts)){before.heads, total.heads};
}

#undef PRIM_RUN_ITEM_SIZE
