/* Merges and merge sorts of 32-bit keys. CUB's sorts are its stable ones. */
#include "benchmarks/peers/merge.h"
#include "benchmarks/harness/bench.h"

#include <prim/arch/launch.h>

PRIM_INLINE bool is_less(uint32_t a, uint32_t b) { return a < b; }
PRIM_INLINE bool is_lower(float a, float b) { return a < b; }
PRIM_INLINE bool is_nearer(hit a, hit b) { return a.depth < b.depth; }

#define PRIM_NAME by_value
#define PRIM_T uint32_t
#define PRIM_LESS is_less
#include <prim/device/merge_sort.h>

#define PRIM_NAME by_height
#define PRIM_T float
#define PRIM_LESS is_lower
#include <prim/device/merge_sort.h>

#define PRIM_NAME by_depth
#define PRIM_T hit
#define PRIM_LESS is_nearer
#include <prim/device/merge_sort.h>

/* An array that each library sorts in place. */
typedef struct {
  void *ours, *theirs;
  size_t bytes;
} twins;

static twins add_twins(bench *b, prim_type type, bench_distribution distribution) {
  size_t bytes = b->n * bench_size_of(type);
  void *input = bench_input(b, b->n, type, distribution);
  b->traffic += 2 * bytes;
  return (twins){bench_working_copy(b, BENCH_PRIM, input, bytes),
                 bench_working_copy(b, BENCH_PEER, input, bytes), bytes};
}

static void compare_twins(bench *b, twins array) {
  bench_compare(b, array.ours, array.theirs, array.bytes);
}

static void sort_by_comparator(bench *b) {
  twins keys = add_twins(b, PRIM_UINT32, b->variant.distribution);
  TIME_PRIM(b, by_value_sort(b->ctx, keys.ours, b->n));
  TIME_PEER(b, cub_merge_sort(keys.theirs, b->n));
  compare_twins(b, keys);
}

static void sort_floats_by_comparator(bench *b) {
  twins keys = add_twins(b, PRIM_FLOAT, b->variant.distribution);
  TIME_PRIM(b, by_height_sort(b->ctx, keys.ours, b->n));
  TIME_PEER(b, cub_merge_sort_floats(keys.theirs, b->n));
  compare_twins(b, keys);
}

static void sort_structs(bench *b) {
  twins hits = add_twins(b, PRIM_UINT64, BENCH_UNIFORM);
  TIME_PRIM(b, by_depth_sort(b->ctx, hits.ours, b->n));
  TIME_PEER(b, cub_merge_sort_hits(hits.theirs, b->n));
  compare_twins(b, hits);
}

static void sort_keys(bench *b) {
  twins keys = add_twins(b, PRIM_UINT32, BENCH_UNIFORM);
  TIME_PRIM(b, prim_merge_sort(b->ctx, (uint32_t *)keys.ours, b->n, PRIM_ASCENDING));
  TIME_PEER(b, cub_merge_sort(keys.theirs, b->n));
  compare_twins(b, keys);
}

static void sort_pairs(bench *b) {
  twins keys = add_twins(b, PRIM_UINT32, BENCH_UNIFORM);
  twins values = add_twins(b, PRIM_UINT32, BENCH_INDICES);
  TIME_PRIM(b, prim_merge_sort_pairs(b->ctx, (uint32_t *)keys.ours, (uint32_t *)values.ours, b->n,
                                     PRIM_ASCENDING));
  TIME_PEER(b, cub_merge_sort_pairs(keys.theirs, values.theirs, b->n));
  compare_twins(b, keys);
  compare_twins(b, values);
}

static uint32_t *sorted_input(bench *b, size_t n) {
  uint32_t *keys = bench_input(b, n, PRIM_UINT32, BENCH_UNIFORM);
  bench_check_status(b, prim_sort(b->ctx, keys, n, PRIM_ASCENDING));
  return keys;
}

static void merge(bench *b) {
  size_t n_first = b->n / 2, n_second = b->n - n_first, bytes = b->n * sizeof(uint32_t);
  uint32_t *first = sorted_input(b, n_first), *second = sorted_input(b, n_second);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  b->traffic = 2 * bytes;
  TIME_PRIM(b, prim_merge(b->ctx, first, n_first, second, n_second, PRIM_ASCENDING, ours));
  TIME_PEER(b, cub_merge(first, n_first, second, n_second, theirs));
  bench_compare(b, ours, theirs, bytes);
}

/* The team sorts take tiles as striped loads leave them, so that the sort is all that differs. */
#define PRIM_TEAM_NAME words
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_THREADS SORT_THREADS
#define PRIM_TEAM_ITEMS SORT_ITEMS
#include <prim/team/transfer.h>

#define PRIM_TEAM_NAME keys
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_LESS is_less
#define PRIM_TEAM_THREADS SORT_THREADS
#define PRIM_TEAM_ITEMS SORT_ITEMS
#include <prim/team/merge_sort.h>

#define PRIM_TEAM_NAME pairs
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_VALUE_T uint32_t
#define PRIM_TEAM_LESS is_less
#define PRIM_TEAM_THREADS SORT_THREADS
#define PRIM_TEAM_ITEMS SORT_ITEMS
#include <prim/team/merge_sort.h>

typedef keys_team_merge_sort_storage sort_key_tile_storage;
typedef pairs_team_merge_sort_storage sort_pair_tile_storage;
typedef struct {
  uint32_t *keys, *values;
} sort_key_tile_args, sort_pair_tile_args;

PRIM_INLINE void sort_key_tile(sort_key_tile_storage *storage, sort_key_tile_args args,
                               size_t team) {
  prim_assume_team_size(SORT_THREADS);
  uint32_t keys[SORT_ITEMS] = {0};
  words_team_load_striped(args.keys + team * SORT_TILE, SORT_TILE, keys);
  keys_team_merge_sort(storage, keys, SORT_TILE);
  words_team_store_striped(keys, SORT_TILE, args.keys + team * SORT_TILE);
}

PRIM_INLINE void sort_pair_tile(sort_pair_tile_storage *storage, sort_pair_tile_args args,
                                size_t team) {
  prim_assume_team_size(SORT_THREADS);
  uint32_t keys[SORT_ITEMS] = {0}, values[SORT_ITEMS] = {0};
  words_team_load_striped(args.keys + team * SORT_TILE, SORT_TILE, keys);
  words_team_load_striped(args.values + team * SORT_TILE, SORT_TILE, values);
  pairs_team_merge_sort_pairs(storage, keys, values, SORT_TILE);
  words_team_store_striped(values, SORT_TILE, args.values + team * SORT_TILE);
  words_team_store_striped(keys, SORT_TILE, args.keys + team * SORT_TILE);
}

#define PRIM_KERNEL sort_key_tile
#include <prim/arch/kernel.h>
#define PRIM_KERNEL sort_pair_tile
#include <prim/arch/kernel.h>

static void sort_tiles(bench *b) {
  bool has_values = b->variant.parameter;
  size_t tiles = b->n / SORT_TILE;
  twins keys = add_twins(b, PRIM_UINT32, BENCH_UNIFORM), values = {0};
  if (has_values)
    values = add_twins(b, PRIM_UINT32, BENCH_INDICES);
  TIME_PRIM(b, (has_values ? sort_pair_tile_launch : sort_key_tile_launch)(
                   b->ctx, tiles, SORT_THREADS, (sort_key_tile_args){keys.ours, values.ours}));
  TIME_PEER(b, cub_merge_sort_tiles(keys.theirs, values.theirs, tiles));
  compare_twins(b, keys);
  if (has_values)
    compare_twins(b, values);
}

BENCH_FAMILY {
  BENCH_ADD("merge_sort/comparator", sort_by_comparator, .type = PRIM_UINT32);
  BENCH_ADD("merge_sort/struct8", sort_structs, .type = PRIM_UINT64);
  BENCH_ADD("merge_sort/uint32", sort_keys, .type = PRIM_UINT32);
  BENCH_ADD("merge_sort/pairs32", sort_pairs, .type = PRIM_UINT32);
  bench_add_uneven("comparator/float", sort_floats_by_comparator, PRIM_FLOAT);
  bench_add_uneven("comparator/uint32", sort_by_comparator, PRIM_UINT32);
  BENCH_ADD("merge/uint32", merge, .type = PRIM_UINT32);
  BENCH_ADD("team/merge_sort/keys", sort_tiles, .parameter = false);
  BENCH_ADD("team/merge_sort/pairs", sort_tiles, .parameter = true);
}
