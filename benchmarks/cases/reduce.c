#include "benchmarks/peers/reduce.h"
#include "benchmarks/harness/bench.h"

static void sum(bench *b) {
  prim_type type = b->variant.type;
  uint64_t ours = 0;
  void *in = bench_input(b, b->n, type, BENCH_UNIFORM), *theirs = bench_output(b, sizeof ours);
  b->traffic = b->n * bench_size_of(type);
  TIME_PRIM(b, prim_reduce_raw(b->ctx, in, type, b->n, PRIM_SUM, &ours, type));
  TIME_PEER(b, cub_sum(in, type, b->n, theirs));
  bench_compare_sums(b, bench_upload(b, &ours, sizeof ours), theirs, 1, type);
}

static void argmin(bench *b) {
  size_t ours = 0;
  float *in = bench_input(b, b->n, PRIM_FLOAT, BENCH_UNIFORM), *least = bench_output(b, sizeof *in);
  int64_t *theirs = bench_output(b, sizeof *theirs);
  b->traffic = b->n * sizeof *in;
  TIME_PRIM(b, prim_argmin(b->ctx, in, b->n, &ours));
  TIME_PEER(b, cub_argmin(in, b->n, least, theirs));
  bench_compare(b, bench_upload(b, &ours, sizeof ours), theirs, sizeof ours);
}

BENCH_FAMILY {
  BENCH_ADD("reduce/uint32", sum, .type = PRIM_UINT32);
  BENCH_ADD("reduce/float", sum, .type = PRIM_FLOAT);
  BENCH_ADD("reduce/double", sum, .type = PRIM_DOUBLE);
  BENCH_ADD("reduce/argmin", argmin, .type = PRIM_FLOAT);
}
