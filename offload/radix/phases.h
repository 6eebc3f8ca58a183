/* The radix kernel: the count and all passes of a sort in one launch.
 *
 * Tickets number the work: the shares of the count, then the tiles of each later phase. A team
 * starts on a phase when all work before it is finished. That work has lower tickets, so it is in
 * the hands of running teams, and the sort ends however few of them the GPU runs at once. */
#ifndef PRIM_OFFLOAD_RADIX_PHASES_H
#define PRIM_OFFLOAD_RADIX_PHASES_H

#include <prim/detail/device/copy.h>
#include <prim/detail/device/last_team.h>

#include "count.h"
#include "pass.h"
#include "schedule.h"

/* A team's ticket, and the first of the phase that it has come to. */
typedef struct {
  uint32_t ticket, first;
} radix_progress;

/* The draws are not counted in advance; radix_leave zeroes the counter. */
PRIM_INLINE uint32_t radix_next_ticket(radix_storage *storage, radix_args args) {
  prim_team_barrier();
  return prim_take_ticket(&args.counters->tickets, 0, &storage->ticket);
}

/* Thread 0 calls, after a barrier, and so speaks for the team. Returns the sum so far. */
PRIM_INLINE uint32_t radix_report(radix_args args, uint32_t finished) {
  prim_release();
  return prim_device_add_32(&args.counters->finished, finished) + finished;
}

/* The schedule is a piece of work too, though it has no ticket. */
PRIM_INLINE void radix_await(radix_args args, uint32_t first_ticket) {
  if (prim_thread() == 0) {
    while (prim_device_load_32(&args.counters->finished) <= first_ticket)
      prim_pause();
    prim_acquire();
  }
  prim_team_barrier();
}

/* The team that finishes the count makes the schedule. */
PRIM_INLINE radix_progress radix_count_and_schedule(radix_storage *storage, radix_args args,
                                                    radix_shape shape) {
  uint32_t ticket = radix_next_ticket(storage, args), finished = 0;
  for (; ticket < args.teams; ticket = radix_next_ticket(storage, args), finished++)
    radix_count_share(storage, args, shape, ticket);
  bool is_last = prim_thread() == 0 && finished && radix_report(args, finished) == args.teams;
  if (is_last)
    prim_acquire();
  if (radix_team_sum(storage, is_last)) {
    radix_schedule schedule = radix_make_schedule(storage, args, shape);
    if (prim_thread() == 0) {
      args.counters->schedule = schedule;
      radix_report(args, 1);
    }
  }
  radix_await(args, args.teams);
  return (radix_progress){ticket, args.teams};
}

PRIM_INLINE uint32_t radix_run_pass(radix_storage *storage, radix_args args, radix_shape shape,
                                    unsigned done, unsigned digit, radix_progress at) {
  if (shape.key_size == 4 && radix_has_halves(storage->schedule, done)) {
    radix_find_starts(storage, args, digit - 1, storage->last_starts);
    prim_team_barrier();
  }
  if (at.ticket == at.first)
    radix_find_starts(storage, args, digit, storage->offsets);
  if (prim_thread() == 0)
    storage->pass = radix_pass_after(&args.sort, storage->schedule, done, digit);
  radix_await(args, at.first);
  uint32_t finished = 0;
  for (; at.ticket < at.first + args.tiles; finished++)
    at.ticket = radix_sweep_tile(storage, args, shape, at.ticket - at.first);
  if (prim_thread() == 0)
    radix_report(args, finished);
  return at.ticket;
}

/* After an odd number of passes, arrays that are sorted in place lie in their spares. */
PRIM_INLINE void radix_copy_home(radix_storage *storage, radix_args args, radix_progress at) {
  radix_sort sort = args.sort;
  radix_schedule schedule = storage->schedule;
  bool has_keys = !sort.discards_keys &&
                  radix_keys_after(&sort, schedule, radix_passes(schedule)) != sort.keys.home;
  bool has_values =
      sort.value_size &&
      radix_whereabouts(sort.values, schedule, radix_passes(schedule)) != sort.values.home;
  if (schedule.leading || !(has_keys || has_values) || at.ticket >= at.first + args.tiles)
    return;
  radix_await(args, at.first);
  for (; at.ticket < at.first + args.tiles; at.ticket = radix_next_ticket(storage, args)) {
    size_t size = (size_t)args.rows * RADIX_THREADS, first = (at.ticket - at.first) * size;
    PRIM_NO_UNROLL
    for (unsigned array = has_keys ? 0 : 1; array <= has_values; array++) {
      size_t item_size = array ? sort.value_size : sort.key_size;
      char *spare = array ? sort.values.spare : sort.keys.spare,
           *home = array ? sort.values.home : sort.keys.home;
      prim_team_copy(spare + first * item_size, PRIM_LESSER(sort.n - first, size) * item_size,
                     home + first * item_size);
    }
  }
}

/* The last team to leave leaves word of the schedule, and zeroes the counters. */
PRIM_INLINE void radix_leave(radix_storage *storage, radix_args args, radix_shape shape) {
  radix_counters *counters = args.counters;
  if (!prim_is_last_team(&counters->teams_gone, args.teams, &storage->ticket))
    return;
  if (prim_thread() == 0) {
    counters->tickets = counters->finished = 0;
    if (args.least_saving)
      *args.note = (radix_note){.schedule = counters->schedule};
    if (counters->schedule.leading && args.hints) /* a write to the host delays the launch's end */
      args.hints->words[0] = true;
    counters->schedule = (radix_schedule){0};
  }
  for (unsigned digit = 0; digit < shape.key_size && prim_thread() < PRIM_RADIX; digit++)
    counters->bins[digit][prim_thread()] = 0;
}

PRIM_INLINE void radix_run_phases(radix_storage *storage, radix_args args, radix_shape shape) {
  prim_assume_team_size(RADIX_THREADS);
  if (args.is_wanted && !*args.is_wanted)
    return;
  radix_progress at = radix_count_and_schedule(storage, args, shape);
  if (prim_thread() == 0)
    storage->schedule = args.counters->schedule;
  prim_team_barrier();
  PRIM_NO_UNROLL
  for (unsigned digits = radix_digits_to_sweep(storage->schedule), done = 0; digits;
       digits &= digits - 1, done++, at.first += args.tiles)
    if (at.ticket < at.first + args.tiles)
      at.ticket = radix_run_pass(storage, args, shape, done, (unsigned)__builtin_ctz(digits), at);
  radix_copy_home(storage, args, at);
  radix_leave(storage, args, shape);
}

#endif
