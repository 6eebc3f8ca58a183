/* prim's time includes checking the offsets. CUB has no scan over offsets, so the copy is its
 * measure. */
#include "benchmarks/peers/segmented_fold.h"
#include "benchmarks/segments.h"

static void reduce(bench *b, prim_op op) {
  size_t n_segments = 0;
  int32_t *offsets = make_offsets(b, &n_segments);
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
  int32_t *offsets = make_offsets(b, &n_segments);
  float *in = bench_input(b, b->n, PRIM_FLOAT, BENCH_UNIFORM);
  float *out = bench_output(b, b->n * sizeof *in);
  b->traffic = 2 * b->n * sizeof *in + n_segments * sizeof *offsets;
  TIME_PRIM(b, prim_segmented_inclusive_scan(b->ctx, in, b->n, offsets, n_segments, PRIM_SUM, out));
}

BENCH_FAMILY {
  BENCH_ADD("segmented_sum/threes", sum, .parameter = 3);
  BENCH_ADD("segmented_sum/thousands", sum, .parameter = 1000);
  BENCH_ADD("segmented_sum/three_long", sum, .parameter = THREE_SEGMENTS);
  BENCH_ADD("segmented_sum/power_law", sum, .parameter = COARSE_POWER_LAW);
  BENCH_ADD("segmented_max/power_law", max, .parameter = COARSE_POWER_LAW);
  BENCH_ADD("segmented_scan/threes", scan, .parameter = 3);
  BENCH_ADD("segmented_scan/three_long", scan, .parameter = THREE_SEGMENTS);
  BENCH_ADD("segmented_scan/power_law", scan, .parameter = COARSE_POWER_LAW);
}
