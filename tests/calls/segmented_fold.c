/* Segmented reduce and scan. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/periodic.h"
#include "tests/support/piecewise.h"
#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

typedef struct {
  size_t n, n_segments, *offsets;
} layout;

typedef enum { SHORT, MOSTLY_EMPTY, POWER_LAW, FEW_LONG, WHOLE_TILES, N_SHAPES } shape;

static size_t random_segment(shape kind, size_t n) {
  switch (kind) {
  case SHORT: return random_below(7);
  case MOSTLY_EMPTY: return random_below(3000) ? 0 : random_below(n + 1);
  case POWER_LAW: return (n + 1) / (1 + random_below(n + 1)) - random_below(2);
  case FEW_LONG: return random_below(n + 1);
  default: return tile_edge(random_below(18));
  }
}

/* A third of the layouts leave out items at the ends. */
static layout random_layout(size_t n, shape kind) {
  bool is_inset = random_below(3) == 0;
  size_t most = n + 20000, end = n - (is_inset ? random_below(n / 2 + 1) : 0);
  layout all = {n, 0, allocate(most + 1, sizeof(size_t))};
  all.offsets[0] = is_inset ? random_below(end + 1) : 0;
  do {
    size_t next = all.offsets[all.n_segments] + random_segment(kind, n);
    all.offsets[++all.n_segments] = next < end ? next : end;
  } while (all.n_segments < most && (all.offsets[all.n_segments] < end || random_below(2)));
  return all;
}

static test_array place_offsets(prim_context *ctx, layout all, prim_type type, int base) {
  void *offsets = allocate(all.n_segments + 1, size_of(type));
  for (size_t s = 0; s <= all.n_segments; s++)
    set_number(offsets, type, s, (long double)all.offsets[s] + base);
  test_array array =
      place(ctx, offsets, all.n_segments + 1, size_of(type), random_skew(size_of(type)));
  free(offsets);
  return array;
}

static size_t results_of(layout all, piece_result result) {
  return result == PIECE_TOTAL ? all.n_segments : all.n;
}

/* Calls in some random form. `out` is the output's contents, before and after. */
static void fold(prim_context *ctx, layout all, piecewise_case what, piece_result result,
                 const void *items, void *out) {
  static const prim_type types[] = {PRIM_INT32, PRIM_UINT32, PRIM_INT64, PRIM_UINT64};
  prim_type offset_type = types[random_below(4)], in_type = what.fold.in, out_type = what.fold.out;
  int base = (int)random_below(2);
  bool is_staged = random_below(4) == 0;
  bool is_in_place = result != PIECE_TOTAL && in_type == out_type && random_below(2);
  describe_case("op %d, type %d to %d, %zu parts, result %d, n %zu in %zu, in place %d, staged %d",
                what.fold.op, in_type, out_type, what.parts, result, all.n, all.n_segments,
                is_in_place, is_staged);
  test_array offsets = place_offsets(ctx, all, offset_type, base);
  test_array in =
      place(ctx, items, all.n * what.parts, size_of(in_type), random_skew(size_of(in_type)));
  test_array to = is_in_place ? in
                              : place(ctx, out, results_of(all, result) * what.parts,
                                      size_of(out_type), random_skew(size_of(out_type)));
  CHECK_OK(ctx, (result == PIECE_TOTAL       ? prim_segmented_reduce_raw
                 : result == PIECE_INCLUSIVE ? prim_segmented_inclusive_scan_raw
                                             : prim_segmented_exclusive_scan_raw)(
                    ctx, address_of(in, is_staged), type_with_parts(in_type, what.parts), all.n,
                    address_of(offsets, is_staged), offset_type, base, all.n_segments, what.fold.op,
                    address_of(to, is_staged), type_with_parts(out_type, what.parts)));
  memcpy(out, result_in(to, is_staged), to.bytes);
  if (!is_in_place)
    release(to);
  release(in), release(offsets);
}

/* A scan's output starts as the input, so that it makes no difference whether it is in place. */
static void *first_contents(layout all, piecewise_case what, piece_result result,
                            const void *items) {
  size_t count = results_of(all, result) * what.parts, size = size_of(what.fold.out);
  if (result != PIECE_TOTAL && what.fold.in == what.fold.out)
    return duplicate(items, count, size);
  return memset(allocate(count, size), 0x33, count * size);
}

static void check_shape(prim_context *ctx, piecewise_case what, piece_result result, size_t n,
                        shape kind) {
  layout all = random_layout(n, kind);
  void *items = telling_inputs(what.fold, n * what.parts);
  void *found = first_contents(all, what, result, items);
  void *expected = first_contents(all, what, result, items);
  for (size_t s = 0; s < all.n_segments; s++)
    fold_piece(what, result, items, all.offsets[s], all.offsets[s + 1], expected,
               result == PIECE_TOTAL ? s : all.offsets[s]);
  fold(ctx, all, what, result, items, found);
  check_folded(found, expected, what.fold.out, results_of(all, result) * what.parts);
  free(items), free(found), free(expected), free(all.offsets);
}

static void check_length(prim_context *ctx, piecewise_case what, size_t n) {
  check_shape(ctx, what, (piece_result)random_below(3), n, (shape)random_below(N_SHAPES));
}

TEST(every_operator_type_and_result) {
  for (size_t i = 0; i < N_PIECEWISE_CASES; i++)
    for (piece_result result = PIECE_TOTAL; result <= PIECE_EXCLUSIVE; result++)
      check_shape(ctx, piecewise_case_at(i), result,
                  random_tiled_length(by_back_end(20000, 40000, 99000)),
                  (shape)random_below(N_SHAPES));
}

TEST(every_short_length_and_tile_edge) {
  for (size_t n = 0; n < 100; n++)
    check_length(ctx, piecewise_case_at(random_below(N_PIECEWISE_CASES)), n < 10 ? 0 : n - 10);
  for (size_t i = 0; i < N_PIECEWISE_EDGES; i++)
    for (prim_type type = PRIM_INT32; type <= PRIM_INT64; type++)
      check_length(ctx, (piecewise_case){{PRIM_SUM, type, type}, 1},
                   piecewise_edge(i) - random_below(3));
}

TEST(every_shape_over_many_groups_of_tiles) {
  for (shape kind = SHORT; kind < N_SHAPES; kind++)
    for (piece_result result = PIECE_TOTAL; result <= PIECE_INCLUSIVE; result++)
      check_shape(ctx, piecewise_case_at(random_below(N_PIECEWISE_CASES)), result,
                  by_back_end(kind == FEW_LONG ? 600000 : 100000, 100000, 1500000), kind);
}

TEST(sums_of_long_segments) {
  static const prim_type types[] = {PRIM_UINT32, PRIM_FLOAT, PRIM_DOUBLE};
  for (size_t i = 0; i < 2 * COUNT_OF(types); i++)
    check_shape(ctx, (piecewise_case){{PRIM_SUM, types[i / 2], types[i / 2]}, 1}, PIECE_TOTAL,
                by_back_end(20000, 50000, 2000000), i % 2 ? FEW_LONG : WHOLE_TILES);
}

/* The items stand in reverse, after a gap. */
TEST(reducing_through_indices) {
  enum { GAP = 3 };
  for (size_t i = 0; i < N_PIECEWISE_CASES; i++) {
    piecewise_case what = piecewise_case_at(i);
    size_t n = random_below(by_back_end(3000, 40000, 99000)),
           size = size_of(what.fold.in) * what.parts;
    layout all = random_layout(n, (shape)random_below(N_SHAPES));
    describe_case("case %zu, n %zu in %zu", i, n, all.n_segments);
    char *items = telling_inputs(what.fold, n * what.parts), *reversed = allocate(n + GAP, size);
    int64_t *indices = allocate(n, sizeof *indices);
    for (size_t k = 0; k < n; k++)
      memcpy(reversed + (size_t)(indices[k] = (int64_t)(GAP + n - 1 - k)) * size, items + k * size,
             size);
    void *found = first_contents(all, what, PIECE_TOTAL, items),
         *expected = first_contents(all, what, PIECE_TOTAL, items);
    for (size_t s = 0; s < all.n_segments; s++)
      fold_piece(what, PIECE_TOTAL, items, all.offsets[s], all.offsets[s + 1], expected, s);
    CHECK_OK(ctx, prim_segmented_reduce_indexed_raw(
                      ctx, reversed, type_with_parts(what.fold.in, what.parts), n + GAP, indices,
                      PRIM_INT64, n, all.offsets, PRIM_UINT64, 0, all.n_segments, what.fold.op,
                      found, type_with_parts(what.fold.out, what.parts)));
    check_folded(found, expected, what.fold.out, all.n_segments * what.parts);
    free(items), free(reversed), free(indices), free(found), free(expected), free(all.offsets);
  }
}

TEST(a_long_indexed_sum_keeps_its_small_terms) {
  size_t n = by_back_end(100000, 1000000, 1000000), offsets[] = {0, n};
  int *indices = allocate(n, sizeof *indices);
  float tenth = 0.1f, sum;
  CHECK_OK(ctx,
           prim_segmented_reduce_indexed(ctx, &tenth, 1, indices, n, offsets, 1, PRIM_SUM, &sum));
  CHECK(fabs(sum / ((double)tenth * (double)n) - 1) < 1e-5);
  free(indices);
}

TEST(a_bad_index_or_offset_leaves_an_indexed_reduce_unwritten) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  double in[] = {1, 2}, out[] = {7, 7};
  int indices[] = {1, 1, 0, 2}, offsets[] = {0, 2, 3}, overrunning[] = {0, 2, 4};
  CHECK_ERROR(ctx, prim_segmented_reduce_indexed(ctx, in, 2, indices, 4, offsets, 2, PRIM_SUM, out),
              bad, "indices[3] is 2");
  CHECK_ERROR(ctx,
              prim_segmented_reduce_indexed(ctx, in, 2, indices, 3, overrunning, 2, PRIM_SUM, out),
              bad, "offsets[2] is 4");
  CHECK(out[0] == 7 && out[1] == 7);
  CHECK_OK(ctx, prim_segmented_reduce_indexed(ctx, in, 2, indices, 3, offsets, 2, PRIM_SUM, out));
  CHECK(out[0] == 4 && out[1] == 1);
}

TEST(floating_sums_have_the_same_bits_every_time) {
  layout all = random_layout(by_back_end(150000, 150000, 3000000), FEW_LONG);
  for (size_t round = 0; round < 4; round++) {
    prim_type type = round % 2 ? PRIM_FLOAT : PRIM_DOUBLE;
    piece_result result = round / 2 ? PIECE_TOTAL : PIECE_INCLUSIVE;
    piecewise_case what = {{PRIM_SUM, type, type}, 1};
    void *items = rounding_inputs(type, all.n), *first = first_contents(all, what, result, items);
    fold(ctx, all, what, result, items, first);
    for (int threads = 1; threads <= 3; threads++) {
      CHECK_OK(ctx, prim_context_set_threads(ctx, threads));
      void *again = first_contents(all, what, result, items);
      fold(ctx, all, what, result, items, again);
      CHECK_ITEMS(again, first, results_of(all, result), size_of(type));
      free(again);
    }
    free(items), free(first);
  }
  free(all.offsets);
}

TEST(empty_segments_sum_to_plus_zero) {
  enum { N = 20000 };
  float item = -0.0f, *sums = allocate(N, sizeof *sums);
  int *offsets = allocate(N + 1, sizeof *offsets);
  offsets[N] = 1;
  CHECK_OK(ctx, prim_segmented_reduce(ctx, &item, 1, offsets, N, PRIM_SUM, sums));
  for (size_t s = 0; s < N; s++)
    CHECK(sums[s] == 0 && !signbit(sums[s]) == (s < N - 1));
  free(sums), free(offsets);
}

TEST(nothing_needs_no_arrays) {
  int *none = NULL, zeros[] = {0, 0}, product = 7;
  CHECK_OK(ctx, prim_segmented_reduce(ctx, none, 0, none, 0, PRIM_SUM, none));
  CHECK_OK(ctx, prim_segmented_inclusive_scan(ctx, none, 0, zeros, 1, PRIM_SUM, none));
  CHECK_OK(ctx, prim_segmented_reduce(ctx, none, 0, zeros, 1, PRIM_PROD, &product));
  CHECK_EQUAL(product, 1);
}

TEST(one_bad_offset_among_many_is_named_and_nothing_is_written) {
  for (int round = 0; round < 6; round++) {
    size_t n = 1 + random_tiled_length(by_back_end(20000, 100000, 4000000));
    size_t bad = round % 3 ? 2 + random_below(n - 1) : n;
    int *offsets = allocate(n + 1, sizeof *offsets);
    for (size_t s = 0; s <= n; s++)
      offsets[s] = (int)s - 2 * (s == bad);
    char words[64];
    snprintf(words, sizeof words, "offsets[%zu] is %zu, after", bad, bad - 2);
    test_array in = place(ctx, offsets, n, sizeof(int), 0),
               out = place(ctx, NULL, n, sizeof(int), 0);
    int *from = in.device, *to = out.device;
    CHECK_ERROR(ctx,
                round % 2 ? prim_segmented_reduce(ctx, from, n, offsets, n, PRIM_SUM, to)
                          : prim_segmented_inclusive_scan(ctx, from, n, offsets, n, PRIM_SUM, to),
                PRIM_ERROR_ARGUMENT, words);
    check_untouched(fetch(out), 0, out.bytes);
    release(in), release(out), free(offsets);
  }
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  int in[] = {1, 2, 3}, out[] = {7, 7, 7}, good[] = {0, 1, 3}, *none = NULL;
  int falling[] = {0, 2, 1}, overrunning[] = {0, 1, 4}, negative[] = {-1, 1, 3};
  short narrow[] = {0, 1, 3};
  CHECK_ERROR(ctx, prim_segmented_reduce(ctx, in, 3, falling, 2, PRIM_SUM, out), bad,
              "offsets[2] is 1, after 2");
  CHECK_ERROR(ctx, prim_segmented_inclusive_scan(ctx, in, 3, overrunning, 2, PRIM_SUM, in), bad,
              "offsets[2] is 4");
  CHECK_ERROR(ctx, prim_segmented_exclusive_scan(ctx, in, 3, negative, 2, PRIM_SUM, out), bad,
              "offsets[0] is -1");
  CHECK_ERROR(ctx, prim_segmented_reduce(ctx, in, 3, none, 2, PRIM_SUM, out), bad,
              "offsets is NULL");
  CHECK_ERROR(ctx, prim_segmented_reduce(ctx, in, 3, narrow, 2, PRIM_SUM, out), bad, "32 or 64");
  CHECK_ERROR(ctx, prim_segmented_reduce(ctx, in, 3, good, SIZE_MAX, PRIM_SUM, out), bad,
              "offsets is too long");
  CHECK_ERROR(ctx, prim_segmented_reduce(ctx, in, 3, good, 2, PRIM_SUM, in), bad,
              "out overlaps in");
  CHECK_ERROR(ctx, prim_segmented_inclusive_scan(ctx, in, 3, good, 2, PRIM_SUM, good), bad,
              "out overlaps offsets");
  CHECK(in[1] == 2 && in[2] == 3 && out[0] == 7 && out[1] == 7 && out[2] == 7);
}

/* The second segment's ends differ only in their upper halves. */
HUGE_TEST(beyond_32_bits) {
  size_t n = BEYOND_32_BITS, offsets[] = {0, 5, ((size_t)1 << 32) + 5, n};
  fold_case wide = {PRIM_SUM, PRIM_UINT8, PRIM_UINT64};
  uint8_t *block = random_numbers(PRIM_UINT8, PERIOD, ANY_BITS), found[WINDOW_ITEMS];
  uint64_t zero = 0, *totals = running_totals(wide, &zero, block, PERIOD), sums[3], before[4];
  uint8_t *in = place_periodic(ctx, block, n, 1);
  CHECK_OK(ctx, prim_segmented_reduce(ctx, in, n, offsets, 3, PRIM_SUM, sums));
  for (size_t s = 0; s < 4; s++)
    before[s] = offsets[s] / PERIOD * totals[PERIOD] + totals[offsets[s] % PERIOD];
  for (size_t s = 0; s < 3; s++)
    CHECK_EQUAL(sums[s], before[s + 1] - before[s]);
  CHECK_OK(ctx, prim_segmented_exclusive_scan(ctx, in, n, offsets, 3, PRIM_SUM, in));
  for (size_t window = 0; window < N_WINDOWS; window++) {
    size_t start = window_start(window, n);
    CHECK_OK(ctx, prim_copy_to_host(ctx, in + start, sizeof found, found));
    for (size_t i = 0, at = start; i < WINDOW_ITEMS; i++, at++)
      CHECK_EQUAL(found[i], (uint8_t)(at / PERIOD * totals[PERIOD] + totals[at % PERIOD] -
                                      before[(at >= offsets[1]) + (at >= offsets[2])]));
  }
  free(block), free(totals);
}
