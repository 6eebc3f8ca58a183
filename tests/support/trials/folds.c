/* Trials of the reductions and scans: whole, segmented and by key. */
#include "../compound_keys.h"
#include "../selections.h"
#include "../statistics.h"
#include "preparing.h"

enum { GREATEST = 8 };

static prim_op op_of(const trial *t) { return t->chosen.fold.fold.op; }
static prim_type in_type(const trial *t) {
  return type_with_parts(t->chosen.fold.fold.in, t->chosen.fold.parts);
}
static prim_type out_type(const trial *t) {
  return type_with_parts(t->chosen.fold.fold.out, t->chosen.fold.parts);
}

/* Of any distribution, where the order of evaluation cannot matter. */
static void *fold_inputs(const trial *t, size_t n) {
  fold_case fold = t->chosen.fold.fold;
  n *= t->chosen.fold.parts;
  bool may_round = is_floating(fold.in) && fold.op <= PRIM_PROD;
  return may_round || random_below(2) ? telling_inputs(fold, n)
                                      : random_numbers(fold.in, n, t->chosen.shape);
}

static argument *add_input(trial *t, const char *name) {
  size_t n = t->chosen.n;
  return add_folded(t, name, fold_inputs(t, n), n, t->chosen.fold.fold.in, STRETCHES);
}

static argument *add_output(trial *t, const char *name, size_t count, unsigned traits) {
  return add_folded(t, name, NULL, count, t->chosen.fold.fold.out, WRITTEN | SCALES | traits);
}

void prepare_reduce(trial *t) {
  const argument *in = add_input(t, "in");
  fold_piece(t->chosen.fold, PIECE_TOTAL, in->before, 0, in->count,
             add_output(t, "result", 1, SCALAR)->after, 0);
}

static prim_status reduce(prim_context *ctx, const trial *t) {
  return prim_reduce_raw(ctx, at(t, 0), in_type(t), length(t, 0), op_of(t), at(t, 1), out_type(t));
}

static void prepare_extreme(trial *t) {
  size_t n = t->chosen.n ? t->chosen.n : 1;
  prim_type type = t->chosen.type;
  const void *in = add_numbers(t, "in", chosen_keys(t, n), n, type, STRETCHES)->before;
  add_count(t, "index", reference_extreme(in, type, n, has_form(t, GREATEST)));
}

static prim_status find_extreme(prim_context *ctx, const trial *t) {
  return (has_form(t, GREATEST) ? prim_argmax_raw : prim_argmin_raw)(ctx, at(t, 0), t->chosen.type,
                                                                     length(t, 0), at(t, 1));
}

static argument *add_scanned(trial *t, argument *in) {
  argument *out =
      add_output(t, "out", in->count, STRETCHES | (has_form(t, EXCLUSIVE) ? RISES_FROM : RISES_TO));
  share_if_in_place(t, in, out);
  return out;
}

static piece_result kind_of_scan(const trial *t) {
  return has_form(t, EXCLUSIVE) ? PIECE_EXCLUSIVE : PIECE_INCLUSIVE;
}

/* The reference takes a carry as one more item, before the others. */
void prepare_scan(trial *t) {
  piecewise_case fold = t->chosen.fold;
  size_t n = t->chosen.n, n_carries = t->chosen.m > 1;
  size_t in_size = size_of(fold.fold.in) * fold.parts;
  char *items = fold_inputs(t, n_carries + n);
  argument *in = add_folded(t, "in", duplicate(items + n_carries * in_size, n, in_size), n,
                            fold.fold.in, STRETCHES);
  argument *out = add_scanned(t, in), *carry = add_output(t, "carry", n_carries, SCALAR | OPTIONAL);
  char *totals = allocate(n_carries + n, out->item_size);
  fold_piece(fold, kind_of_scan(t), items, 0, n_carries + n, totals, 0);
  memcpy(out->after, totals + n_carries * out->item_size, n * out->item_size);
  if (n_carries) {
    fold_piece(fold, PIECE_TOTAL, items, 0, 1, carry->before, 0);
    fold_piece(fold, PIECE_TOTAL, items, 0, 1 + n, carry->after, 0);
  }
  free(items), free(totals);
}

static prim_status scan(prim_context *ctx, const trial *t) {
  return (has_form(t, EXCLUSIVE) ? prim_exclusive_scan_raw : prim_inclusive_scan_raw)(
      ctx, at(t, 0), in_type(t), length(t, 0), op_of(t), at(t, 1), out_type(t), at(t, 2));
}

void prepare_segmented(trial *t) {
  size_t n_segments, *offsets = random_offsets(t, &n_segments);
  bool reduces = has_form(t, REDUCES);
  argument *in = add_input(t, "in");
  argument *out = reduces ? add_output(t, "out", n_segments, 0) : add_scanned(t, in);
  for (size_t s = 0; s < n_segments; s++)
    fold_piece(t->chosen.fold, reduces ? PIECE_TOTAL : kind_of_scan(t), in->before, offsets[s],
               offsets[s + 1], out->after, reduces ? s : offsets[s]);
  add_indices(t, "offsets", offsets, n_segments + 1, SCALES);
}

static prim_status fold_segments(prim_context *ctx, const trial *t) {
  return (has_form(t, REDUCES)     ? prim_segmented_reduce_raw
          : has_form(t, EXCLUSIVE) ? prim_segmented_exclusive_scan_raw
                                   : prim_segmented_inclusive_scan_raw)(
      ctx, at(t, 0), in_type(t), length(t, 0), at(t, 2), t->chosen.index_type, t->chosen.base,
      length(t, 2) - 1, op_of(t), at(t, 1), out_type(t));
}

static void prepare_indexed(trial *t) {
  size_t n = t->chosen.n, n_segments, *offsets = random_offsets(t, &n_segments),
         *indices = allocate(n, sizeof *indices);
  const argument *in = add_folded(t, "in", fold_inputs(t, n), n, t->chosen.fold.fold.in, 0);
  for (size_t i = 0; i < n; i++) {
    size_t other = random_below(i + 1);
    indices[i] = indices[other], indices[other] = i;
  }
  void *items = reference_gather(in->before, in->item_size, indices, n);
  argument *out = add_output(t, "out", n_segments, 0);
  for (size_t s = 0; s < n_segments; s++)
    fold_piece(t->chosen.fold, PIECE_TOTAL, items, offsets[s], offsets[s + 1], out->after, s);
  add_indices(t, "offsets", offsets, n_segments + 1, SCALES);
  add_indices(t, "indices", indices, n, STRETCHES);
  free(items);
}

static prim_status reduce_indexed(prim_context *ctx, const trial *t) {
  choices c = t->chosen;
  return prim_segmented_reduce_indexed_raw(
      ctx, at(t, 0), in_type(t), length(t, 0), at(t, 3), c.index_type, length(t, 3), at(t, 2),
      c.index_type, c.base, length(t, 2) - 1, op_of(t), at(t, 1), out_type(t));
}

/* Adds the keys, the runs' keys and their number. Returns where each run starts, and then n. */
static size_t *add_runs(trial *t, size_t *n_runs) {
  size_t n = t->chosen.n, *starts = allocate(n + 1, sizeof *starts);
  prim_type type = t->chosen.type;
  argument *keys = add_numbers(t, "keys", random_runs(type, n), n, type, STRETCHES);
  argument *run_keys = add_numbers(t, "run_keys", NULL, n, type, WRITTEN | STRETCHES | ONE_A_RUN);
  share_if_in_place(t, keys, run_keys);
  bool *heads = heads_of_runs(keys->before, type, n);
  *n_runs = 0;
  for (size_t i = 0; i < n; i++)
    if (heads[i])
      starts[(*n_runs)++] = i;
  starts[*n_runs] = n;
  free(heads);
  expect_gathered(run_keys, keys->before, starts, *n_runs);
  expect_only(run_keys, *n_runs);
  add_count_of_runs(t, "n_runs", *n_runs);
  return starts;
}

/* Frees `starts`. */
static void add_run_values(trial *t, size_t *starts, size_t n_runs) {
  argument *values = add_input(t, "values");
  argument *totals = add_output(t, "run_values", values->count, STRETCHES | ONE_A_RUN);
  share_if_in_place(t, values, totals);
  for (size_t run = 0; run < n_runs; run++)
    fold_piece(t->chosen.fold, PIECE_TOTAL, values->before, starts[run], starts[run + 1],
               totals->after, run);
  expect_only(totals, n_runs);
  free(starts);
}

void prepare_by_key(trial *t) {
  size_t n_runs, *starts = add_runs(t, &n_runs);
  add_run_values(t, starts, n_runs);
}

static void prepare_by_keys(trial *t) {
  static const char *const names[][2] = {{"by[0]", "run_keys[0]"}, {"by[1]", "run_keys[1]"}};
  size_t n = t->chosen.n, n_runs;
  prim_key by[] = {{.type = t->chosen.type}, {.type = PRIM_UINT8}};
  for (size_t i = 0; i < 2; i++)
    by[i].data =
        add_numbers(t, names[i][0], random_runs(by[i].type, n), n, by[i].type, STRETCHES)->before;
  size_t *starts = reference_heads(by, 2, n, &n_runs);
  for (size_t i = 0; i < 2; i++) {
    argument *run_keys =
        add_items(t, names[i][1], NULL, n, size_of(by[i].type), WRITTEN | STRETCHES | ONE_A_RUN);
    share_if_in_place(t, &t->arguments[i], run_keys);
    expect_gathered(run_keys, by[i].data, starts, n_runs);
    expect_only(run_keys, n_runs);
  }
  add_count_of_runs(t, "n_runs", n_runs);
  add_run_values(t, starts, n_runs);
}

static prim_status reduce_by_keys(prim_context *ctx, const trial *t) {
  prim_key by[] = {{at(t, 0), .type = t->chosen.type}, {at(t, 1), .type = PRIM_UINT8}};
  prim_array run_keys[] = {{at(t, 2), t->arguments[2].item_size}, {at(t, 3), 1}};
  return prim_reduce_by_keys_raw(ctx, by, 2, at(t, 5), in_type(t), length(t, 0), op_of(t), run_keys,
                                 at(t, 6), out_type(t), at(t, 4));
}

static prim_status reduce_by_key(prim_context *ctx, const trial *t) {
  return prim_reduce_by_key_raw(ctx, at(t, 0), t->chosen.type, at(t, 3), in_type(t), length(t, 0),
                                op_of(t), at(t, 1), at(t, 4), out_type(t), at(t, 2));
}

static void prepare_run_lengths(trial *t) {
  size_t n_runs, *starts = add_runs(t, &n_runs);
  argument *lengths =
      add_indices(t, "run_lengths", NULL, t->chosen.n, WRITTEN | SCALES | STRETCHES | ONE_A_RUN);
  for (size_t run = 0; run < n_runs; run++)
    expect_index(t, lengths, run, starts[run + 1] - starts[run]);
  free(starts);
}

static prim_status run_length_encode(prim_context *ctx, const trial *t) {
  return prim_run_length_encode_raw(ctx, at(t, 0), t->chosen.type, length(t, 0), at(t, 1), at(t, 3),
                                    t->chosen.index_type, at(t, 2));
}

enum { SEGMENTED = TAKES_FOLD | TAKES_INDEX_TYPE | TAKES_BASE };

static const call_entry calls[] = {
    {"prim_reduce", prepare_reduce, reduce, TAKES_FOLD, 0},
    {"prim_argmin", prepare_extreme, find_extreme, TAKES_TYPE, 0},
    {"prim_argmax", prepare_extreme, find_extreme, TAKES_TYPE, GREATEST},
    {"prim_inclusive_scan", prepare_scan, scan, TAKES_FOLD, 0},
    {"prim_exclusive_scan", prepare_scan, scan, TAKES_FOLD, EXCLUSIVE},
    {"prim_segmented_reduce", prepare_segmented, fold_segments, SEGMENTED, REDUCES},
    {"prim_segmented_reduce_indexed", prepare_indexed, reduce_indexed, SEGMENTED, 0},
    {"prim_segmented_inclusive_scan", prepare_segmented, fold_segments, SEGMENTED, 0},
    {"prim_segmented_exclusive_scan", prepare_segmented, fold_segments, SEGMENTED, EXCLUSIVE},
    {"prim_reduce_by_key", prepare_by_key, reduce_by_key, TAKES_TYPE | TAKES_FOLD, 0},
    {"prim_reduce_by_keys", prepare_by_keys, reduce_by_keys, TAKES_TYPE | TAKES_FOLD, 0},
    {"prim_run_length_encode", prepare_run_lengths, run_length_encode,
     TAKES_TYPE | TAKES_INDEX_TYPE, 0}};
ADD_CALLS(calls)
