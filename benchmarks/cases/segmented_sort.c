/* Uniform 32-bit keys, in segments of several shapes. */
#include <stdlib.h>

#include "benchmarks/harness/bench.h"
#include "benchmarks/peers/segmented_sort.h"

/* The parameter is one of these, or the length of every segment. */
enum { THREE_SEGMENTS, POWER_LAW };

/* A power law's segment is longer than x with probability 1 / x. */
static size_t length_of(bench *b, size_t segment) {
  switch (b->variant.parameter) {
  case THREE_SEGMENTS: return b->n / 3 + 1;
  case POWER_LAW: return (size_t)(1 / (1 - bench_fraction(bench_random(1, segment))));
  default: return b->variant.parameter;
  }
}

static int32_t *make_offsets(bench *b, size_t *n_segments) {
  int32_t *offsets = malloc((b->n + 1) * sizeof *offsets);
  if (!offsets) {
    bench_fail(b, "no host memory for the offsets");
    return NULL;
  }
  for (size_t first = 0; first < b->n; first += length_of(b, (*n_segments)++))
    offsets[*n_segments] = (int32_t)first;
  offsets[*n_segments] = (int32_t)b->n;
  int32_t *uploaded = bench_upload(b, offsets, (*n_segments + 1) * sizeof *offsets);
  free(offsets);
  return uploaded;
}

static void sort_segments(bench *b) {
  size_t bytes = b->n * sizeof(uint32_t), n_segments = 0;
  int32_t *offsets = make_offsets(b, &n_segments);
  uint32_t *input = bench_input(b, b->n, PRIM_UINT32, BENCH_UNIFORM);
  uint32_t *ours = bench_working_copy(b, BENCH_PRIM, input, bytes);
  cub_buffers theirs = {bench_working_copy(b, BENCH_PEER, input, bytes), bench_output(b, bytes),
                        NULL};
  b->traffic = 2 * bytes + n_segments * sizeof *offsets;
  TIME_PRIM(b, prim_segmented_sort(b->ctx, ours, b->n, offsets, n_segments, PRIM_ASCENDING));
  TIME_PEER(b, cub_segmented_sort(&theirs, b->n, offsets, n_segments));
  bench_compare(b, ours, theirs.sorted, bytes);
}

BENCH_FAMILY {
  BENCH_ADD("segmented_sort/of_3", sort_segments, .parameter = 3);
  BENCH_ADD("segmented_sort/of_30", sort_segments, .parameter = 30);
  BENCH_ADD("segmented_sort/of_1000", sort_segments, .parameter = 1000);
  BENCH_ADD("segmented_sort/of_30000", sort_segments, .parameter = 30000);
  BENCH_ADD("segmented_sort/three", sort_segments, .parameter = THREE_SEGMENTS);
  BENCH_ADD("segmented_sort/power_law", sort_segments, .parameter = POWER_LAW);
}
