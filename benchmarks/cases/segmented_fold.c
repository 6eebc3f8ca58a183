/* prim's time includes checking the offsets. CUB has no scan over offsets, so the copy is its
 * measure. */
#include "benchmarks/peers/segmented_fold.h"

#include <stdlib.h>

#include "benchmarks/harness/bench.h"

typedef enum { THREES, THOUSANDS, THREE_LONG, POWER_LAW } shape;

/* In the power law, one segment in k has more than 4k items. */
static size_t length_of(shape kind, size_t segment, size_t n) {
  switch (kind) {
  case THREES: return 3;
  case THOUSANDS: return 1000;
  case THREE_LONG: return n / 3 + 1;
  default: return 4 * n / (1 + bench_random(0, segment) % n);
  }
}

static int *make_offsets(bench *b, size_t *n_segments) {
  int *offsets = calloc(b->n / 3 + 4, sizeof *offsets);
  if (!offsets)
    return bench_fail(b, "no host memory for the offsets"), NULL;
  size_t s = 0;
  for (size_t end = 0; end < b->n; s++) {
    end += length_of((shape)b->variant.parameter, s, b->n);
    offsets[s + 1] = (int)(end < b->n ? end : b->n);
  }
  *n_segments = s;
  int *placed = bench_upload(b, offsets, (s + 1) * sizeof *offsets);
  free(offsets);
  return placed;
}

static void reduce(bench *b, prim_op op) {
  size_t n_segments = 0;
  int *offsets = make_offsets(b, &n_segments);
  uint32_t *in = bench_input(b, b->n, PRIM_UINT32, BENCH_UNIFORM);
  size_t bytes = n_segments * sizeof *in;
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  b->traffic = b->n * sizeof *in + 2 * bytes;
  TIME_PRIM(b, prim_segmented_reduce(b->ctx, in, b->n, offsets, n_segments, op, ours));
  TIME_PEER(b, cub_segmented_reduce(in, offsets, n_segments, op, theirs));
  bench_compare(b, ours, theirs, bytes);
}

static void sum(bench *b) { reduce(b, PRIM_SUM); }
static void max(bench *b) { reduce(b, PRIM_MAX); }

static void scan(bench *b) {
  size_t n_segments = 0;
  int *offsets = make_offsets(b, &n_segments);
  float *in = bench_input(b, b->n, PRIM_FLOAT, BENCH_UNIFORM);
  float *out = bench_output(b, b->n * sizeof *in);
  b->traffic = 2 * b->n * sizeof *in + n_segments * sizeof *offsets;
  TIME_PRIM(b, prim_segmented_inclusive_scan(b->ctx, in, b->n, offsets, n_segments, PRIM_SUM, out));
}

BENCH_FAMILY {
  BENCH_ADD("segmented_sum/threes", sum, .parameter = THREES);
  BENCH_ADD("segmented_sum/thousands", sum, .parameter = THOUSANDS);
  BENCH_ADD("segmented_sum/three_long", sum, .parameter = THREE_LONG);
  BENCH_ADD("segmented_sum/power_law", sum, .parameter = POWER_LAW);
  BENCH_ADD("segmented_max/power_law", max, .parameter = POWER_LAW);
  BENCH_ADD("segmented_scan/threes", scan, .parameter = THREES);
  BENCH_ADD("segmented_scan/three_long", scan, .parameter = THREE_LONG);
  BENCH_ADD("segmented_scan/power_law", scan, .parameter = POWER_LAW);
}
