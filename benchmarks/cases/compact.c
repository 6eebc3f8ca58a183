/* prim works in place and returns its count to the host. CUB does neither. Half the items stay,
 * except where unique runs on keys that are not uniform. */
#include "benchmarks/peers/compact.h"
#include "benchmarks/harness/bench.h"

typedef struct {
  size_t size, count;
  void *in, *ours, *theirs;
  int *their_count;
} selection;

static selection select_from(bench *b, void *in, size_t size) {
  return (selection){.size = size,
                     .in = in,
                     .ours = bench_working_copy(b, BENCH_PRIM, in, b->n * size),
                     .theirs = bench_output(b, b->n * size),
                     .their_count = bench_output(b, sizeof(int))};
}

static void compare(bench *b, selection s) {
  int count = (int)s.count;
  bench_compare(b, bench_upload(b, &count, sizeof count), s.their_count, sizeof count);
  bench_compare(b, s.ours, s.theirs, s.count * s.size);
}

static void compact(bench *b) {
  size_t n = b->n, size = bench_size_of(b->variant.type);
  selection s = select_from(b, bench_input(b, n, b->variant.type, b->variant.distribution), size);
  uint8_t *flags = bench_input_below(b, n, PRIM_UINT8, 2);
  b->traffic = n + (n + n / 2) * size;
  TIME_PRIM(b, prim_compact_raw(b->ctx, s.ours, size, flags, 1, n, &s.count));
  TIME_PEER(b, cub_compact(s.in, size, flags, n, s.theirs, s.their_count));
  compare(b, s);
}

static void flagged_indices(bench *b) {
  size_t n = b->n, size = sizeof(uint32_t);
  selection s = {.size = size,
                 .ours = bench_output(b, n * size),
                 .theirs = bench_output(b, n * size),
                 .their_count = bench_output(b, sizeof(int))};
  uint8_t *flags = bench_input_below(b, n, PRIM_UINT8, 2);
  b->traffic = n + n / 2 * size;
  TIME_PRIM(b, prim_flagged_indices(b->ctx, flags, n, (uint32_t *)s.ours, &s.count));
  TIME_PEER(b, cub_flagged_indices(flags, n, s.theirs, s.their_count));
  compare(b, s);
}

static void partition(bench *b) {
  selection s = select_from(b, bench_input(b, b->n, PRIM_UINT32, BENCH_UNIFORM), 4);
  uint8_t *flags = bench_input_below(b, b->n, PRIM_UINT8, 2);
  b->traffic = b->n + 2 * b->n * s.size;
  TIME_PRIM(b, prim_partition(b->ctx, (uint32_t *)s.ours, flags, b->n, &s.count));
  TIME_PEER(b, cub_partition(s.in, flags, b->n, s.theirs, s.their_count));
  compare(b, s);
}

static void unique_of(bench *b, void *keys) {
  selection s = select_from(b, keys, 4);
  TIME_PRIM(b, prim_unique_raw(b->ctx, s.ours, b->variant.type, b->n, &s.count));
  TIME_PEER(b, cub_unique(s.in, b->variant.type, b->n, s.theirs, s.their_count));
  b->traffic = (b->n + s.count) * s.size;
  compare(b, s);
}

static void unique(bench *b) { unique_of(b, bench_input_below(b, b->n, PRIM_UINT32, 2)); }

static void unique_keys(bench *b) {
  unique_of(b, bench_input(b, b->n, b->variant.type, b->variant.distribution));
}

static void remove_value(bench *b) {
  selection s = select_from(b, bench_input_below(b, b->n, PRIM_UINT32, 2), 4);
  uint32_t value = 0;
  b->traffic = (b->n + b->n / 2) * s.size;
  TIME_PRIM(b, prim_remove(b->ctx, (uint32_t *)s.ours, b->n, &value, &s.count));
  TIME_PEER(b, cub_remove(s.in, b->n, value, s.theirs, s.their_count));
  compare(b, s);
}

BENCH_FAMILY {
  BENCH_ADD("compact/uint32", compact, .type = PRIM_UINT32);
  BENCH_ADD("compact/uint64", compact, .type = PRIM_UINT64);
  BENCH_ADD("compact/unique", unique, .type = PRIM_UINT32);
  BENCH_ADD("compact/remove", remove_value, .type = PRIM_UINT32);
  BENCH_ADD("compact/indices", flagged_indices, .type = PRIM_UINT32);
  BENCH_ADD("compact/partition", partition, .type = PRIM_UINT32);
  bench_add_uneven("flagged/float", compact, PRIM_FLOAT);
  bench_add_uneven("flagged/uint32", compact, PRIM_UINT32);
  bench_add_uneven("unique/float", unique_keys, PRIM_FLOAT);
  bench_add_uneven("unique/uint32", unique_keys, PRIM_UINT32);
}
