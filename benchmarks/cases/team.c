/* Each team primitive beside CUB's block counterpart, with the same tile. */
#include <prim/team/scan_counts.h>

#include "benchmarks/harness/bench.h"
#include "benchmarks/peers/team.h"

#define PRIM_TEAM_NAME word
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/transfer.h>

#define PRIM_TEAM_NAME word
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_OP prim_add_counts
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/reduce.h>

#define PRIM_TEAM_NAME word
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_OP prim_add_counts
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/scan.h>

#define PRIM_TEAM_NAME word
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/scan_flags.h>

#define PRIM_TEAM_NAME word
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/radix_sort.h>

#define PRIM_TEAM_NAME pair
#define PRIM_TEAM_T uint32_t
#define PRIM_TEAM_VALUE_T uint32_t
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/radix_sort.h>

#define PRIM_TEAM_NAME byte
#define PRIM_TEAM_T uint8_t
#define PRIM_TEAM_COUNT_T uint32_t
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/histogram.h>

typedef struct {
  union {
    word_team_transfer_storage transfer;
    word_team_reduce_storage reduce;
    word_team_reduce_commutative_storage rake;
    word_team_scan_storage scan;
    word_team_scan_flags_storage flags;
    word_team_radix_sort_storage keys;
    pair_team_radix_sort_storage pairs;
    byte_team_histogram_sort_storage histogram;
  };
  uint32_t counts[BINS];
} tile_storage;

typedef struct {
  const uint32_t *in;
  uint32_t *out;
} tile_args;

PRIM_INLINE void step(tile_storage *storage, team_primitive primitive, uint32_t *items) {
  unsigned all = prim_tile_size(ITEMS);
  uint32_t others[ITEMS], sum = 0;
  uint8_t samples[ITEMS];
  bool flags[ITEMS];
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++) {
    items[i] = stir(items[i]);
    others[i] = primitive == SORT_PAIRS ? prim_thread() * ITEMS + i : 0;
    samples[i] = (uint8_t)(items[i] >> 24);
    flags[i] = items[i] >> 31;
  }
  switch (primitive) {
  case REDUCE: sum = word_team_reduce(&storage->reduce, items, all); break;
  case REDUCE_COMMUTATIVE: sum = word_team_reduce_commutative(&storage->rake, items, all); break;
  case SCAN: word_team_exclusive_scan(&storage->scan, items, all, 0); break;
  case SCAN_FLAGS: word_team_scan_flags(&storage->flags, flags, all, 0, others); break;
  case SORT_KEYS: word_team_radix_sort(&storage->keys, items, all, PRIM_ASCENDING); break;
  case SORT_PAIRS:
    pair_team_radix_sort_pairs(&storage->pairs, items, others, all, PRIM_ASCENDING);
    break;
  case HISTOGRAM_BY_ATOMICS: byte_team_histogram_add(samples, all, BINS, storage->counts); break;
  default:
    byte_team_histogram_add_by_sorting(&storage->histogram, samples, all, BINS, storage->counts);
  }
  items[0] += prim_thread() == 0 ? sum : 0;
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++)
    items[i] += others[i];
}

PRIM_INLINE void repeat(tile_storage *storage, team_primitive primitive, tile_args tile) {
  uint32_t items[ITEMS];
  word_team_load_striped(tile.in, prim_tile_size(ITEMS), items);
  byte_team_histogram_clear(storage->counts, BINS);
  PRIM_NO_UNROLL
  for (int round = 0; round < ROUNDS; round++) {
    step(storage, primitive, items);
    prim_team_barrier();
  }
  items[0] += storage->counts[prim_thread()];
  word_team_store_striped(items, prim_tile_size(ITEMS), tile.out);
}

PRIM_INLINE void transfer(tile_storage *storage, tile_args tile) {
  uint32_t items[ITEMS];
  word_team_load(&storage->transfer, tile.in, prim_tile_size(ITEMS), items);
  PRIM_UNROLL
  for (unsigned i = 0; i < ITEMS; i++)
    items[i] += prim_thread();
  word_team_store(&storage->transfer, items, prim_tile_size(ITEMS), tile.out);
}

/* Only a CPU's team, of one thread, goes round more than once. */
PRIM_INLINE void run_tile(tile_storage *storage, tile_args args, size_t team,
                          team_primitive primitive) {
  prim_assume_team_size(THREADS);
  for (size_t done = 0; done < TILE; done += prim_tile_size(ITEMS)) {
    tile_args tile = {args.in + team * TILE + done, args.out + team * TILE + done};
    if (primitive == TRANSFER)
      transfer(storage, tile);
    else
      repeat(storage, primitive, tile);
  }
}

#define TEAM_KERNEL time_transfer
#define TEAM_PRIMITIVE TRANSFER
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_reduce
#define TEAM_PRIMITIVE REDUCE
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_reduce_commutative
#define TEAM_PRIMITIVE REDUCE_COMMUTATIVE
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_scan
#define TEAM_PRIMITIVE SCAN
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_scan_flags
#define TEAM_PRIMITIVE SCAN_FLAGS
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_histogram_by_atomics
#define TEAM_PRIMITIVE HISTOGRAM_BY_ATOMICS
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_histogram_by_sorting
#define TEAM_PRIMITIVE HISTOGRAM_BY_SORTING
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_sort_keys
#define TEAM_PRIMITIVE SORT_KEYS
#include "team_kernel-inl.h"
#define TEAM_KERNEL time_sort_pairs
#define TEAM_PRIMITIVE SORT_PAIRS
#include "team_kernel-inl.h"

static void time_primitive(bench *b) {
  static prim_status (*const launches[])(prim_context *, size_t, unsigned,
                                         tile_args) = {time_transfer_launch,
                                                       time_reduce_launch,
                                                       time_reduce_commutative_launch,
                                                       time_scan_launch,
                                                       time_scan_flags_launch,
                                                       time_histogram_by_atomics_launch,
                                                       time_histogram_by_sorting_launch,
                                                       time_sort_keys_launch,
                                                       time_sort_pairs_launch};
  team_primitive primitive = (team_primitive)b->variant.parameter;
  size_t tiles = PRIM_DIVIDE_UP(b->n, TILE), bytes = tiles * TILE * sizeof(uint32_t);
  uint32_t *in = bench_input(b, tiles * TILE, PRIM_UINT32, BENCH_UNIFORM);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  b->traffic = primitive == TRANSFER ? 2 * bytes : 0;
  TIME_PRIM(b, launches[primitive](b->ctx, tiles, THREADS, (tile_args){in, ours}));
  TIME_PEER(b, cub_blocks(primitive, in, tiles, theirs));
  bench_compare(b, ours, theirs, bytes);
}

BENCH_FAMILY {
  BENCH_ADD("team/transfer", time_primitive, .parameter = TRANSFER);
  BENCH_ADD("team/reduce", time_primitive, .parameter = REDUCE);
  BENCH_ADD("team/reduce_commutative", time_primitive, .parameter = REDUCE_COMMUTATIVE);
  BENCH_ADD("team/scan", time_primitive, .parameter = SCAN);
  BENCH_ADD("team/scan_flags", time_primitive, .parameter = SCAN_FLAGS);
  BENCH_ADD("team/histogram_by_atomics", time_primitive, .parameter = HISTOGRAM_BY_ATOMICS);
  BENCH_ADD("team/histogram_by_sorting", time_primitive, .parameter = HISTOGRAM_BY_SORTING);
  BENCH_ADD("team/sort_keys", time_primitive, .parameter = SORT_KEYS);
  BENCH_ADD("team/sort_pairs", time_primitive, .parameter = SORT_PAIRS);
}
