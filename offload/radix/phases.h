/* The radix kernel: all phases of a sort in one launch.
 *
 * Tickets number the work: first the shares of the count, then the tiles of each pass, then those
 * of the copy home that an odd number of passes needs. A team starts on a phase when all work
 * before it is finished. That work has lower tickets, so it is in the hands of running teams, and
 * the sort ends however few of them the GPU runs at once. */
#ifndef PRIM_OFFLOAD_RADIX_PHASES_H
#define PRIM_OFFLOAD_RADIX_PHASES_H

#include <prim/device/copy.h>
#include <prim/device/ticket.h>

#include "count.h"
#include "pass.h"

/* The draws are not counted in advance; radix_leave zeroes the counter. */
PRIM_INLINE uint32_t radix_next_ticket(radix_storage *storage, radix_args args) {
  prim_team_barrier();
  return prim_take_ticket(&args.counters->tickets, 0, &storage->ticket);
}

/* Follows a barrier, so that it speaks for the whole team. */
PRIM_INLINE void radix_report(radix_args args, uint32_t finished) {
  if (prim_thread() == 0 && finished) {
    prim_release();
    prim_device_add_32(&args.counters->finished, finished);
  }
}

PRIM_INLINE void radix_await(radix_args args, uint32_t first_ticket) {
  if (prim_thread() == 0) {
    while (prim_device_load_32(&args.counters->finished) < first_ticket)
      prim_pause();
    prim_acquire();
  }
  prim_team_barrier();
}

/* Where an array lies after `done` of all passes. One that starts elsewhere can always end at home.
 */
PRIM_INLINE char *radix_whereabouts(radix_route route, unsigned done, unsigned passes) {
  if (done == 0)
    return (char *)route.source;
  return (route.source == route.home ? done : passes - done) % 2 ? route.spare : route.home;
}

PRIM_INLINE radix_pass radix_pass_of(radix_sort sort, unsigned number, unsigned passes,
                                     unsigned digit) {
  bool needs_keys = !sort.discards_keys || number + 1 < passes;
  return (radix_pass){.keys = radix_whereabouts(sort.keys, number, passes),
                      .values = radix_whereabouts(sort.values, number, passes),
                      .keys_out =
                          needs_keys ? radix_whereabouts(sort.keys, number + 1, passes) : NULL,
                      .values_out = radix_whereabouts(sort.values, number + 1, passes),
                      .number = number,
                      .digit = digit};
}

PRIM_INLINE void radix_copy_home(radix_args args, radix_route route, size_t item_size,
                                 size_t tile) {
  size_t size = (size_t)args.rows * RADIX_THREADS, first = tile * size;
  if (item_size && route.source == route.home)
    prim_team_copy((char *)route.spare + first * item_size,
                   PRIM_LESSER(args.sort.n - first, size) * item_size,
                   (char *)route.home + first * item_size);
}

/* The last team to leave zeroes the counters. */
PRIM_INLINE void radix_leave(radix_storage *storage, radix_args args, radix_shape shape) {
  prim_team_barrier();
  if (prim_thread() == 0)
    prim_release();
  if (prim_take_ticket(&args.counters->teams_gone, args.teams, &storage->ticket) < args.teams - 1)
    return;
  prim_acquire();
  if (prim_thread() == 0)
    args.counters->tickets = args.counters->finished = 0;
  for (unsigned digit = 0; digit < shape.key_size && prim_thread() < PRIM_RADIX; digit++)
    args.counters->bins[digit][prim_thread()] = 0;
}

PRIM_INLINE void radix_run_phases(radix_storage *storage, radix_args args, radix_shape shape) {
  prim_assume_team_size(RADIX_THREADS);
  uint32_t ticket = radix_next_ticket(storage, args), finished = 0;
  for (; ticket < args.teams; ticket = radix_next_ticket(storage, args), finished++)
    radix_count_share(storage, args, shape, ticket);
  radix_report(args, finished);
  radix_await(args, args.teams);

  unsigned digits = radix_varying_digits(storage, args, shape);
  if (shape.value_size && !args.sort.values.source && !digits)
    digits = 1; /* a pass is what writes the positions */
  unsigned passes = (unsigned)__builtin_popcount(digits);
  uint32_t first = args.teams;
  PRIM_NO_UNROLL
  for (unsigned number = 0; number < passes; number++, digits &= digits - 1, first += args.tiles) {
    if (ticket >= first + args.tiles)
      continue;
    radix_pass pass = radix_pass_of(args.sort, number, passes, (unsigned)__builtin_ctz(digits));
    if (ticket == first)
      radix_find_starts(storage, args, pass.digit);
    radix_await(args, first);
    for (finished = 0; ticket < first + args.tiles; finished++)
      ticket = radix_sweep_tile(storage, args, shape, pass, ticket - first);
    radix_report(args, finished);
  }

  if (passes % 2 && !args.sort.discards_keys && ticket < first + args.tiles) {
    radix_await(args, first);
    for (; ticket < first + args.tiles; ticket = radix_next_ticket(storage, args)) {
      radix_copy_home(args, args.sort.keys, shape.key_size, ticket - first);
      radix_copy_home(args, args.sort.values, shape.value_size ? args.sort.value_size : 0,
                      ticket - first);
    }
  }
  radix_leave(storage, args, shape);
}

#endif
