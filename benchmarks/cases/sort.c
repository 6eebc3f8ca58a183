/* sort/ has uniform keys, and keys/ and pairs/ the other distributions. Values and indices have 32
 * bits. */
#include <stdio.h>

#include "benchmarks/harness/bench.h"
#include "benchmarks/peers/sort.h"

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

static void argsort(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint32_t);
  uint32_t *keys = bench_input(b, n, PRIM_UINT32, b->variant.distribution);
  uint32_t *indices = bench_input(b, n, PRIM_UINT32, BENCH_INDICES);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  uint32_t *sorted_keys = bench_output(b, bytes);
  b->traffic = 2 * bytes;
  TIME_PRIM(b, prim_argsort(b->ctx, keys, n, PRIM_ASCENDING, ours));
  TIME_PEER(b, cub_argsort(keys, indices, n, sorted_keys, theirs));
  bench_compare(b, ours, theirs, bytes);
}

static void add_keys(bench_distribution distribution, const char *type_name, prim_type type) {
  char name[64];
  snprintf(name, sizeof name, "keys/%s/%s", type_name, bench_distribution_name(distribution));
  BENCH_ADD(name, sort_keys, .type = type, .distribution = distribution);
  snprintf(name, sizeof name, "pairs/%s/%s", type_name, bench_distribution_name(distribution));
  if (bench_size_of(type) == 4)
    BENCH_ADD(name, sort_pairs, .type = type, .distribution = distribution);
}

BENCH_FAMILY {
  BENCH_ADD("sort/uint32", sort_keys, .type = PRIM_UINT32);
  BENCH_ADD("sort/uint64", sort_keys, .type = PRIM_UINT64);
  BENCH_ADD("sort/pairs32", sort_pairs, .type = PRIM_UINT32);
  BENCH_ADD("sort/pairs64", sort_pairs, .type = PRIM_UINT64);
  BENCH_ADD("sort/argsort32", argsort, .type = PRIM_UINT32);
  for (bench_distribution kind = BENCH_NORMAL; kind <= BENCH_LOG_NORMAL; kind++) {
    add_keys(kind, "float", PRIM_FLOAT);
    add_keys(kind, "double", PRIM_DOUBLE);
  }
  for (bench_distribution kind = BENCH_CELLS; kind <= BENCH_NEARLY_SORTED; kind++) {
    add_keys(kind, "uint32", PRIM_UINT32);
    add_keys(kind, "uint64", PRIM_UINT64);
  }
}
