/* The radix sort's first phase: one read of the keys counts the values of every digit. */
#ifndef PRIM_OFFLOAD_RADIX_COUNT_H
#define PRIM_OFFLOAD_RADIX_COUNT_H

#include "links.h"

enum { RADIX_COUNT_BYTES = 64 }; /* that a thread has in flight */

PRIM_INLINE void radix_count_step(radix_storage *storage, radix_args args, radix_shape shape,
                                  size_t first, size_t end, unsigned rows) {
  radix_item keys[RADIX_COUNT_BYTES / 4], ranks[RADIX_COUNT_BYTES / 4];
  const char *own = (const char *)args.sort.keys.source + (first + prim_thread()) * shape.key_size;
  int left = (int)prim_valid_in_tile(first, end, rows * RADIX_THREADS) - (int)prim_thread();
  PRIM_UNROLL
  for (unsigned row = 0; row < rows; row++)
    keys[row] = (int)row * RADIX_THREADS < left
                    ? radix_load(own, shape.key_size, (size_t)row * RADIX_THREADS)
                    : radix_item_of(0);
  radix_ranks(shape.key_size, args.sort.order, keys, rows, ranks);
  PRIM_UNROLL
  for (unsigned row = 0; row < rows; row++)
    if ((int)row * RADIX_THREADS < left) {
      PRIM_UNROLL
      for (unsigned digit = 0; digit < shape.key_size; digit++)
        prim_team_add_32(&storage->bins[digit][radix_digit(shape, ranks[row], digit)], 1);
    }
}

/* Counts one of args.teams shares of the keys, and zeroes as much of the links. */
PRIM_INLINE void radix_count_share(radix_storage *storage, radix_args args, radix_shape shape,
                                   size_t share) {
  bool has_value = prim_thread() < PRIM_RADIX;
  for (unsigned digit = 0; digit < shape.key_size && has_value; digit++)
    storage->bins[digit][prim_thread()] = 0;
  prim_team_barrier();

  unsigned rows = RADIX_COUNT_BYTES / PRIM_GREATER(shape.key_size, 4);
  size_t step = (size_t)PRIM_LESSER(rows, args.rows) * RADIX_THREADS;
  for (size_t first = share * step; first < args.sort.n; first += args.teams * step)
    radix_count_step(storage, args, shape, first, PRIM_LESSER(first + step, args.sort.n), rows);
  radix_zero_links(args, share);
  prim_team_barrier();

  for (unsigned digit = 0; digit < shape.key_size && has_value; digit++)
    if (storage->bins[digit][prim_thread()])
      prim_device_add_64(&args.counters->bins[digit][prim_thread()],
                         storage->bins[digit][prim_thread()]);
}

/* Where each value of the digit starts, once the keys are in its order. */
PRIM_INLINE void radix_find_starts(radix_storage *storage, radix_args args, unsigned digit,
                                   uint64_t *starts) {
  uint64_t start = args.counters->bins[digit][prim_thread() % PRIM_RADIX];
  radix_bins_team_exclusive_scan(&storage->bin_scan, &start, PRIM_RADIX, 0);
  if (prim_thread() < PRIM_RADIX)
    starts[prim_thread()] = start;
}

#endif
