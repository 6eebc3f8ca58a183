#include "preparing.h"

#include "../selections.h"

argument *add_items(trial *t, const char *name, void *contents, size_t count, size_t item_size,
                    unsigned traits) {
  CHECK(t->n_arguments < COUNT_OF(t->arguments));
  if (!contents)
    fill_random_bytes(contents = allocate(count, item_size), count * item_size);
  argument *added = &t->arguments[t->n_arguments++];
  *added = (argument){.name = name,
                      .count = count,
                      .item_size = item_size,
                      .alignment = 1,
                      .traits = traits,
                      .before = contents,
                      .after = duplicate(contents, count, item_size),
                      .n_specified = count};
  return added;
}

static argument *typed(argument *a, prim_type type) {
  a->type = type;
  a->alignment = size_of(type);
  return a;
}

argument *add_numbers(trial *t, const char *name, void *contents, size_t count, prim_type type,
                      unsigned traits) {
  return typed(add_items(t, name, contents, count, size_of(type), traits), type);
}

argument *add_folded(trial *t, const char *name, void *contents, size_t count, prim_type type,
                     unsigned traits) {
  argument *added =
      add_items(t, name, contents, count, size_of(type) * t->chosen.fold.parts, traits);
  added->is_compared_by_value = traits & WRITTEN && is_floating(type);
  return typed(added, type);
}

static void write_index(const trial *t, void *indices, size_t i, size_t value) {
  size_t size = size_of(t->chosen.index_type), written = value + (size_t)t->chosen.base;
  memcpy((char *)indices + i * size, &written, size);
}

argument *add_indices(trial *t, const char *name, size_t *values, size_t count, unsigned traits) {
  for (size_t i = 0; values && i < count; i++)
    write_index(t, values, i, values[i]); /* no index is wider than a size_t */
  return add_numbers(t, name, values, count, t->chosen.index_type, traits);
}

void expect_index(const trial *t, argument *indices, size_t i, size_t value) {
  write_index(t, indices->after, i, value);
}

/* A stretched trial keeps nearly all, so that its results are huge too. */
bool *add_flags(trial *t, const char *name) {
  size_t n = t->chosen.n, size = t->chosen.flag_size;
  bool *keeps = random_choices(n);
  unsigned char *flags = allocate(n, size);
  for (size_t i = 0; i < n; i++) {
    keeps[i] = t->chosen.can_stretch ? i % 2000 != 7 : keeps[i];
    flags[i * size + random_below(size)] = (unsigned char)(keeps[i] << random_below(8));
  }
  add_items(t, name, flags, n, size, STRETCHES)->alignment = size;
  return keeps;
}

bool *add_mask(trial *t) {
  bool *keeps = add_flags(t, "mask");
  prim_shape extents = t->chosen.n ? random_extents(t->chosen.n) : (prim_shape){0};
  for (argument *a = t->arguments; a < t->arguments + t->n_arguments; a++)
    if (a->traits & STRETCHES)
      a->extents = extents;
  return keeps;
}

prim_scope scope_with_mask(const trial *t, size_t mask) {
  return (prim_scope){.mask = {at(t, mask), t->chosen.flag_size, length(t, mask)}};
}

void add_count(trial *t, const char *name, size_t expected) {
  *(size_t *)add_numbers(t, name, NULL, 1, PRIM_UINT64, WRITTEN | SCALAR | SCALES)->after =
      expected;
}

void add_count_of_runs(trial *t, const char *name, size_t expected) {
  t->n_runs = expected;
  *(size_t *)add_numbers(t, name, NULL, 1, PRIM_UINT64, WRITTEN | SCALAR)->after = expected;
}

void share_if_in_place(const trial *t, argument *in, argument *out) {
  if (!t->chosen.is_in_place || in->item_size != out->item_size)
    return;
  out->twin = in;
  in->n_specified = 0;
  memcpy(out->before, in->before, in->count * in->item_size);
  memcpy(out->after, in->before, in->count * in->item_size);
}

void expect_only(argument *out, size_t n) {
  if (out->twin)
    out->n_specified = n;
}

void expect_gathered(argument *out, const void *items, const size_t *order, size_t n) {
  size_t size = out->item_size;
  for (size_t i = 0; i < n; i++)
    memcpy((char *)out->after + i * size, (const char *)items + order[i] * size, size);
}

void *chosen_keys(const trial *t, size_t n) {
  return random_numbers(t->chosen.type, n, t->chosen.shape);
}

void *sorted_keys(const trial *t, size_t n) {
  void *keys = chosen_keys(t, n);
  size_t *order = reference_order(keys, t->chosen.type, n, t->chosen.direction);
  void *sorted = reference_gather(keys, size_of(t->chosen.type), order, n);
  free(keys), free(order);
  return sorted;
}

size_t *random_offsets(const trial *t, size_t *n_segments) {
  size_t n = t->chosen.n, *offsets = allocate(2 * n + 3, sizeof *offsets), s = 0;
  bool covers_all = t->chosen.can_stretch || random_below(2);
  size_t end = covers_all ? n : n - random_below(n / 4 + 1);
  size_t longest = t->chosen.can_stretch ? 16 : 1 + (n >> random_below(16));
  offsets[0] = covers_all ? 0 : random_below(end / 4 + 1);
  for (; s < 2 * n + 2 && (offsets[s] < end || random_below(4) == 0); s++) {
    size_t step = random_below(random_below(100) ? longest + 1 : 10 * longest);
    offsets[s + 1] = SMALLER(offsets[s] + step, end);
  }
  *n_segments = s;
  return offsets;
}

size_t count_before(const void *sorted, prim_type type, size_t n, prim_direction direction,
                    long double value, bool counts_equals) {
  size_t low = 0;
  while (low < n) {
    size_t middle = low + (n - low) / 2;
    if (compare_numbers(number_at(sorted, type, middle), value, direction) < counts_equals)
      low = middle + 1;
    else
      n = middle;
  }
  return low;
}
