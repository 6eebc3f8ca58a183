/* Trials of the sorts, the merges and the searches. */
#include "preparing.h"

enum { PAIRS = 4, ORDER = 8, KEEPS_KEYS = 16, BY_MERGING = 32, SEGMENTS = 64, UPPER = 128 };

/* Sorts the items from `first` to `end` into their part of `order`. */
static void order_range(const trial *t, const void *keys, size_t first, size_t end, size_t *order) {
  size_t *own = reference_order((const char *)keys + first * size_of(t->chosen.type),
                                t->chosen.type, end - first, t->chosen.direction);
  for (size_t i = first; i < end; i++)
    order[i] = first + own[i - first];
  free(own);
}

static size_t *add_segments(trial *t, const void *keys) {
  size_t n_segments, *offsets = random_offsets(t, &n_segments);
  size_t *order = allocate(t->chosen.n, sizeof *order);
  for (size_t i = 0; i < t->chosen.n; i++)
    order[i] = i;
  for (size_t s = 0; s < n_segments; s++)
    order_range(t, keys, offsets[s], offsets[s + 1], order);
  add_indices(t, "offsets", offsets, n_segments + 1, SCALES);
  return order;
}

void prepare_sort(trial *t) {
  choices c = t->chosen;
  argument *keys = add_numbers(t, "keys", chosen_keys(t, c.n), c.n, c.type,
                               STRETCHES | (has_form(t, KEEPS_KEYS) ? 0 : WRITTEN));
  size_t *order = has_form(t, SEGMENTS) ? add_segments(t, keys->before)
                                        : reference_order(keys->before, c.type, c.n, c.direction);
  if (!has_form(t, KEEPS_KEYS))
    expect_gathered(keys, keys->before, order, c.n);
  keys->is_compared_by_value = t->call->form == 0; /* prim_sort alone need not be stable */
  if (has_form(t, PAIRS)) {
    argument *values = add_items(t, "values", NULL, c.n, c.item_size, WRITTEN | STRETCHES);
    expect_gathered(values, values->before, order, c.n);
  } else if (has_form(t, ORDER)) {
    argument *found = add_indices(t, "order", NULL, c.n, WRITTEN | POSITIONS);
    for (size_t i = 0; i < c.n; i++)
      expect_index(t, found, i, order[i]);
  }
  free(order);
}

static prim_status sort(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  if (has_form(t, PAIRS))
    return (has_form(t, BY_MERGING) ? prim_merge_sort_pairs_raw : prim_sort_pairs_raw)(
        ctx, at(t, 0), c.type, at(t, 1), c.item_size, length(t, 0), c.direction);
  return (has_form(t, BY_MERGING) ? prim_merge_sort_raw : prim_sort_raw)(ctx, at(t, 0), c.type,
                                                                         length(t, 0), c.direction);
}

static prim_status find_order(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  if (has_form(t, KEEPS_KEYS))
    return prim_argsort_raw(ctx, at(t, 0), c.type, length(t, 0), c.direction, at(t, 1),
                            c.index_type, c.base);
  return prim_sort_with_order_raw(ctx, at(t, 0), c.type, length(t, 0), c.direction, at(t, 1),
                                  c.index_type, c.base);
}

static prim_status sort_segments(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  if (has_form(t, PAIRS))
    return prim_segmented_sort_pairs_raw(ctx, at(t, 0), c.type, at(t, 2), c.item_size, length(t, 0),
                                         at(t, 1), c.index_type, c.base, length(t, 1) - 1,
                                         c.direction);
  return prim_segmented_sort_raw(ctx, at(t, 0), c.type, length(t, 0), at(t, 1), c.index_type,
                                 c.base, length(t, 1) - 1, c.direction);
}

/* The last three arguments are two inputs and their output. The caller frees the inputs in a row.
 */
static void *join_inputs(const trial *t) {
  const argument *a = &t->arguments[t->n_arguments - 3], *b = a + 1;
  char *both = allocate(a->count + b->count, a->item_size);
  memcpy(both, a->before, a->count * a->item_size);
  memcpy(both + a->count * a->item_size, b->before, b->count * b->item_size);
  return both;
}

static void prepare_merge(trial *t) {
  choices c = t->chosen;
  bool has_values = has_form(t, PAIRS);
  add_numbers(t, has_values ? "a_keys" : "a", sorted_keys(t, c.n), c.n, c.type, STRETCHES);
  add_numbers(t, has_values ? "b_keys" : "b", sorted_keys(t, c.m), c.m, c.type, STRETCHES);
  size_t n = c.n + c.m;
  argument *out = add_numbers(t, has_values ? "keys" : "out", NULL, n, c.type, WRITTEN | STRETCHES);
  void *both = join_inputs(t);
  size_t *order = reference_order(both, c.type, n, c.direction);
  expect_gathered(out, both, order, n);
  if (has_values) {
    add_items(t, "a_values", NULL, c.n, c.item_size, STRETCHES);
    add_items(t, "b_values", NULL, c.m, c.item_size, STRETCHES);
    out = add_items(t, "values", NULL, n, c.item_size, WRITTEN | STRETCHES);
    free(both);
    expect_gathered(out, both = join_inputs(t), order, n);
  }
  free(both), free(order);
}

static prim_status merge(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  if (has_form(t, PAIRS))
    return prim_merge_pairs_raw(ctx, at(t, 0), c.type, at(t, 3), c.item_size, length(t, 0),
                                at(t, 1), at(t, 4), length(t, 1), c.direction, at(t, 2), at(t, 5));
  return prim_merge_raw(ctx, at(t, 0), c.type, length(t, 0), at(t, 1), length(t, 1), c.direction,
                        at(t, 2));
}

static void prepare_bound(trial *t) {
  choices c = t->chosen;
  const void *keys =
      add_numbers(t, "sorted_keys", sorted_keys(t, c.n), c.n, c.type, STRETCHES)->before;
  void *values = chosen_keys(t, c.m);
  for (size_t i = 0; c.n && i < c.m; i += 2)
    set_number(values, c.type, i, number_at(keys, c.type, random_below(c.n)));
  add_numbers(t, "values", values, c.m, c.type, STRETCHES);
  argument *indices = add_indices(t, "indices", NULL, c.m, WRITTEN | STRETCHES | SCALES);
  for (size_t i = 0; i < c.m; i++)
    expect_index(t, indices, i,
                 count_before(keys, c.type, c.n, c.direction, number_at(values, c.type, i),
                              has_form(t, UPPER)));
}

static prim_status find_bounds(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  return (has_form(t, UPPER) ? prim_upper_bound_raw : prim_lower_bound_raw)(
      ctx, at(t, 0), c.type, length(t, 0), at(t, 1), length(t, 1), c.direction, at(t, 2),
      c.index_type, c.base);
}

static void prepare_bin_offsets(trial *t) {
  t->chosen.direction = PRIM_ASCENDING;
  if (is_floating(t->chosen.type))
    t->chosen.type = PRIM_INT32, t->chosen.shape = SMALL_VALUES;
  choices c = t->chosen;
  const void *keys =
      add_numbers(t, "sorted_keys", sorted_keys(t, c.n), c.n, c.type, STRETCHES)->before;
  argument *offsets = add_indices(t, "offsets", NULL, c.m + 1, WRITTEN | SCALES);
  for (size_t bin = 0; bin <= c.m; bin++)
    expect_index(t, offsets, bin,
                 count_before(keys, c.type, c.n, c.direction, (long double)bin + c.base, false));
}

static prim_status bin_offsets(prim_context *ctx, const trial *t) {
  return prim_bin_offsets_raw(ctx, at(t, 0), t->chosen.type, length(t, 0), length(t, 1) - 1,
                              at(t, 1), t->chosen.index_type, t->chosen.base);
}

enum {
  KEYS = TAKES_TYPE | TAKES_DIRECTION,
  VALUES = TAKES_ITEM_SIZE,
  INDICES = TAKES_INDEX_TYPE | TAKES_BASE
};

static const call_entry calls[] = {
    {"prim_sort", prepare_sort, sort, KEYS, 0},
    {"prim_sort_pairs", prepare_sort, sort, KEYS | VALUES, PAIRS},
    {"prim_argsort", prepare_sort, find_order, KEYS | INDICES, ORDER | KEEPS_KEYS},
    {"prim_sort_with_order", prepare_sort, find_order, KEYS | INDICES, ORDER},
    {"prim_merge_sort", prepare_sort, sort, KEYS, BY_MERGING},
    {"prim_merge_sort_pairs", prepare_sort, sort, KEYS | VALUES, BY_MERGING | PAIRS},
    {"prim_segmented_sort", prepare_sort, sort_segments, KEYS | INDICES, SEGMENTS},
    {"prim_segmented_sort_pairs", prepare_sort, sort_segments, KEYS | VALUES | INDICES,
     SEGMENTS | PAIRS},
    {"prim_merge", prepare_merge, merge, KEYS, 0},
    {"prim_merge_pairs", prepare_merge, merge, KEYS | VALUES, PAIRS},
    {"prim_lower_bound", prepare_bound, find_bounds, KEYS | INDICES, 0},
    {"prim_upper_bound", prepare_bound, find_bounds, KEYS | INDICES, UPPER},
    {"prim_bin_offsets", prepare_bin_offsets, bin_offsets, TAKES_TYPE | INDICES, 0}};
ADD_CALLS(calls)
