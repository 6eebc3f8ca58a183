#include "benchmarks/peers/scan.h"
#include "benchmarks/harness/bench.h"

static void inclusive_sum(bench *b) {
  prim_type type = b->variant.type;
  size_t n = b->n, bytes = n * bench_size_of(type);
  void *in = bench_input(b, n, type, b->variant.distribution);
  void *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  b->traffic = 2 * bytes;
  TIME_PRIM(b, prim_inclusive_scan_raw(b->ctx, in, type, n, PRIM_SUM, ours, type, NULL));
  TIME_PEER(b, cub_inclusive_sum(in, type, n, theirs));
  bench_compare_sums(b, ours, theirs, n, type);
}

BENCH_FAMILY {
  BENCH_ADD("scan/uint32", inclusive_sum, .type = PRIM_UINT32);
  BENCH_ADD("scan/float", inclusive_sum, .type = PRIM_FLOAT);
  BENCH_ADD("scan/double", inclusive_sum, .type = PRIM_DOUBLE);
  bench_add_uneven("scans/uint32", inclusive_sum, PRIM_UINT32);
}
