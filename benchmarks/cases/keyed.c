/* The parameter is the runs' mean length. */
#include "benchmarks/peers/keyed.h"
#include "benchmarks/harness/bench.h"

#include <prim/arch/compiler.h>

PRIM_INLINE float add(float a, float b) { return a + b; }

#define PRIM_NAME own
#define PRIM_T float
#define PRIM_OP add
#define PRIM_KEY_T uint32_t
#include <prim/device/keyed.h>

typedef struct {
  size_t size, count;
  void *keys, *our_keys, *our_values, *their_keys, *their_values;
  int *their_count;
} runs;

/* Sorted random keys, as a program would have them. */
static runs make_runs(bench *b, prim_type key_type) {
  size_t size = bench_size_of(key_type), bytes = b->n * size;
  void *keys = bench_input_below(b, b->n, key_type, b->n / b->variant.parameter + 1);
  if (keys)
    bench_check_status(b, prim_sort_raw(b->ctx, keys, key_type, b->n, PRIM_ASCENDING));
  return (runs){.size = size,
                .keys = keys,
                .our_keys = bench_output(b, bytes),
                .our_values = bench_output(b, bytes),
                .their_keys = bench_output(b, bytes),
                .their_values = bench_output(b, bytes),
                .their_count = bench_output(b, sizeof(int))};
}

static void compare(bench *b, runs r, prim_type type) {
  int count = (int)r.count;
  bench_compare(b, bench_upload(b, &count, sizeof count), r.their_count, sizeof count);
  bench_compare(b, r.our_keys, r.their_keys, r.count * r.size);
  bench_compare_sums(b, r.our_values, r.their_values, r.count, type);
}

static void time_sums(bench *b, bool has_own_operator) {
  prim_type type = b->variant.type, key_type = type == PRIM_FLOAT ? PRIM_UINT32 : PRIM_UINT64;
  runs r = make_runs(b, key_type);
  void *values = bench_input(b, b->n, type, BENCH_UNIFORM);
  if (has_own_operator)
    TIME_PRIM(b,
              own_reduce_by_key(b->ctx, r.keys, values, b->n, r.our_keys, r.our_values, &r.count));
  else
    TIME_PRIM(b, prim_reduce_by_key_raw(b->ctx, r.keys, key_type, values, type, b->n, PRIM_SUM,
                                        r.our_keys, r.our_values, type, &r.count));
  TIME_PEER(
      b, cub_sum_by_key(r.keys, values, type, b->n, r.their_keys, r.their_values, r.their_count));
  b->traffic = 2 * (b->n + r.count) * r.size;
  compare(b, r, type);
}

static void sum_by_key(bench *b) { time_sums(b, false); }
static void own_sum_by_key(bench *b) { time_sums(b, true); }

static void run_lengths(bench *b) {
  runs r = make_runs(b, PRIM_UINT32);
  TIME_PRIM(b, prim_run_length_encode(b->ctx, (uint32_t *)r.keys, b->n, (uint32_t *)r.our_keys,
                                      (int *)r.our_values, &r.count));
  TIME_PEER(b, cub_run_lengths(r.keys, b->n, r.their_keys, r.their_values, r.their_count));
  b->traffic = (b->n + 2 * r.count) * r.size;
  compare(b, r, PRIM_INT32);
}

BENCH_FAMILY {
  BENCH_ADD("keyed/float/runs_of_4", sum_by_key, .type = PRIM_FLOAT, .parameter = 4);
  BENCH_ADD("keyed/float/runs_of_500", sum_by_key, .type = PRIM_FLOAT, .parameter = 500);
  BENCH_ADD("keyed/double/runs_of_4", sum_by_key, .type = PRIM_DOUBLE, .parameter = 4);
  BENCH_ADD("keyed/own_operator/runs_of_4", own_sum_by_key, .type = PRIM_FLOAT, .parameter = 4);
  BENCH_ADD("keyed/lengths/runs_of_4", run_lengths, .parameter = 4);
  BENCH_ADD("keyed/lengths/runs_of_500", run_lengths, .parameter = 500);
}
