/* The kernels of bin_order.h. A bin that is counted holds at most LONGEST_BIN items. Lost items
 * would be more, so those of each stretch of that length are a bin of their own. */
#ifndef PRIM_OFFLOAD_PARTICLES_COUNTING_H
#define PRIM_OFFLOAD_PARTICLES_COUNTING_H

#include <prim/arch/match.h>
#include <prim/device/slide.h>

#include "bin_order.h"
#include "bin_rows.h"
#include "bin_sort.h"
#include "locality.h"

typedef struct {
  prim_binning binning;
  uint32_t *needs_radix; /* a note; NULL if nothing is counted */
  uint32_t *counts;      /* and then the bins' starts */
  size_t n_counts;
  uint8_t *ranks;   /* of the items, within their bins */
  uint32_t *placed; /* the items by bin, but with their groups in any order */
  void *keys;       /* for the radix sort: the bins, or a piece of each */
  unsigned key_size, piece_shift;
  prim_indices order, offsets;
  prim_relay relay;
} counting;

PRIM_INLINE bool is_sorted_by_radix(const counting *args) {
  return !args->needs_radix || *args->needs_radix;
}

PRIM_INLINE item_rows rows_from(size_t first, size_t n) {
  return rows_of_tile(first, prim_valid_in_tile(first, n, TILE), THREADS, ROWS);
}

/* The bins that are counted have 31 bits. That of an item beyond the last has all 32 set. */
PRIM_INLINE void find_counted_bins(const counting *args, item_rows rows, uint64_t *keys,
                                   uint32_t *bins) {
  uint32_t n_bins = (uint32_t)args->binning.n_bins;
  find_bins(&args->binning, rows, keys);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    bins[row] = !has_row(rows, row) ? UINT32_MAX
                : (uint32_t)keys[row] < n_bins
                    ? (uint32_t)keys[row]
                    : n_bins + (uint32_t)item_of_row(rows, row) / LONGEST_BIN;
}

typedef counting open_count_args, count_bins_args, scan_counts_args, place_items_args,
    close_order_args;

typedef prim_count_storage open_count_storage;

PRIM_INLINE void open_count(open_count_storage *storage, counting args, size_t team) {
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    args.counts[item_of_row(rows_from(team * TILE, args.n_counts), row)] = 0;
  if (team > 0)
    return;
  bool is_scattered = args.binning.n >= LEAST_UNCACHED_ITEMS &&
                      are_keys_scattered(storage, args.binning.keys, args.binning.n);
  if (prim_thread() == 0)
    *args.needs_radix = is_scattered;
}

#define PRIM_KERNEL open_count
#include <prim/arch/kernel.h>

typedef char count_bins_storage;

/* The items of one row that share a bin are a group, and draw their ranks in one addition. A warp
 * that sees the note of a long bin stops, or all would wait in line at that one count. */
PRIM_INLINE void count_bins(count_bins_storage *storage, counting args, size_t team) {
  item_rows rows = rows_from(team * TILE, args.binning.n);
  uint64_t keys[ROWS];
  uint32_t bins[ROWS], drawn[ROWS];
  prim_lane_mask groups[ROWS];
  load_keys(&args.binning, rows, keys);
  if (prim_ballot(prim_device_load_32(args.needs_radix)))
    return;
  find_counted_bins(&args, rows, keys, bins);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    groups[row] = prim_match_word(bins[row]);
    drawn[row] = has_row(rows, row) && !(groups[row] & prim_lanes_below())
                     ? prim_device_add_32(args.counts + bins[row], prim_count_lanes(groups[row]))
                     : 0;
  }
  bool is_long = false;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    uint32_t rank = prim_shuffle_word(drawn[row], prim_lowest_lane(groups[row])) +
                    prim_count_lanes(groups[row] & prim_lanes_below());
    is_long |= rank >= LONGEST_BIN;
    if (has_row(rows, row))
      args.ranks[item_of_row(rows, row)] = (uint8_t)rank;
  }
  if (prim_ballot(is_long) && prim_lane() == 0)
    prim_device_store_32(args.needs_radix, true);
}

#define PRIM_KERNEL count_bins
#include <prim/arch/kernel.h>

typedef struct {
  prim_count_storage counts;
  prim_slide_storage slide;
} scan_counts_storage;

PRIM_INLINE void scan_counts(scan_counts_storage *storage, counting args, size_t team) {
  prim_assume_team_size(THREADS);
  if (is_sorted_by_radix(&args))
    return;
  size_t tile = prim_take_turn(args.relay, &storage->slide.turn);
  uint32_t own[ROWS], *at = args.counts + tile * TILE + (size_t)prim_thread() * ROWS, total = 0;
  prim_load_wide(at, sizeof own, own);
  PRIM_UNROLL
  for (unsigned i = 0; i < ROWS; i++)
    total += own[i];
  prim_count_prefix threads = prim_team_count_threads(&storage->counts, total);
  uint32_t start = threads.before + (uint32_t)prim_await_earlier_tiles(&storage->slide, args.relay,
                                                                       tile, threads.total);
  PRIM_UNROLL
  for (unsigned i = 0; i < ROWS; i++) {
    uint32_t count = own[i];
    own[i] = start;
    start += count;
  }
  prim_store_wide(own, sizeof own, at);
}

#define PRIM_KERNEL scan_counts
#include <prim/arch/kernel.h>

typedef char place_items_storage;

PRIM_INLINE uint64_t bin_in_order(const counting *args, size_t place) {
  return PRIM_LESSER(prim_bin_at(&args->binning, prim_index_at(args->order, place)),
                     args->binning.n_bins);
}

PRIM_INLINE void write_later_piece(const counting *args, item_rows rows) {
  PRIM_NO_UNROLL
  for (unsigned row = 0; row < ROWS && has_row(rows, row); row++)
    prim_set_bits(args->keys, args->key_size, item_of_row(rows, row),
                  bin_in_order(args, item_of_row(rows, row)) >> args->piece_shift);
}

/* Or writes the radix sort's keys. */
PRIM_INLINE void place_items(place_items_storage *storage, counting args, size_t team) {
  item_rows rows = rows_from(team * TILE, args.binning.n);
  bool is_by_radix = is_sorted_by_radix(&args);
  if (args.piece_shift) {
    if (is_by_radix)
      write_later_piece(&args, rows);
    return;
  }
  uint64_t keys[ROWS], ranks[ROWS];
  uint32_t bins[ROWS], starts[ROWS];
  load_keys(&args.binning, rows, keys);
  if (is_by_radix) {
    find_bins(&args.binning, rows, keys);
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      if (has_row(rows, row))
        prim_set_bits(args.keys, args.key_size, item_of_row(rows, row),
                      PRIM_LESSER(keys[row], args.binning.n_bins));
    return;
  }
  load_rows(args.ranks, 1, 1, rows, ranks);
  find_counted_bins(&args, rows, keys, bins);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    starts[row] = has_row(rows, row) ? args.counts[bins[row]] : 0;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (has_row(rows, row))
      args.placed[starts[row] + (uint32_t)ranks[row]] =
          (uint32_t)item_of_row(rows, row) | (ranks[row] ? 0 : HEAD_BIT);
}

#define PRIM_KERNEL place_items
#include <prim/arch/kernel.h>

typedef bin_sort_storage close_order_storage;

/* After the radix sort. Its keys are the bins unless it went by pieces. */
PRIM_INLINE size_t start_of_bin(const counting *args, size_t bin) {
  size_t start = 0;
  for (size_t choices = args->binning.n + 1; choices > 1; choices -= choices / 2) {
    size_t place = start + choices / 2 - 1;
    uint64_t found = args->piece_shift ? bin_in_order(args, place)
                                       : prim_bits_at(args->keys, args->key_size, place);
    start += found < bin ? choices / 2 : 0;
  }
  return start;
}

PRIM_INLINE size_t offset_teams_of(const counting *args) {
  return args->binning.n_bins / THREADS + 1;
}

/* The first teams write the offsets, and any others sort the bins. */
PRIM_INLINE void close_order(close_order_storage *storage, counting args, size_t team) {
  prim_assume_team_size(THREADS);
  size_t bin = team * THREADS + prim_thread();
  if (team >= offset_teams_of(&args)) {
    if (!is_sorted_by_radix(&args))
      sort_bins(storage, args.placed, args.binning.n, (team - offset_teams_of(&args)) * SHARE,
                args.order.data);
  } else if (bin <= args.binning.n_bins) {
    prim_set_index(args.offsets, bin,
                   is_sorted_by_radix(&args) ? start_of_bin(&args, bin) : args.counts[bin]);
  }
}

#define PRIM_KERNEL close_order
#include <prim/arch/kernel.h>

#endif
