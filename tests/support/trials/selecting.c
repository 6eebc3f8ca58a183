/* Trials of top-k, select and the sort by compound keys. */
#include "../compound_keys.h"
#include "preparing.h"

static void prepare_top(trial *t) {
  choices c = t->chosen;
  size_t k = c.can_stretch     ? c.n / 8 + 1
             : random_below(2) ? SMALLER(c.m, c.n)
                               : c.m % (c.n / 8 + 1);
  const void *keys = add_numbers(t, "keys", chosen_keys(t, c.n), c.n, c.type, STRETCHES)->before;
  size_t *order = reference_order(keys, c.type, c.n, c.direction);
  expect_gathered(add_numbers(t, "top_keys", NULL, k, c.type, WRITTEN | STRETCHES), keys, order, k);
  argument *indices = add_indices(t, "indices", NULL, k, WRITTEN | POSITIONS | OPTIONAL);
  for (size_t i = 0; i < k; i++)
    expect_index(t, indices, i, order[i]);
  free(order);
}

static prim_status find_top(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  return prim_top_k_raw(ctx, at(t, 0), c.type, length(t, 0), length(t, 1), c.direction, at(t, 1),
                        at(t, 2), c.index_type, c.base);
}

/* The list is on the host wherever the arguments are, so it is made anew from the choices. */
static size_t position_of(const trial *t, size_t i) {
  return ((i + 1) * 2654435761U + t->chosen.m) % t->chosen.n;
}

static void prepare_select(trial *t) {
  choices c = t->chosen;
  size_t n_positions = c.n == 0 ? 0 : c.m % 3 == 0 ? c.m % 300 : 1 + c.m % 4;
  const void *keys = add_numbers(t, "keys", chosen_keys(t, c.n), c.n, c.type, STRETCHES)->before;
  size_t *order = reference_order(keys, c.type, c.n, PRIM_ASCENDING);
  size_t *chosen = allocate(n_positions, sizeof *chosen);
  for (size_t i = 0; i < n_positions; i++)
    chosen[i] = order[position_of(t, i)];
  argument *out = add_numbers(t, "out", NULL, n_positions, c.type, WRITTEN);
  expect_gathered(out, keys, chosen, n_positions);
  out->is_compared_by_value = true;
  free(order), free(chosen);
}

static prim_status select_keys(prim_context *ctx, const trial *t) {
  size_t positions[300];
  for (size_t i = 0; i < length(t, 1); i++)
    positions[i] = position_of(t, i) * t->stretch + i % t->stretch;
  return prim_select_raw(ctx, at(t, 0), t->chosen.type, length(t, 0), positions, length(t, 1),
                         at(t, 1));
}

/* The first key has few values. The others have the chosen type, and go opposite ways. */
static void list_keys(const trial *t, bool is_placed, prim_key by[3]) {
  choices c = t->chosen;
  prim_type types[] = {PRIM_INT8, c.type, c.type};
  prim_direction directions[] = {PRIM_ASCENDING, c.direction, !c.direction};
  for (size_t i = 0; i < 3; i++)
    by[i] = (prim_key){is_placed ? at(t, i) : t->arguments[i].before, types[i], directions[i]};
}

static void prepare_order(trial *t) {
  choices c = t->chosen;
  add_numbers(t, "by[0]", random_numbers(PRIM_INT8, c.n, FEW_VALUES), c.n, PRIM_INT8, STRETCHES);
  add_numbers(t, "by[1]", random_numbers(c.type, c.n, EXTREMES), c.n, c.type, STRETCHES);
  add_numbers(t, "by[2]", chosen_keys(t, c.n), c.n, c.type, STRETCHES);
  prim_key by[3];
  list_keys(t, false, by);
  size_t *order = reference_order_by(by, 3, c.n);
  argument *found = add_indices(t, "order", NULL, c.n, WRITTEN | POSITIONS);
  for (size_t i = 0; i < c.n; i++)
    expect_index(t, found, i, order[i]);
  free(order);
}

static prim_status find_order(prim_context *ctx, const trial *t) {
  prim_key by[3];
  list_keys(t, true, by);
  return prim_argsort_by_raw(ctx, by, 3, length(t, 0), at(t, 3), t->chosen.index_type,
                             t->chosen.base);
}

enum { ORDERING = TAKES_TYPE | TAKES_DIRECTION | TAKES_INDEX_TYPE | TAKES_BASE };

static const call_entry calls[] = {{"prim_top_k", prepare_top, find_top, ORDERING, 0},
                                   {"prim_select", prepare_select, select_keys, TAKES_TYPE, 0},
                                   {"prim_argsort_by", prepare_order, find_order, ORDERING, 0}};
ADD_CALLS(calls)
