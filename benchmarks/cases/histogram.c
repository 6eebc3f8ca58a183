/* Bin counts are powers of two, for which CUB's rounding gives the same bins as prim's. */
#include "benchmarks/peers/histogram.h"
#include "benchmarks/harness/bench.h"

enum { INTEGER_LIMIT = 1000000, N_EDGES = 257 };

/* The bins run from 0 to here, which takes in nearly every sample. */
static int upper_limit(bench_variant variant) {
  if (variant.type == PRIM_UINT8 || variant.type == PRIM_INT32)
    return variant.type == PRIM_UINT8 ? 256 : INTEGER_LIMIT;
  switch (variant.distribution) {
  case BENCH_NORMAL: return 8;
  case BENCH_LOG_NORMAL: return 16;
  default: return 1;
  }
}

static void even(bench *b) {
  prim_type type = b->variant.type;
  size_t n_bins = b->variant.parameter, bytes = n_bins * sizeof(uint32_t);
  int hi = upper_limit(b->variant);
  bench_distribution distribution =
      b->variant.distribution == BENCH_NORMAL ? BENCH_NORMAL_ABOUT_4 : b->variant.distribution;
  void *in = type == PRIM_INT32 ? bench_input_below(b, b->n, type, INTEGER_LIMIT)
                                : bench_input(b, b->n, type, distribution);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  b->traffic = b->n * bench_size_of(type) + bytes;
  TIME_PRIM(b, prim_histogram_raw(b->ctx, in, type, b->n, 0, hi, n_bins, ours, PRIM_UINT32));
  TIME_PEER(b, cub_histogram(in, type, b->n, hi, n_bins, theirs));
  bench_compare(b, ours, theirs, bytes);
}

static void uneven(bench *b) {
  float squares[N_EDGES];
  for (int i = 0; i < N_EDGES; i++)
    squares[i] = (float)(i * i) / ((N_EDGES - 1) * (N_EDGES - 1));
  size_t n_bins = N_EDGES - 1, bytes = n_bins * sizeof(uint32_t);
  float *in = bench_input(b, b->n, PRIM_FLOAT, BENCH_UNIFORM);
  float *edges = bench_upload(b, squares, sizeof squares);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  b->traffic = b->n * sizeof *in + bytes;
  TIME_PRIM(b, prim_histogram_edges(b->ctx, in, b->n, edges, n_bins, ours));
  TIME_PEER(b, cub_histogram_edges(in, b->n, edges, n_bins, theirs));
  bench_compare(b, ours, theirs, bytes);
}

BENCH_FAMILY {
  BENCH_ADD("histogram/bytes", even, PRIM_UINT8, BENCH_UNIFORM, 256);
  BENCH_ADD("histogram/bytes/equal", even, PRIM_UINT8, BENCH_ALL_EQUAL, 256);
  BENCH_ADD("histogram/float", even, PRIM_FLOAT, BENCH_UNIFORM, 256);
  bench_add_each("histogram/float", even, (bench_variant){PRIM_FLOAT, BENCH_NORMAL, 256},
                 BENCH_NEARLY_SORTED);
  BENCH_ADD("histogram/int32", even, PRIM_INT32, BENCH_UNIFORM, 256);
  BENCH_ADD("histogram/double", even, PRIM_DOUBLE, BENCH_UNIFORM, 256);
  BENCH_ADD("histogram/edges", uneven, .type = PRIM_FLOAT);
  BENCH_ADD("histogram/4096", even, PRIM_FLOAT, BENCH_UNIFORM, 4096);
  bench_add_each("histogram/4096", even, (bench_variant){PRIM_FLOAT, BENCH_NORMAL, 4096},
                 BENCH_NEARLY_SORTED);
  BENCH_ADD("histogram/million", even, PRIM_FLOAT, BENCH_UNIFORM, 1 << 20);
  BENCH_ADD("histogram/million/equal", even, PRIM_FLOAT, BENCH_ALL_EQUAL, 1 << 20);
  BENCH_ADD("histogram/million/zipf", even, PRIM_FLOAT, BENCH_ZIPF, 1 << 20);
}
