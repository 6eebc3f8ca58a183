/* Choosing a sort's passes, which one team does once the keys are counted.
 *
 * A digit that is the same in every key needs no pass. And of wide keys, a few leading digits often
 * tell nearly all apart: passes over those leave short runs, which finish.h sorts by comparison. A
 * sample of the keys says whether to try that. */
#ifndef PRIM_OFFLOAD_RADIX_PLAN_H
#define PRIM_OFFLOAD_RADIX_PLAN_H

#include "state.h"

PRIM_INLINE unsigned radix_team_sum(radix_storage *storage, unsigned count) {
  prim_team_barrier();
  return prim_team_count_threads(&storage->count_scan, count).total;
}

PRIM_INLINE unsigned radix_varying_digits(radix_storage *storage, radix_args args,
                                          radix_shape shape) {
  unsigned constant = 0;
  PRIM_UNROLL
  for (unsigned digit = 0; digit < shape.key_size; digit++)
    if (prim_thread() < PRIM_RADIX)
      constant |= (unsigned)(args.counters->bins[digit][prim_thread()] == args.sort.n) << digit;
  return radix_team_sum(storage, constant) ^ ((1u << shape.key_size) - 1);
}

PRIM_INLINE uint64_t radix_scramble(uint64_t bits) {
  bits = (bits ^ bits >> 32) * 0x9e3779b97f4a7c15u;
  return (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u;
}

/* The leading digits, from `digit` up, of a key picked at random by `sample`. */
PRIM_INLINE uint64_t radix_sampled_prefix(radix_args args, uint32_t sample, unsigned digit) {
  uint64_t fraction = radix_scramble(sample + 1) >> 32, n = args.sort.n;
  size_t i = fraction * (n >> 32) + (fraction * (uint32_t)n >> 32);
  return prim_rank_64(((const prim_bits_64 *)args.sort.keys.source)[i], args.sort.order) >>
         digit * PRIM_DIGIT_BITS;
}

/* Whether a key shares its digits from `digit` up with few others, on average. If it is with r,
 * then r * s^2 / 2n of s samples share them with another sample. They meet in a hash table, for
 * which the keys' spare array has room. */
PRIM_INLINE bool radix_runs_are_short(radix_storage *storage, radix_args args, unsigned digit) {
  unsigned sample_bits = (unsigned)(66 - __builtin_clzll(args.sort.n)) / 2,
           slot_shift = 64 - (sample_bits + 3);
  uint32_t samples = 1u << sample_bits, *table = args.sort.keys.spare;
  PRIM_NO_UNROLL
  for (uint32_t sample = prim_thread(); sample < samples; sample += RADIX_THREADS)
    prim_device_store_32(
        &table[radix_scramble(radix_sampled_prefix(args, sample, digit)) >> slot_shift], sample);
  prim_team_barrier();
  unsigned meetings = 0;
  PRIM_NO_UNROLL
  for (uint32_t sample = prim_thread(); sample < samples; sample += RADIX_THREADS) {
    uint64_t prefix = radix_sampled_prefix(args, sample, digit);
    uint32_t other = table[radix_scramble(prefix) >> slot_shift];
    meetings += (other != sample) & (radix_sampled_prefix(args, other, digit) == prefix);
  }
  return 2 * args.sort.n * radix_team_sum(storage, meetings) <=
         (uint64_t)RADIX_USUAL_RUN * samples * samples;
}

/* The share of the keys that has the digit's commonest value. */
PRIM_INLINE float radix_commonest_share(radix_storage *storage, radix_args args, unsigned digit) {
  uint64_t count = args.counters->bins[digit][prim_thread() % PRIM_RADIX];
  prim_team_barrier();
  return (float)radix_largest_team_scan_threads(&storage->largest_scan, count, PRIM_RADIX).total /
         (float)args.sort.n;
}

/* An odd number of digits, so that finishing ends at home; it must save two passes or more. */
PRIM_INLINE unsigned radix_leading_digits(radix_storage *storage, radix_args args,
                                          unsigned varying) {
  enum { FEWEST_KEYS = 1024 };
  unsigned rest = varying, n_varying = (unsigned)__builtin_popcount(varying);
  float longest_run = (float)args.sort.n; /* if the digits are independent; a sample can miss it */
  PRIM_NO_UNROLL
  for (unsigned taken = 1; taken + 2 <= n_varying && args.sort.n >= FEWEST_KEYS; taken++) {
    unsigned digit = 31 - (unsigned)__builtin_clz(rest);
    rest ^= 1u << digit;
    longest_run *= radix_commonest_share(storage, args, digit);
    if (taken % 2 && 2 * longest_run < (float)RADIX_LONGEST_RUN &&
        radix_runs_are_short(storage, args, digit))
      return varying ^ rest;
  }
  return 0;
}

PRIM_INLINE radix_plan radix_make_plan(radix_storage *storage, radix_args args, radix_shape shape) {
  unsigned varying = radix_varying_digits(storage, args, shape);
  if (shape.value_size && !args.sort.values.source && !varying)
    varying = 1; /* a pass is what writes the positions */
  return (radix_plan){
      (uint8_t)varying,
      (uint8_t)(shape.key_size == 8 ? radix_leading_digits(storage, args, varying) : 0)};
}

#endif
