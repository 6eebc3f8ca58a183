/* A field of shape (NX, ny, NZ) is split along its middle dimension, and each rank passes its part
 * as a section of the whole. The reference is the call on one rank. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ranks.h"

enum { NX = 5, NZ = 4, MOST_RESULTS = 2 * NX * NZ };

typedef enum {
  SUM,
  MAX,
  EXACT_SUM,
  DOT,
  COMPLEX_DOT,
  NORM,
  SUMMARY,
  COUNT,
  ANY,
  ALL,
  MINLOC,
  MAXLOC,
  N_KINDS
} kind;

typedef struct {
  const double *x, *y; /* every other double, so that they serve as complex numbers too */
  const bool *wet;
  size_t first_row, rows, all_rows;
} field;

static prim_shape shape_of(field own, size_t size) {
  ptrdiff_t step = (ptrdiff_t)size;
  return (prim_shape){
      3, {NX, own.rows, NZ}, {step, step * NX, step * NX * (ptrdiff_t)own.all_rows}};
}

#define EITHER(name, ...)                                                                          \
  (is_across ? prim_mpi_##name(ctx, WORLD, __VA_ARGS__) : prim_##name(ctx, __VA_ARGS__))

static prim_status reduce(prim_context *ctx, bool is_across, kind chosen, field own, unsigned dims,
                          void *out) {
  size_t n = NX * own.rows * NZ, skipped = NX * own.first_row;
  size_t lines = (size_t)(dims && !(dims & 1) ? NX : 1) * (dims && !(dims & 4) ? NZ : 1);
  size_t n_subscripts = lines * (dims ? (size_t)__builtin_popcount(dims) : 3);
  prim_shape numbers = shape_of(own, 2 * sizeof(double)), flags = shape_of(own, sizeof(bool));
  const double *x = PRIM_SECTION(own.x + 2 * skipped, &numbers),
               *y = PRIM_SECTION(own.y + 2 * skipped, &numbers);
  const bool *wet = PRIM_SECTION(own.wet + skipped, &flags);
  const prim_scope *scope = &(prim_scope){dims, .mask = PRIM_MASK(wet, n)},
                   *unmasked = &(prim_scope){.dims = dims};
  const size_t origin[] = {0, own.first_row, 0};
  double *reals = out;
  int *integers = out;
  switch (chosen) {
  case SUM: return EITHER(reduce_over, x, n, scope, PRIM_SUM, reals, lines);
  case MAX: return EITHER(reduce_over, y, n, scope, PRIM_MAX, reals, lines);
  case EXACT_SUM: return EITHER(reduce_over, y, n, scope, PRIM_EXACT_SUM, reals, lines);
  case DOT: return EITHER(dot_over, x, y, n, scope, PRIM_EXACT_SUM, reals, lines);
  case COMPLEX_DOT:
    return EITHER(dot_over_raw, x, PRIM_COMPLEX_DOUBLE, y, n, scope, PRIM_EXACT_SUM, out,
                  PRIM_COMPLEX_DOUBLE, lines);
  case NORM: return EITHER(norm2_over, x, n, scope, reals, lines);
  case SUMMARY: return EITHER(summarize_over, x, n, scope, out, lines);
  case COUNT: return EITHER(count_over, wet, n, unmasked, integers, lines);
  case ANY: return EITHER(any_over, wet, n, unmasked, (bool *)out, lines);
  case ALL: return EITHER(all_over, wet, n, unmasked, integers, lines);
  case MINLOC:
    return is_across ? prim_mpi_minloc(ctx, WORLD, x, n, scope, origin, integers, n_subscripts)
                     : prim_minloc(ctx, x, n, scope, integers, n_subscripts);
  default: /* the split is along the last dimension that is reduced, unless that is the third */
    return is_across
               ? prim_mpi_maxloc(ctx, WORLD, x, n, scope, dims == 2 || dims == 3 ? NULL : origin,
                                 integers, n_subscripts)
               : prim_maxloc(ctx, x, n, scope, integers, n_subscripts);
  }
}

/* Only a variance depends on the split. */
static void forgive_variances(const prim_summary *found, prim_summary *expected) {
  for (size_t i = 0; i < MOST_RESULTS; i++)
    if (expected[i].count == 0 ? isnan(found[i].variance) && isnan(expected[i].variance)
                               : fabs(found[i].variance - expected[i].variance) < 1e-12)
      expected[i].variance = found[i].variance;
}

static void check_kind(prim_context *ctx, prim_context *host, kind chosen, unsigned dims) {
  size_t rows = random_below(4) ? random_below(12) : 0, n = NX * rows * NZ;
  describe_case("rank %d: kind %d, dims %u, %zu rows", own_rank(), chosen, dims, rows);
  double *x = allocate(2 * n, sizeof *x), *y = allocate(2 * n, sizeof *y);
  bool *wet = allocate(n, sizeof *wet);
  size_t share_of_land = random_below(5);
  for (size_t i = 0; i < 2 * n; i++) {
    x[i] = (double)random_below(7) - 3;
    y[i] = ldexp((double)random_below(1000) - 500, (int)random_below(600) - 300);
    wet[i / 2] = random_below(4) >= share_of_land;
  }
  prim_summary expected[MOST_RESULTS] = {{0}}, found[MOST_RESULTS] = {{0}};
  CHECK_OK(host, reduce(host, false, chosen, (field){x, y, wet, 0, rows, rows}, dims, expected));

  share own = random_share(ctx, rows);
  part parts[] = {place_whole(&own, x, n, 2 * sizeof *x), place_whole(&own, y, n, 2 * sizeof *y),
                  place_whole(&own, wet, n, 1), place_whole(&own, found, sizeof found / 8, 8)};
  field mine = {parts[0].given, parts[1].given, parts[2].given, own.first, own.n, rows};
  CHECK_OK(own.ctx, reduce(own.ctx, true, chosen, mine, dims, dims ? parts[3].given : found));
  if (dims)
    memcpy(found, contents(parts[3]), sizeof found);
  if (chosen == SUMMARY)
    forgive_variances(found, expected);
  CHECK_ITEMS(found, expected, sizeof found / 8, 8);
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    release_part(parts[i]);
  free(x), free(y), free(wet);
}

TEST(every_reduction_along_the_split) {
  static const unsigned dims[] = {0, 2, 3, 6, 7};
  prim_context *host;
  CHECK(prim_context_create(&host, PRIM_HOST, 0) == PRIM_OK);
  for (int chosen = 0; chosen < N_KINDS; chosen++)
    for (size_t i = 0; i < COUNT_OF(dims); i++)
      check_kind(ctx, host, (kind)chosen, dims[i]);
  prim_context_destroy(host);
}

TEST(products_cancel_across_ranks) {
  even_share(ctx, 0);
  double x[] = {0x1p600, 1}, y[] = {own_rank() == 0 ? 0x1p600 * (n_ranks() - 1) : -0x1p600, 1}, dot,
         norm;
  CHECK_OK(ctx, prim_mpi_dot(ctx, WORLD, x, y, 2, PRIM_EXACT_SUM, &dot));
  CHECK_OK(ctx, prim_mpi_norm2(ctx, WORLD, x, 2, &norm));
  CHECK(dot == n_ranks() && norm == 0x1p600 * sqrt(n_ranks()));
}

TEST(histograms_in_a_scope) {
  even_share(ctx, 0);
  int samples[] = {0, 1, 1, 2, 3, 1}, edges[] = {0, 1, 4}, counts[2], fill = 3;
  prim_shape two_by_three = {2, {2, 3}, {sizeof(int), 2 * sizeof(int)}};
  const int *in = PRIM_SECTION(samples, &two_by_three);
  bool first_of_each[] = {true, false};
  prim_scope scope = {.mask = PRIM_MASK(first_of_each, 2), .fill = PRIM_FILL(&fill)};
  CHECK_OK(ctx, prim_mpi_histogram_over(ctx, WORLD, in, 6, &scope, 0, 4, 2, counts));
  CHECK_OK(ctx, prim_mpi_histogram_edges_add_over(ctx, WORLD, in, 6, &scope, edges, 2, counts));
  CHECK(counts[0] == 3 * n_ranks() && counts[1] == n_ranks());
}

TEST(many_accumulators_merge) {
  static const size_t lengths[] = {0, 1, 40, 8000}; /* the last takes two pieces */
  for (size_t k = 0; k < COUNT_OF(lengths); k++) {
    size_t n = lengths[k];
    share own = k < 3 ? random_share(ctx, n) : even_share(ctx, n);
    prim_context *host;
    CHECK(prim_context_create(&host, PRIM_HOST, 0) == PRIM_OK);
    prim_accumulator *sums = allocate(n, sizeof *sums);
    for (size_t i = 0; i < n; i++) {
      double terms[] = {own_rank() ? 0x1p900 : 0x1p900 * (1 - n_ranks()), (double)i};
      CHECK_OK(host, prim_accumulate(host, terms, 2, &sums[i]));
    }
    part placed = place_whole(&own, sums, n * sizeof *sums / 8, 8);
    CHECK_OK(own.ctx, prim_mpi_accumulator_merge(own.ctx, WORLD, placed.given, n));
    const prim_accumulator *merged = contents(placed);
    for (size_t i = 0; i < n; i++)
      CHECK(prim_accumulator_to_double(&merged[i]) == (double)i * n_ranks());
    release_part(placed), free(sums), prim_context_destroy(host);
  }
}

TEST(ranks_that_differ_are_refused) {
  if (n_ranks() == 1)
    SKIP("it needs two ranks");
  even_share(ctx, 0);
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  bool is_odd_one = own_rank() == 1;
  double x[6] = {0}, out[3] = {7, 7, 7};
  prim_shape shape = {2, {2, is_odd_one ? 2 : 3}, {8, 16}};
  size_t lines = shape.extents[1], origin[] = {(size_t)own_rank() << 31};
  CHECK_ERROR(ctx,
              prim_mpi_reduce_over(ctx, WORLD, PRIM_SECTION(x, &shape), 2 * lines,
                                   &(prim_scope){.dims = 1}, PRIM_SUM, out, lines),
              bad, "the shape of the results differs between rank 0 and rank 1");
  CHECK_ERROR(ctx, prim_mpi_dot(ctx, WORLD, x, x, 6, is_odd_one ? PRIM_SUM : PRIM_EXACT_SUM, out),
              bad, "op differs");
  CHECK_ERROR(ctx, prim_mpi_dot(ctx, WORLD, x, is_odd_one ? NULL : x, 6, PRIM_SUM, out), bad,
              "rank 1: y is NULL");
  prim_accumulator sums[2] = {{0}};
  CHECK_ERROR(ctx, prim_mpi_accumulator_merge(ctx, WORLD, sums, is_odd_one ? 1 : 2), bad,
              "differs");
  int place;
  CHECK_ERROR(ctx, prim_mpi_minloc(ctx, WORLD, x, 6, NULL, is_odd_one ? NULL : origin, &place, 1),
              bad, "whether origin is given differs");
  CHECK_ERROR(ctx, prim_mpi_minloc(ctx, WORLD, x, 6, NULL, origin, &place, 1), bad, "too narrow");
  CHECK(out[0] == 7);
}

/* Rank 0 alone packs a section, and rehearses the call for that. */
TEST(scratch_is_measured) {
  even_share(ctx, 0);
  test_array items = place(ctx, (double[]){1, 2, 3, 4, 5, 6}, 6, 8, 0),
             room = place(ctx, (double[4]){0}, 4, 8, 0);
  prim_shape shape = {2, {3, 2}, {8, 24}}, results = {1, {2}, {own_rank() ? 8 : 16}};
  double *x = PRIM_SECTION((double *)items.device, &shape),
         *out = PRIM_SECTION((double *)room.device, &results);
  const prim_scope *scope = &(prim_scope){.dims = 1};
  size_t bytes;
  CHECK_OK(ctx, prim_scratch_measure_begin(ctx));
  CHECK_EQUAL(prim_mpi_reduce_over(ctx, WORLD, x, 6, scope, PRIM_EXACT_SUM, out, 2), PRIM_MEASURED);
  CHECK_OK(ctx, prim_scratch_measure_end(ctx, &bytes));
  CHECK_OK(ctx, prim_scratch_set_limit(ctx, bytes));
  CHECK_OK(ctx, prim_mpi_reduce_over(ctx, WORLD, x, 6, scope, PRIM_EXACT_SUM, out, 2));
  const double *sums = fetch(room);
  CHECK(sums[0] == 6 * n_ranks() && sums[own_rank() ? 1 : 2] == 15 * n_ranks());
  release(items), release(room);
}
