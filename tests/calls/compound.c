#include <stdlib.h>
#include <string.h>

#include "tests/support/compound_keys.h"
#include "tests/support/index_arrays.h"
#include "tests/support/piecewise.h"
#include "tests/support/random.h"
#include "tests/support/selections.h"
#include "tests/support/tile_lengths.h"

enum { MOST_KEYS = 12 };

typedef struct {
  prim_key on_host[MOST_KEYS], by[MOST_KEYS];
  test_array placed[MOST_KEYS];
  size_t n_keys, n;
} key_table;

/* Few values, so that the later keys matter too. Equal keys of `is_sorted` stand together. */
static void place_table(prim_context *ctx, size_t round, bool is_sorted, key_table *table) {
  size_t n_keys = table->n_keys = 1 + round % MOST_KEYS;
  size_t n = table->n = round == 1 ? 1 : 2 + random_below(by_back_end(2500, 40000, 200000));
  describe_case("%zu keys for each of %zu items", n_keys, n);
  for (size_t i = 0; i < n_keys; i++) {
    prim_type type = round % 4 == 0 ? PRIM_INT8 : (prim_type)(1 + random_below(PRIM_DOUBLE));
    distribution shape = (distribution[]){FEW_VALUES, EXTREMES, ALL_EQUAL}[random_below(3)];
    table->on_host[i] =
        (prim_key){random_numbers(type, n, shape), type, (prim_direction)random_below(2)};
  }
  size_t *order = reference_order_by(table->on_host, n_keys, n);
  for (size_t i = 0; i < n_keys; i++) {
    prim_key *key = &table->on_host[i];
    size_t size = size_of(key->type);
    void *given = (void *)key->data;
    if (is_sorted)
      key->data = reference_gather(given, size, order, n), free(given);
    table->placed[i] = place(ctx, key->data, n, size, random_skew(size));
    table->by[i] = (prim_key){table->placed[i].device, key->type, key->direction};
  }
  free(order);
}

static void release_table(key_table *table) {
  for (size_t i = 0; i < table->n_keys; i++)
    release(table->placed[i]), free((void *)table->on_host[i].data);
}

TEST(sorting_by_any_number_of_keys) {
  for (size_t round = 0; round < by_back_end(7, 24, 48); round++) {
    key_table table;
    place_table(ctx, round, false, &table);
    index_array order = place_index_array(ctx, NULL, table.n, (int)random_below(2));
    CHECK_OK(ctx, prim_argsort_by_raw(ctx, table.by, table.n_keys, table.n, order.array.device,
                                      order.type, order.base));
    size_t *expected = reference_order_by(table.on_host, table.n_keys, table.n);
    check_index_array(order, expected);
    for (size_t i = 0; i < table.n_keys; i++)
      CHECK_ITEMS(fetch(table.placed[i]), table.on_host[i].data, table.n,
                  size_of(table.by[i].type));
    release_table(&table), free(expected);
  }
}

TEST(reducing_in_place_by_any_number_of_keys) {
  for (size_t round = 0; round < by_back_end(9, 24, 48); round++) {
    key_table table;
    place_table(ctx, round, true, &table);
    size_t n = table.n, n_runs, n_heads;
    size_t *heads = reference_heads(table.on_host, table.n_keys, n, &n_heads);
    uint64_t *terms = random_numbers(PRIM_UINT64, n, ANY_BITS), *sums = allocate(n, sizeof *sums);
    for (size_t run = 0; run < n_heads; run++)
      for (size_t i = heads[run]; i < heads[run + 1]; i++)
        sums[run] += terms[i];
    test_array values = place(ctx, terms, n, sizeof *terms, 0);
    prim_array run_keys[MOST_KEYS];
    for (size_t i = 0; i < table.n_keys; i++)
      run_keys[i] = (prim_array){table.placed[i].device, size_of(table.by[i].type)};
    CHECK_OK(ctx, prim_reduce_by_keys(ctx, table.by, table.n_keys, (uint64_t *)values.device, n,
                                      PRIM_SUM, run_keys, (uint64_t *)values.device, &n_runs));
    CHECK_EQUAL(n_runs, n_heads);
    CHECK_ITEMS(fetch(values), sums, n_runs, sizeof *sums);
    for (size_t i = 0; i < table.n_keys; i++) {
      void *first = reference_gather(table.on_host[i].data, run_keys[i].item_size, heads, n_runs);
      CHECK_ITEMS(fetch(table.placed[i]), first, n_runs, run_keys[i].item_size);
      free(first);
    }
    release_table(&table), release(values), free(heads), free(terms), free(sums);
  }
}

typedef enum { IN_PLACE, APART, ASKEW, N_DESTINATIONS } destination;

/* From item `from` on, the key changes once in so many items; never, if that is 0. */
static uint32_t *changing_column(size_t n, size_t from, size_t rarity) {
  uint32_t *column = allocate(n, sizeof *column), key = (uint32_t)random_below(UINT32_MAX);
  for (size_t i = 0; i < n; i++)
    column[i] = key += i >= from && rarity && random_below(rarity) == 0 ? 0x80000001u : 0;
  return column;
}

/* A GPU reads two 32-bit integers as one key, if their outputs are aligned. */
static void check_pairs(prim_context *ctx, size_t n, const destination *to, piecewise_case what) {
  static const size_t rarities[] = {1, 3, 5000, 0};
  describe_case("n %zu, to %d and %d, op %d, type %d", n, to[0], to[1], what.fold.op, what.fold.in);
  prim_key on_host[2], by[2];
  test_array keys[2], outs[2];
  prim_array run_keys[2];
  for (size_t i = 0; i < 2; i++) {
    uint32_t *column = changing_column(n, 1 + n % 2, rarities[random_below(COUNT_OF(rarities))]);
    by[i] = on_host[i] =
        (prim_key){column, random_below(2) ? PRIM_INT32 : PRIM_UINT32, PRIM_ASCENDING};
    keys[i] = place(ctx, column, n, 4, random_skew(4));
    outs[i] =
        to[i] == IN_PLACE ? keys[i] : place(ctx, NULL, n, 4, to[i] == ASKEW ? 1 : random_skew(4));
    by[i].data = keys[i].device, run_keys[i] = (prim_array){outs[i].device, 4};
  }
  size_t n_runs, n_heads, *heads = reference_heads(on_host, 2, n, &n_heads);
  size_t out_size = size_of(what.fold.out) * what.parts;
  void *terms = telling_inputs(what.fold, n * what.parts), *totals = allocate(n_heads, out_size);
  for (size_t run = 0; run < n_heads; run++)
    fold_piece(what, PIECE_TOTAL, terms, heads[run], heads[run + 1], totals, run);
  test_array in = place(ctx, terms, n, size_of(what.fold.in) * what.parts, 0);
  test_array out = place(ctx, NULL, n, out_size, 0);
  CHECK_OK(ctx,
           prim_reduce_by_keys_raw(ctx, by, 2, in.device, type_with_parts(what.fold.in, what.parts),
                                   n, what.fold.op, run_keys, out.device,
                                   type_with_parts(what.fold.out, what.parts), &n_runs));
  CHECK_EQUAL(n_runs, n_heads);
  check_folded(fetch(out), totals, what.fold.out, n_runs * what.parts);
  for (size_t i = 0; i < 2; i++) {
    void *first = reference_gather(on_host[i].data, 4, heads, n_runs);
    CHECK_ITEMS(fetch(outs[i]), first, n_runs, 4);
    if (to[i] != IN_PLACE)
      check_untouched(outs[i].host, n_runs * 4, outs[i].bytes), release(outs[i]);
    release(keys[i]), free(first), free((void *)on_host[i].data);
  }
  release(in), release(out), free(heads), free(terms), free(totals);
}

TEST(reducing_by_rows_and_columns) {
  for (size_t round = 0; round < by_back_end(27, 27, 180); round++) {
    destination to[] = {round % N_DESTINATIONS, round / N_DESTINATIONS % N_DESTINATIONS};
    piecewise_case what = round % 2 ? piecewise_case_at(random_below(N_PIECEWISE_CASES))
                                    : (piecewise_case){{PRIM_SUM, PRIM_FLOAT, PRIM_FLOAT}, 1};
    check_pairs(ctx, random_tiled_length(by_back_end(12000, 20000, 40000)), to, what);
  }
}

TEST(bad_lists) {
  int row[] = {1, 0}, column[] = {0, 1}, order[2], sums[2];
  short narrow[2];
  size_t n_runs;
  prim_key by[] = {PRIM_KEY(row, PRIM_ASCENDING), PRIM_KEY(column, PRIM_DESCENDING)};
  prim_array crossed[] = {PRIM_ARRAY(column), PRIM_ARRAY(row)};
  prim_array unlike[] = {PRIM_ARRAY(row), PRIM_ARRAY(narrow)};
  const prim_status bad = PRIM_ERROR_ARGUMENT;
  CHECK_ERROR(ctx, prim_argsort_by(ctx, by, 0, 2, order), bad, "needs at least one key");
  CHECK_ERROR(ctx, prim_argsort_by(ctx, NULL, 1, 2, order), bad, "by is NULL");
  CHECK_ERROR(ctx, prim_argsort_by(ctx, by, 257, 2, order), bad, "n_keys is 257");
  CHECK_ERROR(ctx, prim_reduce_by_keys(ctx, by, 2, sums, 2, PRIM_SUM, NULL, sums, &n_runs), bad,
              "run_keys is NULL");
  CHECK_ERROR(ctx, prim_reduce_by_keys(ctx, by, 2, sums, 2, PRIM_SUM, crossed, sums, &n_runs), bad,
              "run_keys[0] overlaps by[1]");
  CHECK_ERROR(ctx, prim_reduce_by_keys(ctx, by, 2, sums, 2, PRIM_SUM, unlike, sums, &n_runs), bad,
              "run_keys[1] has items of 2 bytes, but by[1] has items of 4");
}
