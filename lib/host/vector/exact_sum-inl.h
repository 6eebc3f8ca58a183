/* Exact sums in vectors of doubles. Adding 1.5 * 2^52 units to a number of at most 2^51 units
 * rounds it to whole units, and leaves their count in the sum's low bits, where integers can add it
 * up. What the rounding cut off is exact, and goes the same way with a unit 2^52 times smaller. */

#include "lib/backend/exact_sum.h"

enum {
  SLICE_BITS = 52,
  PASS_BITS = 2 * SLICE_BITS,
  MOST_PASSES = VECTOR_BYTES / 4, /* beyond which it is faster to go term by term */
  GREATEST_UNIT = 2044            /* whose rounder cannot overflow */
};
_Static_assert(PRIM_CHUNK < (size_t)1 << (64 - SLICE_BITS), "a slice's total must fit in a word");

typedef float __attribute__((may_alias)) any_float;
typedef double double_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t unit_counts __attribute__((vector_size(VECTOR_BYTES)));
enum { DOUBLE_LANES = VECTOR_BYTES / sizeof(double) };

INLINE double_vector load_doubles(const char *numbers, size_t size) {
  if (size == sizeof(double))
    return (double_vector)load((const word *)(const void *)numbers);
  /* gcc makes one instruction of this loop, but five of __builtin_convertvector. */
  const any_float *floats = (const void *)numbers;
  double_vector doubles = {0};
  UNROLL
  for (size_t lane = 0; lane < DOUBLE_LANES; lane++)
    doubles[lane] = (double)floats[lane];
  return doubles;
}

/* The magnitudes' bounds, as bits; zeros do not count. `signs` is the AND of the numbers. */
typedef struct {
  word below_least, greatest;
  vector signs;
} magnitude_bounds;

INLINE magnitude_bounds find_magnitudes(const word *words, size_t n) {
  vector least = broadcast(GREATEST_WORD), flipped = least, signs = broadcast(-1);
  for (size_t i = 0; i < n; i += LANES) {
    vector bits = load(words + i);
    least = lesser(least, (vector)((unsigned_vector)bits - 1) & GREATEST_WORD);
    flipped = lesser(flipped, ~bits & GREATEST_WORD);
    signs &= bits;
  }
  UNROLL
  for (size_t step = 1; step <= log_of(LANES); step++) {
    vector partners = lane_numbers() ^ (word)(LANES >> step);
    least = lesser(least, permute(least, partners));
    flipped = lesser(flipped, permute(flipped, partners));
  }
  return (magnitude_bounds){least[0], GREATEST_WORD - flipped[0], signs};
}

/* Where a number's last bit lies in an accumulator. */
INLINE unsigned position_of(word bits) {
  return prim_term_of((unsigned_word)bits, sizeof bits).shift + prim_least_position(sizeof bits);
}

/* 1.5 * 2^52 units, in every lane. */
INLINE double_vector rounder_for(unsigned unit) {
  return (double_vector)((unit_counts){0} + ((uint64_t)(2 * unit + 3) << (SLICE_BITS - 1)));
}

INLINE void deposit_lanes(unit_counts totals, unsigned unit, unsigned parts,
                          prim_accumulator *sums) {
  uint64_t of_part[2] = {0, 0};
  UNROLL
  for (size_t lane = 0; lane < DOUBLE_LANES; lane++)
    of_part[lane % 2] += totals[lane];
  prim_deposit((int64_t)of_part[0], unit, &sums[0]);
  prim_deposit((int64_t)of_part[1], unit, &sums[parts - 1]);
}

/* Adds the two slices above position `unit`. What lies below goes to `rests`, unless it is NULL. */
INLINE void add_slices(const void *numbers, size_t size, size_t n, unsigned unit, double *rests,
                       unsigned parts, prim_accumulator *sums) {
  double_vector coarse = rounder_for(unit + SLICE_BITS), fine = rounder_for(unit);
  unit_counts upper = -(unit_counts)coarse * (n / DOUBLE_LANES),
              lower = -(unit_counts)fine * (n / DOUBLE_LANES);
  for (size_t i = 0; i < n; i += DOUBLE_LANES) {
    const char *next = (const char *)numbers + i * size;
    if (numbers != rests)
      prefetch_next_chunk(next, size);
    double_vector rest = load_doubles(next, size), rounded = rest + coarse;
    upper += (unit_counts)rounded;
    rest -= rounded - coarse;
    rounded = rest + fine;
    lower += (unit_counts)rounded;
    rest -= rounded - fine;
    if (rests)
      memcpy(rests + i, &rest, sizeof rest);
  }
  deposit_lanes(upper, unit + SLICE_BITS, parts, sums);
  deposit_lanes(lower, unit, parts, sums);
}

static __attribute__((noinline)) void add_in_passes(const void *numbers, size_t n, unsigned bottom,
                                                    unsigned passes, unsigned parts,
                                                    prim_accumulator *sums) {
  _Alignas(VECTOR_BYTES) double rests[PRIM_CHUNK];
  add_slices(numbers, sizeof(word), n, bottom + --passes * PASS_BITS, rests, parts, sums);
  while (passes > 0)
    add_slices(rests, sizeof(double), n, bottom + --passes * PASS_BITS, rests, parts, sums);
}

static size_t add_exactly(const void *numbers, size_t n, unsigned parts, prim_accumulator *sums) {
  n -= n % LANES;
  if (n == 0)
    return 0;
  magnitude_bounds found = find_magnitudes(numbers, n);
  if ((uint64_t)found.greatest >= prim_infinity_bits(sizeof(word)))
    return 0;
  if (found.greatest > 0) {
    /* The slices end one bit above the largest number, for its sign. */
    unsigned bottom = position_of(found.below_least);
    unsigned top = position_of(found.greatest) + prim_fraction_bits(sizeof(word)) + 2;
    unsigned passes = PRIM_DIVIDE_UP(top - bottom, PASS_BITS);
    if (passes > MOST_PASSES || bottom + passes * PASS_BITS - SLICE_BITS > GREATEST_UNIT)
      return 0;
    if (passes == 1)
      add_slices(numbers, sizeof(word), n, bottom, NULL, parts, sums);
    else
      add_in_passes(numbers, n, bottom, passes, parts, sums);
  }
  for (size_t lane = 0; lane < LANES; lane++)
    sums[lane & (parts - 1)].seen |=
        prim_seen_in((unsigned_word)(found.signs[lane] & LEAST_WORD), sizeof(word));
  return n;
}
