/* One sweep of tallies.h. A thread takes neighbouring items, which mostly share a bin, and joins
 * those that do before it goes to memory. */
#ifndef PRIM_OFFLOAD_PARTICLES_TALLY_SWEEP_H
#define PRIM_OFFLOAD_PARTICLES_TALLY_SWEEP_H

#include "bin_rows.h"
#include "offload/check.h"
#include "tallies.h"

enum { THREADS = 256, ITEMS = 4, TILE = THREADS * ITEMS };

/* The additions to a bin that most of a warp shares would wait in line. */
PRIM_INLINE void join_crowd(const tallying *args, sweep_kind kind, entry *own) {
  prim_lane_mask voters = prim_ballot(own->bin != NO_BIN);
  uint32_t bin = prim_shuffle_word(own->bin, voters ? prim_lowest_lane(voters) : 0);
  bool belongs = own->bin == bin && bin != NO_BIN;
  prim_lane_mask crowd = prim_ballot(belongs);
  if (prim_count_lanes(crowd) <= PRIM_LANES / 2)
    return;
  tally total = belongs ? own->total : (tally){0, 0};
  PRIM_NO_UNROLL
  for (unsigned distance = PRIM_LANES / 2; distance > 0; distance /= 2) {
    tally other = total;
    prim_shuffle(&other, sizeof other, PRIM_FROM_ACROSS, distance);
    total = join_tallies(args, kind, total, other);
  }
  if (belongs)
    *own = (entry){prim_lane() == prim_lowest_lane(crowd) ? bin : NO_BIN, total};
}

PRIM_INLINE void hand_in_items(const tallying *args, sweep_kind kind, tally_table table,
                               entry *items) {
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++) {
    PRIM_UNROLL
    for (unsigned later = i + 1; later < ITEMS; later++) {
      bool joins = items[later].bin == items[i].bin;
      items[i].total =
          join_tallies(args, kind, items[i].total, joins ? items[later].total : (tally){0, 0});
      items[later].bin = joins ? NO_BIN : items[later].bin;
    }
    if (i == 0)
      join_crowd(args, kind, items);
    hand_in(args, kind, table, items[i]);
  }
}

/* An anchor that is high enough already needs no atomic. A stale one is only lower. */
PRIM_INLINE void find_entries(const tallying *args, sweep_kind kind, tally_table table,
                              const uint32_t *bins, const uint64_t *bits, entry *items) {
  uint32_t anchors[ITEMS];
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++)
    anchors[i] = kind != WORDS && bins[i] != NO_BIN ? table.anchors[bins[i] * args->job.width] : 0;
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++) {
    bool is_plain = kind != WORDS && !args->job.values.widens_to_double;
    tally total = tally_of(
        args, kind, is_plain ? bits[i] : prim_word_of_bits(args->job.values, bits[i]), anchors[i]);
    items[i] = (entry){kind == ANCHORS && total.low <= anchors[i] ? NO_BIN : bins[i], total};
  }
}

PRIM_INLINE void load_values(const prim_scattering *job, item_rows rows, size_t component,
                             uint64_t *bits) {
  size_t size = job->values.size;
  load_rows(job->values.data + component * size, size, job->width, rows, bits);
}

PRIM_INLINE void report_strays(const tallying *args, item_rows rows, const uint64_t *bins) {
  bool has_stray = false;
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++)
    has_stray |= bins[i] == args->job.binning.n_bins;
  if (!has_stray)
    return;
  size_t item = item_of_row(rows, 0);
  while (prim_bin_at(&args->job.binning, item) != args->job.binning.n_bins)
    item++;
  report_bad(args->suspect, item);
}

PRIM_INLINE tally_table table_of(const tallying *args, sweep_kind kind, size_t slot, size_t tile) {
  size_t copy = args->copies > 1 ? (uint32_t)tile % args->copies : 0;
  return (tally_table){kind == WORDS ? NULL : args->anchors + slot,
                       args->tallies +
                           (copy * prim_slots_of(&args->job) + slot) * (kind == LIMBS ? 2 : 1)};
}

/* The barrier keeps the compiler from putting off the values' loads until the keys have come. */
PRIM_INLINE void sweep_tile(const tallying *args, sweep_kind kind, bin_range range, size_t tile) {
  const prim_scattering *job = &args->job;
  item_rows rows = {tile * TILE, prim_valid_in_tile(tile * TILE, job->binning.n, TILE),
                    prim_thread() * ITEMS, 1, ITEMS};
  uint64_t keys[ITEMS], bits[ITEMS];
  uint32_t bins[ITEMS];
  load_keys(&job->binning, rows, keys);
  load_values(job, rows, 0, bits);
  prim_warp_barrier();
  find_bins(&job->binning, rows, keys);
  if (kind != LIMBS && !job->skips_strays)
    report_strays(args, rows, keys);
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++)
    bins[i] = keys[i] - range.first < range.n ? (uint32_t)(keys[i] - range.first) : NO_BIN;
  PRIM_NO_UNROLL
  for (size_t component = 0;;) {
    tally_table table = table_of(args, kind, range.first * job->width + component, tile);
    entry items[ITEMS];
    find_entries(args, kind, table, bins, bits, items);
    hand_in_items(args, kind, table, items);
    if (++component == job->width)
      return;
    load_values(job, rows, component, bits);
  }
}

/* With scattered keys, the items are swept once for each part of the range. Otherwise the sweep
 * goes backwards, and so starts with what the first one has left in the cache. */
PRIM_INLINE void sweep_limbs_in_parts(const tallying *args, uint32_t team) {
  uint32_t turns = 1, tile = args->teams - 1 - team, first = 0, n = args->range.n;
  if (args->parts > 1 && *args->is_scattered) {
    turns = args->parts, n = args->cached_bins;
    tile = team * turns % args->teams, first = team * turns / args->teams * n;
  }
  PRIM_NO_UNROLL
  for (;;) {
    sweep_tile(args, LIMBS,
               (bin_range){args->range.first + first, PRIM_LESSER(n, args->range.n - first)}, tile);
    if (--turns == 0)
      return;
    if (++tile == args->teams)
      tile = 0, first += n;
  }
}

PRIM_INLINE void sweep(const tallying *args, sweep_kind kind, size_t team) {
  prim_assume_team_size(THREADS);
  if (kind == LIMBS)
    sweep_limbs_in_parts(args, (uint32_t)team);
  else
    sweep_tile(args, kind, args->range, team);
}

/* These get code in which the sizes are constants. */
static inline bool is_usual_deposit(const prim_scattering *s) {
  return s->binning.keys.size == sizeof(uint32_t) && !s->binning.mask.size &&
         s->binning.n_bins <= MOST_USUAL_BINS && s->width == 1 && s->values.size == s->out.size;
}

/* The job as it is, but with constants. */
PRIM_INLINE prim_scattering as_usual_deposit(prim_scattering s, uint8_t size) {
  s.binning.keys.size = sizeof(uint32_t), s.binning.mask.size = 0;
  s.binning.n_bins &= MOST_USUAL_BINS, s.width = 1;
  s.values = (prim_column){s.values.data, .size = size, .stride = size};
  s.out = (prim_column){s.out.data, .size = size, .stride = size};
  return s;
}

PRIM_INLINE void sweep_usual(tallying args, sweep_kind kind, size_t team) {
  args.range.first = 0;
  if (args.job.out.size == sizeof(float)) {
    args.job = as_usual_deposit(args.job, sizeof(float));
    sweep(&args, kind, team);
  } else {
    args.job = as_usual_deposit(args.job, sizeof(double));
    sweep(&args, kind, team);
  }
}

#endif
