#include <math.h>
#include <stdlib.h>

#include "tests/support/periodic.h"
#include "tests/support/piecewise.h"
#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

enum { KEYS_IN_PLACE = 1, VALUES_IN_PLACE = 2, STAGED = 4, N_FORMS = 8 };

typedef struct {
  prim_type type;
  size_t n, n_runs;
  void *keys, *run_keys;
  size_t *starts; /* of each run, and then n */
} runs;

static runs runs_of(void *keys, prim_type type, size_t n) {
  bool *heads = heads_of_runs(keys, type, n);
  runs all = {type, n, 0, keys, NULL, allocate(n + 1, sizeof(size_t))};
  all.run_keys = chosen_first(keys, size_of(type), heads, n, &all.n_runs);
  for (size_t i = 0, run = 0; i <= n; i++)
    if (i == n || heads[i])
      all.starts[run++] = i;
  free(heads);
  return all;
}

static runs random_keys(size_t n) {
  prim_type type = (prim_type)(PRIM_INT8 + random_below(10));
  return runs_of(random_runs(type, n), type, n);
}

static void free_runs(runs all) { free(all.keys), free(all.run_keys), free(all.starts); }

/* Without values it encodes run lengths. Checks the keys; the caller frees the result. */
static void *reduce(prim_context *ctx, runs all, piecewise_case what, size_t form,
                    const void *items) {
  fold_case fold = what.fold;
  size_t n = all.n, key_size = size_of(all.type), count = SIZE_MAX;
  size_t in_size = size_of(fold.in) * what.parts, out_size = size_of(fold.out) * what.parts;
  describe_case("op %d, type %d to %d, %zu parts, keys %d, form %zu, n %zu", fold.op, fold.in,
                fold.out, what.parts, all.type, form, n);
  bool is_staged = form & STAGED, shares = form & VALUES_IN_PLACE && fold.in == fold.out && items;
  test_array keys = place(ctx, all.keys, n, key_size, random_skew(key_size));
  test_array run_keys = form & KEYS_IN_PLACE ? keys : place(ctx, NULL, n, key_size, 0);
  test_array in = place(ctx, items, n, in_size, random_skew(size_of(fold.in)));
  test_array out = shares ? in : place(ctx, NULL, n, out_size, random_skew(size_of(fold.out)));
  void *from = address_of(keys, is_staged), *to = address_of(run_keys, is_staged);
  if (items)
    CHECK_OK(ctx, prim_reduce_by_key_raw(ctx, from, all.type, address_of(in, is_staged),
                                         type_with_parts(fold.in, what.parts), n, fold.op, to,
                                         address_of(out, is_staged),
                                         type_with_parts(fold.out, what.parts), &count));
  else
    CHECK_OK(ctx, prim_run_length_encode_raw(ctx, from, all.type, n, to, address_of(out, is_staged),
                                             fold.out, &count));
  CHECK_EQUAL(count, all.n_runs);
  CHECK_ITEMS(result_in(run_keys, is_staged), all.run_keys, count, key_size);
  void *result = duplicate(result_in(out, is_staged), count, out_size);
  if (!shares)
    check_untouched(out.host, count * out_size, out.bytes), release(out);
  if (!(form & KEYS_IN_PLACE))
    check_untouched(run_keys.host, count * key_size, run_keys.bytes), release(run_keys);
  release(keys), release(in);
  return result;
}

/* Frees the runs and the items. */
static void check_items_by_key(prim_context *ctx, runs all, piecewise_case what, size_t form,
                               void *items) {
  void *expected = allocate(all.n_runs * what.parts, size_of(what.fold.out));
  for (size_t run = 0; run < all.n_runs; run++)
    fold_piece(what, PIECE_TOTAL, items, all.starts[run], all.starts[run + 1], expected, run);
  void *found = reduce(ctx, all, what, form, items);
  check_folded(found, expected, what.fold.out, all.n_runs * what.parts);
  free(found), free(expected), free(items), free_runs(all);
}

static void check_length(prim_context *ctx, piecewise_case what, size_t n) {
  check_items_by_key(ctx, random_keys(n), what, random_below(N_FORMS),
                     telling_inputs(what.fold, n * what.parts));
}

TEST(every_operator_and_type) {
  for (size_t i = 0; i < N_PIECEWISE_CASES; i++) {
    check_length(ctx, piecewise_case_at(i), random_below(3));
    for (size_t round = 0; round < (i < N_FOLD_CASES ? 2 : 6); round++)
      check_length(ctx, piecewise_case_at(i),
                   random_tiled_length(by_back_end(20000, 40000, 40000)));
  }
}

TEST(every_short_length_and_tile_edge) {
  for (size_t n = 0; n < 140; n++)
    check_length(ctx, piecewise_case_at(random_below(N_PIECEWISE_CASES)), n);
  for (size_t i = 0; i < N_PIECEWISE_EDGES; i++)
    for (prim_type type = PRIM_INT32; type <= PRIM_INT64; type++)
      check_length(ctx, (piecewise_case){{PRIM_SUM, type, type}, 1}, piecewise_edge(i));
}

TEST(many_groups_of_tiles) {
  for (int round = 0; round < 4; round++)
    check_length(ctx, piecewise_case_at(random_below(N_PIECEWISE_CASES)),
                 by_back_end(270000, 100000, 600000) + random_below(5000));
}

/* Each tile's last key is then overwritten by the next tile, which must have read it first. */
TEST(one_repeat_shifts_everything_in_place) {
  size_t n = by_back_end(100000, 50000, 1000000);
  uint32_t *keys = allocate(n, sizeof *keys);
  for (size_t i = 0; i < n; i++)
    keys[i] = (uint32_t)(i - (i >= 5376));
  piecewise_case what = {{PRIM_SUM, PRIM_INT32, PRIM_INT32}, 1};
  check_items_by_key(ctx, runs_of(keys, PRIM_UINT32, n), what, KEYS_IN_PLACE | VALUES_IN_PLACE,
                     telling_inputs(what.fold, n));
}

TEST(min_and_max_of_limits_and_nans) {
  FOR_EACH_TYPE (type) {
    for (int round = 0; round < 8; round++)
      check_items_by_key(ctx, random_keys(500),
                         (piecewise_case){{round % 2 ? PRIM_MIN : PRIM_MAX, type, type}, 1}, 0,
                         random_numbers(type, 500, EXTREMES));
  }
}

TEST(zeros_keep_their_signs) {
  int keys[] = {1, 2, 2, 3, 3}, run_keys[5];
  float values[] = {-0.0f, 0.0f, -0.0f, -0.0f, 0.0f}, sums[5], least[5], most[5];
  size_t count;
  CHECK_OK(ctx, prim_reduce_by_key(ctx, keys, values, 5, PRIM_SUM, run_keys, sums, &count));
  CHECK_OK(ctx, prim_reduce_by_key(ctx, keys, values, 5, PRIM_MIN, run_keys, least, &count));
  CHECK_OK(ctx, prim_reduce_by_key(ctx, keys, values, 5, PRIM_MAX, run_keys, most, &count));
  CHECK(signbit(sums[0]) && !signbit(sums[1]) && signbit(least[1]) && signbit(least[2]));
  CHECK(signbit(most[0]) && !signbit(most[1]) && !signbit(most[2]));
}

TEST(run_lengths) {
  static const prim_type types[] = {PRIM_INT32, PRIM_UINT32, PRIM_INT64, PRIM_UINT64};
  for (size_t round = 0; round < 40; round++) {
    prim_type type = types[round % 4];
    runs all = random_keys(round ? random_tiled_length(by_back_end(20000, 70000, 300000)) : 0);
    void *lengths =
        reduce(ctx, all, (piecewise_case){{PRIM_SUM, type, type}, 1}, random_below(N_FORMS), NULL);
    for (size_t run = 0; run < all.n_runs; run++)
      CHECK_EQUAL(number_at(lengths, type, run), all.starts[run + 1] - all.starts[run]);
    free(lengths), free_runs(all);
  }
}

TEST(floating_sums_have_the_same_bits_every_time) {
  size_t n = by_back_end(150000, 70000, 3000000);
  for (prim_type type = PRIM_FLOAT; type <= PRIM_DOUBLE; type++) {
    int *keys = allocate(n, sizeof *keys);
    for (size_t i = 1; i < n; i++)
      keys[i] = keys[i - 1] + (i > n / 2 && random_below(1000) == 0);
    runs all = runs_of(keys, PRIM_INT32, n);
    piecewise_case what = {{PRIM_SUM, type, type}, 1};
    void *items = rounding_inputs(type, n), *first = reduce(ctx, all, what, 0, items);
    for (int threads = 1; threads <= 4; threads++) {
      CHECK_OK(ctx, prim_context_set_threads(ctx, threads));
      void *again = reduce(ctx, all, what, (size_t)threads, items);
      CHECK_ITEMS(again, first, all.n_runs, size_of(type));
      free(again);
    }
    free(items), free(first), free_runs(all);
  }
}

TEST(bad_arguments) {
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  int keys[] = {1, 1, 2}, values[] = {4, 5, 6}, out[3], *none = NULL;
  float floats[3];
  short narrow[3];
  size_t count = 7;
  CHECK_ERROR(ctx, prim_reduce_by_key(ctx, keys, none, 3, PRIM_SUM, keys, out, &count), bad,
              "values is NULL");
  CHECK_ERROR(ctx, prim_reduce_by_key(ctx, keys, values, 3, PRIM_SUM, keys, out, NULL), bad,
              "n_runs is NULL");
  CHECK_ERROR(ctx, prim_reduce_by_key(ctx, keys, values, 3, PRIM_SUM, values, keys, &count), bad,
              "run_values overlaps keys");
  CHECK_ERROR(ctx, prim_reduce_by_key(ctx, keys, values, 3, PRIM_SUM, out, out, &count), bad,
              "run_values overlaps run_keys");
  CHECK_ERROR(ctx, prim_reduce_by_key(ctx, keys, values, 3, PRIM_SUM, keys, floats, &count), bad,
              "run_values is float");
  CHECK_ERROR(ctx, prim_run_length_encode(ctx, keys, 3, keys, narrow, &count), bad, "32 or 64");
  CHECK_ERROR(ctx, prim_run_length_encode(ctx, keys, (size_t)1 << 31, keys, out, &count), bad,
              "too narrow");
  CHECK_ERROR(ctx, prim_run_length_encode(ctx, keys, 3, out, keys, &count), bad,
              "run_lengths overlaps keys");
  CHECK(keys[1] == 1 && keys[2] == 2 && values[0] == 4 && values[1] == 5 && count == 7);
}

HUGE_TEST(more_than_2_to_the_32_runs) {
  size_t n = (BEYOND_32_BITS / PERIOD + 2) * PERIOD, count;
  uint8_t *block = allocate(PERIOD, 1), *ones = allocate(PERIOD, 1), found[WINDOW_ITEMS];
  for (size_t i = 0; i < PERIOD; i++) /* each period is one run short */
    block[i] = (uint8_t)(i ? i : 1), ones[i] = 1;
  uint8_t *keys = place_periodic(ctx, block, n, 1), *values = place_periodic(ctx, ones, n, 1);
  CHECK_OK(ctx, prim_reduce_by_key(ctx, keys, values, n, PRIM_SUM, keys, values, &count));
  CHECK_EQUAL(count, n - n / PERIOD);
  for (size_t window = 0; window < N_WINDOWS; window++) {
    size_t start = window_start(window, count);
    CHECK_OK(ctx, prim_copy_to_host(ctx, values + start, sizeof found, found));
    for (size_t i = 0; i < WINDOW_ITEMS; i++)
      CHECK_EQUAL(found[i], (start + i) % (PERIOD - 1) ? 1 : 2);
  }
  free(block), free(ones);
}
