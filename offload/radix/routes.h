/* A sort's schedule, and where its arrays lie after each pass. The kernel and the host both ask. */
#ifndef PRIM_OFFLOAD_RADIX_ROUTES_H
#define PRIM_OFFLOAD_RADIX_ROUTES_H

#include <prim/detail/warp/rank.h>

#include "radix.h"

/* A set of digits has a bit for each. */
PRIM_INLINE unsigned radix_top_digit(unsigned digits) {
  return 31 - (unsigned)__builtin_clz(digits);
}

typedef struct {
  uint8_t varying;      /* the digits that are not the same in every key */
  uint8_t leading;      /* the top few of them, if a finish is to follow those */
  bool halves_keys;     /* as in halves.h */
  uint32_t shared_bits; /* which halves leave out of every key's last word */
} radix_schedule;

/* What the sweep and the finish leave for the launches after them. */
typedef struct {
  radix_schedule schedule;
  uint32_t n_long_runs, long_runs_taken;
} radix_note;

/* What a pass reads and writes. */
typedef struct {
  const char *keys, *values;
  char *keys_out, *values_out; /* keys_out is NULL if the keys are not needed again */
  unsigned digit, parity, shared_bits;
  bool reads_halves, writes_halves;
} radix_pass;

PRIM_INLINE unsigned radix_digits_to_sweep(radix_schedule schedule) {
  return schedule.leading ? schedule.leading : schedule.varying;
}

PRIM_INLINE unsigned radix_passes(radix_schedule schedule) {
  return (unsigned)__builtin_popcount(radix_digits_to_sweep(schedule));
}

/* An array that starts elsewhere can always end at home. Before a finish it keeps in step with
 * those that start there, so that the finish finds all on one side. */
PRIM_INLINE char *radix_whereabouts(radix_route route, radix_schedule schedule, unsigned done) {
  bool goes_home_first =
      route.source != route.home && !schedule.leading && radix_passes(schedule) % 2;
  return done == 0 ? (char *)route.source : (done + goes_home_first) % 2 ? route.spare : route.home;
}

PRIM_INLINE bool radix_has_halves(radix_schedule schedule, unsigned done) {
  return schedule.halves_keys && done > 0 && done < radix_passes(schedule);
}

PRIM_INLINE char *radix_keys_after(const radix_sort *sort, radix_schedule schedule, unsigned done) {
  if (radix_has_halves(schedule, done))
    return (char *)sort->keys.spare + done % 2 * sort->n * (sort->key_size / 2);
  return schedule.halves_keys && done > 0 ? sort->keys.home
                                          : radix_whereabouts(sort->keys, schedule, done);
}

PRIM_INLINE radix_pass radix_pass_after(const radix_sort *sort, radix_schedule schedule,
                                        unsigned done, unsigned digit) {
  bool needs_keys = !sort->discards_keys || schedule.leading || done + 1 < radix_passes(schedule);
  return (radix_pass){.keys = radix_keys_after(sort, schedule, done),
                      .values = radix_whereabouts(sort->values, schedule, done),
                      .keys_out = needs_keys ? radix_keys_after(sort, schedule, done + 1) : NULL,
                      .values_out = radix_whereabouts(sort->values, schedule, done + 1),
                      .digit = digit,
                      .parity = done % 2,
                      .shared_bits = schedule.shared_bits,
                      .reads_halves = radix_has_halves(schedule, done),
                      .writes_halves = radix_has_halves(schedule, done + 1)};
}

#endif
