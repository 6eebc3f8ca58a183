/* The kernels of bin_order.h. A bin that is counted holds at most LONGEST_BIN items. Lost items
 * would be more, so those of each stretch of that length are a bin of their own. */
#ifndef PRIM_OFFLOAD_PARTICLES_COUNTING_H
#define PRIM_OFFLOAD_PARTICLES_COUNTING_H

#include <prim/device/slide.h>

#include "bin_order.h"
#include "locality.h"
#include "rows.h"

enum { THREADS = PRIM_SLIDE_THREADS, ROWS = 8, TILE = THREADS * ROWS, LONGEST_BIN = 256 };

/* It marks the first place of a bin. */
#define HEAD_BIT ((uint32_t)1 << 31)

typedef struct {
  prim_binning binning;
  bin_order_note *note; /* NULL if nothing is counted */
  uint32_t *counts;     /* and then the bins' starts */
  size_t n_counts;
  uint8_t *ranks;    /* of the items, within their bins */
  uint32_t *placed;  /* the items by bin, but in any order within each */
  prim_indices keys; /* for the radix sort */
  prim_indices order, offsets;
  prim_relay relay;
} counting;

PRIM_INLINE bool is_sorted_by_radix(const counting *args) {
  return !args->note || args->note->sort.failure;
}

PRIM_INLINE item_rows rows_of_tile(size_t tile, size_t n) {
  return (item_rows){tile * TILE + prim_thread(), n - 1, THREADS, ROWS};
}

PRIM_INLINE uint32_t counted_bin(const counting *args, uint64_t bin, size_t item) {
  return (uint32_t)(bin < args->binning.n_bins ? bin : args->binning.n_bins + item / LONGEST_BIN);
}

typedef counting open_count_args, count_bins_args, scan_counts_args, place_items_args,
    close_order_args;

typedef prim_count_storage open_count_storage;

PRIM_INLINE void open_count(open_count_storage *storage, counting args, size_t team) {
  item_rows rows = rows_of_tile(team, args.n_counts);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (item_of_row(rows, row) <= rows.last)
      args.counts[item_of_row(rows, row)] = 0;
  if (team > 0)
    return;
  bool is_scattered = are_keys_scattered(storage, args.binning.keys, args.binning.n);
  if (prim_thread() == 0)
    *args.note = (bin_order_note){.sort.failure = is_scattered ? RADIX_FAILED_AT_HOME : 0,
                                  .is_scattered = is_scattered};
}

#define PRIM_KERNEL open_count
#include <prim/arch/kernel.h>

/* Neighbouring lanes with one bin draw their ranks in one addition, by the first of them. */
typedef struct {
  unsigned first, length;
} lane_run;

PRIM_INLINE lane_run run_of_lane(uint32_t bin) {
  prim_lane_mask heads = prim_ballot(prim_shuffle_word_up(bin, 1) != bin) | 1;
  prim_lane_mask through = prim_lanes_below() << 1 | 1, later = heads & ~through;
  unsigned first = prim_highest_lane(heads & through);
  return (lane_run){first, (later ? prim_lowest_lane(later) : PRIM_LANES) - first};
}

typedef char count_bins_storage;

/* A warp that sees the note of a long bin stops, or all would wait in line at that one count. */
PRIM_INLINE void count_bins(count_bins_storage *storage, counting args, size_t team) {
  item_rows rows = rows_of_tile(team, args.binning.n);
  if (prim_ballot(prim_device_load_32(&args.note->sort.failure)))
    return;
  uint64_t bins[ROWS];
  uint32_t drawn[ROWS], firsts[ROWS];
  load_keys(&args.binning, rows, bins);
  find_bins(&args.binning, rows, bins);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    bool is_valid = item_of_row(rows, row) <= rows.last;
    uint32_t bin = is_valid ? counted_bin(&args, bins[row], item_of_row(rows, row)) : UINT32_MAX;
    lane_run run = run_of_lane(bin);
    firsts[row] = run.first;
    drawn[row] = is_valid && prim_lane() == run.first
                     ? prim_device_add_32(args.counts + bin, run.length)
                     : 0;
  }
  bool is_long = false;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    uint32_t rank = prim_shuffle_word(drawn[row], firsts[row]) + prim_lane() - firsts[row];
    is_long |= rank >= LONGEST_BIN;
    if (item_of_row(rows, row) <= rows.last)
      args.ranks[item_of_row(rows, row)] = (uint8_t)rank;
  }
  if (prim_ballot(is_long) && prim_lane() == 0)
    prim_device_store_32(&args.note->sort.failure, RADIX_FAILED_AT_HOME);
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

/* Or writes the radix sort's keys. */
PRIM_INLINE void place_items(place_items_storage *storage, counting args, size_t team) {
  item_rows rows = rows_of_tile(team, args.binning.n);
  bool is_by_radix = is_sorted_by_radix(&args);
  uint64_t bins[ROWS], ranks[ROWS];
  load_keys(&args.binning, rows, bins);
  if (is_by_radix) {
    find_bins(&args.binning, rows, bins);
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      if (item_of_row(rows, row) <= rows.last)
        prim_set_index(args.keys, item_of_row(rows, row),
                       PRIM_LESSER(bins[row], args.binning.n_bins));
    return;
  }
  load_rows(args.ranks, 1, 1, rows, ranks);
  find_bins(&args.binning, rows, bins);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    bins[row] =
        args.counts[counted_bin(&args, bins[row], PRIM_LESSER(item_of_row(rows, row), rows.last))];
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (item_of_row(rows, row) <= rows.last)
      args.placed[bins[row] + ranks[row]] =
          (uint32_t)item_of_row(rows, row) | (ranks[row] ? 0 : HEAD_BIT);
}

#define PRIM_KERNEL place_items
#include <prim/arch/kernel.h>

/* A team sorts the bins that start in its share. They end within its tile. */
enum { SHARE = TILE - LONGEST_BIN, HEAD_WORDS = TILE / PRIM_LANES };

typedef struct {
  uint32_t items[TILE];
  prim_lane_mask heads[HEAD_WORDS];
} close_order_storage;

/* The start of the bin at this place, or TILE if that lies before the tile. */
PRIM_INLINE unsigned head_through(const prim_lane_mask *heads, unsigned place) {
  unsigned word = place / PRIM_LANES;
  prim_lane_mask found = heads[word] & (prim_lanes_below() << 1 | 1);
  while (!found && word > 0)
    found = heads[--word];
  return found ? word * PRIM_LANES + prim_highest_lane(found) : TILE;
}

PRIM_INLINE unsigned head_after(const prim_lane_mask *heads, unsigned place) {
  unsigned word = place / PRIM_LANES;
  prim_lane_mask found = heads[word] & ~(prim_lanes_below() << 1 | 1);
  while (!found && word + 1 < HEAD_WORDS)
    found = heads[++word];
  return found ? word * PRIM_LANES + prim_lowest_lane(found) : TILE;
}

/* Each item counts those of its bin that came before it. */
PRIM_INLINE void sort_bins(close_order_storage *storage, const counting *args, size_t first) {
  item_rows rows = {first + prim_thread(), args->binning.n - 1, THREADS, ROWS};
  uint64_t placed[ROWS];
  load_rows(args->placed, sizeof(uint32_t), sizeof(uint32_t), rows, placed);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    unsigned place = row * THREADS + prim_thread();
    prim_lane_mask heads =
        prim_ballot(placed[row] & HEAD_BIT || item_of_row(rows, row) > rows.last);
    storage->items[place] = (uint32_t)placed[row] & ~HEAD_BIT;
    if (prim_lane() == 0)
      storage->heads[place / PRIM_LANES] = heads;
  }
  prim_team_barrier();
  PRIM_NO_UNROLL
  for (unsigned place = prim_thread(); place < prim_valid_in_tile(first, args->binning.n, TILE);
       place += THREADS) {
    unsigned start = head_through(storage->heads, place), to = start;
    if (start >= SHARE)
      continue;
    uint32_t item = storage->items[place];
    PRIM_UNROLL_BY(4)
    for (unsigned other = start, end = head_after(storage->heads, place); other < end; other++)
      to += storage->items[other] < item;
    ((uint32_t *)args->order.data)[first + to] = item;
  }
}

PRIM_INLINE size_t first_key_from(prim_indices sorted_keys, size_t n, size_t bin) {
  size_t start = 0;
  for (size_t choices = n + 1; choices > 1; choices -= choices / 2)
    start += prim_index_at(sorted_keys, start + choices / 2 - 1) < bin ? choices / 2 : 0;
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
      sort_bins(storage, &args, (team - offset_teams_of(&args)) * SHARE);
  } else if (bin <= args.binning.n_bins) {
    prim_set_index(args.offsets, bin,
                   is_sorted_by_radix(&args) ? first_key_from(args.keys, args.binning.n, bin)
                                             : args.counts[bin]);
  }
}

#define PRIM_KERNEL close_order
#include <prim/arch/kernel.h>

#endif
