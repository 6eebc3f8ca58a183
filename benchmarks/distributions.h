/* The benchmarks' inputs. Item i depends on i alone and needs no maths library, so the host, an
 * OpenMP kernel and CUDA can each make any part of an array. */
#ifndef PRIM_BENCHMARKS_DISTRIBUTIONS_H
#define PRIM_BENCHMARKS_DISTRIBUTIONS_H

#include <prim/api/types.h>

#ifdef __CUDACC__
#define BENCH_INLINE static inline __host__ __device__
#else
#define BENCH_INLINE static inline __attribute__((unused))
#endif

typedef enum bench_distribution {
  BENCH_UNIFORM, /* all bits of an integer; [0, 1) for a float */
  BENCH_NORMAL,  /* these two are for floats */
  BENCH_LOG_NORMAL,
  BENCH_CELLS,  /* BENCH_CELL_BITS uniform bits */
  BENCH_MORTON, /* of points in 64 clusters */
  BENCH_AND_OF_THREE,
  BENCH_ZIPF, /* about n random values, the kth with a probability near 1 / k */
  BENCH_SIXTEEN_VALUES,
  BENCH_ALL_EQUAL,
  BENCH_SORTED,
  BENCH_REVERSED,
  BENCH_NEARLY_SORTED,  /* one item in a hundred is random */
  BENCH_NORMAL_ABOUT_4, /* for a range that starts at 0 */
  BENCH_INDICES,        /* 0, 1, 2 and so on */
  BENCH_SPAN_40,        /* floats of either sign, with exponents spread evenly over 40 */
  BENCH_NEAR_ONE,       /* floats within a thousandth of 1 */
  BENCH_FULL_RANGE, /* the same over all but the type's 32 highest, so that a sum stays finite */

  /* These are hard for a sort that looks at the leading digits first. */
  BENCH_ONE_EQUAL_GROUP, /* the top byte names a group, and one group's keys are all equal */
  BENCH_ONE_BANDED_ROW,  /* the upper half names one of 256 rows, and one row's columns are small */
  BENCH_FEW_LARGEST,     /* uniform, but for 500 of the largest value */
  BENCH_BIT_REVERSED,    /* the index */
  BENCH_RARE_CROWDS,     /* one in 64 values of the top two bytes has a single key */
  BENCH_SHARED_PREFIX,   /* all but one in 1,024 have the same upper half */
  BENCH_DIAGONAL,        /* the top two bytes are equal */
  BENCH_HIDDEN_RUN,      /* these two have a run that no window holds: see bench_hiding_a_run */
  BENCH_LONG_HIDDEN_RUN,
  BENCH_MORTON_PLANE /* of points in a plane */
} bench_distribution;

enum { BENCH_CELL_BITS = 21 };

/* An array of n items of a real type. A nonzero `limit` takes integers modulo itself. */
typedef struct bench_source {
  bench_distribution distribution;
  prim_type type;
  uint64_t n, seed, limit;
} bench_source;

static inline const char *bench_distribution_name(bench_distribution distribution) {
  static const char *const names[] = {"uniform",        "normal",          "lognormal",
                                      "cells",          "morton",          "and3",
                                      "zipf",           "sixteen",         "equal",
                                      "sorted",         "reversed",        "nearly_sorted",
                                      "normal_about_4", "indices",         "span40",
                                      "near_one",       "full_range",      "one_equal_group",
                                      "one_banded_row", "few_largest",     "bit_reversed",
                                      "rare_crowds",    "shared_prefix",   "diagonal",
                                      "hidden_run",     "long_hidden_run", "morton_plane"};
  return names[distribution];
}

BENCH_INLINE size_t bench_size_of(prim_type type) {
  if (type >= PRIM_FLOAT)
    return type == PRIM_FLOAT ? sizeof(float) : sizeof(double);
  return (size_t)1 << (type - PRIM_INT8) % 4;
}

/* SplitMix64's output number i. */
BENCH_INLINE uint64_t bench_random(uint64_t seed, uint64_t i) {
  uint64_t z = seed + (i + 1) * 0x9e3779b97f4a7c15U;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
  z = (z ^ z >> 27) * 0x94d049bb133111ebU;
  return z ^ z >> 31;
}

BENCH_INLINE double bench_fraction(uint64_t random) { return (double)(random >> 11) / 0x1p53; }

/* Twelve uniform numbers add up to a variance of 1. */
BENCH_INLINE double bench_normal(uint64_t random) {
  double sum = -6;
  for (unsigned i = 0; i < 12; i++)
    sum += bench_fraction(bench_random(random, i));
  return sum;
}

/* (1 + x / 2^20)^(2^20), which is within 0.1% for |x| < 40. */
BENCH_INLINE double bench_exp(double x) {
  double power = 1 + x / 0x1p20;
  for (int i = 0; i < 20; i++)
    power *= power;
  return power;
}

BENCH_INLINE uint64_t bench_zipf_rank(uint64_t random, uint64_t n) {
  double log_n = 0;
  for (; n > 1; n /= 2)
    log_n += 0.6931471805599453;
  return (uint64_t)bench_exp(bench_fraction(random) * log_n);
}

/* Each cluster is normal, with a deviation of a hundredth of the box. */
BENCH_INLINE uint64_t bench_morton_code(uint64_t seed, uint64_t random, unsigned bits) {
  unsigned axis_bits = bits / 3;
  uint64_t cluster = bench_random(~seed, random % 64), code = 0;
  for (unsigned axis = 0; axis < 3; axis++) {
    double centre = 0.1 + 0.8 * bench_fraction(bench_random(cluster, axis));
    double position = centre + 0.01 * bench_normal(bench_random(random, axis));
    uint64_t cell = (uint64_t)(position * (double)(1U << axis_bits));
    for (unsigned bit = 0; bit < axis_bits; bit++)
      code |= (cell >> bit & 1) << (3 * bit + axis);
  }
  return code;
}

/* A random point of the ith of n equal parts of the range. */
BENCH_INLINE uint64_t bench_rising(uint64_t i, uint64_t n, uint64_t random) {
  uint64_t step = UINT64_MAX / n;
  return i * step + random % step;
}

BENCH_INLINE uint64_t bench_reversed(uint64_t bits) {
  uint64_t reversed = 0;
  for (int bit = 0; bit < 64; bit++, bits >>= 1)
    reversed = reversed << 1 | (bits & 1);
  return reversed;
}

/* About `length` keys share the top three bytes. Others give way, so that no byte's counts tell. */
BENCH_INLINE uint64_t bench_hiding_a_run(uint64_t random, uint64_t n, uint64_t length) {
  uint64_t all_ones = 0xffffffULL << 40, draw = bench_random(random, 0) % n;
  if (draw < length)
    return random | all_ones;
  for (unsigned shift = 40; shift < 64 && draw < 256 * length; shift += 8)
    if ((random >> shift & 255) == 255)
      random -= (1 + bench_random(random, shift) % 255) << shift;
  return random;
}

BENCH_INLINE uint64_t bench_integer(bench_source source, uint64_t i, unsigned bits) {
  uint64_t seed = source.seed, n = source.n, random = bench_random(seed, i);
  unsigned spare = 64 - bits;
  switch (source.distribution) {
  case BENCH_CELLS: return random >> (64 - BENCH_CELL_BITS);
  case BENCH_MORTON: return bench_morton_code(seed, random, bits);
  case BENCH_AND_OF_THREE:
    return (random & bench_random(random, 0) & bench_random(random, 1)) >> spare;
  case BENCH_ZIPF: return bench_random(~seed, bench_zipf_rank(random, n)) >> spare;
  case BENCH_SIXTEEN_VALUES: return bench_random(~seed, random % 16) >> spare;
  case BENCH_ALL_EQUAL: return bench_random(~seed, 0) >> spare;
  case BENCH_SORTED: return bench_rising(i, n, random) >> spare;
  case BENCH_REVERSED: return bench_rising(n - 1 - i, n, random) >> spare;
  case BENCH_NEARLY_SORTED: return (random % 100 ? bench_rising(i, n, random) : random) >> spare;
  case BENCH_INDICES: return i;
  case BENCH_ONE_EQUAL_GROUP: return (random >> 56 == 7 ? random >> 56 << 56 : random) >> spare;
  case BENCH_ONE_BANDED_ROW:
    return random % 256 << bits / 2 | random >> (random % 256 == 7 ? 58 : 64 - bits / 2);
  case BENCH_FEW_LARGEST: return (i % (n / 500 + 1) ? random : UINT64_MAX) >> spare;
  case BENCH_BIT_REVERSED: return bench_reversed(i) >> spare;
  case BENCH_RARE_CROWDS:
    return (bench_random(~seed, random >> 48) % 64 ? random : random >> 48 << 48) >> spare;
  case BENCH_SHARED_PREFIX: return random >> (random % 1024 ? 64 - bits / 2 : spare);
  case BENCH_DIAGONAL: return (random >> 56 << 56 | random >> 8) >> spare;
  case BENCH_HIDDEN_RUN: return bench_hiding_a_run(random, n, 6000) >> spare;
  case BENCH_LONG_HIDDEN_RUN: return bench_hiding_a_run(random, n, n / 600) >> spare;
  case BENCH_MORTON_PLANE: return (random & 0xb6db6db6db6db6db) >> spare;
  default: return random >> spare;
  }
}

/* Between 2^lowest and 2^(lowest + span) in magnitude. */
BENCH_INLINE double bench_spread(uint64_t random, int lowest, unsigned span) {
  int exponent = lowest + (int)(bench_random(random, 0) % span);
  double value = (random % 2 ? 1 : -1) * (1 + bench_fraction(random));
  double factor = exponent < 0 ? 0.5 : 2;
  for (int left = exponent < 0 ? -exponent : exponent; left; left /= 2, factor *= factor)
    value *= left % 2 ? factor : 1;
  return value;
}

/* The integers' distributions are scaled into [0, 1). */
BENCH_INLINE double bench_real(bench_source source, uint64_t i) {
  switch (source.distribution) {
  case BENCH_NORMAL: return bench_normal(bench_random(source.seed, i));
  case BENCH_NORMAL_ABOUT_4: return 4 + bench_normal(bench_random(source.seed, i));
  case BENCH_CELLS: return (double)bench_integer(source, i, 64) / (1 << BENCH_CELL_BITS);
  case BENCH_LOG_NORMAL: return bench_exp(bench_normal(bench_random(source.seed, i)));
  case BENCH_NEAR_ONE: return 0.999 + bench_fraction(bench_random(source.seed, i)) / 500;
  case BENCH_SPAN_40: return bench_spread(bench_random(source.seed, i), -20, 40);
  case BENCH_FULL_RANGE:
    return source.type == PRIM_FLOAT ? bench_spread(bench_random(source.seed, i), -126, 222)
                                     : bench_spread(bench_random(source.seed, i), -1022, 2014);
  default: return bench_fraction(bench_integer(source, i, 64));
  }
}

BENCH_INLINE void bench_store_integer(bench_source source, uint64_t i, void *items) {
  size_t size = bench_size_of(source.type);
  uint64_t value = bench_integer(source, i, 8 * (unsigned)size);
  if (source.limit)
    value %= source.limit;
  switch (size) {
  case 1: ((uint8_t *)items)[i] = (uint8_t)value; break;
  case 2: ((uint16_t *)items)[i] = (uint16_t)value; break;
  case 4: ((uint32_t *)items)[i] = (uint32_t)value; break;
  default: ((uint64_t *)items)[i] = value;
  }
}

/* Sets items[i]. */
BENCH_INLINE void bench_store(bench_source source, uint64_t i, void *items) {
  if (source.type == PRIM_FLOAT)
    ((float *)items)[i] = (float)bench_real(source, i);
  else if (source.type == PRIM_DOUBLE)
    ((double *)items)[i] = bench_real(source, i);
  else
    bench_store_integer(source, i, items);
}

#endif
