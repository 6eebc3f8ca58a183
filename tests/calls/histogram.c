#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <prim/device/tuning.h>

#include "tests/support/even_bins.h"
#include "tests/support/index_arrays.h"
#include "tests/support/periodic.h"
#include "tests/support/random.h"
#include "tests/support/tile_lengths.h"

/* Even bins, or if `edges` is set, those between them. */
typedef struct {
  even_bins even;
  const void *edges;
  prim_type edge_type;
} binning;

static long double edge_of(binning bins, size_t bin) {
  return bins.edges ? number_at(bins.edges, bins.edge_type, bin) : even_edge(bins.even, bin);
}

/* Edges are slow to work out, so those that a search has needed are kept. */
static size_t *reference_counts(binning bins, const void *samples, size_t n) {
  size_t n_bins = bins.even.n_bins, *counts = allocate(n_bins, sizeof *counts);
  long double *edges = allocate(n_bins + 1, sizeof *edges);
  bool *is_known = allocate(n_bins + 1, sizeof *is_known);
  for (size_t i = 0; i < n; i++) {
    long double sample = number_at(samples, bins.even.type, i);
    size_t reached = 0, unreached = isnan(sample) ? 0 : n_bins + 1;
    while (reached < unreached) {
      size_t middle = (reached + unreached) / 2;
      if (!is_known[middle])
        edges[middle] = edge_of(bins, middle), is_known[middle] = true;
      if (sample >= edges[middle])
        reached = middle + 1;
      else
        unreached = middle;
    }
    if (reached >= 1 && reached <= n_bins)
      counts[reached - 1]++;
  }
  free(is_known), free(edges);
  return counts;
}

static prim_status count(prim_context *ctx, binning bins, bool adds, const void *in, size_t n,
                         index_array counts) {
  even_bins even = bins.even;
  if (!bins.edges)
    return (adds ? prim_histogram_add_raw : prim_histogram_raw)(
        ctx, in, even.type, n, even.lo, even.hi, even.n_bins, counts.array.device, counts.type);
  size_t size = size_of(bins.edge_type);
  test_array edges = place(ctx, bins.edges, even.n_bins + 1, size, random_skew(size));
  prim_status status = (adds ? prim_histogram_edges_add_raw : prim_histogram_edges_raw)(
      ctx, in, even.type, n, edges.device, bins.edge_type, even.n_bins, counts.array.device,
      counts.type);
  release(edges);
  return status;
}

/* Counts over rubbish, and sometimes adds the same samples again. Frees them. */
static void check_histogram(prim_context *ctx, binning bins, void *samples, size_t n) {
  even_bins even = bins.even;
  describe_case("type %d, n %zu, %zu bins over [%a, %a), edge type %d", even.type, n, even.n_bins,
                even.lo, even.hi, bins.edge_type);
  size_t size = size_of(even.type), *expected = reference_counts(bins, samples, n);
  test_array in = place(ctx, samples, n, size, random_skew(size));
  index_array counts = place_index_array(ctx, NULL, even.n_bins, 0);
  CHECK_OK(ctx, count(ctx, bins, false, in.device, n, counts));
  if (random_below(3) == 0) {
    CHECK_OK(ctx, count(ctx, bins, true, in.device, n, counts));
    for (size_t bin = 0; bin < even.n_bins; bin++)
      expected[bin] *= 2;
  }
  check_index_array(counts, expected);
  release(in), free(expected), free(samples);
}

static long double neighbour(prim_type type, long double x, int side) {
  if (side == 0 || !is_floating(type))
    return x + side;
  return type == PRIM_FLOAT ? (long double)nextafterf((float)x, (float)side * INFINITY)
                            : (long double)nextafter((double)x, side * (double)INFINITY);
}

/* On, and just beside, the edges of some of the bins; between those; and anywhere. */
static void *samples_near_edges(binning bins, size_t n) {
  enum { N_EDGES = 24 };
  prim_type type = bins.even.type;
  size_t n_bins = bins.even.n_bins;
  long double edges[N_EDGES];
  for (size_t i = 0; i < N_EDGES; i++)
    edges[i] = edge_of(bins, i < 3 ? i * n_bins / 2 : random_below(n_bins + 1));
  void *samples = random_numbers(type, n, random_below(2) ? ANY_BITS : EXTREMES);
  for (size_t i = 0; i < n; i++) {
    long double edge = edges[random_below(N_EDGES)];
    long double sample =
        i % 32 ? neighbour(type, edge, (int)random_below(3) - 1) : (edge + edges[i / 32 % 2]) / 2;
    if (random_below(8) && (is_floating(type) || (sample < 0x1p64L && sample >= -0x1p63L)))
      set_number(samples, type, i, is_floating(type) ? sample : floorl(sample));
  }
  return samples;
}

static void check_even(prim_context *ctx, even_bins even, size_t n) {
  binning bins = {.even = even};
  check_histogram(ctx, bins, samples_near_edges(bins, n), n);
}

static size_t random_bin_count(void) { return 1 + random_below((size_t)1 << random_below(11)); }

TEST(every_type_between_awkward_limits) {
  static const double limits[][2] = {{0, 1},
                                     {0, 256},
                                     {-0.5, 99.5},
                                     {0.1, 0.7},
                                     {-100.3, 1000.7},
                                     {0, 0x1p32},
                                     {-1, 0x1p32},
                                     {-0x1p63, 0x1p63},
                                     {0, 0x1p64},
                                     {0x1p62, 0x1p62 + 4096},
                                     {0x1p-1074, 300},
                                     {-300, -0x1p-1074},
                                     {-1e-320, 1e-320},
                                     {0, 1e-42},
                                     {-1e300, 1e300},
                                     {-3, 1e40},
                                     {1e6, 1e6 + 1},
                                     {1, 1 + 4 * DBL_EPSILON},
                                     {1e25, 1e30}};
  FOR_EACH_TYPE (type) {
    for (size_t i = 0; i < COUNT_OF(limits); i++)
      check_even(ctx, (even_bins){type, limits[i][0], limits[i][1], random_bin_count()}, 500);
  }
}

static double random_limit(prim_type type) {
  int bits = 1 + (int)random_below(random_below(2) ? 53 : 8);
  int exponent = (int)random_below(8 * size_of(type) + 4) - 2 - bits;
  return ldexp((double)(random_bits() >> (64 - bits)), exponent) * (random_below(3) ? 1 : -1);
}

TEST(random_limits_and_lengths) {
  for (size_t round = 0; round < by_back_end(50, 50, 200); round++) {
    prim_type type = (prim_type)(PRIM_INT8 + round % 10);
    double a = random_limit(type), b = random_limit(type);
    if (a != b)
      check_even(ctx, (even_bins){type, fmin(a, b), fmax(a, b), random_bin_count()},
                 random_tiled_length(by_back_end(20000, 40000, 40000)));
  }
}

/* Where rows narrow, counters close up, edges or bins leave team memory, and zeroing becomes a
 * launch. */
TEST(bin_counts_at_which_the_method_changes) {
  size_t slots = PRIM_TUNED(prim_architecture_of(ctx), histogram_slots);
  const size_t last_counts[] = {256,           slots / 33 - 2, slots / 32 - 2, 1024,
                                slots / 3 - 2, 4096,           slots / 2 - 2,  slots - 2};
  static const prim_type types[] = {PRIM_UINT8, PRIM_INT32, PRIM_FLOAT, PRIM_DOUBLE};
  for (size_t i = 0; i < 2 * COUNT_OF(last_counts); i++)
    for (size_t t = 0; t < COUNT_OF(types); t++)
      check_even(ctx, (even_bins){types[t], -3, 70001, last_counts[i / 2] + i % 2}, 1000);
}

TEST(bins_that_are_or_nearly_are_the_values_of_bytes) {
  static const double limits[][2] = {{0, 256},  {-0.5, 255.5}, {-0.75, 255.125}, {0, 257},
                                     {-1, 256}, {0, 255},      {1, 257},         {-128, 128}};
  for (size_t i = 0; i < 2 * COUNT_OF(limits); i++) {
    binning bins = {
        .even = {i % 2 ? PRIM_INT8 : PRIM_UINT8, limits[i / 2][0], limits[i / 2][1], 256}};
    check_histogram(ctx, bins, random_numbers(bins.even.type, 3000, ANY_BITS), 3000);
  }
}

/* With this many bins one team takes 8,192 samples, and has 4,096 on their way at a time. */
TEST(lengths_around_a_teams_loads) {
  for (size_t loaded = 1024; loaded <= 8192; loaded *= 2)
    for (size_t n = loaded - 1; n <= loaded + 3; n += 2)
      check_even(ctx, (even_bins){PRIM_INT64, -3, 70001, 4096}, n);
}

/* A team's least share grows between these lengths, if the bins have counters. */
TEST(lengths_at_which_shares_grow) {
  for (size_t n_bins = 4096; n_bins <= by_back_end(4096, 4096, 4097); n_bins++)
    for (size_t n = 64 * n_bins; n <= by_back_end(64, 64, 128) * n_bins; n *= 2)
      for (size_t beyond = 0; beyond <= 32; beyond += 32)
        check_even(ctx, (even_bins){PRIM_INT32, -3, 70001, n_bins}, n + beyond);
}

TEST(long_inputs) {
  size_t n = by_back_end(40000, 40000, 200000);
  FOR_EACH_TYPE (type) {
    check_even(ctx, (even_bins){type, -7, 200, 100}, n + random_below(n));
  }
}

/* Every team gets whole batches of words. */
TEST(a_very_long_input) {
  size_t n = by_back_end(1200000, 200000, 40000000), expected[3] = {0};
  double *block = random_numbers(PRIM_DOUBLE, PERIOD, SMALL_VALUES);
  for (size_t i = 0; i < PERIOD; i++)
    if (block[i] >= -30 && block[i] < 60)
      expected[(block[i] >= 0) + (block[i] >= 30)] += n / PERIOD + (i < n % PERIOD);
  size_t counts[3];
  double *in = place_periodic(ctx, block, n, sizeof *in);
  CHECK_OK(ctx, prim_histogram(ctx, in, n, -30, 60, 3, counts));
  CHECK_ITEMS(counts, expected, 3, sizeof(size_t));
  free(block);
}

TEST(crowded_bins_among_many) {
  size_t n = by_back_end(30000, 35000, 200000);
  for (size_t n_bins = 1; n_bins < 2000000; n_bins *= 100)
    for (size_t crowded = 1; crowded <= 1000; crowded *= 30) {
      float *samples = allocate(n, sizeof *samples);
      for (size_t i = 0; i < n; i++)
        samples[i] =
            (float)(crowded > 1 && i % 5 == 0 ? random_below(9000) : random_below(crowded));
      check_histogram(ctx, (binning){.even = {PRIM_FLOAT, 0, 8192, n_bins}}, samples, n);
    }
}

TEST(explicit_edges) {
  FOR_EACH_TYPE (type) {
    for (size_t round = 0; round < N_DISTRIBUTIONS + 1; round++) {
      size_t n_bins = round ? random_bin_count() : 12000, n = random_tiled_length(4000);
      prim_type edge_type = random_below(2) ? type : widest_of(type);
      void *numbers =
          random_numbers(edge_type, n_bins + 1, (distribution)(round % N_DISTRIBUTIONS));
      for (size_t i = 0; i <= n_bins; i++)
        if (isnan(number_at(numbers, edge_type, i)))
          set_number(numbers, edge_type, i, 0.1L);
      size_t *order = reference_order(numbers, edge_type, n_bins + 1, PRIM_ASCENDING);
      void *edges = reference_gather(numbers, size_of(edge_type), order, n_bins + 1);
      binning bins = {{.type = type, .n_bins = n_bins}, edges, edge_type};
      check_histogram(ctx, bins, samples_near_edges(bins, n), n);
      free(edges), free(order), free(numbers);
    }
  }
}

/* Up to 4,096 bins, a GPU checks the edges in the launch that counts. */
TEST(a_bad_edge_changes_no_count) {
  const prim_type types[] = {PRIM_FLOAT, PRIM_DOUBLE, PRIM_INT32};
  const size_t bin_counts[] = {1, 700, 4096, 4097}, lengths[] = {0, 5, 20000};
  for (size_t round = 0; round < 24; round++) {
    prim_type type = types[random_below(COUNT_OF(types))];
    size_t n_bins = bin_counts[round % 4], n = lengths[round / 4 % 3], size = size_of(type);
    size_t bad = random_below(2) ? n_bins : 1 + random_below(n_bins);
    bool adds = round >= 12;
    describe_case("type %d, n %zu, %zu bins, edge %zu", type, n, n_bins, bad);
    void *edges = allocate(n_bins + 1, size), *samples = allocate(n, size);
    size_t *expected = allocate(n_bins, sizeof *expected);
    for (size_t i = 0; i <= n_bins; i++)
      set_number(edges, type, i, i == bad ? -1 : (long double)i);
    for (size_t bin = 0; bin < n_bins; bin++)
      expected[bin] = 7;
    binning bins = {{.type = type, .n_bins = n_bins}, edges, type};
    test_array in = place(ctx, samples, n, size, 0);
    index_array counts = place_index_array(ctx, expected, n_bins, 0);
    char message[40];
    snprintf(message, sizeof message, "edges[%zu] is below", bad);
    CHECK_EQUAL(count(ctx, bins, adds, in.device, n, counts), PRIM_ERROR_ARGUMENT);
    CHECK(strstr(prim_last_error(ctx), message));
    check_index_array(counts, expected);

    set_number(edges, type, bad, (long double)bad);
    CHECK_OK(ctx, prim_context_reset_stats(ctx));
    counts = place_index_array(ctx, expected, n_bins, 0);
    CHECK_OK(ctx, count(ctx, bins, false, in.device, n, counts));
    if (runs_kernels())
      CHECK_IF_WAITING((stats_of(ctx).launches == 1) == (n > 0 && n_bins <= 4096));
    memset(expected, 0, n_bins * sizeof *expected);
    expected[0] = n;
    check_index_array(counts, expected);
    release(in), free(expected), free(samples), free(edges);
  }
}

TEST(known_answers) {
  int counts[10];
  const int samples[] = {2, 6, 7, 2, 3, 0, 2, 2, 6, 999};
  CHECK_OK(ctx, prim_histogram(ctx, samples, 10, 0, 12, 7, counts));
  CHECK_ITEMS(counts, ((int[]){1, 5, 0, 2, 1, 0, 0}), 7, sizeof(int));
  CHECK_OK(ctx, prim_histogram_edges_add(ctx, samples, 10, ((int[]){2, 3, 3, 999}), 3, counts));
  CHECK_ITEMS(counts, ((int[]){5, 5, 4}), 3, sizeof(int));
  CHECK_OK(ctx, prim_histogram(ctx, ((float[]){0.3f, 0.7f, 1, NAN}), 4, 0, 1, 10, counts));
  CHECK_OK(ctx, prim_histogram_add(ctx, ((double[]){0.3, -0.0}), 2, 0, 1, 10, counts));
  CHECK_ITEMS(counts, ((int[]){1, 0, 0, 2, 0, 0, 0, 1, 0, 0}), 10, sizeof(int));
  CHECK_OK(ctx, prim_histogram_add(ctx, (float *)NULL, 0, 0, 1, 1, counts));
  CHECK_EQUAL(counts[0], 1);
  CHECK_OK(ctx, prim_histogram(ctx, (float *)NULL, 0, 0, 1, 1, counts));
  CHECK_EQUAL(counts[0], 0);
  CHECK_OK(ctx, prim_histogram(ctx, samples, 10, -DBL_MAX, DBL_MAX, 2, counts));
  CHECK(counts[0] == 0 && counts[1] == 10);
}

TEST(a_bin_for_each_value) {
  enum { N = 65536 };
  int32_t *samples = allocate(N, sizeof *samples), *counts = allocate(N, sizeof *counts);
  for (int32_t v = 0; v < N; v++)
    samples[v] = v;
  CHECK_OK(ctx, prim_histogram(ctx, samples, N, 0, N, N, counts));
  for (size_t bin = 0; bin < N; bin++)
    CHECK_EQUAL(counts[bin], 1);
  free(counts), free(samples);
}

TEST(millions_of_bins) {
  const int64_t width = 1000003;
  size_t n = by_back_end(50000, 800000, 800000), n_bins = by_back_end(1400000, 14000000, 14000000);
  int64_t *samples = allocate(n, sizeof *samples);
  uint32_t *counts = allocate(n_bins, sizeof *counts), *expected = allocate(n_bins, sizeof *counts);
  for (size_t i = 0; i < n; i++) {
    size_t bin = random_below(n_bins);
    samples[i] = (int64_t)bin * width + (i % 2 ? width - 1 : 0) - 5;
    expected[bin]++;
  }
  CHECK_OK(ctx,
           prim_histogram(ctx, samples, n, -5, (double)n_bins * (double)width - 5, n_bins, counts));
  CHECK(memcmp(counts, expected, n_bins * sizeof *counts) == 0);
  free(expected), free(counts), free(samples);
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  float in[] = {1, 2};
  int counts[] = {7, 7};
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, 0, 1, 0, counts), bad, "n_bins is 0");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, 0, 1, SIZE_MAX, counts), bad, "n_bins is 1844");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, 1, 1, 2, counts), bad, "lo below hi");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, (double)NAN, 1, 2, counts), bad, "lo is nan");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, 0, HUGE_VAL, 2, counts), bad, "hi is inf");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, -DBL_MAX, DBL_MAX, 2, counts), bad, "overflow");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, 0, 1, 2, (short[2]){0}), bad, "counts is int16");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, (size_t)1 << 31, 0, 1, 2, counts), bad, "too narrow");
  CHECK_ERROR(ctx, prim_histogram(ctx, counts, 2, 0, 1, 2, counts), bad, "counts overlaps in");
  CHECK_ERROR(ctx, prim_histogram(ctx, in, 2, 0, 1, 2, (int *)NULL), bad, "counts is NULL");
  CHECK_ERROR(ctx, prim_histogram_edges(ctx, in, 2, ((int[]){0, 1}), 1, counts), bad,
              "edges must have the type of in");
  CHECK_ERROR(ctx, prim_histogram_edges(ctx, in, 2, ((float[]){0, 2, 1}), 2, counts), bad,
              "edges[2] is below");
  CHECK_ERROR(ctx, prim_histogram_edges_add(ctx, in, 2, ((double[]){0, 1, (double)NAN}), 2, counts),
              bad, "edges[2] is NaN");
  CHECK_ERROR(ctx, prim_histogram_edges(ctx, (int8_t[]){0}, 1, ((int8_t[]){1, -1}), 1, counts), bad,
              "edges[1] is below");
  CHECK(counts[0] == 7 && counts[1] == 7);
}

HUGE_TEST(all_in_one_bin) {
  float *block = allocate(PERIOD, sizeof *block),
        *in = place_periodic(ctx, block, BEYOND_32_BITS, 4);
  for (size_t n_bins = 2; n_bins <= 20000000; n_bins *= 10) {
    size_t *counts = allocate(n_bins, sizeof *counts);
    CHECK_OK(ctx, prim_histogram(ctx, in, BEYOND_32_BITS, -1, 1, n_bins, counts));
    CHECK_OK(ctx, prim_histogram_add(ctx, (uint8_t *)in, BEYOND_32_BITS, -1, 1, n_bins, counts));
    for (size_t bin = 0; bin < n_bins; bin++)
      CHECK_EQUAL(counts[bin], bin == n_bins / 2 ? 2 * BEYOND_32_BITS : 0);
    free(counts);
  }
  free(block);
}
