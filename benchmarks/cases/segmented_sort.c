/* Uniform 32-bit keys, in segments of several shapes. */
#include "benchmarks/peers/segmented_sort.h"
#include "benchmarks/segments.h"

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
  BENCH_ADD("segmented_sort/one_slab", sort_segments, .parameter = ONE_SLAB);
  BENCH_ADD("segmented_sort/three", sort_segments, .parameter = THREE_SEGMENTS);
  BENCH_ADD("segmented_sort/power_law", sort_segments, .parameter = POWER_LAW);
}
