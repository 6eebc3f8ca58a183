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

/* The plain loop that refills a sparse matrix. It checks nothing. */
static const char *sum_in_target_loop(int device, const double *in, const uint32_t *indices,
                                      const int32_t *offsets, size_t n_segments, double *out) {
#pragma omp target teams distribute parallel for device(device)                                    \
    is_device_ptr(in, indices, offsets, out)
  for (size_t s = 0; s < n_segments; s++) {
    double sum = 0;
    for (int32_t i = offsets[s]; i < offsets[s + 1]; i++)
      sum += in[indices[i]];
    out[s] = sum;
  }
  return NULL;
}

/* The items are shuffled within stretches, as the values of neighbouring elements of a mesh are. */
static uint32_t *make_indices(bench *b) {
  enum { STRETCH = 1024 };
  uint32_t *indices = malloc(b->n * sizeof *indices);
  if (!indices)
    bench_fail(b, "no host memory for the indices");
  for (size_t i = 0; indices && i < b->n; i++) {
    size_t other = i - bench_random(3, i) % (i % STRETCH + 1);
    indices[i] = (uint32_t)i;
    indices[i] = indices[other], indices[other] = (uint32_t)i;
  }
  uint32_t *uploaded = bench_upload(b, indices, b->n * sizeof *indices);
  free(indices);
  return uploaded;
}

static void indexed_sum(bench *b) {
  size_t n = b->n, n_segments = 0;
  int32_t *offsets = make_offsets(b, &n_segments);
  uint32_t *indices = make_indices(b);
  size_t bytes = n_segments * sizeof(double);
  double *in = bench_input(b, n, PRIM_DOUBLE, BENCH_UNIFORM), *ours = bench_output(b, bytes),
         *theirs = bench_output(b, bytes);
  prim_info info = {.device = PRIM_HOST};
  bench_check_status(b, prim_context_info(b->ctx, &info));
  b->traffic = n * (sizeof *in + sizeof *indices) + n_segments * sizeof *offsets + bytes;
  TIME_PRIM(b, prim_segmented_reduce_indexed(b->ctx, in, n, indices, n, offsets, n_segments,
                                             PRIM_SUM, ours));
  TIME_PEER(b, sum_in_target_loop(info.device, in, indices, offsets, n_segments, theirs));
  bench_compare_sums(b, ours, theirs, n_segments, PRIM_DOUBLE);
}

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
  BENCH_ADD("segmented_sum/indexed_threes", indexed_sum, .parameter = 3);
  BENCH_ADD("segmented_max/power_law", max, .parameter = COARSE_POWER_LAW);
  BENCH_ADD("segmented_scan/threes", scan, .parameter = 3);
  BENCH_ADD("segmented_scan/three_long", scan, .parameter = THREE_SEGMENTS);
  BENCH_ADD("segmented_scan/power_law", scan, .parameter = COARSE_POWER_LAW);
}
