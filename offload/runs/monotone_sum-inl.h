/* Part of segmented_fold-inl.h: the segmented scan of floating sums, grouped as
 * warp/monotone.h says. Only the items before a stretch's first head take pieces. A piece with
 * a head is the last that counts. */
typedef struct __attribute__((packed, aligned(4))) {
  WORD tail; /* the sum from the last head on */
  uint32_t has_head;
} W(piece);

PRIM_INLINE WORD W(add)(WORD a, WORD b) { return W(combine)(W(add_floating), a, b); }

PRIM_INLINE W(piece) W(join_pieces)(W(piece) left, W(piece) right) {
  return (W(piece)){right.has_head ? right.tail : W(add)(left.tail, right.tail),
                    left.has_head | right.has_head};
}

#define PRIM_TEAM_NAME W(pieces)
#define PRIM_TEAM_T W(piece)
#define PRIM_TEAM_OP W(join_pieces)
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_MONOTONE 1
#include <prim/team/scan.h>

#define PRIM_LINK_NAME W(pieces)
#define PRIM_LINK_T W(piece)
#define PRIM_LINK_OP W(join_pieces)
#include <prim/device/look_back.h>

_Static_assert(sizeof(W(piece)) <= sizeof(W(partial)), "the links are sized for partials");

typedef segmented_args PRIM_JOIN(W(monotone_sum), args);

typedef struct {
  W(slots) items;
  PRIM_JOIN(W(pieces), team_scan_storage) warps;
  W(piece) before_tile[PRIM_MOST_PIECES_BEFORE];
  uint32_t heads[WARPS][PRIM_LANES];
  prim_turn turn;
} PRIM_JOIN(W(monotone_sum), storage);

/* Scans a thread's items as if none came before, and returns their tail. */
PRIM_INLINE WORD W(scan_own)(segmented_args args, uint32_t heads, WORD *items) {
  WORD total = (WORD)args.folding.neutral, opening = (WORD)opening_of(args.folding, args.which);
  PRIM_UNROLL
  for (unsigned i = 0; i < W(rows); i++) {
    WORD before = heads >> i & 1 ? opening : total;
    total = W(add)(before, items[i]);
    items[i] = args.which == TOTAL_THROUGH ? total : before;
    prim_settle(&items[i], sizeof(WORD));
  }
  return total;
}

/* Scans the lanes' tails. A lane that takes no piece at a step gets the neutral sum for it. Returns
 * the piece that ends with this lane. */
PRIM_INLINE W(piece) W(scan_lanes)(WORD tail, prim_lane_mask headed, WORD neutral, WORD *pieces) {
  unsigned last_headed_below = prim_highest_lane((headed & prim_lanes_below()) | 1);
  bool has_head = headed >> prim_lane() & 1;
  PRIM_UNROLL
  for (unsigned step = 0; step != PRIM_LANE_STEPS; step++) {
    unsigned giver = prim_giver_of_piece(step);
    WORD piece = tail;
    prim_shuffle(&piece, sizeof piece, PRIM_FROM_LANE, giver);
    pieces[step] = prim_takes_piece(step) && giver >= last_headed_below ? piece : neutral;
    tail = has_head ? tail : W(add)(pieces[step], tail);
  }
  return (W(piece)){tail, has_head || (headed & prim_lanes_below())};
}

/* The first `n_open` of the items take the pieces. The other two counts are constants. */
PRIM_INLINE void W(take_pieces)(const WORD *pieces, unsigned n_pieces, unsigned n_open,
                                unsigned n_items, WORD *items) {
  PRIM_UNROLL
  for (unsigned i = 0; i < n_items; i++) {
    WORD item = items[i];
    PRIM_UNROLL
    for (unsigned k = 0; k < n_pieces; k++)
      item = W(add)(pieces[k], item);
    items[i] = i < n_open ? item : items[i];
    prim_settle(&items[i], sizeof(WORD));
  }
}

PRIM_INLINE unsigned W(items_before_head)(uint32_t heads) {
  return (unsigned)__builtin_ctz(heads | 1u << W(rows));
}

/* Scans the warp's slots as if nothing came before, and returns the piece that ends with this lane.
 */
PRIM_INLINE W(piece) W(sum_stretch)(segmented_args args, uint32_t heads, WORD *staged) {
  WORD items[W(rows)], pieces[PRIM_MOST_LANE_STEPS];
  prim_load_wide(W(own_slots)(staged), sizeof items, items);
  WORD tail = W(scan_own)(args, heads, items);
  W(piece)
  through = W(scan_lanes)(tail, prim_ballot(heads != 0), (WORD)args.folding.neutral, pieces);
  W(take_pieces)(pieces, PRIM_LANE_STEPS, W(items_before_head)(heads), W(rows), items);
  prim_store_wide(items, sizeof items, W(own_slots)(staged));
  return through;
}

enum { W(most_far_pieces) = 1 + PRIM_MOST_PIECES_BEFORE };

/* The pieces beyond the warp: that of the earlier warps, then the tile's, then neutral sums. */
PRIM_INLINE void W(list_far_pieces)(W(piece) of_warps, const W(piece) * of_tiles, unsigned count,
                                    WORD neutral, WORD *pieces) {
  W(piece) piece = prim_warp() > 0 ? of_warps : (W(piece)){neutral, false};
  pieces[0] = piece.tail;
  PRIM_UNROLL
  for (unsigned k = 1; k < W(most_far_pieces); k++) {
    piece = k <= count && !piece.has_head ? of_tiles[k - 1] : (W(piece)){neutral, true};
    pieces[k] = piece.tail;
  }
}

/* The lanes share out the items before the warp's first head, which are few if segments are short.
 */
PRIM_INLINE void W(take_far_pieces)(const WORD *pieces, uint32_t heads, WORD *staged) {
  unsigned lane = prim_lowest_lane(prim_ballot(heads != 0 || prim_lane() == PRIM_LANES - 1));
  unsigned n_open = lane * W(rows) + prim_shuffle_word(W(items_before_head)(heads), lane);
  PRIM_NO_UNROLL
  for (unsigned at = prim_lane() * W(chunk); at < n_open; at += PRIM_LANES * W(chunk)) {
    WORD items[W(chunk)];
    prim_load_wide(staged + at, sizeof items, items);
    W(take_pieces)(pieces, W(most_far_pieces), n_open - at, W(chunk), items);
    prim_store_wide(items, sizeof items, staged + at);
  }
  prim_warp_barrier();
}

PRIM_INLINE void W(monotone_sum)(PRIM_JOIN(W(monotone_sum), storage) * storage, segmented_args args,
                                 size_t team) {
  prim_assume_team_size(THREADS);
  size_t tile = prim_take_turn(args.relay, &storage->turn);
  share own = share_of(args, tile * WARPS + prim_warp(), 1);
  WORD *staged = storage->items.of_warp[prim_warp()], pieces[W(most_far_pieces)];
  uint32_t heads = W(stage_share)(args, tile, own, staged, storage->heads[prim_warp()]);
  PRIM_JOIN(W(pieces), team_prefix)
  warps = PRIM_JOIN(W(pieces), team_scan_warps)(&storage->warps,
                                                W(sum_stretch)(args, heads, staged), THREADS);
  if (prim_warp() == 0)
    PRIM_JOIN(W(pieces), look_back_for_pieces)(prim_links_of(args.relay, &storage->turn),
                                               args.relay.tiles, tile, warps.total,
                                               storage->before_tile);
  prim_team_barrier();
  W(list_far_pieces)(warps.before, storage->before_tile, prim_pieces_before(tile),
                     (WORD)args.folding.neutral, pieces);
  W(take_far_pieces)(pieces, heads, staged);
  W(write_items)(args.folding.out, own.items, staged);
}

#define PRIM_KERNEL W(monotone_sum)
#include <prim/arch/kernel.h>
