/* One sweep of tallies.h. A thread takes neighbouring items, which mostly share a bin, and joins
 * those that do before it goes to memory. */
#ifndef PRIM_OFFLOAD_PARTICLES_TALLY_SWEEP_H
#define PRIM_OFFLOAD_PARTICLES_TALLY_SWEEP_H

#include <prim/detail/warp/shuffle.h>

#include "offload/check.h"
#include "rows.h"
#include "tallies.h"

/* An odd number of items keeps the threads out of one another's banks. */
enum { THREADS = 256, ITEMS = 7, STRETCH = ITEMS * PRIM_LANES, TILE = THREADS * ITEMS };

typedef struct {
  uint64_t of_warp[PRIM_WARPS_IN(THREADS)][STRETCH];
} sweep_storage;

/* From rows of one item a lane to a run of items for each. */
PRIM_INLINE void give_each_lane_a_run(uint64_t *room, uint64_t *items) {
  prim_warp_barrier();
  PRIM_UNROLL
  for (unsigned row = 0; row < ITEMS; row++)
    room[row * PRIM_LANES + prim_lane()] = items[row];
  prim_warp_barrier();
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++)
    items[i] = room[prim_lane() * ITEMS + i];
}

/* A bin that many of the warp's items share, or n_bins. Each thread's addition would wait in line.
 */
PRIM_INLINE uint64_t crowded_bin(uint64_t first_bin, size_t n_bins) {
  prim_lane_mask voters = prim_ballot(first_bin < n_bins);
  uint64_t bin = first_bin;
  prim_shuffle(&bin, sizeof bin, PRIM_FROM_LANE, voters ? prim_lowest_lane(voters) : 0);
  unsigned votes = prim_count_lanes(prim_ballot(first_bin == bin));
  return voters && 2 * votes > prim_count_lanes(voters) ? bin : n_bins;
}

/* A thread's run, for one number of its items. */
typedef struct {
  uint64_t bins[ITEMS];
  tally terms[ITEMS];
  unsigned left; /* a bit for each that has yet to be handed in */
  size_t first_slot, component;
} own_run;

/* Joins the terms of this bin, from `first` on. */
PRIM_INLINE tally take_bin(const tallying *args, sweep_kind kind, own_run *run, unsigned first,
                           uint64_t bin) {
  tally total = {0, 0};
  PRIM_UNROLL
  for (unsigned i = first; i < ITEMS; i++)
    if (run->bins[i] == bin) {
      total = join_tallies(args, kind, total, run->terms[i]);
      run->left &= ~(1u << i);
    }
  return total;
}

PRIM_INLINE void hand_in_crowd(const tallying *args, sweep_kind kind, own_run *run, uint64_t bin) {
  tally total = take_bin(args, kind, run, 0, bin);
  PRIM_NO_UNROLL
  for (unsigned distance = PRIM_LANES / 2; distance > 0; distance /= 2) {
    tally other = total;
    prim_shuffle(&other, sizeof other, PRIM_FROM_LANE, prim_lane() ^ distance);
    total = join_tallies(args, kind, total, other);
  }
  if (prim_lane() == 0)
    hand_in(args, kind, run->first_slot, bin * args->job.width + run->component, total);
}

/* An anchor that is high enough already needs no atomic. A stale one is only lower. */
PRIM_INLINE void hand_in_run(const tallying *args, sweep_kind kind, own_run *run,
                             const uint64_t *words, size_t size) {
  size_t n_bins = args->job.binning.n_bins, width = args->job.width;
  run->left = 0;
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++) {
    size_t slot = run->bins[i] < n_bins ? run->bins[i] * width + run->component : 0;
    run->terms[i] = tally_of(args, kind, slot, words[i], size);
    bool is_needed = kind != ANCHORS || args->anchors[slot] < run->terms[i].low;
    run->left |= (unsigned)(run->bins[i] < n_bins && is_needed) << i;
  }
  uint64_t crowded = crowded_bin(run->bins[0], n_bins);
  if (crowded < n_bins && prim_ballot(run->left))
    hand_in_crowd(args, kind, run, crowded);
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++)
    if (run->left >> i & 1)
      hand_in(args, kind, run->first_slot, run->bins[i] * width + run->component,
              take_bin(args, kind, run, i, run->bins[i]));
}

PRIM_INLINE void load_values(const prim_scattering *job, item_rows rows, size_t component,
                             uint64_t *bits) {
  size_t size = job->values.size;
  load_rows(job->values.data + component * size, size, job->width * size, rows, bits);
}

PRIM_INLINE void report_strays(const tallying *args, item_rows rows, const uint64_t *bins) {
  size_t first_bad = SIZE_MAX;
  PRIM_UNROLL
  for (unsigned row = ITEMS; row-- > 0;)
    first_bad = bins[row] == args->job.binning.n_bins ? item_of_row(rows, row) : first_bad;
  if (first_bad != SIZE_MAX)
    report_bad(args->suspect, first_bad);
}

/* `kind` is a constant, and so is `size` for floating sums. */
PRIM_INLINE void sweep_tile(uint64_t *room, const tallying *args, sweep_kind kind, size_t size,
                            size_t tile) {
  const prim_scattering *job = &args->job;
  size_t first = tile * TILE + (size_t)prim_warp() * STRETCH;
  item_rows rows = {first + prim_lane(), job->binning.n - 1, PRIM_LANES, ITEMS};
  own_run run = {.first_slot = (uint32_t)tile % args->copies * prim_slots_of(job)};
  uint64_t words[ITEMS];
  load_keys(&job->binning, rows, run.bins);
  load_values(job, rows, 0, words);
  find_bins(&job->binning, rows, run.bins);
  if (kind != LIMBS && !job->skips_strays)
    report_strays(args, rows, run.bins);
  give_each_lane_a_run(room, run.bins);
  PRIM_NO_UNROLL
  for (;;) {
    if (kind == WORDS || job->values.widens_to_double) {
      PRIM_UNROLL
      for (unsigned i = 0; i < ITEMS; i++)
        words[i] = prim_word_of_bits(job->values, words[i]);
    }
    give_each_lane_a_run(room, words);
    hand_in_run(args, kind, &run, words, size);
    if (++run.component == job->width)
      return;
    load_values(job, rows, run.component, words);
  }
}

/* The second sweep goes backwards, and so starts with what the cache still holds. */
PRIM_INLINE void sweep(sweep_storage *storage, const tallying *args, sweep_kind kind, size_t team) {
  prim_assume_team_size(THREADS);
  uint64_t *room = storage->of_warp[prim_warp()];
  size_t tile = kind == LIMBS ? args->teams - 1 - team : team;
  if (kind == WORDS)
    sweep_tile(room, args, kind, 0, tile);
  else if (args->job.out.size == sizeof(float))
    sweep_tile(room, args, kind, sizeof(float), tile);
  else
    sweep_tile(room, args, kind, sizeof(double), tile);
}

#endif
