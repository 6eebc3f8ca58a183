/* Which bin a sample falls in, on every back end. lib/calls/bins.c chooses the rule. */
#ifndef PRIM_BACKEND_BINS_H
#define PRIM_BACKEND_BINS_H

#include "exact_edge.h"
#include "indices.h"

typedef enum {
  PRIM_BY_RATIO,   /* even bins of integers, where fixed-point arithmetic is exact */
  PRIM_BY_INTEGER, /* all others: an estimate, and a search among the edges within its slack */
  PRIM_BY_REAL,    /* even bins of floating samples, likewise */
  PRIM_BY_INTEGER_EDGES,
  PRIM_BY_FLOAT_EDGES,
  PRIM_BY_DOUBLE_EDGES
} prim_bin_rule;

typedef struct {
  uint64_t first, span; /* the least integer that counts, and the others above it */
  union {
    /* With x = (v - first) * unit + offset, the bin is x * (whole + fraction / 2^64). */
    struct {
      uint32_t unit, offset, whole;
      uint64_t fraction;
    } ratio;
    struct {
      prim_dyadic lo, hi;
      double start; /* where `first` lies, in bins */
    } exact;
  };
} prim_integer_bins;

typedef struct {
  double lo, width;
  double least, beyond; /* the limits, rounded to the samples' type */
} prim_real_bins;

typedef struct {
  const void *data;
  uint64_t sample_sign, edge_sign; /* the sign bits of signed integers, or 0 */
  size_t size;
} prim_edges;

typedef struct {
  size_t n;
  prim_bin_rule rule;
  uint8_t sample_size;
  bool is_signed;
  double scale, slack; /* bins for each unit of a sample, and the most that an estimate is off */
  union {
    prim_integer_bins integers;
    prim_real_bins reals;
    prim_edges edges;
  };
} prim_bins;

#define PRIM_NO_BIN SIZE_MAX

PRIM_INLINE float prim_float_of(uint64_t bits) {
  float x;
  __builtin_memcpy(&x, &(uint32_t){(uint32_t)bits}, sizeof x);
  return x;
}

PRIM_INLINE double prim_real_of(uint64_t bits, size_t size) {
  double x;
  __builtin_memcpy(&x, &bits, sizeof x);
  return size == sizeof x ? x : (double)prim_float_of(bits);
}

/* The definition of a floating edge, before it is rounded to the samples' type. */
PRIM_INLINE double prim_real_edge(const prim_bins *bins, double bin) {
  return bins->reals.lo + bins->reals.width * bin / (double)bins->n;
}

/* In the sample's own width, so that one below `first` comes out beyond the span. */
PRIM_INLINE uint64_t prim_above_first(const prim_bins *bins, size_t size, uint64_t bits) {
  return (bits - bins->integers.first) & UINT64_MAX >> (64 - 8 * size);
}

PRIM_INLINE size_t prim_bin_by_ratio(const prim_bins *bins, size_t size, uint64_t bits) {
  const prim_integer_bins *integers = &bins->integers;
  uint64_t above = prim_above_first(bins, size, bits), fraction = integers->ratio.fraction;
  uint32_t x = (uint32_t)above * integers->ratio.unit + integers->ratio.offset;
  uint64_t part = x * (fraction >> 32) + (x * (fraction & UINT32_MAX) >> 32);
  uint32_t bin = x * integers->ratio.whole + (uint32_t)(part >> 32);
  return above <= (uint32_t)integers->span ? bin : PRIM_NO_BIN;
}

/* The bins among which a sample lies. Most often there is one. */
typedef struct {
  size_t low, high;
} prim_bin_range;

PRIM_INLINE prim_bin_range prim_bins_around(const prim_bins *bins, double estimate) {
  int64_t low = (int64_t)(estimate - bins->slack), high = (int64_t)(estimate + bins->slack);
  return (prim_bin_range){(size_t)PRIM_GREATER(low, 0), PRIM_LESSER((size_t)high, bins->n - 1)};
}

PRIM_INLINE size_t prim_middle_bin(prim_bin_range range) {
  return (range.low + range.high + 1) / 2;
}

PRIM_INLINE prim_bin_range prim_halve_bins(prim_bin_range range, bool reaches_middle) {
  size_t middle = prim_middle_bin(range);
  return reaches_middle ? (prim_bin_range){middle, range.high}
                        : (prim_bin_range){range.low, middle - 1};
}

PRIM_INLINE size_t prim_bin_by_integer(const prim_bins *bins, size_t size, uint64_t bits) {
  const prim_integer_bins *integers = &bins->integers;
  uint64_t above = prim_above_first(bins, size, bits), wide = integers->first + above;
  if (above > integers->span)
    return PRIM_NO_BIN;
  prim_int_128 v = bins->is_signed ? (prim_int_128)(int64_t)wide : wide;
  prim_bin_range range =
      prim_bins_around(bins, integers->exact.start + (double)above * bins->scale);
  while (range.low < range.high)
    range = prim_halve_bins(range, prim_reaches_edge(v, integers->exact.lo, integers->exact.hi,
                                                     prim_middle_bin(range), bins->n));
  return range.low;
}

PRIM_INLINE size_t prim_bin_by_real(const prim_bins *bins, size_t size, uint64_t bits) {
  double x = prim_real_of(bits, size);
  if (!(x >= bins->reals.least && x < bins->reals.beyond))
    return PRIM_NO_BIN;
  prim_bin_range range = prim_bins_around(bins, (x - bins->reals.lo) * bins->scale);
  while (range.low < range.high) {
    double edge = prim_real_edge(bins, (double)prim_middle_bin(range));
    range = prim_halve_bins(range, x >= (size == sizeof edge ? edge : (double)(float)edge));
  }
  return range.low;
}

PRIM_INLINE bool prim_reaches_given_edge(const prim_edges *edges, prim_bin_rule rule, size_t size,
                                         uint64_t bits, size_t i) {
  if (rule == PRIM_BY_FLOAT_EDGES)
    return prim_float_of(bits) >= ((const float *)edges->data)[i];
  if (rule == PRIM_BY_DOUBLE_EDGES)
    return prim_real_of(bits, size) >= ((const double *)edges->data)[i];
  uint64_t rank = (bits ^ edges->sample_sign) - edges->sample_sign + edges->edge_sign;
  return rank >= (prim_bits_at(edges->data, edges->size, i) ^ edges->edge_sign);
}

/* A sample reaches from none to all of the n + 1 edges. */
PRIM_INLINE size_t prim_bin_by_edges(const prim_bins *bins, prim_bin_rule rule, size_t size,
                                     uint64_t bits) {
  size_t bin = PRIM_NO_BIN;
  PRIM_NO_UNROLL
  for (size_t choices = bins->n + 2; choices > 1; choices -= choices / 2)
    bin += prim_reaches_given_edge(&bins->edges, rule, size, bits, bin + choices / 2) ? choices / 2
                                                                                      : 0;
  return bin < bins->n ? bin : PRIM_NO_BIN;
}

/* `bits` are a sample's, zero-extended. `rule` and `size` are those of the bins: a loop that gives
 * them as constants keeps only the code that it needs. */
PRIM_INLINE size_t prim_bin_of(const prim_bins *bins, prim_bin_rule rule, size_t size,
                               uint64_t bits) {
  switch (rule) {
  case PRIM_BY_RATIO: return prim_bin_by_ratio(bins, size, bits);
  case PRIM_BY_INTEGER: return prim_bin_by_integer(bins, size, bits);
  case PRIM_BY_REAL: return prim_bin_by_real(bins, size, bits);
  default: return prim_bin_by_edges(bins, rule, size, bits);
  }
}

#endif
