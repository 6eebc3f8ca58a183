/* Trials of the calls that move items: compaction and its kin, padding and permuting. */
#include "../selections.h"
#include "preparing.h"

enum { PARTITIONS = 4, UNIQUE = 8, PADS = 16 };

/* Adds the items, as an array that changes or as `in` and `out`. Returns the last. */
static argument *add_moved(trial *t, void *items, size_t size, size_t alignment) {
  size_t n = t->chosen.n;
  bool copies = has_form(t, COPIES);
  argument *in = add_items(t, copies ? "in" : "data", items, n, size, STRETCHES);
  argument *out = copies ? add_items(t, "out", NULL, n, size, STRETCHES) : in;
  in->alignment = out->alignment = alignment;
  out->traits |= WRITTEN;
  if (copies)
    share_if_in_place(t, in, out);
  return out;
}

static size_t expect_chosen(const trial *t, const argument *in, const bool *keeps, argument *out) {
  size_t n_chosen;
  void *parted = chosen_first(in->before, in->item_size, keeps, in->count, &n_chosen);
  size_t n_results = has_form(t, PARTITIONS) ? in->count : n_chosen;
  memcpy(out->after, parted, n_results * in->item_size);
  if (out == in || out->twin)
    out->n_specified = n_results;
  free(parted);
  return n_chosen;
}

static void prepare_flagged(trial *t) {
  argument *out = add_moved(t, NULL, t->chosen.item_size, 1);
  bool *keeps = add_flags(t, "flags");
  add_count(t, has_form(t, PARTITIONS) ? "n_selected" : "n_kept",
            expect_chosen(t, t->arguments, keeps, out));
  free(keeps);
}

static prim_status select_flagged(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  if (has_form(t, COPIES))
    return (has_form(t, PARTITIONS) ? prim_partition_copy_raw : prim_compact_copy_raw)(
        ctx, at(t, 0), c.item_size, at(t, 2), c.flag_size, length(t, 0), at(t, 1), at(t, 3));
  return (has_form(t, PARTITIONS) ? prim_partition_raw : prim_compact_raw)(
      ctx, at(t, 0), c.item_size, at(t, 1), c.flag_size, length(t, 0), at(t, 2));
}

static void add_two_arrays(trial *t) {
  size_t other_size = t->chosen.can_stretch ? t->chosen.item_size : 1 + random_below(20);
  add_items(t, "arrays[0]", NULL, t->chosen.n, t->chosen.item_size, WRITTEN | STRETCHES);
  add_items(t, "arrays[1]", NULL, t->chosen.n, other_size, WRITTEN | STRETCHES);
}

#define TWO_ARRAYS(t)                                                                              \
  ((prim_array[]){{at(t, 0), (t)->chosen.item_size}, {at(t, 1), (t)->arguments[1].item_size}})

static void prepare_compact_arrays(trial *t) {
  add_two_arrays(t);
  bool *keeps = add_flags(t, "flags");
  expect_chosen(t, &t->arguments[0], keeps, &t->arguments[0]);
  add_count(t, "n_kept", expect_chosen(t, &t->arguments[1], keeps, &t->arguments[1]));
  free(keeps);
}

static prim_status compact_arrays(prim_context *ctx, const trial *t) {
  return prim_compact_arrays_raw(ctx, TWO_ARRAYS(t), 2, at(t, 2), t->chosen.flag_size, length(t, 0),
                                 at(t, 3));
}

static void prepare_flagged_indices(trial *t) {
  bool *keeps = add_flags(t, "flags");
  argument *indices = add_indices(t, "indices", NULL, t->chosen.n, WRITTEN | POSITIONS);
  size_t n_set = 0;
  for (size_t i = 0; i < t->chosen.n; i++)
    if (keeps[i])
      expect_index(t, indices, n_set++, i);
  add_count(t, "n_indices", n_set);
  free(keeps);
}

static prim_status flagged_indices(prim_context *ctx, const trial *t) {
  return prim_flagged_indices_raw(ctx, at(t, 0), t->chosen.flag_size, length(t, 0), at(t, 1),
                                  t->chosen.index_type, t->chosen.base, at(t, 2));
}

/* The columns are as many as divide the flags. Only one from 0 can be stretched. */
static void prepare_column_lists(trial *t) {
  size_t n = t->chosen.n, n_columns = t->chosen.can_stretch ? 1 : 1 + random_below(t->chosen.m + 1);
  while (n % n_columns)
    n_columns--;
  size_t n_rows = n / n_columns;
  t->chosen.base = 0;
  t->pitch = t->chosen.can_stretch ? 0 : random_below(1000);
  bool *keeps = add_flags(t, "flags");
  argument *lists = add_indices(t, "lists", NULL, n, WRITTEN | POSITIONS),
           *counts = add_indices(t, "counts", NULL, n_columns, WRITTEN | SCALES);
  for (size_t column = 0; column < n_columns; column++) {
    size_t n_set = 0;
    for (size_t row = 0; row < n_rows; row++)
      if (keeps[column * n_rows + row])
        expect_index(t, lists, column * n_rows + n_set++, t->pitch + row);
    expect_index(t, counts, column, n_set);
    if (t->chosen.can_stretch)
      expect_only(lists, n_set);
  }
  free(keeps);
}

static prim_status column_lists(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  size_t n_columns = length(t, 2) + (length(t, 2) == 0);
  return prim_flagged_indices_by_column_raw(ctx, at(t, 0), c.flag_size, length(t, 0) / n_columns,
                                            n_columns, (int64_t)t->pitch, at(t, 1), c.index_type,
                                            at(t, 2), c.index_type);
}

static bool *add_value(trial *t, const void *items) {
  choices c = t->chosen;
  void *value = chosen_keys(t, 1);
  if (c.n && random_below(8))
    set_number(value, c.type, 0, number_at(items, c.type, random_below(c.n)));
  add_numbers(t, "value", value, 1, c.type, SCALAR);
  bool *differs = allocate(c.n, sizeof *differs);
  for (size_t i = 0; i < c.n; i++)
    differs[i] = compare_numbers(number_at(items, c.type, i), number_at(value, c.type, 0),
                                 PRIM_ASCENDING) != 0;
  return differs;
}

void prepare_filter(trial *t) {
  choices c = t->chosen;
  bool is_unique = has_form(t, UNIQUE);
  void *items = is_unique ? random_runs(c.type, c.n) : chosen_keys(t, c.n);
  argument *out = add_moved(t, items, size_of(c.type), size_of(c.type));
  bool *keeps = is_unique ? heads_of_runs(items, c.type, c.n) : add_value(t, items);
  (is_unique ? add_count_of_runs : add_count)(t, "n_kept",
                                              expect_chosen(t, t->arguments, keeps, out));
  out->traits |= is_unique ? ONE_A_RUN : 0;
  free(keeps);
}

static prim_status filter(prim_context *ctx, const trial *t) {
  prim_type type = t->chosen.type;
  size_t n = length(t, 0);
  switch (t->call->form) {
  case UNIQUE: return prim_unique_raw(ctx, at(t, 0), type, n, at(t, 1));
  case UNIQUE | COPIES: return prim_unique_copy_raw(ctx, at(t, 0), type, n, at(t, 1), at(t, 2));
  case COPIES: return prim_remove_copy_raw(ctx, at(t, 0), type, n, at(t, 2), at(t, 1), at(t, 3));
  default: return prim_remove_raw(ctx, at(t, 0), type, n, at(t, 1), at(t, 2));
  }
}

static void prepare_pad(trial *t) {
  size_t n = t->chosen.n, size = t->chosen.item_size;
  t->pitch = 1 + random_below(1 + (n >> random_below(16)));
  t->columns = random_below(2) ? random_below(t->pitch + 1) : t->pitch - t->pitch / 8;
  if (t->chosen.can_stretch)
    t->pitch = 50, t->columns = 47;
  t->rows = (n + t->pitch - 1) / t->pitch;
  argument *data = add_items(t, "data", NULL, t->rows * t->pitch, size, WRITTEN | STRETCHES);
  const void *fill = has_form(t, PADS) ? add_items(t, "fill", NULL, 1, size, SCALAR)->before : NULL;
  for (size_t padded = 0, packed = 0; padded < data->count; padded++) {
    bool is_gap = padded % t->pitch >= t->columns;
    if (fill)
      memcpy((char *)data->after + padded * size,
             is_gap ? fill : (char *)data->before + packed * size, size);
    else if (!is_gap)
      memcpy((char *)data->after + packed * size, (char *)data->before + padded * size, size);
    packed += !is_gap;
  }
  if (!fill)
    data->n_specified = t->rows * t->columns;
}

static prim_status change_pitch(prim_context *ctx, const trial *t) {
  size_t size = t->chosen.item_size, columns = t->columns * t->stretch;
  if (has_form(t, PADS))
    return prim_pad_raw(ctx, at(t, 0), size, t->rows, columns, t->pitch * t->stretch, at(t, 1));
  return prim_unpad_raw(ctx, at(t, 0), size, t->rows, columns, t->pitch * t->stretch);
}

/* At random, or rising. */
static size_t *random_indices(size_t n, size_t limit) {
  size_t *indices = allocate(n, sizeof *indices);
  bool rises = random_below(4) == 0;
  for (size_t i = 0; i < n; i++)
    indices[i] = rises ? i * limit / n : random_below(limit);
  return indices;
}

static void prepare_gather(trial *t) {
  size_t n = t->chosen.n, n_in = t->chosen.m + (n > 0), size = t->chosen.item_size;
  size_t *indices = random_indices(n, n_in);
  const void *in = add_items(t, "in", NULL, n_in, size, STRETCHES)->before;
  expect_gathered(add_items(t, "out", NULL, n, size, WRITTEN | STRETCHES), in, indices, n);
  add_indices(t, "indices", indices, n, POSITIONS);
}

static prim_status gather(prim_context *ctx, const trial *t) {
  return prim_gather_raw(ctx, at(t, 0), t->chosen.item_size, length(t, 0), at(t, 2),
                         t->chosen.index_type, t->chosen.base, length(t, 2), at(t, 1));
}

/* Items that go to one place are equal, so that it does not matter which is stored. */
static void prepare_scatter(trial *t) {
  size_t n = t->chosen.n, n_out = t->chosen.m + (n > 0), size = t->chosen.item_size;
  size_t *indices = random_indices(n, n_out);
  char *of_place = allocate(n_out, size);
  fill_random_bytes(of_place, n_out * size);
  add_items(t, "in", reference_gather(of_place, size, indices, n), n, size, STRETCHES);
  char *out = add_items(t, "out", NULL, n_out, size, WRITTEN | STRETCHES)->after;
  for (size_t i = 0; i < n; i++)
    memcpy(out + indices[i] * size, of_place + indices[i] * size, size);
  add_indices(t, "indices", indices, n, POSITIONS);
  free(of_place);
}

static prim_status scatter(prim_context *ctx, const trial *t) {
  return prim_scatter_raw(ctx, at(t, 0), t->chosen.item_size, at(t, 2), t->chosen.index_type,
                          t->chosen.base, length(t, 0), at(t, 1), length(t, 1));
}

static void prepare_permute(trial *t) {
  size_t n = t->chosen.n, *order = random_indices(n, n);
  add_two_arrays(t);
  for (size_t i = 0; i < 2; i++)
    expect_gathered(&t->arguments[i], t->arguments[i].before, order, n);
  add_indices(t, "order", order, n, POSITIONS);
}

static prim_status permute(prim_context *ctx, const trial *t) {
  return prim_permute_raw(ctx, TWO_ARRAYS(t), 2, at(t, 2), t->chosen.index_type, t->chosen.base,
                          length(t, 2));
}

enum { FLAGGED = TAKES_ITEM_SIZE | TAKES_FLAG_SIZE, INDICES = TAKES_INDEX_TYPE | TAKES_BASE };

static const call_entry calls[] = {
    {"prim_compact", prepare_flagged, select_flagged, FLAGGED, 0},
    {"prim_compact_copy", prepare_flagged, select_flagged, FLAGGED, COPIES},
    {"prim_partition", prepare_flagged, select_flagged, FLAGGED, PARTITIONS},
    {"prim_partition_copy", prepare_flagged, select_flagged, FLAGGED, PARTITIONS | COPIES},
    {"prim_compact_arrays", prepare_compact_arrays, compact_arrays, FLAGGED, 0},
    {"prim_flagged_indices", prepare_flagged_indices, flagged_indices, TAKES_FLAG_SIZE | INDICES,
     0},
    {"prim_flagged_indices_by_column", prepare_column_lists, column_lists,
     TAKES_FLAG_SIZE | TAKES_INDEX_TYPE, 0},
    {"prim_unique", prepare_filter, filter, TAKES_TYPE, UNIQUE},
    {"prim_unique_copy", prepare_filter, filter, TAKES_TYPE, UNIQUE | COPIES},
    {"prim_remove", prepare_filter, filter, TAKES_TYPE, 0},
    {"prim_remove_copy", prepare_filter, filter, TAKES_TYPE, COPIES},
    {"prim_pad", prepare_pad, change_pitch, TAKES_ITEM_SIZE, PADS},
    {"prim_unpad", prepare_pad, change_pitch, TAKES_ITEM_SIZE, 0},
    {"prim_gather", prepare_gather, gather, TAKES_ITEM_SIZE | INDICES, 0},
    {"prim_scatter", prepare_scatter, scatter, TAKES_ITEM_SIZE | INDICES, 0},
    {"prim_permute", prepare_permute, permute, TAKES_ITEM_SIZE | INDICES, 0}};
ADD_CALLS(calls)
