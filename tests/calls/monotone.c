/* Floating scans follow the signs of their terms. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/arrays.h"
#include "tests/support/piecewise.h"
#include "tests/support/random.h"
#include "tests/support/running_sums.h"
#include "tests/support/tile_lengths.h"

typedef struct {
  prim_type in, out;
  size_t parts;
} sum_types;

static const sum_types all_types[] = {{PRIM_FLOAT, PRIM_FLOAT, 1},   {PRIM_DOUBLE, PRIM_DOUBLE, 1},
                                      {PRIM_FLOAT, PRIM_DOUBLE, 1},  {PRIM_FLOAT, PRIM_FLOAT, 2},
                                      {PRIM_DOUBLE, PRIM_DOUBLE, 2}, {PRIM_FLOAT, PRIM_DOUBLE, 2}};

typedef struct {
  sum_types types;
  size_t n;
  char *terms;
  const size_t *offsets; /* NULL in a plain scan */
  size_t n_segments;
} sum_case;

static size_t out_size(sum_case sums) { return sums.types.parts * size_of(sums.types.out); }

/* The caller frees the result. */
static char *scan(prim_context *ctx, sum_case sums, bool is_exclusive, void *carry) {
  sum_types types = sums.types;
  size_t count = sums.n * types.parts, size = size_of(types.out);
  bool is_in_place = types.in == types.out && random_below(2);
  prim_type from = type_with_parts(types.in, types.parts);
  prim_type to = type_with_parts(types.out, types.parts);
  test_array in = place(ctx, sums.terms, count, size_of(types.in), random_skew(size_of(types.in)));
  test_array out = is_in_place ? in : place(ctx, NULL, count, size, random_skew(size));
  CHECK_OK(ctx, prim_context_set_threads(ctx, 1 + (int)random_below(3)));
  if (sums.offsets)
    CHECK_OK(ctx,
             (is_exclusive ? prim_segmented_exclusive_scan_raw : prim_segmented_inclusive_scan_raw)(
                 ctx, in.device, from, sums.n, sums.offsets, PRIM_UINT64, 0, sums.n_segments,
                 PRIM_SUM, out.device, to));
  else
    CHECK_OK(ctx, (is_exclusive ? prim_exclusive_scan_raw : prim_inclusive_scan_raw)(
                      ctx, in.device, from, sums.n, PRIM_SUM, out.device, to, carry));
  char *result = duplicate(fetch(out), count, size);
  if (!is_in_place)
    release(out);
  release(in);
  return result;
}

/* `found` begins with the sum through term `first`. */
static void check_stretch(sum_case sums, const void *start, size_t first, size_t n,
                          const char *found) {
  sum_types types = sums.types;
  for (size_t part = 0; part < types.parts; part++) {
    const char *terms = sums.terms + (first * types.parts + part) * size_of(types.in);
    check_running_sums(start ? number_at(start, types.out, part) : -0.0L,
                       (number_list){terms, types.in, types.parts},
                       (number_list){found + part * size_of(types.out), types.out, types.parts}, n);
  }
}

static void check_same_sums(sum_case sums, char *found, char *expected, size_t n) {
  size_t count = n * sums.types.parts;
  CHECK_ITEMS(unify_nans(found, sums.types.out, count), unify_nans(expected, sums.types.out, count),
              n, out_size(sums));
}

static sum_case random_case(sum_types types, size_t n, weight_shape shape) {
  describe_case("type %d to %d, %zu parts, n %zu, weights %d", types.in, types.out, types.parts, n,
                shape);
  return (sum_case){
      .types = types, .n = n, .terms = random_weights(types.in, n * types.parts, shape)};
}

/* The exclusive scan must be the inclusive one moved on, and both carries its last sum. */
static void check_scans(prim_context *ctx, sum_types types, size_t n, weight_shape shape) {
  sum_case sums = random_case(types, n, shape);
  size_t size = out_size(sums);
  double start[2] = {0}, carries[2][2];
  bool has_carry = random_below(2);
  for (size_t part = 0; part < types.parts; part++)
    set_number(start, types.out, part, has_carry ? (long double)random_below(n + 9) / 7 : -0.0L);
  memcpy(carries[0], start, sizeof start), memcpy(carries[1], start, sizeof start);
  char *through = scan(ctx, sums, false, has_carry ? carries[0] : NULL);
  check_stretch(sums, start, 0, n, through);
  char *before = scan(ctx, sums, true, carries[1]);
  CHECK_ITEMS(before, start, 1, size);
  check_same_sums(sums, before + size, through, n - 1);
  for (size_t i = !has_carry; i < 2; i++)
    check_same_sums(sums, (char *)carries[i], through + (n - 1) * size, 1);
  free(sums.terms), free(through), free(before);
}

static weight_shape random_shape(void) { return (weight_shape)random_below(N_WEIGHT_SHAPES); }
static sum_types random_types(void) { return all_types[random_below(COUNT_OF(all_types))]; }

TEST(scans_of_every_type_and_shape) {
  for (size_t i = 0; i < COUNT_OF(all_types); i++)
    for (weight_shape shape = 0; shape < N_WEIGHT_SHAPES; shape++)
      check_scans(ctx, all_types[i], 7000 + random_below(by_back_end(9000, 70000, 900000)), shape);
}

TEST(scans_of_short_lengths_and_tile_edges) {
  for (size_t n = 1; n < 70; n++)
    check_scans(ctx, random_types(), n, random_shape());
  for (size_t i = 0; i < N_TILE_EDGES; i++)
    check_scans(ctx, random_types(), tile_edge(i), random_shape());
}

/* Three groups of a GPU's tiles, and several of the host's blocks on each thread. */
TEST(long_scans) {
  size_t lanes = runs_kernels() ? (size_t)info_of(ctx).lanes : 32;
  for (size_t i = 0; i < by_back_end(2, 6, 24); i++) {
    sum_types types = all_types[i % COUNT_OF(all_types)];
    size_t group = lanes * 24576 / size_of(types.out) / types.parts;
    size_t n = group * by_back_end(2, 2, 2 + random_below(40)) + random_below(group / 8);
    check_scans(ctx, types, n, (weight_shape)random_below(NOT_FINITE));
  }
}

static void check_segmented_scans(prim_context *ctx, sum_types types, size_t n, size_t longest,
                                  weight_shape shape) {
  sum_case sums = random_case(types, n, shape);
  size_t size = out_size(sums), *offsets = allocate(2 * n + 2, sizeof *offsets), s = 0;
  for (offsets[0] = random_below(2); offsets[s] < n && s <= 2 * n; s++) {
    size_t length =
        longest < n ? random_below(longest + 1) >> random_below(2) * random_below(12) : n;
    offsets[s + 1] = length < n - offsets[s] ? offsets[s] + length : n;
  }
  sums.offsets = offsets, sums.n_segments = s;
  char *through = scan(ctx, sums, false, NULL), *before = scan(ctx, sums, true, NULL);
  const double zeros[2] = {0};
  for (s = 0; s < sums.n_segments; s++) {
    size_t first = offsets[s], length = offsets[s + 1] - first;
    if (length == 0)
      continue;
    check_stretch(sums, NULL, first, length, through + first * size);
    CHECK_ITEMS(before + first * size, zeros, 1, size);
    check_stretch(sums, zeros, first, length - 1, before + (first + 1) * size);
  }
  free(sums.terms), free(offsets), free(through), free(before);
}

TEST(segments_of_every_type_and_length) {
  const size_t longest[] = {6, 70, 2000, 30000, SIZE_MAX};
  for (size_t i = 0; i < COUNT_OF(all_types); i++)
    for (size_t k = 0; k < COUNT_OF(longest); k++)
      check_segmented_scans(ctx, all_types[i],
                            2 + random_below(by_back_end(k < 3 ? 8000 : 30000, 100000, 900000)),
                            longest[k], random_shape());
}

/* The offsets take places too, so a tile or a block ends at each of these distances from one. */
TEST(segments_that_end_near_an_edge) {
  const size_t edges[] = {448, 896, 2048, 3584, 7168, 32768};
  for (size_t i = 0; i < COUNT_OF(edges) - is_emulated(); i++)
    for (size_t n = edges[i] - 3; n <= edges[i] + 2; n++)
      check_segmented_scans(ctx, all_types[random_below(2)], n, SIZE_MAX, HALF_ZEROS);
}

TEST(long_segments) {
  size_t lanes = runs_kernels() ? (size_t)info_of(ctx).lanes : 32;
  for (size_t i = 0; i < by_back_end(2, 6, 24); i++) {
    sum_types types = all_types[(i + 1) % (is_emulated() ? 2 : COUNT_OF(all_types))];
    size_t group = lanes * 28672 / size_of(types.out);
    size_t n = group * by_back_end(2 - i, 2, 2 + random_below(20)) + group / 8;
    check_segmented_scans(ctx, types, n, i % 2 ? n / 2 : SIZE_MAX,
                          (weight_shape)random_below(NOT_FINITE));
  }
}

TEST(a_scan_of_weights_serves_as_edges) {
  enum { N = 13001 };
  double *weights = random_weights(PRIM_DOUBLE, N, HALF_ZEROS), *edges = allocate(N + 1, 8);
  uint32_t *counts = allocate(N, sizeof *counts);
  CHECK_OK(ctx, prim_exclusive_scan(ctx, weights, N, PRIM_SUM, edges, edges + N));
  check_running_sums(0, (number_list){weights, PRIM_DOUBLE, 1},
                     (number_list){edges + 1, PRIM_DOUBLE, 1}, N);
  CHECK_OK(ctx, prim_histogram_edges(ctx, edges, N, edges, N, counts));
  for (size_t i = 0; i < N; i++)
    CHECK((counts[i] > 0) == (weights[i] > 0));
  free(weights), free(edges), free(counts);
}

TEST(minus_zeros_stay_until_a_plus_zero) {
  enum { N = 40000, PLUS = 33000 };
  const size_t offsets[] = {0, N};
  sum_case sums = {all_types[0], N, allocate(N, sizeof(float)), NULL, 0};
  for (size_t i = 0; i < N; i++)
    set_number(sums.terms, PRIM_FLOAT, i, i == PLUS ? 0.0L : -0.0L);
  for (; sums.n_segments < 2; sums.n_segments++) {
    sums.offsets = sums.n_segments ? offsets : NULL;
    char *found = scan(ctx, sums, false, NULL);
    for (size_t i = 0; i < N; i++)
      CHECK(!signbit(number_at(found, PRIM_FLOAT, i)) == (i >= PLUS));
    free(found);
  }
  free(sums.terms);
}

TEST(nans_have_the_same_bits_on_any_number_of_threads) {
  enum { N = 200000 };
  float *terms = random_weights(PRIM_FLOAT, N, HALF_ZEROS), *sums[2];
  terms[9] = NAN, terms[N / 2] = -NAN;
  for (int i = 0; i < 2; i++) {
    sums[i] = allocate(N, sizeof *terms);
    CHECK_OK(ctx, prim_context_set_threads(ctx, i + 1));
    CHECK_OK(ctx, prim_inclusive_scan(ctx, terms, N, PRIM_SUM, sums[i], NULL));
  }
  CHECK_ITEMS(sums[1], sums[0], N, sizeof *terms);
  free(terms), free(sums[0]), free(sums[1]);
}
