/* Template: tiles of built-in keys, in the form that detail/device/merge_kernel-inl.h asks for.
 *
 *   PRIM_NAME
 *   WORD_BITS   32, which also serves narrower keys, or 64
 *   HAS_TAGS    0 for integer keys alone
 *   TAGS_MAY_BE_VALUES   optional: beside an integer key, a value of one word travels as the tag
 *
 * In team memory a key is its rank, so one comparison serves every type and direction. An integer
 * is rebuilt from its rank. Floating keys and values of any size are fetched only as the tile is
 * stored, from the position in the item's tag. */
#include <prim/arch/settle.h>

#include "lib/backend/indices.h"
#include "pieces.h"

#define PRIM_ID(name) PRIM_JOIN(PRIM_NAME, name)
#define PRIM_T PRIM_ID(item)
#define PRIM_LESS PRIM_ID(ranks_below)

typedef struct {
  uint32_t words[WORD_BITS / 32 + HAS_TAGS]; /* the rank, then the tag */
} PRIM_T;

enum {
  PRIM_ID(items) = PRIM_MERGE_ITEMS(PRIM_ARCHITECTURE, sizeof(PRIM_T)),
  PRIM_ID(threads) = PRIM_MERGE_THREADS(PRIM_ID(items), sizeof(PRIM_T)),
  PRIM_ID(tag) = WORD_BITS / 32 + HAS_TAGS - 1
};

PRIM_INLINE WORD PRIM_ID(rank_of)(PRIM_T item) {
  return (WORD)((uint64_t)item.words[WORD_BITS / 32 - 1] << (WORD_BITS - 32) | item.words[0]);
}

PRIM_INLINE bool PRIM_LESS(PRIM_T a, PRIM_T b) { return PRIM_ID(rank_of)(a) < PRIM_ID(rank_of)(b); }

PRIM_INLINE PRIM_T PRIM_ID(item_of)(prim_key_order order, WORD key, unsigned position) {
  order.is_floating &= HAS_TAGS;
  WORD rank = W(prim_rank)(key, order);
  PRIM_T item;
  item.words[PRIM_ID(tag)] = position;
  item.words[WORD_BITS / 32 - 1] = (uint32_t)(rank >> (WORD_BITS - 32));
  item.words[0] = (uint32_t)rank;
  return item;
}

PRIM_INLINE prim_layout PRIM_ID(known_layout)(prim_layout layout) {
  layout.key_size = WORD_BITS == 64 ? sizeof(WORD) : layout.key_size;
  layout.value_size = HAS_TAGS ? layout.value_size : 0;
  return layout;
}

PRIM_INLINE bool PRIM_ID(is_narrow)(prim_layout layout) {
  return WORD_BITS == 32 && layout.key_size < sizeof(WORD);
}

PRIM_INLINE PRIM_T PRIM_ID(item_at)(prim_layout layout, const char *keys, size_t i) {
  WORD key = PRIM_ID(is_narrow)(layout) ? (WORD)prim_bits_at(keys, layout.key_size == 1 ? 1 : 2, i)
                                        : ((const WORD *)(const void *)keys)[i];
  return PRIM_ID(item_of)(layout.order, key, (unsigned)i);
}

PRIM_INLINE bool PRIM_ID(tags_are_values)(prim_layout layout, const prim_pieces *pieces) {
#ifdef TAGS_MAY_BE_VALUES
  return HAS_TAGS && !layout.order.is_floating && !PRIM_ID(is_narrow)(layout) &&
         layout.value_size == sizeof(uint32_t) && is_in_words(pieces, false, sizeof(uint32_t));
#else
  return false;
#endif
}

PRIM_INLINE void PRIM_ID(put_pairs)(prim_key_order order, const WORD *keys,
                                    const prim_pieces *pieces, PRIM_T *tile) {
  prim_pieces of_values = *pieces;
  PRIM_UNROLL
  for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++)
    of_values.origin[r].keys = pieces->origin[r].values;
  uint32_t values[PRIM_ID(items)] = {0};
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    if (prim_is_striped_valid(i * PRIM_ID(threads), prim_valid_in(&of_values)))
      values[i] = *(const prim_bits_32 *)(const void *)prim_striped_key(
          &of_values, i * PRIM_ID(threads), sizeof *values);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    tile[i * PRIM_ID(threads) + prim_thread()] = PRIM_ID(item_of)(order, keys[i], values[i]);
}

PRIM_INLINE void PRIM_ID(store_tags)(const prim_pieces *pieces, const PRIM_T *tile) {
  prim_bits_32 *own = (prim_bits_32 *)prim_in_device_memory(pieces->out.values) + prim_thread();
  unsigned valid = prim_valid_in(pieces);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    if (prim_is_striped_valid(i * PRIM_ID(threads), valid))
      own[(size_t)i * PRIM_ID(threads)] =
          tile[i * PRIM_ID(threads) + prim_thread()].words[PRIM_ID(tag)];
}

PRIM_INLINE void PRIM_ID(put_ranks)(prim_key_order order, const WORD *keys, PRIM_T *tile) {
  unsigned thread = prim_thread();
  prim_settle(&thread, sizeof thread);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    tile[i * PRIM_ID(threads) + prim_thread()] =
        PRIM_ID(item_of)(order, keys[i], i * PRIM_ID(threads) + thread);
}

PRIM_INLINE void PRIM_ID(load_tile)(prim_layout layout, const prim_pieces *pieces, PRIM_T *tile) {
  prim_pieces own = *pieces;
  bool has_values = PRIM_ID(tags_are_values)(layout, pieces);
  if (HAS_TAGS && !has_values) /* they are not wanted until the tile is stored */
    prim_prefetch_pieces(pieces, false, layout.value_size);
  if (PRIM_ID(is_narrow)(layout)) {
    PRIM_NO_UNROLL
    for (unsigned at = prim_thread(); at < prim_valid_in(&own); at += PRIM_ID(threads))
      tile[at] = PRIM_ID(item_at)(layout, prim_not_flat(origin_of(pieces, at)->keys), at);
    return;
  }
  WORD keys[PRIM_ID(items)] = {0};
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    if (prim_is_striped_valid(i * PRIM_ID(threads), prim_valid_in(&own)))
      keys[i] =
          *(const WORD *)(const void *)prim_striped_key(&own, i * PRIM_ID(threads), sizeof(WORD));
  if (has_values)
    PRIM_ID(put_pairs)((prim_key_order){layout.order.flip, false}, keys, pieces, tile);
  else if (HAS_TAGS && layout.order.is_floating)
    PRIM_ID(put_ranks)((prim_key_order){layout.order.flip, true}, keys, tile);
  else
    PRIM_ID(put_ranks)((prim_key_order){layout.order.flip, false}, keys, tile);
}

PRIM_INLINE void PRIM_ID(store_integers)(prim_layout layout, const prim_pieces *pieces,
                                         const PRIM_T *tile) {
  unsigned valid = prim_valid_in(pieces);
  void *out = prim_not_flat(pieces->out.keys);
  if (PRIM_ID(is_narrow)(layout)) {
    PRIM_NO_UNROLL
    for (unsigned at = prim_thread(); at < valid; at += PRIM_ID(threads))
      prim_set_bits(out, layout.key_size == 1 ? 1 : 2, at,
                    PRIM_ID(rank_of)(tile[at]) ^ layout.order.flip);
    return;
  }
  WORD keys[PRIM_ID(items)], *own = (WORD *)out + prim_thread();
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    keys[i] =
        PRIM_ID(rank_of)(tile[i * PRIM_ID(threads) + prim_thread()]) ^ (WORD)layout.order.flip;
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++)
    if (prim_is_striped_valid(i * PRIM_ID(threads), valid))
      own[(size_t)i * PRIM_ID(threads)] = keys[i];
}

/* Moves the word at `offset` of each key or value. The barrier lets a tile be stored where it was
 * loaded. `word` is a constant, and all addresses are multiples of it. */
PRIM_INLINE void PRIM_ID(move_words)(const prim_pieces *pieces, const PRIM_T *tile, bool is_keys,
                                     size_t size, size_t offset, size_t word) {
  uint32_t words[PRIM_ID(items)] = {0};
  unsigned valid = prim_valid_in(pieces);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++) {
    unsigned from = tile[i * PRIM_ID(threads) + prim_thread()].words[PRIM_ID(tag)] & POSITION_MASK;
    const char *origin = column_of(origin_of(pieces, from), is_keys);
    if (prim_is_striped_valid(i * PRIM_ID(threads), valid))
      words[i] = (uint32_t)prim_bits_at(origin + from * size + offset, word, 0);
  }
  prim_team_barrier();
  char *out = column_of(&pieces->out, is_keys) + prim_thread() * size + offset;
  prim_settle(&size, sizeof size);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_ID(items); i++, out += PRIM_ID(threads) * size)
    if (prim_is_striped_valid(i * PRIM_ID(threads), valid))
      prim_set_bits(out, word, 0, words[i]);
}

PRIM_INLINE void PRIM_ID(move_column)(const prim_pieces *pieces, const PRIM_T *tile, bool is_keys,
                                      size_t size) {
  size_t word = is_in_words(pieces, is_keys, size) ? sizeof(uint32_t) : 1;
  PRIM_NO_UNROLL
  for (size_t offset = 0; offset < size; offset += word)
    if (word == 1)
      PRIM_ID(move_words)(pieces, tile, is_keys, size, offset, 1);
    else
      PRIM_ID(move_words)(pieces, tile, is_keys, size, offset, sizeof(uint32_t));
}

PRIM_INLINE void PRIM_ID(store_tile)(prim_layout layout, const prim_pieces *pieces,
                                     const PRIM_T *tile) {
  if (!HAS_TAGS || !layout.order.is_floating)
    PRIM_ID(store_integers)(layout, pieces, tile);
  if (!HAS_TAGS)
    return;
  if (PRIM_ID(tags_are_values)(layout, pieces)) {
    PRIM_ID(store_tags)(pieces, tile);
    return;
  }
  PRIM_NO_UNROLL
  for (int column = layout.order.is_floating ? 0 : 1; column < 2; column++)
    PRIM_ID(move_column)(pieces, tile, column == 0, column ? layout.value_size : layout.key_size);
}

#undef HAS_TAGS
#undef TAGS_MAY_BE_VALUES
