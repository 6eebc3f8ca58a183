/* Template: decoupled look-back, which gives a tile the fold of all tiles before it in one pass.
 *
 *   PRIM_LINK_NAME, PRIM_LINK_T, PRIM_LINK_OP   T op(T left, T right), associative
 *
 * Tiles come from prim_take_turn, and form groups of PRIM_LANES. Each tile publishes its total, and
 * folds those before it in its group. A group's last tile publishes the group's total, and then the
 * prefix through the group. So two steps reach back PRIM_LANES^2 tiles, more than run at once.
 *
 * The result does not depend on timing, even for floating sums: whichever group's prefix a tile
 * finds, it adds the later groups from left to right, just as their own prefixes would have. */
#if !defined(PRIM_LINK_NAME) || !defined(PRIM_LINK_T) || !defined(PRIM_LINK_OP)
#error "prim/device/look_back.h needs PRIM_LINK_NAME, PRIM_LINK_T and PRIM_LINK_OP"
#else

#include "links.h"

#define PRIM_LINK_ID(name) PRIM_JOIN(PRIM_LINK_NAME, name)

#define PRIM_WARP_NAME PRIM_LINK_ID(link)
#define PRIM_WARP_T PRIM_LINK_T
#define PRIM_WARP_OP PRIM_LINK_OP
#include "../warp/reduce.h"

PRIM_INLINE PRIM_LINK_T PRIM_LINK_ID(link_of_lane)(PRIM_LINK_T value, unsigned lane) {
  prim_shuffle(&value, sizeof value, PRIM_FROM_LANE, lane);
  return value;
}

PRIM_INLINE void PRIM_LINK_ID(publish)(prim_links links, size_t link, prim_link_state state,
                                       PRIM_LINK_T value) {
  if (prim_lane() == 0)
    prim_write_link(links, link, state, &value, sizeof value);
}

/* Lane l gets the total of the group's tile l, if that is before this one, and else keeps `value`.
 */
PRIM_INLINE PRIM_LINK_T PRIM_LINK_ID(read_own_group)(prim_links links, size_t tile,
                                                     PRIM_LINK_T value) {
  unsigned place = tile % PRIM_LANES;
  for (bool is_missing = prim_lane() < place;; prim_pause()) {
    if (is_missing)
      is_missing = prim_read_link(links, tile - place + prim_lane(), &value, sizeof value) ==
                   PRIM_LINK_MISSING;
    if (!prim_ballot(is_missing))
      break;
  }
  return value;
}

/* Lane l reads the group l + 1 before the one at `link`. */
PRIM_INLINE prim_link_state PRIM_LINK_ID(read_groups)(prim_links links, size_t link, size_t group,
                                                      PRIM_LINK_T *value) {
  return prim_lane() < group ? prim_read_link(links, link - 1 - prim_lane(), value, sizeof *value)
                             : PRIM_LINK_MISSING;
}

/* The fold of the groups before this one, given a first reading of them. Here as above, only the
 * links that matter are read again, since all the waiting tiles crowd on the same few. */
PRIM_INLINE PRIM_LINK_T PRIM_LINK_ID(fold_groups)(prim_links links, size_t link, size_t group,
                                                  prim_link_state state, PRIM_LINK_T value) {
  unsigned nearest;
  for (;; prim_pause()) {
    prim_lane_mask prefixes = prim_ballot(state == PRIM_LINK_PREFIX);
    nearest = prefixes ? prim_lowest_lane(prefixes) : PRIM_LANES;
    bool is_needed = prim_lane() < nearest;
    if (prefixes && !prim_ballot(is_needed && state == PRIM_LINK_MISSING))
      break;
    if (is_needed)
      state = PRIM_LINK_ID(read_groups)(links, link, group, &value);
  }
  PRIM_LINK_T before = PRIM_LINK_ID(link_of_lane)(value, nearest);
  while (nearest-- > 0)
    before = PRIM_LINK_OP(before, PRIM_LINK_ID(link_of_lane)(value, nearest));
  return before;
}

/* What a tile knows once it has published its total. The groups are read early, so that both steps
 * are in flight at once. */
typedef struct {
  size_t group, link;
  bool closes_group;
  prim_link_state state;
  PRIM_LINK_T seen;
} PRIM_LINK_ID(outlook);

PRIM_INLINE void PRIM_LINK_ID(begin_look)(prim_links links, size_t tiles, size_t tile,
                                          PRIM_LINK_T total, PRIM_LINK_ID(outlook) * look) {
  look->group = tile / PRIM_LANES;
  look->link = tiles + look->group;
  look->closes_group = (tile + 1) % PRIM_LANES == 0;
  if (!look->closes_group)
    PRIM_LINK_ID(publish)(links, tile, PRIM_LINK_TOTAL, total);
  look->seen = total;
  look->state = PRIM_LINK_ID(read_groups)(links, look->link, look->group, &look->seen);
}

/* Given the group's total through this tile, returns the fold of the earlier groups, if any. */
PRIM_INLINE PRIM_LINK_T PRIM_LINK_ID(end_look)(prim_links links, const PRIM_LINK_ID(outlook) * look,
                                               PRIM_LINK_T total) {
  if (look->closes_group)
    PRIM_LINK_ID(publish)(links, look->link, look->group == 0 ? PRIM_LINK_PREFIX : PRIM_LINK_TOTAL,
                          total);
  if (look->group == 0)
    return total;
  PRIM_LINK_T groups =
      PRIM_LINK_ID(fold_groups)(links, look->link, look->group, look->state, look->seen);
  if (look->closes_group)
    PRIM_LINK_ID(publish)(links, look->link, PRIM_LINK_PREFIX, PRIM_LINK_OP(groups, total));
  return groups;
}

/* All lanes of one full warp call, with the tile's total, and get the fold of the earlier tiles; in
 * tile 0 that means nothing. The host has called prim_want_look_back.
 *
 * It returns only once every earlier tile has called it. It has no fence. */
PRIM_INLINE PRIM_LINK_T PRIM_LINK_ID(look_back)(prim_links links, size_t tiles, size_t tile,
                                                PRIM_LINK_T total) {
  unsigned place = tile % PRIM_LANES;
  PRIM_LINK_ID(outlook) look;
  PRIM_LINK_ID(begin_look)(links, tiles, tile, total, &look);
  PRIM_LINK_T before = total;
  if (place > 0) {
    before = PRIM_LINK_ID(read_own_group)(links, tile, total);
    before = PRIM_LINK_ID(link_of_lane)(PRIM_LINK_ID(link_warp_reduce)(before, place), 0);
    total = PRIM_LINK_OP(before, total);
  }
  PRIM_LINK_T groups = PRIM_LINK_ID(end_look)(links, &look, total);
  if (look.group == 0)
    return before;
  return place > 0 ? PRIM_LINK_OP(groups, before) : groups;
}

/* The same for a monotone scan: it leaves the earlier tiles in team memory, as
 * prim_pieces_before(tile) pieces, nearest first. A barrier must follow. */
PRIM_INLINE void PRIM_LINK_ID(look_back_for_pieces)(prim_links links, size_t tiles, size_t tile,
                                                    PRIM_LINK_T total, PRIM_LINK_T *pieces) {
  unsigned place = tile % PRIM_LANES;
  PRIM_LINK_ID(outlook) look;
  PRIM_LINK_ID(begin_look)(links, tiles, tile, total, &look);
  total = PRIM_LINK_ID(read_own_group)(links, tile, total);
  PRIM_UNROLL
  for (unsigned step = 0; step != PRIM_LANE_STEPS; step++) {
    PRIM_LINK_T piece = PRIM_LINK_ID(link_of_lane)(total, prim_giver_of_piece(step));
    if (prim_takes_piece(step) && prim_lane() <= place)
      total = PRIM_LINK_OP(piece, total);
    if (prim_takes_piece(step) && prim_lane() == place)
      pieces[prim_pieces_before(place % (1u << step))] = piece;
  }
  total = PRIM_LINK_ID(end_look)(links, &look, PRIM_LINK_ID(link_of_lane)(total, place));
  if (prim_lane() == 0 && look.group > 0)
    pieces[prim_pieces_before(place)] = total;
}

#undef PRIM_LINK_ID
#undef PRIM_LINK_NAME
#undef PRIM_LINK_T
#undef PRIM_LINK_OP
#endif
