/* Counting in team memory. Each bin has a row of slots, and a lane uses only one of them: with a
 * slot in every bank, lanes never collide, whatever the samples. Bin b has row b + 1, and the rows
 * on either side take the samples that do not count, which saves a branch. */
#ifndef PRIM_OFFLOAD_HISTOGRAM_SLOTS_H
#define PRIM_OFFLOAD_HISTOGRAM_SLOTS_H

#include <prim/device/tuning.h>

#include "totals.h"

enum { THREADS = 512, WIDEST_ROW = 32 /* team memory's banks */ };

#define PRIM_TEAM_NAME slot
#define PRIM_TEAM_T uint16_t
#define PRIM_TEAM_COUNT_T uint32_t
#define PRIM_TEAM_THREADS THREADS
#include <prim/team/histogram.h>

typedef struct {
  uint32_t *slots;
  unsigned width; /* of a row: a power of two */
} slot_table;

#define ROWS_FOR(n_bins) ((n_bins) + 2)

/* The width of the rows in which bytes' values are counted. */
#define BYTE_ROW_ON(gpu)                                                                           \
  (ROWS_FOR(256) * WIDEST_ROW <= PRIM_TUNED(gpu, histogram_slots) ? WIDEST_ROW : WIDEST_ROW / 2)

/* Even, so that edges of any type can follow them. */
PRIM_INLINE size_t slots_for(size_t n_bins, unsigned row_width) {
  return PRIM_DIVIDE_UP(ROWS_FOR(n_bins) * row_width, 2) * 2;
}

/* PRIM_NO_BIN wraps to row 0. */
PRIM_INLINE unsigned row_of(size_t bin) { return (unsigned)bin + 1; }

PRIM_INLINE void count_in_row(slot_table table, unsigned row) {
  uint16_t slot = (uint16_t)(row * table.width | (prim_lane() & (table.width - 1)));
  slot_team_histogram_add(&slot, THREADS, UINT16_MAX + 1, table.slots);
}

/* Each thread starts at another slot, and so in another bank. */
PRIM_INLINE uint32_t sum_of_row(slot_table table, unsigned row) {
  const uint32_t *slots = &table.slots[(size_t)row * table.width];
  if (table.width < 4)
    return slots[0] + (table.width > 1 ? slots[1] : 0);
  prim_bits_128 sums = {0};
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < prim_thread() + table.width / 4; i++)
    sums += ((const prim_bits_128 *)slots)[i & (table.width / 4 - 1)];
  return sums[0] + sums[1] + sums[2] + sums[3];
}

/* A thread's atomics all go out before it waits for the first. It counts bins from its own first,
 * which makes their numbers constants. */
PRIM_INLINE void flush_to_counters(slot_table table, unsigned n_bins, totals out) {
  enum { TURNS = MOST_COUNTERS / THREADS };
  uint32_t counts[TURNS] = {0};
  uint64_t before[TURNS] = {0};
  size_t first = PRIM_LESSER(prim_thread(), n_bins), left = n_bins - first;
  table.slots += first * table.width;
  out.counters = counter_of(out, first);
  out.counts.data = (char *)out.counts.data + first * out.counts.size;
  PRIM_UNROLL
  for (size_t turn = 0, bin = 0; turn < TURNS; turn++, bin += THREADS)
    if (bin < left)
      before[turn] = arrive_at_counter(out, bin, counts[turn] = sum_of_row(table, row_of(bin)));
  PRIM_UNROLL
  for (size_t turn = 0, bin = 0; turn < TURNS; turn++, bin += THREADS)
    if (bin < left)
      settle_counter(out, bin, counts[turn], before[turn]);
}

PRIM_INLINE void flush_slots(slot_table table, unsigned n_bins, totals out) {
  if (out.counters) {
    flush_to_counters(table, n_bins, out);
    return;
  }
  PRIM_NO_UNROLL
  for (unsigned bin = prim_thread(); bin < n_bins; bin += THREADS)
    add_to_total(out, bin, sum_of_row(table, row_of(bin)));
}

#endif
