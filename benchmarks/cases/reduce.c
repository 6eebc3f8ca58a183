#include "benchmarks/peers/reduce.h"
#include "benchmarks/harness/bench.h"

static inline float add(float a, float b) { return a + b; }

#define PRIM_NAME commutative
#define PRIM_T float
#define PRIM_OP add
#define PRIM_COMMUTATIVE
#include <prim/device/reduce.h>

#define PRIM_NAME ordered
#define PRIM_T float
#define PRIM_OP add
#include <prim/device/reduce.h>

typedef enum { BUILT_IN, OWN_COMMUTATIVE, OWN_ORDERED } summation;

static prim_status sum_once(bench *b, const void *in, void *result) {
  prim_type type = b->variant.type;
  switch (b->variant.parameter) {
  case OWN_COMMUTATIVE: return commutative_reduce(b->ctx, in, b->n, NULL, result);
  case OWN_ORDERED: return ordered_reduce(b->ctx, in, b->n, NULL, result);
  default: return prim_reduce_raw(b->ctx, in, type, b->n, PRIM_SUM, result, type);
  }
}

static void sum(bench *b) {
  prim_type type = b->variant.type;
  union {
    float own;
    uint64_t bits;
  } ours = {.bits = 0};
  void *in = bench_input(b, b->n, type, b->variant.distribution);
  void *theirs = bench_output(b, sizeof ours);
  b->traffic = b->n * bench_size_of(type);
  TIME_PRIM(b, sum_once(b, in, &ours));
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
  BENCH_ADD("reduce/float/own_commutative", sum, .type = PRIM_FLOAT, .parameter = OWN_COMMUTATIVE);
  BENCH_ADD("reduce/float/own_ordered", sum, .type = PRIM_FLOAT, .parameter = OWN_ORDERED);
  BENCH_ADD("reduce/double", sum, .type = PRIM_DOUBLE);
  BENCH_ADD("reduce/argmin", argmin, .type = PRIM_FLOAT);
  bench_add_uneven("sums/float", sum, PRIM_FLOAT);
  bench_add_uneven("sums/uint32", sum, PRIM_UINT32);
}
