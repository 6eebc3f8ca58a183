/* Putting each short bin's items in order, in team memory. Those that came from one row of a warp
 * are a group: they are in order already, and no other item belongs between them. So only the
 * groups are ranked, and they are few where items have kept their neighbours. */
#ifndef PRIM_OFFLOAD_PARTICLES_BIN_SORT_H
#define PRIM_OFFLOAD_PARTICLES_BIN_SORT_H

#include <prim/detail/device/shapes.h>
#include <prim/team/scan_counts.h>

#include "offload/rows.h"

enum { THREADS = PRIM_SLIDE_THREADS, ROWS = 8, TILE = THREADS * ROWS, LONGEST_BIN = 256 };

/* A team sorts the bins that start in its share. They end within its tile. */
enum { SHARE = TILE - LONGEST_BIN };

/* It marks the first place of a bin. */
#define HEAD_BIT ((uint32_t)1 << 31)

/* Bins count from 1 here, after the rest of one that started before the tile. */
typedef struct {
  _Alignas(8) uint32_t first_item;
  uint16_t length, bin;
} item_group;

typedef struct {
  _Alignas(4) uint16_t place;
  uint16_t group;
} bin_start;

typedef struct {
  item_group groups[TILE];
  bin_start bins[TILE + 2];
  uint16_t new_places[TILE]; /* of the groups; TILE for those of another team */
  prim_count_storage counts;
} bin_sort_storage;

/* Counts of groups and of bins go in the two halves of a word. */
enum { A_BIN = 1 << 16 };

/* A group that crosses the end of a row is two. Each place beyond the last item is a bin. */
PRIM_INLINE prim_lane_mask find_group_heads(uint32_t placed) {
  uint32_t row = (placed & ~HEAD_BIT) / PRIM_LANES;
  return prim_ballot(prim_shuffle_word_up(row, 1) != row || placed & HEAD_BIT) | 1;
}

/* Returns the number of groups. `own` gets each item's group, times A_BIN, and its place in it. */
PRIM_INLINE unsigned list_groups(bin_sort_storage *storage, item_rows rows, const uint64_t *placed,
                                 uint32_t *own) {
  prim_lane_mask heads[ROWS], through = prim_lanes_below() << 1 | 1;
  unsigned counts = 0;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    heads[row] = find_group_heads((uint32_t)placed[row]);
    prim_lane_mask bin_heads = prim_ballot(placed[row] & HEAD_BIT);
    own[row] = counts + prim_count_lanes(heads[row] & through) +
               prim_count_lanes(bin_heads & through) * A_BIN;
    counts += prim_count_lanes(heads[row]) + prim_count_lanes(bin_heads) * A_BIN;
  }
  prim_count_prefix warps = prim_team_count_warps(&storage->counts, counts);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    unsigned group = (warps.before + own[row]) % A_BIN - 1, bin = (warps.before + own[row]) / A_BIN,
             into_group = prim_lane() - prim_highest_lane(heads[row] & through);
    prim_lane_mask later = heads[row] & ~through;
    if (into_group == 0)
      storage->groups[group] = (item_group){
          (uint32_t)placed[row] & ~HEAD_BIT,
          (uint16_t)((later ? prim_lowest_lane(later) : PRIM_LANES) - prim_lane()), (uint16_t)bin};
    if (placed[row] & HEAD_BIT)
      storage->bins[bin] = (bin_start){(uint16_t)place_of_row(rows, row), (uint16_t)group};
    own[row] = group * A_BIN + into_group;
  }
  if (prim_thread() == 0) {
    storage->bins[0] = (bin_start){TILE, 0};
    storage->bins[warps.total / A_BIN + 1] = (bin_start){TILE, (uint16_t)(warps.total % A_BIN)};
  }
  return warps.total % A_BIN;
}

PRIM_INLINE unsigned new_place_of(const bin_sort_storage *storage, item_group own, unsigned valid) {
  bin_start start = storage->bins[own.bin];
  unsigned place = start.place;
  if (place >= PRIM_LESSER(valid, SHARE))
    return TILE;
  PRIM_UNROLL_BY(2)
  for (unsigned i = start.group, end = storage->bins[own.bin + 1].group; i < end; i++) {
    item_group other = storage->groups[i];
    place += other.first_item < own.first_item ? other.length : 0;
  }
  return place;
}

PRIM_INLINE void sort_bins(bin_sort_storage *storage, const uint32_t *all_placed, size_t n,
                           size_t first, uint32_t *order) {
  item_rows rows = {first, prim_valid_in_tile(first, n, TILE),
                    prim_warp() * ROWS * PRIM_LANES + prim_lane(), PRIM_LANES, ROWS};
  uint64_t placed[ROWS];
  uint32_t own[ROWS];
  load_rows(all_placed, sizeof *all_placed, 1, rows, placed);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    placed[row] |= has_row(rows, row) ? 0 : HEAD_BIT;
  unsigned n_groups = list_groups(storage, rows, placed, own);
  prim_team_barrier();
  PRIM_NO_UNROLL
  for (unsigned group = prim_thread(); group < n_groups; group += THREADS)
    storage->new_places[group] =
        (uint16_t)new_place_of(storage, storage->groups[group], rows.valid);
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    unsigned place = storage->new_places[own[row] / A_BIN] + own[row] % A_BIN;
    if (place < TILE)
      order[first + place] = (uint32_t)placed[row] & ~HEAD_BIT;
  }
}

#endif
