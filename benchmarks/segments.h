/* The shapes of segments. A case's parameter is one of these, or the length of every segment. */
#ifndef PRIM_BENCHMARKS_SEGMENTS_H
#define PRIM_BENCHMARKS_SEGMENTS_H

#include <stdlib.h>

#include "benchmarks/harness/bench.h"

/* In a power law, one segment in k has more than k items; in the coarse one, more than 4k. */
#define THREE_SEGMENTS SIZE_MAX
#define POWER_LAW (SIZE_MAX - 1)
#define COARSE_POWER_LAW (SIZE_MAX - 2)

/* The cells of a grid of 256^3, of which only the first slab has items. */
#define ONE_SLAB (SIZE_MAX - 3)
enum { SLAB_CELLS = 1 << 16, GRID_CELLS = 1 << 24 };

static inline size_t segment_length(const bench *b, size_t segment) {
  switch (b->variant.parameter) {
  case THREE_SEGMENTS: return b->n / 3 + 1;
  case POWER_LAW: return (size_t)(1 / (1 - bench_fraction(bench_random(1, segment))));
  case COARSE_POWER_LAW: return 4 * b->n / (1 + bench_random(0, segment) % b->n);
  case ONE_SLAB: return b->n / SLAB_CELLS + 1;
  default: return b->variant.parameter;
  }
}

/* Offsets on the device that cover the case's n items. */
static inline int32_t *make_offsets(bench *b, size_t *n_segments) {
  *n_segments = 0;
  size_t fewest = b->variant.parameter == ONE_SLAB ? GRID_CELLS : 0;
  int32_t *offsets = malloc((b->n + fewest + 1) * sizeof *offsets);
  if (!offsets) {
    bench_fail(b, "no host memory for the offsets");
    return NULL;
  }
  for (size_t first = 0; first < b->n; first += segment_length(b, (*n_segments)++))
    offsets[*n_segments] = (int32_t)first;
  while (*n_segments < fewest)
    offsets[(*n_segments)++] = (int32_t)b->n;
  offsets[*n_segments] = (int32_t)b->n;
  int32_t *uploaded = bench_upload(b, offsets, (*n_segments + 1) * sizeof *offsets);
  free(offsets);
  return uploaded;
}

#endif
