/* CUB has no exact sum. The rows to compare with are prim's plain sums of the same data. */
#include "benchmarks/harness/bench.h"

static void sum(bench *b) {
  prim_type type = b->variant.type;
  void *in = bench_input(b, b->n, type, b->variant.distribution);
  union {
    float narrow;
    double wide;
  } result;
  b->traffic = b->n * bench_size_of(type);
  TIME_PRIM(b,
            prim_reduce_raw(b->ctx, in, type, b->n, (prim_op)b->variant.parameter, &result, type));
}

/* One item in 16 is left out. */
static void masked_sum(bench *b) {
  prim_type type = b->variant.type;
  void *in = bench_input(b, b->n, type, BENCH_SPAN_40);
  uint8_t *mask = bench_input_below(b, b->n, PRIM_UINT8, 16);
  prim_accumulator total = {0};
  b->traffic = b->n * (bench_size_of(type) + 1);
  TIME_PRIM(b, prim_accumulate_masked_raw(b->ctx, in, type, mask, 1, b->n, &total));
}

BENCH_FAMILY {
  BENCH_ADD("exact_sum/float/plain_sum", sum, PRIM_FLOAT, BENCH_SPAN_40, PRIM_SUM);
  BENCH_ADD("exact_sum/float/span40", sum, PRIM_FLOAT, BENCH_SPAN_40, PRIM_EXACT_SUM);
  BENCH_ADD("exact_sum/float/full_range", sum, PRIM_FLOAT, BENCH_FULL_RANGE, PRIM_EXACT_SUM);
  BENCH_ADD("exact_sum/float/equal", sum, PRIM_FLOAT, BENCH_ALL_EQUAL, PRIM_EXACT_SUM);
  BENCH_ADD("exact_sum/float/masked", masked_sum, .type = PRIM_FLOAT);
  BENCH_ADD("exact_sum/double/plain_sum", sum, PRIM_DOUBLE, BENCH_SPAN_40, PRIM_SUM);
  BENCH_ADD("exact_sum/double/span40", sum, PRIM_DOUBLE, BENCH_SPAN_40, PRIM_EXACT_SUM);
  BENCH_ADD("exact_sum/double/full_range", sum, PRIM_DOUBLE, BENCH_FULL_RANGE, PRIM_EXACT_SUM);
  BENCH_ADD("exact_sum/double/equal", sum, PRIM_DOUBLE, BENCH_ALL_EQUAL, PRIM_EXACT_SUM);
  BENCH_ADD("exact_sum/double/masked", masked_sum, .type = PRIM_DOUBLE);
}
