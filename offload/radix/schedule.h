/* Choosing a sort's passes, which one team does once the keys are counted.
 *
 * A digit that is the same in every key needs no pass. And passes over a few leading digits often
 * leave runs that a team can hold, which finish.h then sorts in one step. The digits' counts say
 * whether that looks likely, and a sample of the keys checks it. */
#ifndef PRIM_OFFLOAD_RADIX_SCHEDULE_H
#define PRIM_OFFLOAD_RADIX_SCHEDULE_H

#include "finish.h"
#include "halves.h"
#include "sample.h"

/* So many keys in one run or bin, beyond chance, do not keep a sort from being finished. The
 * emulator raises it, so that short arrays can have long runs. */
#ifndef RADIX_SMALL_CLUSTER
#define RADIX_SMALL_CLUSTER 64
#endif

PRIM_INLINE uint64_t radix_larger(uint64_t a, uint64_t b) { return PRIM_GREATER(a, b); }

#define PRIM_WARP_NAME radix_largest
#define PRIM_WARP_T uint64_t
#define PRIM_WARP_OP radix_larger
#include <prim/warp/reduce.h>

/* Sets storage->commonest: for each digit, how many keys have its commonest value. */
PRIM_INLINE void radix_find_commonest(radix_storage *storage, radix_args args, radix_shape shape) {
  PRIM_NO_UNROLL
  for (unsigned digit = prim_warp(); digit < shape.key_size; digit += RADIX_WARPS) {
    uint64_t most = 0;
    PRIM_UNROLL
    for (unsigned value = 0; value < PRIM_RADIX; value += PRIM_LANES)
      most = radix_larger(most, args.counters->bins[digit][value + prim_lane()]);
    most = radix_largest_warp_reduce(most, PRIM_LANES);
    if (prim_lane() == 0)
      storage->commonest[digit] = most;
  }
  prim_team_barrier();
}

/* Whether chance can take a count this far above its mean, within so many standard deviations. */
PRIM_INLINE bool radix_is_chance(float count, float mean, float deviations) {
  return count <= mean || (count - mean) * (count - mean) <= deviations * deviations * mean;
}

/* Whether the keys bear out that the digits above `rest` leave runs of about `run` at most, and
 * that the rest spreads each run over its bins. The more passes are saved, the fuller those may be.
 */
PRIM_INLINE bool radix_sample_agrees(radix_storage *storage, radix_args args, radix_shape shape,
                                     unsigned digit, unsigned rest, unsigned run) {
  enum { FEWEST_BINS = 16, CROWD_A_PASS = 3 };
  enum { HARMLESS_RUN = PRIM_GREATER(RADIX_LONGEST_RUN / 16, RADIX_SMALL_CLUSTER) };
  unsigned longest = PRIM_GREATER(run + run / 4, HARMLESS_RUN),
           crowd = CROWD_A_PASS * (unsigned)__builtin_popcount(rest);
  unsigned bin_bits = 32 - (unsigned)__builtin_clz(PRIM_GREATER(run, FEWEST_BINS) - 1),
           bin_shift = (radix_top_digit(rest) + 1) * PRIM_DIGIT_BITS - bin_bits;
  PRIM_NO_UNROLL /* both tests in one loop, so that the sampling is compiled once */
  for (bool tests_runs = storage->commonest[digit] > RADIX_LONGEST_RUN;; tests_runs = false) {
    if (!radix_keys_are_apart(storage, args, shape,
                              tests_runs ? digit * PRIM_DIGIT_BITS : bin_shift,
                              tests_runs ? longest : crowd))
      return false;
    if (!tests_runs)
      return true;
  }
}

/* The fewest leading digits after which finishing saves enough passes, or none. The last of them
 * must be even. Then no run has much over one key in PRIM_RADIX, whatever the sample has missed,
 * and a team sorts the longest in about the time that the saved passes would have taken. */
PRIM_INLINE unsigned radix_leading_digits(radix_storage *storage, radix_args args,
                                          radix_shape shape, unsigned varying) {
  float n = (float)args.sort.n, run = n; /* the longest, if the digits are independent */
  unsigned rest = varying;
  PRIM_NO_UNROLL
  for (unsigned taken = 1; (unsigned)__builtin_popcount(rest) > args.least_saving; taken++) {
    unsigned digit = radix_top_digit(rest);
    float commonest = (float)storage->commonest[digit];
    rest ^= 1u << digit;
    run *= commonest / n;
    bool is_even = radix_is_chance(commonest - RADIX_SMALL_CLUSTER, n / (float)PRIM_RADIX, 4);
    bool runs_fit =
        commonest <= (float)RADIX_LONGEST_RUN || !radix_is_chance((float)RADIX_LONGEST_RUN, run, 5);
    bool is_in_place = taken % 2 == 0;
    if (is_even && runs_fit && !(is_in_place && args.value_word) &&
        radix_sample_agrees(storage, args, shape, digit, rest, (unsigned)run))
      return varying ^ rest;
  }
  return 0;
}

PRIM_INLINE radix_schedule radix_make_schedule(radix_storage *storage, radix_args args,
                                               radix_shape shape) {
  radix_find_commonest(storage, args, shape);
  unsigned varying = 0;
  PRIM_UNROLL
  for (unsigned digit = 0; digit < shape.key_size; digit++)
    varying |= (unsigned)(storage->commonest[digit] < args.sort.n) << digit;
  if (shape.value_size && !args.sort.values.source && !varying)
    varying = 1; /* a pass is what writes the positions */

  radix_schedule schedule = {.varying = (uint8_t)varying};
  if (shape.key_size >= 4 && shape.key_size + shape.value_size >= 8 && args.least_saving)
    schedule.leading = (uint8_t)radix_leading_digits(storage, args, shape, varying);
  if (shape.key_size >= 4 && !args.sort.order.is_floating && !schedule.leading) {
    radix_item key = radix_load(args.sort.keys.source, shape.key_size, 0);
    schedule.halves_keys = shape.key_size == 8
                               ? varying < 1u << 4 && __builtin_popcount(varying) > 1
                               : varying == (1u << 3) - 1;
    schedule.shared_bits = shape.key_size == 8 ? key.high : key.low & ~radix_bits_below(3);
  }
  return schedule;
}

#endif
