/* Trials of regrouping and of scatter-reduce. */
#include "preparing.h"

enum { MASKED = 4 };

static size_t *order_of_places(const size_t *places, size_t n) {
  return reference_order(places, PRIM_UINT64, n, PRIM_ASCENDING);
}

/* Places that are nearly in order, or anywhere. */
static size_t *random_places(size_t n, size_t limit) {
  size_t *places = allocate(n, sizeof *places), reach = random_below(2) ? 2 : limit;
  for (size_t i = 0; i < n; i++)
    places[i] = (i * limit / n + random_below(reach)) % limit;
  return places;
}

/* Adds one array on its way, or two in place. */
static void add_moved(trial *t, size_t n_in, const size_t *order, bool copies) {
  size_t n = t->chosen.n, size = t->chosen.item_size;
  argument *first = add_items(t, copies ? "in[0]" : "arrays[0]", NULL, n_in, size,
                              STRETCHES | (copies ? 0 : WRITTEN));
  argument *second =
      add_items(t, copies ? "out[0]" : "arrays[1]", NULL, n, size, STRETCHES | WRITTEN);
  expect_gathered(second, (copies ? first : second)->before, order, n);
  if (!copies)
    expect_gathered(first, first->before, order, n);
}

static void prepare_regroup(trial *t) {
  choices *c = &t->chosen;
  c->type = is_floating(c->type) ? PRIM_INT32 : c->type;
  size_t n = c->n, n_bins = c->can_stretch ? 100 : c->m, *bins = random_places(n, n_bins + 2);
  void *keys = allocate(n, size_of(c->type));
  for (size_t i = 0; i < n; i++) {
    set_number(keys, c->type, i, (long double)bins[i] - 1 + c->base);
    long double bin = number_at(keys, c->type, i) - c->base;
    bins[i] = bin >= 0 && bin < n_bins ? (size_t)bin : n_bins;
  }
  size_t *order = order_of_places(bins, n), place = 0;
  add_moved(t, n, order, has_form(t, COPIES));
  add_numbers(t, "keys", keys, n, c->type, STRETCHES);
  argument *offsets = add_indices(t, "offsets", NULL, n_bins + 1, WRITTEN | SCALES);
  for (size_t bin = 0; bin <= n_bins; bin++) {
    while (place < n && bins[order[place]] < bin)
      place++;
    expect_index(t, offsets, bin, place);
  }
  free(bins), free(order);
}

static prim_status regroup(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  prim_array arrays[] = {{at(t, 0), c.item_size}, {at(t, 1), c.item_size}};
  if (has_form(t, COPIES))
    return prim_regroup_copy_raw(ctx, at(t, 2), c.type, arrays, 1, length(t, 2), length(t, 3) - 1,
                                 arrays + 1, at(t, 3), c.index_type, c.base);
  return prim_regroup_raw(ctx, at(t, 2), c.type, arrays, 2, length(t, 2), length(t, 3) - 1,
                          at(t, 3), c.index_type, c.base);
}

static void prepare_gather_arrays(trial *t) {
  size_t n = t->chosen.n, n_in = t->chosen.m + (n > 0), *indices = random_places(n, n_in);
  add_moved(t, n_in, indices, true);
  add_indices(t, "indices", indices, n, POSITIONS);
}

static prim_status gather_arrays(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  return prim_gather_arrays_raw(ctx, &(prim_array){at(t, 0), c.item_size}, 1, length(t, 0),
                                at(t, 2), c.index_type, c.base, length(t, 2),
                                &(prim_array){at(t, 1), c.item_size});
}

void add_scattered(trial *t, const char *const names[2], const size_t *places, size_t n_out,
                   bool keeps_old) {
  piecewise_case what = t->chosen.fold;
  size_t n = t->chosen.n, size = size_of(what.fold.in) * what.parts,
         *order = order_of_places(places, n);
  char *terms = telling_inputs(what.fold, (n + n_out) * what.parts), *piece = allocate(n + 1, size);
  void *old = allocate(n_out * what.parts, size_of(what.fold.out));
  for (size_t i = 0; i < n_out * what.parts; i++)
    set_number(old, what.fold.out, i, number_at(terms, what.fold.in, n * what.parts + i));
  add_folded(t, names[0], terms, n, what.fold.in, STRETCHES);
  argument *out = add_folded(t, names[1], old, n_out, what.fold.out, WRITTEN | SCALES);
  for (size_t slot = 0, next = 0; slot < n_out; slot++) {
    size_t count = 0;
    if (keeps_old)
      memcpy(piece + size * count++, terms + (n + slot) * size, size);
    for (; next < n && places[order[next]] == slot; next++)
      memcpy(piece + size * count++, terms + order[next] * size, size);
    fold_piece(what, PIECE_TOTAL, piece, 0, count, out->after, slot);
  }
  free(piece), free(order);
}

/* An item that is masked out has a bad index. */
static void prepare_scatter_reduce(trial *t) {
  size_t n = t->chosen.n, n_out = t->chosen.can_stretch ? 100 : t->chosen.m + (n > 0);
  size_t *places = random_places(n, n_out);
  bool *keeps = has_form(t, MASKED) ? add_flags(t, "mask") : NULL;
  for (size_t i = 0; keeps && i < n; i++)
    places[i] = keeps[i] ? places[i] : n_out + random_below(3);
  add_scattered(t, (const char *[]){"values", "out"}, places, n_out, true);
  add_indices(t, "indices", places, n, STRETCHES);
  free(keeps);
}

static prim_status scatter_reduce(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  prim_type in = type_with_parts(c.fold.fold.in, c.fold.parts),
            out = type_with_parts(c.fold.fold.out, c.fold.parts);
  if (has_form(t, MASKED))
    return prim_scatter_reduce_masked_raw(ctx, at(t, 1), in, 1, at(t, 3), c.index_type, c.base,
                                          at(t, 0), c.flag_size, length(t, 1), c.fold.fold.op,
                                          at(t, 2), out, length(t, 2));
  return prim_scatter_reduce_raw(ctx, at(t, 0), in, 1, at(t, 2), c.index_type, c.base, length(t, 0),
                                 c.fold.fold.op, at(t, 1), out, length(t, 1));
}

enum {
  INDICES = TAKES_INDEX_TYPE | TAKES_BASE,
  REGROUPING = INDICES | TAKES_TYPE | TAKES_ITEM_SIZE
};

static const call_entry calls[] = {
    {"prim_regroup", prepare_regroup, regroup, REGROUPING, 0},
    {"prim_regroup_copy", prepare_regroup, regroup, REGROUPING, COPIES},
    {"prim_gather_arrays", prepare_gather_arrays, gather_arrays, INDICES | TAKES_ITEM_SIZE, 0},
    {"prim_scatter_reduce", prepare_scatter_reduce, scatter_reduce, INDICES | TAKES_FOLD, 0},
    {"prim_scatter_reduce_masked", prepare_scatter_reduce, scatter_reduce,
     INDICES | TAKES_FOLD | TAKES_FLAG_SIZE, MASKED}};
ADD_CALLS(calls)
