/* Finishing a sort of 64-bit keys that are in order by their leading digits. Each item counts those
 * in its run that go before it. A team sees its tile through a window with RADIX_LONGEST_RUN more
 * on either side, so all teams agree on which runs are too long. Those stay as they are; if one is
 * out of order, the finish has failed, though it has kept equal keys in order. */
#ifndef PRIM_OFFLOAD_RADIX_FINISH_H
#define PRIM_OFFLOAD_RADIX_FINISH_H

#include <prim/team/tile.h>

#include "state.h"

PRIM_INLINE void radix_load_window(radix_storage *storage, radix_args args, size_t first,
                                   unsigned size) {
  const prim_bits_64 *keys =
      (const prim_bits_64 *)prim_in_device_memory(storage->pass.keys) + first;
  enum { ROWS = PRIM_DIVIDE_UP(RADIX_WINDOW_ITEMS, RADIX_THREADS) };
  int left = (int)size - (int)prim_thread();
  uint64_t own[ROWS];
  PRIM_UNROLL
  for (int row = 0; row < ROWS; row++)
    own[row] =
        row * RADIX_THREADS < left ? (keys + prim_thread())[(ptrdiff_t)row * RADIX_THREADS] : 0;
  PRIM_UNROLL
  for (int row = 0; row < ROWS; row++)
    if (row * RADIX_THREADS < left)
      (storage->ranks + prim_thread())[(ptrdiff_t)row * RADIX_THREADS] =
          prim_rank_64(own[row], args.sort.order);
}

PRIM_INLINE void radix_mark_runs(radix_storage *storage, unsigned size) {
  unsigned shift = storage->pass.digit * PRIM_DIGIT_BITS;
  for (unsigned i = prim_thread(); i - prim_lane() < size; i += RADIX_THREADS) {
    prim_lane_mask starts =
        prim_ballot(i == 0 || i >= size || (storage->ranks[i - 1] ^ storage->ranks[i]) >> shift);
    if (prim_lane() == 0)
      storage->run_starts[i / PRIM_LANES] = starts;
  }
}

typedef struct {
  unsigned start, end;
} radix_span;

/* The run of the window's item i, or as much of it as shows that it is too long. */
PRIM_INLINE radix_span radix_run_around(const radix_storage *storage, unsigned i, unsigned size) {
  prim_lane_mask above = ~(prim_lane_mask)1 << i % PRIM_LANES;
  unsigned low = i / PRIM_LANES, high = low;
  prim_lane_mask starts = storage->run_starts[low] & ~above,
                 ends = storage->run_starts[high] & above;
  while (!starts && i - low * PRIM_LANES < RADIX_LONGEST_RUN)
    starts = storage->run_starts[--low];
  while (!ends && (high + 1) * PRIM_LANES < PRIM_LESSER(size, i + RADIX_LONGEST_RUN + 1))
    ends = storage->run_starts[++high];
  return (radix_span){low * PRIM_LANES + (starts ? prim_highest_lane(starts) : 0),
                      high * PRIM_LANES + (ends ? prim_lowest_lane(ends) : PRIM_LANES)};
}

PRIM_INLINE unsigned radix_final_place(const radix_storage *storage, radix_args args, unsigned i,
                                       unsigned size) {
  radix_span run = radix_run_around(storage, i, size);
  uint64_t rank = storage->ranks[i];
  if (run.end - run.start > RADIX_LONGEST_RUN) {
    if (i > 0 && storage->ranks[i - 1] > rank)
      prim_device_store_32(&args.counters->finish_failed, true);
    return i;
  }
  /* Equal keys are rare, so they are only noticed here and put in order below. */
  unsigned lower = 0, alike = 0;
  PRIM_UNROLL_BY(2)
  for (unsigned other = run.start; other < run.end; other++) {
    lower += storage->ranks[other] < rank;
    alike += (uint32_t)storage->ranks[other] == (uint32_t)rank;
  }
  PRIM_NO_UNROLL
  for (unsigned other = run.start; alike > 1 && other < i; other++)
    lower += storage->ranks[other] == rank;
  return run.start + lower;
}

PRIM_INLINE void radix_finish_tile(radix_storage *storage, radix_args args, radix_shape shape,
                                   size_t tile) {
  size_t tile_size = (size_t)args.rows * RADIX_THREADS, tile_first = tile * tile_size;
  size_t first = tile_first - PRIM_LESSER(tile_first, RADIX_LONGEST_RUN);
  unsigned start = (unsigned)(tile_first - first),
           end = prim_valid_in_tile(first, args.sort.n, start + (unsigned)tile_size);
  unsigned size = prim_valid_in_tile(first, args.sort.n, end + RADIX_LONGEST_RUN);
  radix_load_window(storage, args, first, size);
  prim_team_barrier();
  radix_mark_runs(storage, size);
  prim_team_barrier();

  radix_pass pass = storage->pass;
  const void *keys = prim_in_device_memory(pass.keys), *values = prim_in_device_memory(pass.values);
  void *keys_out = prim_in_device_memory(pass.keys_out),
       *values_out = prim_in_device_memory(pass.values_out);
  bool has_words = shape.value_size && !args.value_word;
  size_t words = shape.value_size == 4 && args.value_word
                     ? args.sort.value_size >> __builtin_ctz(args.value_word)
                     : 0;
  PRIM_NO_UNROLL
  for (unsigned i = start + prim_thread(); i < end; i += RADIX_THREADS) {
    radix_item key = radix_load(keys, shape.key_size, first + i);
    radix_item value = has_words ? radix_load(values, shape.value_size, first + i) : key;
    size_t to = first + radix_final_place(storage, args, i, size);
    radix_store(keys_out, shape.key_size, to, key);
    if (has_words)
      radix_store(values_out, shape.value_size, to, value);
    PRIM_NO_UNROLL
    for (size_t word = 0; word < words; word++)
      prim_set_bits(values_out, args.value_word, to * words + word,
                    prim_bits_at(values, args.value_word, (first + i) * words + word));
  }
}

#endif
