/* The radix kernel: all phases of a sort in one launch.
 *
 * Tickets number the work: the shares of the count, then the tiles of each later phase. A team
 * starts on a phase when all work before it is finished. That work has lower tickets, so it is in
 * the hands of running teams, and the sort ends however few of them the GPU runs at once. */
#ifndef PRIM_OFFLOAD_RADIX_PHASES_H
#define PRIM_OFFLOAD_RADIX_PHASES_H

#include <prim/device/copy.h>
#include <prim/device/ticket.h>

#include "count.h"
#include "finish.h"
#include "pass.h"
#include "plan.h"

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

/* The plan is a piece of work too, though it has no ticket. */
PRIM_INLINE void radix_await(radix_args args, uint32_t first_ticket) {
  if (prim_thread() == 0) {
    while (prim_device_load_32(&args.counters->finished) <= first_ticket)
      prim_pause();
    prim_acquire();
  }
  prim_team_barrier();
}

/* The team that finishes the count makes the plan. */
PRIM_INLINE radix_progress radix_count_and_plan(radix_storage *storage, radix_args args,
                                                radix_shape shape) {
  uint32_t ticket = radix_next_ticket(storage, args), finished = 0;
  for (; ticket < args.teams; ticket = radix_next_ticket(storage, args), finished++)
    radix_count_share(storage, args, shape, ticket);
  bool is_last = prim_thread() == 0 && finished && radix_report(args, finished) == args.teams;
  if (is_last)
    prim_acquire();
  if (radix_team_sum(storage, is_last)) {
    radix_plan plan = radix_make_plan(storage, args, shape);
    if (prim_thread() == 0) {
      args.counters->plan = plan;
      radix_report(args, 1);
    }
  }
  radix_await(args, args.teams);
  return (radix_progress){ticket, args.teams};
}

/* A series of steps, each of which moves all items. In the second series, after a finish that
 * failed, everything starts at home. */
typedef struct {
  uint8_t done, steps, parity;
  bool is_second;
} radix_series;

/* Where an array lies after `done` steps. One that starts elsewhere can always end at home. */
PRIM_INLINE char *radix_whereabouts(radix_route route, radix_series series, unsigned done) {
  if (series.is_second || route.source == route.home)
    return done % 2 ? route.spare : route.home;
  return done == 0 ? (char *)route.source : (series.steps - done) % 2 ? route.spare : route.home;
}

/* Sets out the series' next step, and waits until it may start. */
PRIM_INLINE void radix_begin_step(radix_storage *storage, radix_args args, radix_series series,
                                  unsigned digit, bool needs_keys, uint32_t first_ticket) {
  radix_sort sort = args.sort;
  if (prim_thread() == 0)
    storage->pass = (radix_pass){
        .keys = radix_whereabouts(sort.keys, series, series.done),
        .values = radix_whereabouts(sort.values, series, series.done),
        .keys_out = needs_keys ? radix_whereabouts(sort.keys, series, series.done + 1u) : NULL,
        .values_out = radix_whereabouts(sort.values, series, series.done + 1u),
        .digit = digit,
        .parity = series.parity};
  radix_await(args, first_ticket);
}

PRIM_INLINE uint32_t radix_run_pass(radix_storage *storage, radix_args args, radix_shape shape,
                                    radix_series series, unsigned digit, radix_progress at) {
  if (at.ticket == at.first)
    radix_find_starts(storage, args, digit);
  radix_begin_step(storage, args, series, digit,
                   !args.sort.discards_keys || series.done + 1 < series.steps, at.first);
  uint32_t finished = 0;
  for (; at.ticket < at.first + args.tiles; finished++)
    at.ticket = radix_sweep_tile(storage, args, shape, at.ticket - at.first);
  if (prim_thread() == 0)
    radix_report(args, finished);
  return at.ticket;
}

PRIM_INLINE uint32_t radix_run_finish(radix_storage *storage, radix_args args, radix_shape shape,
                                      radix_series series, unsigned digit, radix_progress at) {
  radix_begin_step(storage, args, series, digit, true, at.first);
  uint32_t finished = 0;
  for (; at.ticket < at.first + args.tiles;
       at.ticket = radix_next_ticket(storage, args), finished++)
    radix_finish_tile(storage, args, shape, at.ticket - at.first);
  if (prim_thread() == 0)
    radix_report(args, finished);
  return at.ticket;
}

/* After an odd number of passes, arrays that are sorted in place lie in their spares. */
PRIM_INLINE void radix_copy_home(radix_storage *storage, radix_args args, radix_series series,
                                 radix_progress at) {
  radix_sort sort = args.sort;
  bool has_keys =
      !sort.discards_keys && radix_whereabouts(sort.keys, series, series.steps) != sort.keys.home;
  bool has_values =
      sort.value_size && radix_whereabouts(sort.values, series, series.steps) != sort.values.home;
  if (!(has_keys || has_values) || at.ticket >= at.first + args.tiles)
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

/* The last team to leave zeroes the counters. */
PRIM_INLINE void radix_leave(radix_storage *storage, radix_args args, radix_shape shape) {
  radix_counters *counters = args.counters;
  prim_team_barrier();
  if (prim_thread() == 0)
    prim_release();
  if (prim_take_ticket(&counters->teams_gone, args.teams, &storage->ticket) < args.teams - 1)
    return;
  prim_acquire();
  if (prim_thread() == 0) {
    counters->tickets = counters->finished = counters->finish_failed = 0;
    counters->plan = (radix_plan){0, 0};
  }
  for (unsigned digit = 0; digit < shape.key_size && prim_thread() < PRIM_RADIX; digit++)
    counters->bins[digit][prim_thread()] = 0;
}

PRIM_INLINE void radix_run_phases(radix_storage *storage, radix_args args, radix_shape shape) {
  prim_assume_team_size(RADIX_THREADS);
  radix_progress at = radix_count_and_plan(storage, args, shape);
  radix_plan plan = args.counters->plan;
  radix_series series = {0};
  PRIM_NO_UNROLL
  for (bool finishes = shape.key_size == 8 && plan.leading;; finishes = false) {
    unsigned digits = finishes ? plan.leading : plan.varying;
    series.steps = (uint8_t)(__builtin_popcount(digits) + finishes);
    PRIM_NO_UNROLL
    for (series.done = 0; digits;
         digits &= digits - 1, series.done++, series.parity ^= 1, at.first += args.tiles)
      if (at.ticket < at.first + args.tiles)
        at.ticket =
            radix_run_pass(storage, args, shape, series, (unsigned)__builtin_ctz(digits), at);
    if (!finishes) {
      radix_copy_home(storage, args, series, at);
      break;
    }
    if (at.ticket < at.first + args.tiles)
      at.ticket =
          radix_run_finish(storage, args, shape, series, (unsigned)__builtin_ctz(plan.leading), at);
    at.first += args.tiles;
    radix_await(args, at.first);
    if (!args.counters->finish_failed)
      break;
    series.is_second = true;
  }
  radix_leave(storage, args, shape);
}

#endif
