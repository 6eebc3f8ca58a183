/* sort/ has uniform keys, and the rest the other distributions. Values and indices have 32 bits. */
#include "benchmarks/peers/sort.h"
#include "benchmarks/harness/bench.h"

/* An array that both libraries sort. */
typedef struct {
  void *ours;
  cub_buffers theirs;
  size_t bytes;
} column;

static column add_column(bench *b, prim_type type, bench_distribution distribution) {
  size_t bytes = b->n * bench_size_of(type);
  void *input = bench_input(b, b->n, type, distribution);
  b->traffic += 2 * bytes;
  return (column){bench_working_copy(b, BENCH_PRIM, input, bytes),
                  {bench_working_copy(b, BENCH_PEER, input, bytes), bench_output(b, bytes), NULL},
                  bytes};
}

static int key_bits(const bench *b) {
  return b->variant.distribution == BENCH_CELLS ? BENCH_CELL_BITS
                                                : 8 * (int)bench_size_of(b->variant.type);
}

static void sort_keys(bench *b) {
  prim_type type = b->variant.type;
  column keys = add_column(b, type, b->variant.distribution);
  TIME_PRIM(b, prim_sort_raw(b->ctx, keys.ours, type, b->n, PRIM_ASCENDING));
  TIME_PEER(b, cub_sort(&keys.theirs, type, b->n, key_bits(b)));
  bench_compare(b, keys.ours, keys.theirs.sorted, keys.bytes);
}

static void sort_pairs(bench *b) {
  prim_type type = b->variant.type;
  column keys = add_column(b, type, b->variant.distribution);
  column values = add_column(b, PRIM_UINT32, BENCH_INDICES);
  TIME_PRIM(b, prim_sort_pairs_raw(b->ctx, keys.ours, type, values.ours, sizeof(uint32_t), b->n,
                                   PRIM_ASCENDING));
  TIME_PEER(b, cub_sort_pairs(&keys.theirs, type, &values.theirs, b->n, key_bits(b)));
  bench_compare(b, keys.ours, keys.theirs.sorted, keys.bytes);
  bench_compare(b, values.ours, values.theirs.sorted, values.bytes);
}

/* The parameter says whether the keys have values. A short array still gets the usual sort. */
static void sort_in_a_twentieth(bench *b) {
  enum { LEAST_LIMIT = 1 << 20 };
  size_t limit =
      b->n / 20 * (bench_size_of(b->variant.type) + b->variant.parameter * sizeof(uint32_t));
  bench_check_status(b, prim_scratch_set_limit(b->ctx, limit > LEAST_LIMIT ? limit : LEAST_LIMIT));
  (b->variant.parameter ? sort_pairs : sort_keys)(b);
  bench_check_status(b, prim_scratch_set_limit(b->ctx, PRIM_NO_LIMIT));
}

static void argsort(bench *b) {
  prim_type type = b->variant.type;
  size_t n = b->n, key_bytes = n * bench_size_of(type), bytes = n * sizeof(uint32_t);
  void *keys = bench_input(b, n, type, b->variant.distribution);
  uint32_t *indices = bench_input(b, n, PRIM_UINT32, BENCH_INDICES);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  void *sorted_keys = bench_output(b, key_bytes);
  b->traffic = key_bytes + bytes;
  TIME_PRIM(b, prim_argsort_raw(b->ctx, keys, type, n, PRIM_ASCENDING, ours, PRIM_UINT32, 0));
  TIME_PEER(b, cub_argsort(keys, type, indices, n, key_bits(b), sorted_keys, theirs));
  bench_compare(b, ours, theirs, bytes);
}

/* The parameter is the values' size. */
static void sort_long_pairs(bench *b) {
  size_t n = b->n, size = b->variant.parameter;
  column keys = add_column(b, PRIM_UINT32, BENCH_UNIFORM);
  void *values = bench_input(b, n * size, PRIM_UINT8, BENCH_UNIFORM);
  void *ours = bench_working_copy(b, BENCH_PRIM, values, n * size);
  b->traffic += 2 * n * size;
  TIME_PRIM(b, prim_sort_pairs_raw(b->ctx, keys.ours, PRIM_UINT32, ours, size, n, PRIM_ASCENDING));
}

BENCH_FAMILY {
  BENCH_ADD("sort/uint32", sort_keys, .type = PRIM_UINT32);
  BENCH_ADD("sort/uint64", sort_keys, .type = PRIM_UINT64);
  BENCH_ADD("sort/pairs32", sort_pairs, .type = PRIM_UINT32);
  BENCH_ADD("sort/pairs64", sort_pairs, .type = PRIM_UINT64);
  BENCH_ADD("sort/argsort32", argsort, .type = PRIM_UINT32);
  BENCH_ADD("lean/pairs32", sort_in_a_twentieth, .type = PRIM_UINT32, .parameter = true);
  BENCH_ADD("lean/uint64", sort_in_a_twentieth, .type = PRIM_UINT64);
  bench_add_uneven("keys/float", sort_keys, PRIM_FLOAT);
  bench_add_uneven("keys/uint32", sort_keys, PRIM_UINT32);
  bench_add_uneven("keys/double", sort_keys, PRIM_DOUBLE);
  bench_add_uneven("keys/uint64", sort_keys, PRIM_UINT64);
  bench_add_uneven("pairs/float", sort_pairs, PRIM_FLOAT);
  bench_add_uneven("pairs/uint32", sort_pairs, PRIM_UINT32);
  bench_add_uneven("pairs/double", sort_pairs, PRIM_DOUBLE);
  bench_add_uneven("pairs/uint64", sort_pairs, PRIM_UINT64);
  BENCH_ADD("pairs/values_of_32", sort_long_pairs, .parameter = 32);
  bench_add_each("hard/pairs32", sort_pairs, (bench_variant){PRIM_UINT32, BENCH_ONE_EQUAL_GROUP, 0},
                 BENCH_MORTON_PLANE);
  bench_add_each("hard/keys64", sort_keys, (bench_variant){PRIM_UINT64, BENCH_ONE_EQUAL_GROUP, 0},
                 BENCH_MORTON_PLANE);
  BENCH_ADD("hard/floats/near_one", sort_pairs, PRIM_FLOAT, BENCH_NEAR_ONE, 0);
  BENCH_ADD("hard/doubles/near_one", sort_keys, PRIM_DOUBLE, BENCH_NEAR_ONE, 0);
  bench_add_uneven("argsort/float", argsort, PRIM_FLOAT);
  bench_add_uneven("argsort/uint32", argsort, PRIM_UINT32);
}
