/* The runs that a finish has passed over. One team takes each, and makes its remaining passes
 * alone, a tile after another. Each tile counts as a pass's first, and so looks back at nothing. */
#define RADIX_WIDEST_KEY 8
#include <prim/detail/device/copy.h>
#include <prim/device/ticket.h>

#include "count.h"
#include "finish.h"
#include "pass.h"
#include "sweep.h"

typedef struct {
  size_t first, end;
  bool lies_in_spare;
} long_run;

PRIM_INLINE char *side_of(radix_route route, bool is_spare) {
  return prim_in_device_memory(is_spare ? route.spare : route.home);
}

PRIM_INLINE uint64_t leading_bits_at(radix_args args, radix_shape shape, radix_schedule schedule,
                                     size_t i) {
  uint64_t key =
      prim_bits_at(side_of(args.sort.keys, radix_lies_in_spare(schedule)), shape.key_size, i);
  return prim_rank(key, shape.key_size, args.sort.order) >> radix_run_shift(schedule);
}

/* A digit of the run's length at a time. Other teams move keys, but only within their runs. */
PRIM_INLINE size_t find_end(radix_storage *storage, radix_args args, radix_shape shape,
                            radix_schedule schedule, size_t first) {
  uint64_t own_bits = leading_bits_at(args, shape, schedule, first);
  size_t last = first;
  PRIM_NO_UNROLL
  for (size_t step = (size_t)1 << 32; step > 0; step /= PRIM_RADIX) {
    size_t probe = last + (prim_thread() + 1) * step;
    bool is_within =
        probe < args.sort.n && leading_bits_at(args, shape, schedule, probe) == own_bits;
    last += radix_team_sum(storage, is_within) * step;
  }
  return last + 1;
}

/* For each digit, how many of the run's keys have this thread's value. */
PRIM_INLINE void count_run(radix_storage *storage, radix_args args, radix_shape shape, long_run run,
                           uint32_t *counts) {
  bool has_value = prim_thread() < PRIM_RADIX;
  for (unsigned digit = 0; digit < shape.key_size && has_value; digit++)
    storage->bins[digit][prim_thread()] = 0;
  prim_team_barrier();
  args.sort.keys.source = side_of(args.sort.keys, run.lies_in_spare);
  unsigned rows = RADIX_COUNT_BYTES / shape.key_size;
  for (size_t first = run.first; first < run.end; first += (size_t)rows * RADIX_THREADS)
    radix_count_step(storage, args, shape, first, run.end, rows);
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned digit = 0; digit < shape.key_size; digit++)
    counts[digit] = has_value ? storage->bins[digit][prim_thread()] : 0;
}

/* `start` is where the keys with this thread's value go. */
PRIM_INLINE void sweep_run(radix_storage *storage, radix_args args, radix_shape shape, long_run run,
                           unsigned digit, size_t start) {
  bool side = run.lies_in_spare;
  if (prim_thread() == 0)
    storage->pass = (radix_pass){side_of(args.sort.keys, side), side_of(args.sort.values, side),
                                 side_of(args.sort.keys, !side), side_of(args.sort.values, !side),
                                 .digit = digit};
  unsigned size = radix_most_rows(shape) * RADIX_THREADS;
  PRIM_NO_UNROLL
  for (size_t first = run.first; first < run.end; first += size) {
    radix_tile tile = {.first = first, .rows = radix_most_rows(shape)};
    tile.valid = prim_valid_in_tile(first, run.end, size);
    if (prim_thread() < PRIM_RADIX)
      storage->offsets[prim_thread()] = start;
    prim_team_barrier();
    radix_load_rows(shape, &tile, storage->pass.keys, shape.key_size, radix_padding(args));
    radix_run of_value = radix_rank_tile(storage, args, shape, &tile);
    radix_find_offsets(storage, args, &tile, of_value);
    start += of_value.length;
    prim_team_barrier();
    radix_write_keys(storage, args, shape, &tile);
    if (args.sort.value_size)
      radix_write_values(storage, args, shape, &tile);
    prim_team_barrier();
  }
}

/* Keys go whole, since another team may be looking at them for the end of its own run. */
PRIM_INLINE void copy_home(radix_args args, radix_shape shape, long_run run) {
  size_t length = run.end - run.first, key = shape.key_size, value = args.sort.value_size;
  if (!args.sort.discards_keys)
    prim_team_copy_words(side_of(args.sort.keys, true) + run.first * key, length * key,
                         side_of(args.sort.keys, false) + run.first * key, key);
  if (value)
    prim_team_copy(side_of(args.sort.values, true) + run.first * value, length * value,
                   side_of(args.sort.values, false) + run.first * value);
}

PRIM_INLINE void sort_long_run(radix_storage *storage, radix_args args, radix_shape shape,
                               long_run run) {
  uint32_t counts[RADIX_MOST_DIGITS + 1] = {0};
  count_run(storage, args, shape, run, counts);
  PRIM_NO_UNROLL
  for (unsigned digit = 0; digit < shape.key_size; digit++) {
    if (!radix_team_sum(storage, counts[0] == run.end - run.first)) {
      prim_team_barrier();
      size_t start = run.first + prim_team_count_threads(&storage->count_scan, counts[0]).before;
      sweep_run(storage, args, shape, run, digit, start);
      run.lies_in_spare = !run.lies_in_spare;
    }
    PRIM_UNROLL /* so that they stay in registers */
    for (unsigned later = 0; later < shape.key_size; later++)
      counts[later] = counts[later + 1];
  }
  if (run.lies_in_spare)
    copy_home(args, shape, run);
}

PRIM_INLINE void sort_long_runs(radix_storage *storage, radix_args args, radix_shape shape) {
  prim_assume_team_size(RADIX_THREADS);
  radix_note *note = prim_in_device_memory(args.note);
  if (note->n_long_runs == 0)
    return;
  for (;;) {
    uint32_t ticket = prim_take_ticket(&note->long_runs_taken, 0, &storage->ticket);
    if (ticket >= note->n_long_runs)
      return;
    size_t first = radix_long_runs(&args.sort)[ticket];
    long_run run = {first, find_end(storage, args, shape, note->schedule, first),
                    radix_lies_in_spare(note->schedule)};
    sort_long_run(storage, args, shape, run);
  }
}

#define WORD_TEMPLATE "offload/radix/long_runs-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

prim_status prim_radix_sort_long_runs(prim_context *ctx, const radix_sort *sort) {
  enum { SHORTEST = 4096 };
  unsigned gpu = prim_architecture_of(ctx);
  size_t teams = PRIM_CLAMP(sort->n / SHORTEST, 1, (size_t)2 * PRIM_TUNED(gpu, processors));
  radix_args args = {
      .sort = *sort, .note = prim_notes_of(ctx), .value_word = radix_narrow_value_word(sort)};
  return (sort->key_size == 4 ? long_runs_32_launch : long_runs_64_launch)(
      ctx, teams, PRIM_TUNED_FOR(gpu, radix_threads, RADIX_WIDEST_KEY), args);
}
