#include <stdlib.h>
#include <string.h>

#include "tests/support/compound_keys.h"
#include "tests/support/index_arrays.h"
#include "tests/support/random.h"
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
