/* Sorting whole runs in team memory. A run is a stretch of keys with the same leading digits.
 *
 * A run of m items gets m bins, and the rest of an item's key chooses among them, so a bin holds
 * about one. Atomics group the items by bin, and each counts those in its bin that go before it.
 * That is quadratic, so a window with a crowded bin, as of equal keys, merges within its bins. */
#ifndef PRIM_OFFLOAD_RADIX_WINDOW_H
#define PRIM_OFFLOAD_RADIX_WINDOW_H

#include <prim/arch/wide.h>
#include <prim/team/scan_counts.h>

#include "finish.h"
#include "item.h"

enum {
  WINDOW_USUAL_BIN = 4,    /* so many items of a bin are compared without a loop */
  WINDOW_CROWDED_BIN = 64, /* a power of two */
  WINDOW_BINS_A_THREAD = 16,
  WINDOW_BIN_THREADS = RADIX_WINDOW_ITEMS / WINDOW_BINS_A_THREAD + 1, /* one bin marks the end */
  WINDOW_LINE_BINS = 64,
  WINDOW_BINS = (RADIX_WINDOW_ITEMS / WINDOW_LINE_BINS + 1) * WINDOW_LINE_BINS
};
_Static_assert((int)WINDOW_BIN_THREADS <= (int)RADIX_WINDOW_THREADS, "one step scans the bins");

typedef struct {
  union {
    uint16_t run_starts[RADIX_WINDOW_ITEMS];
    uint64_t items[RADIX_WINDOW_ITEMS]; /* the orders by bin, and then whatever is moved */
  };
  union {
    _Alignas(16) uint32_t bin_pairs[WINDOW_BINS / 2];
    uint16_t bins[WINDOW_BINS]; /* counts, and then first places */
  };
  prim_count_storage scan;
  uint32_t crowd; /* 0, or a number with the top bit of the fullest bin's count */
} window_storage;

/* RADIX_WINDOW_ITEMS of the array. Each warp holds a stretch of it, as rows of one item a lane. */
typedef struct {
  size_t first;
  unsigned key_size, valid;
  unsigned from, limit; /* it takes the runs that start between these positions, and fit */
  unsigned start, end;  /* which turn out to lie here */
  radix_item orders[RADIX_WINDOW_ROWS]; /* of the items within a bin; no two are equal */
  uint32_t spots[RADIX_WINDOW_ROWS];    /* an item's run, then its bin, then its place */
} radix_window;

#define WINDOW_FOR_EACH_ROW(row)                                                                   \
  PRIM_UNROLL                                                                                      \
  for (unsigned row = 0; (row) < RADIX_WINDOW_ROWS; (row)++)

/* Regular keys, such as reversed bits, would send all of a warp's lanes to one bank of team memory.
 * So each line of it has its items, or its eights of bins, in another order. */
PRIM_INLINE unsigned window_item_index(unsigned place) { return place ^ (place >> 5 & 31); }
PRIM_INLINE unsigned window_bin_index(unsigned bin) { return bin ^ (bin >> 3 & 56); }

PRIM_INLINE unsigned window_bin_start(const window_storage *storage, unsigned bin) {
  return storage->bins[window_bin_index(bin)];
}

/* One of the two eights of bins that this thread scans. */
PRIM_INLINE uint16_t *window_own_bins(window_storage *storage, unsigned half) {
  return &storage->bins[window_bin_index(prim_thread() * WINDOW_BINS_A_THREAD + half * 8)];
}

PRIM_INLINE unsigned window_warp_position(void) {
  return prim_settled(prim_warp() * PRIM_LANES * RADIX_WINDOW_ROWS);
}

PRIM_INLINE bool window_needs_warp(const radix_window *window) {
  return window_warp_position() < window->end;
}

PRIM_INLINE void window_load(const radix_window *window, const char *array, unsigned size,
                             unsigned valid, radix_item *items) {
  unsigned own = window_warp_position() + prim_lane();
  const char *at = (const char *)prim_in_device_memory(array) + (window->first + own) * size;
  int left = (int)valid - (int)own;
  WINDOW_FOR_EACH_ROW (row)
    items[row] = (int)(row * PRIM_LANES) < left ? radix_load(at, size, (size_t)row * PRIM_LANES)
                                                : radix_item_of(0);
}

PRIM_INLINE uint64_t window_rank_at(const radix_finish *finish, unsigned size, size_t i) {
  return prim_rank(prim_bits_at(prim_in_device_memory(finish->keys.from), size, i), size,
                   finish->order);
}

/* Loads the keys' ranks as orders, and returns the rank before this warp's. The array's start and
 * end are made to look like the start of a run. */
PRIM_INLINE radix_item window_load_ranks(const radix_finish *finish, radix_window *window) {
  unsigned size = window->key_size, own = window_warp_position() + prim_lane();
  window_load(window, finish->keys.from, size, window->valid, window->orders);
  size_t next = window->first + PRIM_LESSER(window_warp_position(), window->valid);
  uint64_t before = window_rank_at(finish, size, next - (next > 0));
  radix_ranks(size, finish->order, window->orders, RADIX_WINDOW_ROWS, window->orders);
  if (window->valid < RADIX_WINDOW_ITEMS) {
    radix_item padding = radix_item_of(~window_rank_at(finish, size, finish->n - 1));
    WINDOW_FOR_EACH_ROW (row)
      if (own + row * PRIM_LANES >= window->valid)
        window->orders[row] = padding;
  }
  return radix_item_of(next == 0 || window_warp_position() > window->valid ? ~before : before);
}

/* Whether a lane's item starts a run. The last lane also gives the rank that ends the row above. */
PRIM_INLINE bool window_starts_run(unsigned size, radix_item leading_bits, radix_item above,
                                   radix_item rank) {
  radix_item before = prim_lane() == PRIM_LANES - 1 ? above : rank;
  prim_shuffle(&before, size, PRIM_FROM_LANE, (prim_lane() - 1) % PRIM_LANES);
  return ((before.low ^ rank.low) & leading_bits.low) |
         (size > 4 ? (before.high ^ rank.high) & leading_bits.high : 0);
}

/* Lists the positions at which runs start, and returns how many there are. A spot becomes the
 * number of those up to its item. */
PRIM_INLINE unsigned window_list_runs(window_storage *storage, const radix_finish *finish,
                                      radix_window *window) {
  radix_item above = window_load_ranks(finish, window);
  radix_item leading_bits = radix_item_of(UINT64_MAX << finish->run_shift);
  unsigned own = window_warp_position() + prim_lane(), in_warp = 0;
  bool starts[RADIX_WINDOW_ROWS];
  WINDOW_FOR_EACH_ROW (row) {
    starts[row] = window_starts_run(window->key_size, leading_bits,
                                    row ? window->orders[row - 1] : above, window->orders[row]) &&
                  (row > 0 || own >= window->from);
    prim_lane_mask lanes = prim_ballot(starts[row]);
    window->spots[row] = in_warp + prim_count_lanes(lanes & (prim_lanes_below() * 2 + 1));
    in_warp += prim_count_lanes(lanes);
  }
  prim_count_prefix runs = prim_team_count_warps(&storage->scan, in_warp);
  WINDOW_FOR_EACH_ROW (row) {
    window->spots[row] += runs.before;
    if (starts[row])
      storage->run_starts[(int)window->spots[row] - 1] = (uint16_t)(own + row * PRIM_LANES);
  }
  uint16_t zeros[8] = {0};
  if (prim_thread() == 0)
    storage->crowd = 0;
  for (unsigned half = 0; half < 2 && prim_thread() < WINDOW_BIN_THREADS; half++)
    prim_store_wide(zeros, sizeof zeros, window_own_bins(storage, half));
  prim_team_barrier();
  return runs.total;
}

/* The first start of a run that is not below `limit`, or else the last. */
PRIM_INLINE unsigned window_find_end(const window_storage *storage, unsigned n_starts,
                                     unsigned limit) {
  unsigned low = 0, high = n_starts - 1;
  while (low < high && storage->run_starts[high] >= limit) {
    unsigned middle = (low + high) / 2;
    if (storage->run_starts[middle] < limit)
      low = middle + 1;
    else
      high = middle;
  }
  return storage->run_starts[high];
}

/* Takes `*rest`, the bits below the leading digits, as a fraction of the run's length. The whole
 * part is the bin. What is left keeps every bit, and has room for the position to break ties. */
PRIM_INLINE unsigned window_scale(radix_item *rest, unsigned size, unsigned length,
                                  unsigned position) {
  radix_item low = radix_item_of((uint64_t)rest->low * length + position);
  radix_item high = radix_item_of((uint64_t)rest->high * length + low.high);
  *rest = (radix_item){low.low, size > 4 ? high.low : 0};
  return size > 4 ? high.high : low.high;
}

/* A spot becomes its item's bin, with the number that came there before it in the upper half. An
 * item outside the runs has a bin to itself, and so stays where it is. */
PRIM_INLINE void window_fill_bins(window_storage *storage, const radix_finish *finish,
                                  radix_window *window) {
  unsigned own = window_warp_position() + prim_lane();
  WINDOW_FOR_EACH_ROW (row) {
    unsigned position = own + row * PRIM_LANES, start = position, end = position;
    if (position - window->start < window->end - window->start) {
      start = storage->run_starts[(int)window->spots[row] - 1];
      end = storage->run_starts[window->spots[row]];
    }
    radix_item *order = &window->orders[row];
    *order = window->key_size > 4 ? radix_item_of(radix_bits_of(*order) << finish->rest_shift)
                                  : radix_item_of(order->low << finish->rest_shift);
    unsigned bin = start + window_scale(order, window->key_size, end - start, position - start);
    uint32_t pair =
        prim_team_add_32(&storage->bin_pairs[window_bin_index(bin) / 2], 1u << bin % 2 * 16);
    window->spots[row] = bin | pair >> bin % 2 * 16 << 16;
  }
}

/* Turns the bins' counts into first places, two to a word. */
PRIM_INLINE void window_lay_out_bins(window_storage *storage) {
  enum { PAIRS = WINDOW_BINS_A_THREAD / 2, BOTH = 0x10001 };
  uint32_t pairs[PAIRS] = {0}, sums = 0, bits = 0;
  bool has_bins = prim_thread() < WINDOW_BIN_THREADS;
  for (size_t half = 0; half < 2 && has_bins; half++)
    prim_load_wide(window_own_bins(storage, (unsigned)half), sizeof pairs / 2, &pairs[half * 4]);
  PRIM_UNROLL
  for (unsigned i = 0; i < PAIRS; i++)
    sums += pairs[i], bits |= pairs[i];
  if (bits & ~((WINDOW_CROWDED_BIN - 1u) * BOTH))
    prim_team_or_32(&storage->crowd, (bits | bits >> 16) & UINT16_MAX);
  uint32_t place = prim_team_count_threads(&storage->scan, sums * BOTH >> 16).before;
  if (!has_bins)
    return;
  PRIM_UNROLL
  for (unsigned i = 0; i < PAIRS; i++) {
    uint32_t counts = pairs[i];
    pairs[i] = place * BOTH + (counts << 16);
    place += counts * BOTH >> 16;
  }
  for (size_t half = 0; half < 2; half++)
    prim_store_wide(&pairs[half * 4], sizeof pairs / 2, window_own_bins(storage, (unsigned)half));
}

/* A spot becomes its bin's first place, with its count in the upper half. */
PRIM_INLINE void window_group_orders(window_storage *storage, radix_window *window) {
  WINDOW_FOR_EACH_ROW (row) {
    unsigned bin = window->spots[row] & UINT16_MAX, first = window_bin_start(storage, bin),
             count = window_bin_start(storage, bin + 1) - first;
    if (count > 1)
      radix_store(storage->items, window->key_size, first + (window->spots[row] >> 16),
                  window->orders[row]);
    window->spots[row] = first | count << 16;
  }
}

PRIM_INLINE void window_place_within_bins(const window_storage *storage, radix_window *window) {
  unsigned size = window->key_size;
  WINDOW_FOR_EACH_ROW (row) {
    unsigned place = window->spots[row] & UINT16_MAX, count = window->spots[row] >> 16;
    const char *bin = (const char *)storage->items + (size_t)place * size;
    PRIM_UNROLL
    for (unsigned i = 0; i < WINDOW_USUAL_BIN; i++)
      place += radix_is_less(PRIM_GREATER(i, 1u) < count ? radix_load(bin, size, i)
                                                         : window->orders[row],
                             window->orders[row], size);
    PRIM_NO_UNROLL
    for (unsigned i = WINDOW_USUAL_BIN; i < count; i++)
      place += radix_is_less(radix_load(bin, size, i), window->orders[row], size);
    window->spots[row] = place;
  }
}

/* While a window merges, a spot has its item's bin, and in the upper half its place in that. */
PRIM_INLINE unsigned window_place_of(const window_storage *storage, uint32_t spot) {
  return window_bin_start(storage, spot & UINT16_MAX) + (spot >> 16);
}

/* Each `width` items of a bin are in order, and an item finds its place among twice as many. The
 * rows search in step, so that their loads overlap. */
PRIM_INLINE void window_merge_rows(const window_storage *storage, radix_window *window,
                                   unsigned width) {
  unsigned size = window->key_size, passed[RADIX_WINDOW_ROWS], ends[RADIX_WINDOW_ROWS];
  bool has_others = false;
  WINDOW_FOR_EACH_ROW (row) {
    unsigned bin = window->spots[row] & UINT16_MAX, place = window->spots[row] >> 16;
    passed[row] = window_bin_start(storage, bin) + ((place ^ width) & ~(width - 1));
    ends[row] = PRIM_LESSER(passed[row] + width, window_bin_start(storage, bin + 1));
    has_others |= passed[row] < ends[row];
    window->spots[row] -= ((place & width) + passed[row]) << 16;
  }
  PRIM_NO_UNROLL
  for (unsigned step = has_others ? width : 0; step > 0; step /= 2)
    WINDOW_FOR_EACH_ROW (row) {
      unsigned last = passed[row] + step - 1;
      radix_item other =
          last < ends[row] ? radix_load(storage->items, size, last) : window->orders[row];
      passed[row] += radix_is_less(other, window->orders[row], size) ? step : 0;
    }
  WINDOW_FOR_EACH_ROW (row)
    window->spots[row] += passed[row] << 16;
}

/* Every thread calls, in place of grouping and placing. */
PRIM_INLINE void window_merge_within_bins(window_storage *storage, radix_window *window,
                                          unsigned crowd) {
  unsigned size = window->key_size;
  PRIM_NO_UNROLL
  for (unsigned width = 1; width <= crowd; width *= 2) {
    if (window_needs_warp(window))
      WINDOW_FOR_EACH_ROW (row)
        radix_store(storage->items, size, window_place_of(storage, window->spots[row]),
                    window->orders[row]);
    prim_team_barrier();
    if (window_needs_warp(window))
      window_merge_rows(storage, window, width);
    prim_team_barrier();
  }
  if (window_needs_warp(window))
    WINDOW_FOR_EACH_ROW (row)
      window->spots[row] = window_place_of(storage, window->spots[row]);
}

/* Sets `start` and `end`, and the places of the items between them. Returns whether the window
 * begins with the start of a run that it cannot hold. It passes over such runs. */
PRIM_INLINE bool window_sort(window_storage *storage, const radix_finish *finish,
                             radix_window *window) {
  unsigned n_starts = window_list_runs(storage, finish, window);
  window->start = n_starts ? storage->run_starts[0] : RADIX_WINDOW_ITEMS;
  window->end = n_starts ? window_find_end(storage, n_starts, window->limit) : window->start;
  if (window->start == window->end) {
    bool starts_long_run = window->end == window->from;
    if (starts_long_run)
      window->start = window->end = RADIX_WINDOW_ITEMS;
    return starts_long_run;
  }
  if (window_needs_warp(window))
    window_fill_bins(storage, finish, window);
  prim_team_barrier();
  window_lay_out_bins(storage);
  prim_team_barrier();
  if (storage->crowd) {
    window_merge_within_bins(storage, window, storage->crowd);
    return false;
  }
  if (window_needs_warp(window))
    window_group_orders(storage, window);
  prim_team_barrier();
  if (window_needs_warp(window))
    window_place_within_bins(storage, window);
  return false;
}

#endif
