/* Part of radix_sort.h and histogram.h: a stable sort of a tile, lowest digit first. Besides
 * PRIM_TEAM_THREADS and PRIM_TEAM_ITEMS, which it leaves defined, it takes:
 *
 *   PRIM_RADIX_NAME, PRIM_RADIX_KEY_T   the key is an integer, float or double
 *   PRIM_RADIX_VALUE_T                  optional */
#include "key_order.h"
#include "rank.h"

#define PRIM_RADIX_ID(name) PRIM_JOIN(PRIM_RADIX_NAME, name)

static_assert((PRIM_TEAM_THREADS) * (PRIM_TEAM_ITEMS) <= UINT16_MAX,
              "a team sorts at most 65,535 items");

typedef union {
  struct {
    prim_digit_places of_warp[PRIM_WARPS_IN(PRIM_TEAM_THREADS)];
    prim_count_storage scan;
  } ranking;
  alignas(16) PRIM_RADIX_KEY_T keys[(PRIM_TEAM_THREADS) * (PRIM_TEAM_ITEMS)];
#ifdef PRIM_RADIX_VALUE_T
  PRIM_RADIX_VALUE_T values[(PRIM_TEAM_THREADS) * (PRIM_TEAM_ITEMS)];
#endif
} PRIM_RADIX_ID(storage);

typedef struct {
  PRIM_RADIX_KEY_T *keys;
#ifdef PRIM_RADIX_VALUE_T
  PRIM_RADIX_VALUE_T *values;
#endif
} PRIM_RADIX_ID(items);

PRIM_INLINE unsigned PRIM_RADIX_ID(index)(unsigned i, bool is_blocked) {
  return is_blocked ? prim_thread() * (PRIM_TEAM_ITEMS) + i
                    : prim_warp_striped_index(i, PRIM_TEAM_ITEMS);
}

/* Sends the items to their places, and takes the tile back blocked or striped by warp. */
PRIM_INLINE void PRIM_RADIX_ID(exchange)(PRIM_RADIX_ID(storage) * storage, PRIM_RADIX_ID(items) own,
                                         const unsigned *places, bool to_blocked) {
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    storage->keys[places[i]] = own.keys[i];
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    own.keys[i] = storage->keys[PRIM_RADIX_ID(index)(i, to_blocked)];
  prim_team_barrier();
#ifdef PRIM_RADIX_VALUE_T
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    storage->values[places[i]] = own.values[i];
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    own.values[i] = storage->values[PRIM_RADIX_ID(index)(i, to_blocked)];
  prim_team_barrier();
#endif
}

/* Items from `valid` on get the last digit in every pass, and so stay where they are. */
PRIM_INLINE void PRIM_RADIX_ID(find_places)(PRIM_RADIX_ID(storage) * storage,
                                            const PRIM_RADIX_KEY_T *keys, unsigned valid,
                                            prim_key_order order, unsigned shift,
                                            unsigned *places) {
  bool is_full = valid >= prim_tile_size(PRIM_TEAM_ITEMS);
  unsigned digits[PRIM_TEAM_ITEMS];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++) {
    uint64_t bits = 0; /* little-endian, like every GPU's host */
    __builtin_memcpy(&bits, &keys[i], sizeof keys[i]);
    digits[i] = is_full || PRIM_RADIX_ID(index)(i, false) < valid
                    ? (prim_rank(bits, sizeof keys[i], order) >> shift) % PRIM_RADIX
                    : PRIM_RADIX - 1;
  }
  prim_team_rank_digits(storage->ranking.of_warp, &storage->ranking.scan, digits, PRIM_TEAM_ITEMS,
                        places);
}

/* Sorts blocked items by the digits that cover the low `bits` of their keys' ranks. With no values,
 * the sorted tile is left in storage->keys too. */
PRIM_INLINE void PRIM_RADIX_ID(sort)(PRIM_RADIX_ID(storage) * storage, PRIM_RADIX_ID(items) own,
                                     unsigned valid, prim_key_order order, unsigned bits) {
  unsigned places[PRIM_TEAM_ITEMS];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    places[i] = PRIM_RADIX_ID(index)(i, true);
  PRIM_RADIX_ID(exchange)(storage, own, places, false);
  PRIM_NO_UNROLL
  for (unsigned shift = 0;; shift += PRIM_DIGIT_BITS) {
    PRIM_RADIX_ID(find_places)(storage, own.keys, valid, order, shift, places);
    if (shift + PRIM_DIGIT_BITS >= PRIM_LESSER(bits, 8 * sizeof *own.keys))
      break;
    PRIM_RADIX_ID(exchange)(storage, own, places, false);
  }
  PRIM_RADIX_ID(exchange)(storage, own, places, true);
}

#undef PRIM_RADIX_ID
#undef PRIM_RADIX_NAME
#undef PRIM_RADIX_KEY_T
#undef PRIM_RADIX_VALUE_T
