/* Template: the steps of runs.h, in words of one width. */
enum {
  W(chunk) = PRIM_WIDEST_ACCESS / sizeof(WORD),
  W(rows) = RUN_CHUNKS * W(chunk),
  W(stretch) = W(rows) * PRIM_LANES,
  W(batch) = W(rows) / 2,
  W(widens_floats) = WORD_BITS == 64 && RUN_WIDENS_FLOATS,
  W(floating) = WORD_BITS == 32 ? PRIM_SINGLES : PRIM_DOUBLES,
  W(add_floating) = WORD_BITS == 32 ? PRIM_ADD_SINGLES : PRIM_ADD_DOUBLES
};

typedef struct {
  _Alignas(PRIM_WIDEST_ACCESS) WORD of_warp[WARPS][W(stretch)];
} W(slots);

PRIM_INLINE WORD *W(own_slots)(WORD *staged) { return staged + (size_t)prim_lane() * W(rows); }

/* Sums and constant operations are inline. */
PRIM_INLINE WORD W(combine)(unsigned operation, WORD a, WORD b) {
  /* Extending the sign keeps unsigned order too. */
  uint64_t left = WORD_BITS == 32 ? (uint64_t)(int32_t)a : a;
  uint64_t right = WORD_BITS == 32 ? (uint64_t)(int32_t)b : b;
  if (__builtin_constant_p(operation))
    return (WORD)prim_combine(operation, left, right);
  if (W(widens_floats) && operation == PRIM_ADD_SINGLES)
    return (WORD)prim_combine(PRIM_ADD_SINGLES, a, b);
  WORD sum = operation == W(add_floating) ? (WORD)prim_combine(W(add_floating), a, b) : a + b;
  bool is_sum = operation == W(add_floating) || operation == PRIM_ADD_INTEGERS;
  return is_sum ? sum : (WORD)combine_any(operation, left, right);
}

/* Some neighbouring items. The templates' operators take no parameter, so it carries its own. */
typedef struct __attribute__((packed, aligned(4))) {
  WORD tail;      /* the fold from the last head on */
  uint64_t tally; /* the heads times PRIM_OPERATIONS, plus the operation */
} W(partial);

PRIM_INLINE size_t W(heads_in)(W(partial) partial) { return partial.tally / PRIM_OPERATIONS; }

PRIM_INLINE W(partial) W(join)(W(partial) left, W(partial) right) {
  unsigned operation = right.tally % PRIM_OPERATIONS;
  WORD joined = W(combine)(operation, left.tail, right.tail);
  return (W(partial)){W(heads_in)(right) ? right.tail : joined,
                      left.tally + right.tally - operation};
}

#define PRIM_WARP_NAME W(partials)
#define PRIM_WARP_T W(partial)
#define PRIM_WARP_OP W(join)
#include <prim/warp/scan.h>

#define PRIM_LINK_NAME W(partials)
#define PRIM_LINK_T W(partial)
#define PRIM_LINK_OP W(join)
#include <prim/device/look_back.h>

typedef struct {
  W(slots) items;
  W(partial) before_warp[WARPS + 1]; /* the last is all through the tile */
  prim_turn turn;
} W(run_storage);

/* `size` is a constant. */
PRIM_INLINE void W(load_batch)(prim_column column, size_t size, prim_stretch stretch, unsigned at,
                               WORD *words) {
  const char *first = column.data + stretch.first * column.stride;
  PRIM_UNROLL
  for (unsigned row = 0; row < W(batch); row++) {
    words[row] = 0;
    prim_load_wide(first + (size_t)prim_offset_in_batch(stretch, at, row) * column.stride, size,
                   &words[row]);
  }
}

PRIM_INLINE void W(read_batch)(prim_column column, prim_stretch stretch, unsigned at, WORD *words) {
  if (column.size == sizeof(WORD)) {
    W(load_batch)(column, sizeof(WORD), stretch, at, words);
    return;
  }
  if (column.size == 1)
    W(load_batch)(column, 1, stretch, at, words);
  else if (WORD_BITS == 32 || column.size == 2)
    W(load_batch)(column, 2, stretch, at, words);
  else
    W(load_batch)(column, 4, stretch, at, words);
  column.widens_to_double &= WORD_BITS == 64;
  PRIM_UNROLL
  for (unsigned row = 0; row < W(batch); row++)
    words[row] = (WORD)prim_word_of_bits(column, words[row]);
}

PRIM_INLINE bool W(holds_words)(prim_column column) {
  return column.size == sizeof(WORD) && column.stride == sizeof(WORD);
}

/* Fills the warp's slots from a column of any kind. `padding` follows the valid items. */
PRIM_INLINE void W(stage_any)(prim_column column, prim_stretch stretch, WORD padding,
                              WORD *staged) {
  PRIM_NO_UNROLL
  for (unsigned at = 0; at < W(stretch); at += W(batch) * PRIM_LANES) {
    WORD words[W(batch)], *own = staged + at + prim_lane();
    PRIM_UNROLL
    for (unsigned row = 0; row < W(batch); row++)
      words[row] = 1;
    if (column.size > 0 && at < stretch.valid)
      W(read_batch)(column, stretch, at, words);
    int left = (int)(stretch.valid - at - prim_lane());
    PRIM_UNROLL
    for (size_t row = 0; row < W(batch); row++)
      own[row * PRIM_LANES] = (int)(row * PRIM_LANES) < left ? words[row] : padding;
  }
}

PRIM_INLINE void W(write_word)(prim_column column, size_t i, WORD word) {
  if (column.size == sizeof word)
    *(WORD *)(void *)(column.data + i * column.stride) = word;
  else
    prim_write_word(column, i, word);
}

/* A thread's pass over its items. */
typedef struct {
  bool is_first; /* a constant: whether the warp goes on to scan the threads' folds */
  bool replaces; /* whether the items become running totals */
  running_total which;
  WORD opening, start;
  uint32_t heads;
  WORD *items;
} W(pass);

/* Each lane gets the fold from the last head in it or a lower lane. */
PRIM_INLINE WORD W(scan_tails)(unsigned operation, WORD tail, bool has_head) {
  prim_lane_mask headed = prim_ballot(has_head) & (prim_lanes_below() << 1 | 1);
  unsigned reach = prim_lane() - prim_highest_lane(headed | 1);
  PRIM_UNROLL
  for (unsigned distance = 1; distance < PRIM_LANES; distance *= 2) {
    WORD left = tail;
    prim_shuffle(&left, sizeof left, PRIM_FROM_BELOW, distance);
    WORD joined = W(combine)(operation, left, tail);
    tail = distance <= reach ? joined : tail;
  }
  return tail;
}

PRIM_INLINE WORD W(walk_with)(unsigned operation, unsigned at_once, W(pass) pass) {
  WORD total = pass.start, *own = pass.items;
  uint32_t heads = pass.heads;
  PRIM_NO_UNROLL
  for (unsigned done = 0; done < W(rows); done += at_once, heads >>= at_once, own += at_once) {
    WORD items[W(rows)];
    prim_load_wide(own, at_once * sizeof(WORD), items);
    PRIM_UNROLL
    for (unsigned i = 0; i < at_once; i++) {
      WORD ending = total, before = heads >> i & 1 ? pass.opening : total;
      total = W(combine)(operation, before, items[i]);
      items[i] = pass.is_first ? ending : pass.which == TOTAL_THROUGH ? total : before;
    }
    if (pass.replaces)
      prim_store_wide(items, at_once * sizeof(WORD), own);
  }
  return pass.is_first ? W(scan_tails)(operation, total, pass.heads != 0) : total;
}

/* The common operations get loops of their own. */
PRIM_INLINE WORD W(walk)(unsigned operation, W(pass) pass) {
  enum { MIN = PRIM_MIN * PRIM_KINDS, MAX = PRIM_MAX * PRIM_KINDS };
  if (W(widens_floats) && operation == PRIM_ADD_SINGLES)
    return W(walk_with)(PRIM_ADD_SINGLES, W(rows), pass);
  switch (operation) {
  case PRIM_ADD_INTEGERS: return W(walk_with)(PRIM_ADD_INTEGERS, W(rows), pass);
  case W(add_floating): return W(walk_with)(W(add_floating), W(rows), pass);
  case MIN + (int)PRIM_SIGNED: return W(walk_with)(MIN + (int)PRIM_SIGNED, W(chunk), pass);
  case MAX + (int)PRIM_SIGNED: return W(walk_with)(MAX + (int)PRIM_SIGNED, W(chunk), pass);
  case MIN + (int)PRIM_UNSIGNED: return W(walk_with)(MIN + (int)PRIM_UNSIGNED, W(chunk), pass);
  case MAX + (int)PRIM_UNSIGNED: return W(walk_with)(MAX + (int)PRIM_UNSIGNED, W(chunk), pass);
  case MIN + (int)W(floating): return W(walk_with)(MIN + (int)W(floating), 2, pass);
  case MAX + (int)W(floating): return W(walk_with)(MAX + (int)W(floating), 2, pass);
  default: return W(walk_with)(operation, 1, pass);
  }
}

/* The first warp turns the warps' own partials, which lie one place on, into all that is before
 * each.
 */
PRIM_INLINE void W(link_warps)(W(run_storage) * storage, prim_relay relay, size_t tile,
                               W(partial) nothing) {
  W(partial) *before_warp = storage->before_warp;
  W(partial) own = before_warp[1 + PRIM_LESSER(prim_lane(), WARPS - 1)];
  W(partial) through = PRIM_JOIN(W(partials), warp_scan)(own, WARPS), total = through;
  prim_shuffle(&total, sizeof total, PRIM_FROM_LANE, WARPS - 1);
  W(partial)
  before = PRIM_JOIN(W(partials), look_back)(prim_links_of(relay, &storage->turn), relay.tiles,
                                             tile, total);
  if (tile == 0)
    before = nothing;
  prim_warp_barrier(); /* the spare lanes have read the last warp's partial too */
  if (prim_lane() == 0)
    before_warp[0] = before;
  if (prim_lane() < WARPS)
    before_warp[1 + prim_lane()] = W(join)(before, through);
}

/* Every lane calls, with a bit for each of its items that is a head, once the warp's slots are
 * ready, and with the lower lanes' count of heads. It gets their partial. With TOTAL_ENDING its
 * items are replaced at once, but what comes before them is missing from its first head's. */
PRIM_INLINE W(partial) W(scan_stretch)(W(run_storage) * storage, prim_folding folding,
                                       running_total which, uint32_t heads, unsigned heads_below) {
  WORD neutral = (WORD)folding.neutral, *own = W(own_slots)(storage->items.of_warp[prim_warp()]);
  WORD opening = (WORD)opening_of(folding, which);
  WORD tail = W(walk)(folding.operation,
                      (W(pass)){true, which == TOTAL_ENDING, which, opening, neutral, heads, own});
  unsigned through = heads_below + (unsigned)__builtin_popcount(heads);
  if (prim_lane() == PRIM_LANES - 1)
    storage->before_warp[1 + prim_warp()] =
        (W(partial)){tail, through * PRIM_OPERATIONS + folding.operation};
  prim_shuffle(&tail, sizeof tail, PRIM_FROM_BELOW, 1);
  return (W(partial)){prim_lane() > 0 ? tail : neutral,
                      heads_below * PRIM_OPERATIONS + folding.operation};
}

/* Every thread calls after that, and gets all that comes before its warp. As in slide.h, the team
 * may then write wherever this tile or an earlier one has read. */
PRIM_INLINE W(partial)
    W(scan_warps)(W(run_storage) * storage, prim_relay relay, size_t tile, prim_folding folding) {
  prim_team_barrier();
  if (prim_warp() == 0)
    W(link_warps)(storage, relay, tile, (W(partial)){(WORD)folding.neutral, folding.operation});
  prim_team_barrier();
  return storage->before_warp[prim_warp()];
}

/* Every lane calls, with the slot of its first head's total if it has a head. It may then read any
 * of the warp's totals. */
PRIM_INLINE void W(complete_total)(prim_folding folding, W(partial) before, bool has_head,
                                   WORD *total) {
  if (has_head)
    *total = W(combine)(folding.operation, before.tail, *total);
  prim_warp_barrier();
}

static void W(want_links)(const prim_context *ctx, prim_plan *plan, size_t tiles) {
  prim_want_look_back(ctx, plan, tiles, sizeof(W(partial)));
}
