#include "compound_keys.h"

#include <stdlib.h>

#include "arrays.h"

typedef struct {
  const prim_key *by;
  size_t n_keys, index;
} keyed_item;

static int compare_keys(const prim_key *by, size_t n_keys, size_t a, size_t b) {
  int order = 0;
  for (const prim_key *key = by; key < by + n_keys && order == 0; key++)
    order = compare_numbers(number_at(key->data, key->type, a), number_at(key->data, key->type, b),
                            key->direction);
  return order;
}

static int compare_items(const void *left, const void *right) {
  const keyed_item *a = left, *b = right;
  int order = compare_keys(a->by, a->n_keys, a->index, b->index);
  return order ? order : (a->index > b->index) - (a->index < b->index);
}

size_t *reference_order_by(const prim_key *by, size_t n_keys, size_t n) {
  keyed_item *items = allocate(n, sizeof *items);
  size_t *order = allocate(n, sizeof *order);
  for (size_t i = 0; i < n; i++)
    items[i] = (keyed_item){by, n_keys, i};
  qsort(items, n, sizeof *items, compare_items);
  for (size_t i = 0; i < n; i++)
    order[i] = items[i].index;
  free(items);
  return order;
}

size_t *reference_heads(const prim_key *by, size_t n_keys, size_t n, size_t *n_runs) {
  size_t *heads = allocate(n + 1, sizeof *heads);
  *n_runs = 0;
  for (size_t i = 0; i < n; i++)
    if (i == 0 || compare_keys(by, n_keys, i - 1, i) != 0)
      heads[(*n_runs)++] = i;
  heads[*n_runs] = n;
  return heads;
}
