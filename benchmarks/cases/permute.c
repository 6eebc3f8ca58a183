/* Moving and searching 32-bit items. prim's times for moving include its check of the indices. */
#include "benchmarks/peers/permute.h"
#include "benchmarks/harness/bench.h"

static uint32_t *make_indices(bench *b) {
  return b->variant.distribution == BENCH_UNIFORM
             ? bench_input_below(b, b->n, PRIM_UINT32, b->n)
             : bench_input(b, b->n, PRIM_UINT32, BENCH_INDICES);
}

static void gather(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint32_t);
  uint32_t *in = bench_input(b, n, PRIM_UINT32, BENCH_UNIFORM), *indices = make_indices(b);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  b->traffic = 3 * bytes;
  TIME_PRIM(b, prim_gather(b->ctx, in, n, indices, n, ours));
  TIME_PEER(b, thrust_gather(in, indices, n, theirs));
  bench_compare(b, ours, theirs, bytes);
}

/* Items with the same index are equal, so it does not matter which is stored. */
static void scatter(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint32_t);
  uint32_t *values = bench_input(b, n, PRIM_UINT32, BENCH_UNIFORM), *indices = make_indices(b);
  uint32_t *in = bench_output(b, bytes), *start = bench_input(b, n, PRIM_UINT32, BENCH_UNIFORM);
  bench_check_status(b, prim_gather(b->ctx, values, n, indices, n, in));
  uint32_t *ours = bench_working_copy(b, BENCH_PRIM, start, bytes);
  uint32_t *theirs = bench_working_copy(b, BENCH_PEER, start, bytes);
  b->traffic = 3 * bytes;
  TIME_PRIM(b, prim_scatter(b->ctx, in, indices, n, ours, n));
  TIME_PEER(b, thrust_scatter(in, indices, n, theirs));
  bench_compare(b, ours, theirs, bytes);
}

/* prim works in place, and the peer gathers each array into another. */
static void permute(bench *b) {
  enum { N_ARRAYS = 3 };
  size_t n = b->n, bytes = n * sizeof(uint32_t);
  uint32_t *order = make_indices(b), *in[N_ARRAYS], *theirs[N_ARRAYS];
  prim_array ours[N_ARRAYS];
  for (size_t i = 0; i < N_ARRAYS; i++) {
    in[i] = bench_input(b, n, PRIM_UINT32, BENCH_UNIFORM);
    ours[i] = (prim_array){bench_working_copy(b, BENCH_PRIM, in[i], bytes), sizeof(uint32_t)};
    theirs[i] = bench_output(b, bytes);
  }
  b->traffic = (1 + 2 * N_ARRAYS) * bytes;
  TIME_PRIM(b, prim_permute(b->ctx, ours, N_ARRAYS, order, n));
  TIME_PEER(b, thrust_gather_each(in, N_ARRAYS, order, n, theirs));
  for (size_t i = 0; i < N_ARRAYS; i++)
    bench_compare(b, ours[i].data, theirs[i], bytes);
}

static void lower_bound(bench *b) {
  size_t n = b->n, n_values = n / 16, bytes = n_values * sizeof(uint32_t);
  uint32_t *keys = bench_input(b, n, PRIM_UINT32, BENCH_SORTED);
  uint32_t *values = bench_input(b, n_values, PRIM_UINT32, b->variant.distribution);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  TIME_PRIM(b, prim_lower_bound(b->ctx, keys, n, values, n_values, PRIM_ASCENDING, ours));
  TIME_PEER(b, thrust_lower_bound(keys, n, values, n_values, theirs));
  bench_compare(b, ours, theirs, bytes);
}

/* Sixteen keys a bin. */
static void bin_offsets(bench *b) {
  size_t n = b->n, n_bins = n / 16, bytes = (n_bins + 1) * sizeof(uint32_t);
  uint32_t *keys = bench_input_below(b, n, PRIM_UINT32, n_bins);
  uint32_t *bins = bench_input(b, n_bins + 1, PRIM_UINT32, BENCH_INDICES);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  bench_check_status(b, prim_sort(b->ctx, keys, n, PRIM_ASCENDING));
  TIME_PRIM(b, prim_bin_offsets(b->ctx, keys, n, n_bins, ours));
  TIME_PEER(b, thrust_lower_bound(keys, n, bins, n_bins + 1, theirs));
  bench_compare(b, ours, theirs, bytes);
}

BENCH_FAMILY {
  BENCH_ADD("gather/random", gather, .distribution = BENCH_UNIFORM);
  BENCH_ADD("gather/in_order", gather, .distribution = BENCH_INDICES);
  BENCH_ADD("gather/three_in_place", permute, .distribution = BENCH_UNIFORM);
  BENCH_ADD("scatter/random", scatter, .distribution = BENCH_UNIFORM);
  BENCH_ADD("lower_bound/random", lower_bound, .distribution = BENCH_UNIFORM);
  BENCH_ADD("lower_bound/sorted", lower_bound, .distribution = BENCH_SORTED);
  BENCH_ADD("lower_bound/bin_offsets", bin_offsets, .type = PRIM_UINT32);
}
