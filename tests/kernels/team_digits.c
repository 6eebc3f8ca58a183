/* The team's radix sort and histograms. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/numbers.h"
#include "ways.h"

enum { ITEMS = 3, MOST_BINS = 700 };

typedef struct {
  uint8_t bytes[3];
} small;

typedef struct {
  uint32_t words[25];
} large;

PRIM_INLINE int bin_of_small(small sample) { return sample.bytes[0] * (int8_t)sample.bytes[2]; }

#define PRIM_TEAM_NAME pair
#define PRIM_TEAM_T float
#define PRIM_TEAM_VALUE_T small
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/radix_sort.h>

#define PRIM_TEAM_NAME small
#define PRIM_TEAM_T small
#define PRIM_TEAM_BIN bin_of_small
#define PRIM_TEAM_COUNT_T uint16_t
#define PRIM_TEAM_THREADS MOST_THREADS
#define PRIM_TEAM_ITEMS ITEMS
#include <prim/team/histogram.h>

typedef struct {
  union {
    pair_team_radix_sort_storage sort;
    small_team_histogram_sort_storage histogram;
  };
  uint16_t by_atomics[MOST_BINS], by_sorting[MOST_BINS];
} sort_and_count_storage;

/* The arrays hold whole tiles, all of whose items pass through the threads. */
typedef struct {
  float *keys;
  small *values;
  uint16_t *counts; /* for each team, both histograms of its values */
  size_t n, stride;
  unsigned n_bins;
  prim_direction direction;
} sort_and_count_args;

OUT_OF_LINE void sort_and_count(sort_and_count_storage *storage, sort_and_count_args args,
                                size_t team) {
  small_team_histogram_clear(storage->by_atomics, args.n_bins);
  small_team_histogram_clear(storage->by_sorting, args.n_bins);
  for (size_t first = 0; first < args.n; first += prim_tile_size(ITEMS)) {
    unsigned valid = prim_valid_in_tile(first, args.n, prim_tile_size(ITEMS));
    size_t own = team * args.stride + first + (size_t)prim_thread() * ITEMS;
    float keys[ITEMS];
    small values[ITEMS];
    for (size_t i = 0; i < ITEMS; i++)
      keys[i] = args.keys[own + i], values[i] = args.values[own + i];
    small_team_histogram_add(values, valid, args.n_bins, storage->by_atomics);
    small_team_histogram_add_by_sorting(&storage->histogram, values, valid, args.n_bins,
                                        storage->by_sorting);
    pair_team_radix_sort_pairs(&storage->sort, keys, values, valid, args.direction);
    for (size_t i = 0; i < ITEMS; i++)
      args.keys[own + i] = keys[i], args.values[own + i] = values[i];
  }
  for (size_t bin = prim_thread(); bin < args.n_bins; bin += prim_team_size()) {
    args.counts[2 * team * args.n_bins + bin] = storage->by_atomics[bin];
    args.counts[(2 * team + 1) * args.n_bins + bin] = storage->by_sorting[bin];
  }
}

#define TEST_KERNEL sort_and_count
#include "each_way-inl.h"

/* Puts the first n items where the order of their keys says. */
static void sort_like(const void *keys, prim_type type, size_t n, prim_direction direction,
                      void *items, size_t item_size) {
  size_t *order = reference_order(keys, type, n, direction);
  void *sorted = reference_gather(items, item_size, order, n);
  memcpy(items, sorted, n * item_size);
  free(sorted), free(order);
}

static void check_counts(const uint16_t *got, const small *samples, size_t n, unsigned n_bins) {
  uint16_t expected[MOST_BINS] = {0};
  for (size_t i = 0; i < n; i++)
    if (bin_of_small(samples[i]) >= 0 && bin_of_small(samples[i]) < (int)n_bins)
      expected[bin_of_small(samples[i])]++;
  const uint16_t *by_atomics = got, *by_sorting = got + n_bins;
  CHECK_ITEMS(by_atomics, expected, n_bins, sizeof *expected);
  CHECK_ITEMS(by_sorting, expected, n_bins, sizeof *expected);
}

static void check_sort_and_count(prim_context *ctx, team_shape shape, size_t n, unsigned n_bins) {
  prim_direction direction = (prim_direction)random_below(2);
  describe_case("way %d, %u threads, n %zu, %u bins", shape.how, shape.threads, n, n_bins);
  size_t tile = (size_t)threads_granted(ctx, shape) * ITEMS, stride = 2 * tile,
         all = TEAMS * stride;
  float *keys = random_numbers(PRIM_FLOAT, all, (distribution)random_below(EXTREMES + 1));
  small *values = allocate(all, sizeof *values);
  for (size_t i = 0; i < all; i++)
    values[i] = (small){{(uint8_t)random_bits(), (uint8_t)i, (uint8_t)(random_below(5) - 1)}};
  test_array placed_keys = place(ctx, keys, all, sizeof *keys, 0);
  test_array placed_values = place(ctx, values, all, sizeof *values, 0);
  test_array counts = place(ctx, NULL, (size_t)2 * TEAMS * n_bins, sizeof(uint16_t), 0);
  sort_and_count_run(ctx, shape,
                     (sort_and_count_args){placed_keys.device, placed_values.device, counts.device,
                                           n, stride, n_bins, direction});
  for (size_t team = 0; team < TEAMS; team++) {
    check_counts((uint16_t *)fetch(counts) + 2 * team * n_bins, values + team * stride, n, n_bins);
    for (size_t first = 0; first < n; first += tile) {
      size_t at = team * stride + first, valid = PRIM_LESSER(tile, n - first);
      sort_like(keys + at, PRIM_FLOAT, valid, direction, values + at, sizeof *values);
      sort_like(keys + at, PRIM_FLOAT, valid, direction, keys + at, sizeof *keys);
    }
  }
  CHECK_ITEMS(fetch(placed_keys), keys, all, sizeof *keys);
  CHECK_ITEMS(fetch(placed_values), values, all, sizeof *values);
  release(placed_keys), release(placed_values), release(counts), free(values), free(keys);
}

TEST(pairs_and_histograms_in_every_way) {
  static const unsigned bin_counts[] = {1, 2, 256, 257, MOST_BINS};
  FOR_EACH_SHAPE (shape) {
    for (int round = 0; round < N_LENGTHS; round++)
      check_sort_and_count(ctx, shape, length_for(ctx, shape, ITEMS, round),
                           bin_counts[random_below(COUNT_OF(bin_counts))]);
  }
}

enum { CELL_BITS = 10 };

#define PRIM_TEAM_NAME wide
#define PRIM_TEAM_T int64_t
#define PRIM_TEAM_THREADS MOST_THREADS
#include <prim/team/radix_sort.h>

#define PRIM_TEAM_NAME cell
#define PRIM_TEAM_T int32_t
#define PRIM_TEAM_BITS CELL_BITS
#define PRIM_TEAM_VALUE_T large
#define PRIM_TEAM_THREADS MOST_THREADS
#include <prim/team/radix_sort.h>

#define PRIM_TEAM_NAME cell
#define PRIM_TEAM_T int32_t
#define PRIM_TEAM_COUNT_T float
#define PRIM_TEAM_THREADS MOST_THREADS
#include <prim/team/histogram.h>

typedef union {
  wide_team_radix_sort_storage wide;
  cell_team_radix_sort_storage cells;
  float counts[MOST_BINS];
} sort_others_storage;

typedef struct {
  int64_t wide[MOST_THREADS];
  int32_t cells[MOST_THREADS];
  large values[MOST_THREADS];
  float counts[MOST_BINS];
} other_types;

typedef struct {
  other_types *data;
  unsigned valid;
  prim_direction direction;
} sort_others_args;

PRIM_INLINE void sort_others(sort_others_storage *storage, sort_others_args args, size_t team) {
  other_types *data = args.data;
  unsigned own = prim_thread();
  wide_team_radix_sort(&storage->wide, &data->wide[own], args.valid, args.direction);
  cell_team_radix_sort_pairs(&storage->cells, &data->cells[own], &data->values[own], args.valid,
                             args.direction);
  cell_team_histogram_clear(storage->counts, MOST_BINS);
  cell_team_histogram_add(&data->cells[own], args.valid, MOST_BINS, storage->counts);
  prim_team_barrier();
  for (unsigned bin = own; bin < MOST_BINS; bin += prim_team_size())
    data->counts[bin] = storage->counts[bin];
}

#define PRIM_KERNEL sort_others
#include <prim/arch/kernel.h>

TEST(wide_keys_narrow_keys_large_values_and_floating_counts) {
  static other_types data;
  FOR_EACH_LAUNCH (shape) {
    for (prim_direction direction = PRIM_ASCENDING; direction <= PRIM_DESCENDING; direction++) {
      unsigned valid = shape.threads - (unsigned)(random_below(2) * random_below(shape.threads));
      describe_case("%u threads, %u valid, direction %d", shape.threads, valid, direction);
      fill_random_bytes(&data, sizeof data);
      memset(data.counts, 0, sizeof data.counts);
      for (size_t i = 0; i < MOST_THREADS; i++)
        data.cells[i] = (int32_t)random_below(1 << CELL_BITS);
      test_array placed = place(ctx, &data, 1, sizeof data, 0);
      CHECK_OK(ctx, sort_others_launch(ctx, 1, shape.threads,
                                       (sort_others_args){placed.device, valid, direction}));
      sort_like(data.wide, PRIM_INT64, valid, direction, data.wide, sizeof(int64_t));
      sort_like(data.cells, PRIM_INT32, valid, direction, data.values, sizeof(large));
      sort_like(data.cells, PRIM_INT32, valid, direction, data.cells, sizeof(int32_t));
      for (size_t i = 0; i < valid; i++)
        if (data.cells[i] < MOST_BINS)
          data.counts[data.cells[i]]++;
      CHECK_ITEMS(fetch(placed), &data, sizeof data / 4, 4);
      release(placed);
    }
  }
}
