/* Template: coalesced loads and stores of a tile.
 *
 *   PRIM_TEAM_NAME, PRIM_TEAM_T, PRIM_TEAM_THREADS, PRIM_TEAM_ITEMS   as in team/reduce.h
 *
 * Every thread calls, with the same `tile` and `valid`. Items from `valid` on are left alone, in
 * memory and in the threads. There is no team barrier, since each warp keeps to its own part of the
 * storage; put one before the storage serves anything but these functions. */
#if !defined(PRIM_TEAM_NAME) || !defined(PRIM_TEAM_T) || !defined(PRIM_TEAM_THREADS)
#error "prim/team/transfer.h needs PRIM_TEAM_NAME, PRIM_TEAM_T and PRIM_TEAM_THREADS"
#else

#include "../detail/team/tile.h"

#ifndef PRIM_TEAM_ITEMS
#define PRIM_TEAM_ITEMS 1
#endif
#define PRIM_TEAM_ID(name) PRIM_JOIN(PRIM_TEAM_NAME, name)

/* An odd stride between threads keeps them out of one another's banks. */
typedef struct {
  PRIM_TEAM_T of_thread[PRIM_TEAM_THREADS][(PRIM_TEAM_ITEMS) | 1];
} PRIM_TEAM_ID(team_transfer_storage);

PRIM_INLINE PRIM_TEAM_T *PRIM_TEAM_ID(transfer_slot)(PRIM_TEAM_ID(team_transfer_storage) * storage,
                                                     unsigned item) {
  return &storage->of_thread[item / (PRIM_TEAM_ITEMS)][item % (PRIM_TEAM_ITEMS)];
}

/* The striped forms need no storage. */
PRIM_INLINE void PRIM_TEAM_ID(team_load_striped)(const PRIM_TEAM_T *tile, unsigned valid,
                                                 PRIM_TEAM_T *items) {
  bool is_full = valid >= prim_tile_size(PRIM_TEAM_ITEMS);
  const PRIM_TEAM_T *own = tile + PRIM_LESSER(prim_thread(), valid);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (is_full || i * prim_team_size() + prim_thread() < valid)
      items[i] = own[(size_t)i * prim_team_size()];
}

PRIM_INLINE void PRIM_TEAM_ID(team_store_striped)(const PRIM_TEAM_T *items, unsigned valid,
                                                  PRIM_TEAM_T *tile) {
  bool is_full = valid >= prim_tile_size(PRIM_TEAM_ITEMS);
  PRIM_TEAM_T *own = tile + PRIM_LESSER(prim_thread(), valid);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (is_full || i * prim_team_size() + prim_thread() < valid)
      own[(size_t)i * prim_team_size()] = items[i];
}

/* The blocked forms stripe each warp's share, and turn it about in team memory. */
PRIM_INLINE void PRIM_TEAM_ID(team_load)(PRIM_TEAM_ID(team_transfer_storage) * storage,
                                         const PRIM_TEAM_T *tile, unsigned valid,
                                         PRIM_TEAM_T *items) {
  bool is_full = valid >= prim_tile_size(PRIM_TEAM_ITEMS);
  unsigned lanes = prim_lanes_among(prim_team_size()), own = prim_own_items(valid, PRIM_TEAM_ITEMS);
  unsigned first = prim_warp() * PRIM_LANES * (PRIM_TEAM_ITEMS) + prim_lane();
  PRIM_TEAM_T striped[PRIM_TEAM_ITEMS];
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (is_full || first + i * lanes < valid)
      striped[i] = tile[first + (size_t)i * lanes];
  first = prim_settled(first); /* the loads need not wait for the slots to be worked out */
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (is_full || first + i * lanes < valid)
      *PRIM_TEAM_ID(transfer_slot)(storage, first + i * lanes) = striped[i];
  prim_warp_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (i < own)
      items[i] = storage->of_thread[prim_thread()][i];
  prim_warp_barrier();
}

PRIM_INLINE void PRIM_TEAM_ID(team_store)(PRIM_TEAM_ID(team_transfer_storage) * storage,
                                          const PRIM_TEAM_T *items, unsigned valid,
                                          PRIM_TEAM_T *tile) {
  bool is_full = valid >= prim_tile_size(PRIM_TEAM_ITEMS);
  unsigned lanes = prim_lanes_among(prim_team_size());
  unsigned first = prim_warp() * PRIM_LANES * (PRIM_TEAM_ITEMS) + prim_lane();
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    storage->of_thread[prim_thread()][i] = items[i];
  prim_warp_barrier();
  first = prim_settled(first);
  PRIM_UNROLL
  for (unsigned i = 0; i < PRIM_TEAM_ITEMS; i++)
    if (is_full || first + i * lanes < valid)
      tile[first + (size_t)i * lanes] = *PRIM_TEAM_ID(transfer_slot)(storage, first + i * lanes);
  prim_warp_barrier();
}

#include "../detail/team/undefine-inl.h"
#endif
