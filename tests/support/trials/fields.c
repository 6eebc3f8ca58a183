/* Trials of the calls on fields, under a mask. tests/calls/field_*.c have those of dimensions. */
#include <math.h>

#include "../binary_sum.h"
#include "../exact_terms.h"
#include "../statistics.h"
#include "preparing.h"

enum { ALONG = 4, GREATEST = 8, UNMASKED = 16, ANY = 32, ALL = 64, EXACT = 128 };

/* A trial's arguments start with its arrays, then the mask, and then the result. */
static prim_scope scope_of(const trial *t) {
  prim_scope scope = scope_with_mask(t, t->n_arguments - 2);
  scope.dims = has_form(t, ALONG) ? PRIM_DIM(0) : 0;
  return scope;
}

static void *result_of(const trial *t) { return at(t, t->n_arguments - 1); }
static unsigned result_traits(const trial *t) {
  return WRITTEN | (has_form(t, ALONG) ? 0 : SCALAR);
}

static prim_type in_type(const trial *t) {
  return type_with_parts(t->chosen.fold.fold.in, t->chosen.fold.parts);
}
static prim_type out_type(const trial *t) {
  return type_with_parts(t->chosen.fold.fold.out, t->chosen.fold.parts);
}

static void keep_to_one_dimension(trial *t) {
  for (size_t i = 0; i < t->n_arguments; i++)
    t->arguments[i].extents = (prim_shape){1, {t->chosen.n}, {0}};
}

/* Adds the mask, and returns where the items that it takes are. The caller frees that. */
static size_t *add_taken(trial *t, size_t *n_taken) {
  bool *keeps = add_mask(t);
  size_t *places = allocate(t->chosen.n, sizeof *places);
  *n_taken = 0;
  for (size_t i = 0; i < t->chosen.n; i++)
    if (keeps[i])
      places[(*n_taken)++] = i;
  free(keeps);
  if (has_form(t, ALONG))
    keep_to_one_dimension(t);
  return places;
}

/* The same, but it returns those of the first array's items. */
static void *add_mask_and_take(trial *t, size_t *n_taken) {
  size_t *places = add_taken(t, n_taken);
  void *taken =
      reference_gather(t->arguments[0].before, t->arguments[0].item_size, places, *n_taken);
  free(places);
  return taken;
}

static argument *add_telling_inputs(trial *t) {
  piecewise_case c = t->chosen.fold;
  return add_folded(t, "in", telling_inputs(c.fold, t->chosen.n * c.parts), t->chosen.n, c.fold.in,
                    STRETCHES);
}

static void prepare_fold(trial *t) {
  size_t n;
  add_telling_inputs(t);
  void *taken = add_mask_and_take(t, &n);
  argument *out = add_folded(t, "out", NULL, 1, t->chosen.fold.fold.out, result_traits(t) | SCALES);
  fold_piece(t->chosen.fold, PIECE_TOTAL, taken, 0, n, out->after, 0);
  free(taken);
}

static prim_status fold(prim_context *ctx, const trial *t) {
  prim_scope scope = scope_of(t);
  return prim_reduce_over_raw(ctx, at(t, 0), in_type(t), length(t, 0), &scope,
                              t->chosen.fold.fold.op, result_of(t), out_type(t), 1);
}

/* In a stretched trial every item adds to the scan, so those that are left out are zeros. */
static void prepare_masked_scan(trial *t) {
  piecewise_case c = t->chosen.fold;
  size_t n = t->chosen.n;
  argument *in = add_telling_inputs(t);
  argument *out =
      add_folded(t, "out", NULL, n, c.fold.out,
                 WRITTEN | SCALES | STRETCHES | (has_form(t, EXCLUSIVE) ? RISES_FROM : RISES_TO));
  bool *keeps = add_mask(t);
  char *terms = duplicate(in->before, n, in->item_size);
  for (size_t i = 0; i < n * c.parts; i++)
    if (!keeps[i / c.parts])
      set_identity((fold_case){c.fold.op, c.fold.in, c.fold.in}, terms + i * size_of(c.fold.in));
  if (t->chosen.can_stretch)
    memcpy(in->after, memcpy(in->before, terms, n * in->item_size), n * in->item_size);
  share_if_in_place(t, in, out);
  fold_piece(c, has_form(t, EXCLUSIVE) ? PIECE_EXCLUSIVE : PIECE_INCLUSIVE, terms, 0, n, out->after,
             0);
  free(keeps), free(terms);
}

static prim_status scan(prim_context *ctx, const trial *t) {
  prim_scope scope = scope_with_mask(t, 2);
  return (has_form(t, EXCLUSIVE) ? prim_exclusive_scan_over_raw : prim_inclusive_scan_over_raw)(
      ctx, at(t, 0), in_type(t), length(t, 0), &scope, t->chosen.fold.fold.op, at(t, 1),
      out_type(t), NULL);
}

/* Small whole numbers, unless the sum is exact and need not be stretched. */
static const void *add_floating(trial *t, const char *name) {
  size_t n = t->chosen.n;
  prim_type type = t->chosen.type;
  void *items = random_numbers(type, n, SMALL_VALUES);
  term_pool pool = random_pool(type);
  for (size_t i = 0; i < n && has_form(t, EXACT) && !t->chosen.can_stretch; i++)
    set_number(items, type, i, pool.values[random_below(POOL_SIZE)]);
  return add_numbers(t, name, items, n, type, STRETCHES)->before;
}

static void choose_floating_type(trial *t) {
  t->chosen.type = t->chosen.can_stretch || random_below(2) ? PRIM_FLOAT : PRIM_DOUBLE;
}

static void prepare_dot(trial *t) {
  choose_floating_type(t);
  prim_type type = t->chosen.type;
  const void *x = add_floating(t, "x"), *y = add_floating(t, "y");
  size_t n = t->chosen.n, *places = has_form(t, UNMASKED) ? NULL : add_taken(t, &n);
  if (!places)
    keep_to_one_dimension(t);
  binary_sum *sum = allocate(1, sizeof *sum);
  for (size_t k = 0; k < n; k++) {
    size_t i = places ? places[k] : k;
    add_binary((double)number_at(x, type, i), (double)number_at(y, type, i), 1, sum);
  }
  argument *out = add_numbers(t, "out", NULL, 1, PRIM_DOUBLE, result_traits(t) | SCALES);
  *(double *)out->after = round_binary(sum, PRIM_DOUBLE);
  free(sum), free(places);
}

static prim_status dot(prim_context *ctx, const trial *t) {
  prim_op op = has_form(t, EXACT) ? PRIM_EXACT_SUM : PRIM_SUM;
  if (has_form(t, UNMASKED))
    return prim_dot_raw(ctx, at(t, 0), t->chosen.type, at(t, 1), length(t, 0), op, result_of(t),
                        PRIM_DOUBLE);
  prim_scope scope = scope_of(t);
  return prim_dot_over_raw(ctx, at(t, 0), t->chosen.type, at(t, 1), length(t, 0), &scope, op,
                           result_of(t), PRIM_DOUBLE, 1);
}

static void prepare_accumulate(trial *t) {
  size_t n;
  choose_floating_type(t);
  add_floating(t, "in");
  void *taken = add_mask_and_take(t, &n);
  binary_sum *sum = allocate(1, sizeof *sum);
  bool are_minus_zeros = n > 0;
  for (size_t i = 0; i < n; i++) {
    double term = (double)number_at(taken, t->chosen.type, i);
    add_binary(term, 1, 1, sum);
    are_minus_zeros &= term == 0 && signbit(term);
  }
  argument *sums = add_items(t, "sums", allocate(1, sizeof(prim_accumulator)), 1,
                             sizeof(prim_accumulator), WRITTEN | SCALAR | SCALES | ACCUMULATOR);
  sums->alignment = _Alignof(prim_accumulator);
  *(double *)sums->after = are_minus_zeros ? -0.0 : round_binary(sum, PRIM_DOUBLE);
  free(sum), free(taken);
}

static prim_status accumulate(prim_context *ctx, const trial *t) {
  prim_scope scope = scope_of(t);
  return prim_accumulate_over_raw(ctx, at(t, 0), t->chosen.type, length(t, 0), &scope, result_of(t),
                                  1);
}

static void check_norm(const argument *a, size_t stretch) {
  check_close(*(const double *)a->at, *(const double *)a->after * sqrtl((long double)stretch),
              PRIM_DOUBLE);
}

static void prepare_norm(trial *t) {
  size_t n;
  choose_floating_type(t);
  add_floating(t, "in");
  void *taken = add_mask_and_take(t, &n);
  argument *out = add_numbers(t, "out", NULL, 1, PRIM_DOUBLE, WRITTEN | SCALAR);
  *(double *)out->after = (double)reference_norm(taken, t->chosen.type, n);
  out->check = check_norm;
  free(taken);
}

static prim_status norm(prim_context *ctx, const trial *t) {
  prim_scope scope = scope_of(t);
  return prim_norm2_over_raw(ctx, at(t, 0), t->chosen.type, length(t, 0), &scope, result_of(t),
                             PRIM_DOUBLE, 1);
}

static void check_stretched_summary(const argument *a, size_t stretch) {
  prim_summary expected = *(const prim_summary *)a->after;
  expected.count *= (int64_t)stretch;
  expected.sum *= (double)stretch;
  check_summary(*(const prim_summary *)a->at, expected);
}

static void prepare_summary(trial *t) {
  size_t n = t->chosen.n;
  add_numbers(t, "in", random_numbers(t->chosen.type, n, SMALL_VALUES), n, t->chosen.type,
              STRETCHES);
  void *taken = add_mask_and_take(t, &n);
  argument *out = add_items(t, "out", NULL, 1, sizeof(prim_summary), WRITTEN | SCALAR);
  *(prim_summary *)out->after = reference_summary(taken, t->chosen.type, n);
  out->alignment = _Alignof(prim_summary);
  out->check = check_stretched_summary;
  free(taken);
}

static prim_status summarize(prim_context *ctx, const trial *t) {
  prim_scope scope = scope_of(t);
  return prim_summarize_over_raw(ctx, at(t, 0), t->chosen.type, length(t, 0), &scope, result_of(t),
                                 1);
}

static void prepare_count(trial *t) {
  bool *is_set = add_flags(t, "flags");
  size_t n, count = 0, *places = add_taken(t, &n);
  for (size_t k = 0; k < n; k++)
    count += is_set[places[k]];
  if (has_form(t, ANY | ALL))
    *(uint8_t *)add_numbers(t, "out", NULL, 1, PRIM_UINT8, result_traits(t))->after =
        has_form(t, ANY) ? count > 0 : count == n;
  else
    expect_index(t, add_indices(t, "out", NULL, 1, result_traits(t) | SCALES), 0, count);
  free(is_set), free(places);
}

static prim_status count(prim_context *ctx, const trial *t) {
  prim_scope scope = scope_of(t);
  if (has_form(t, ANY | ALL))
    return (has_form(t, ANY) ? prim_any_over_raw : prim_all_over_raw)(
        ctx, at(t, 0), t->chosen.flag_size, length(t, 0), &scope, result_of(t), 1, 1);
  return prim_count_over_raw(ctx, at(t, 0), t->chosen.flag_size, length(t, 0), &scope, result_of(t),
                             t->chosen.index_type, 1);
}

static void prepare_location(trial *t) {
  size_t n = t->chosen.n, size = size_of(t->chosen.type);
  const void *in = add_numbers(t, "in", chosen_keys(t, n), n, t->chosen.type, STRETCHES)->before;
  size_t *places = add_taken(t, &n);
  void *taken = reference_gather(in, size, places, n);
  keep_to_one_dimension(t);
  expect_index(t, add_indices(t, "out", NULL, 1, result_traits(t) | SCALES), 0,
               n ? places[reference_extreme(taken, t->chosen.type, n, has_form(t, GREATEST))]
                 : SIZE_MAX);
  free(places), free(taken);
}

static prim_status locate(prim_context *ctx, const trial *t) {
  prim_scope scope = scope_of(t);
  return (has_form(t, GREATEST) ? prim_maxloc_raw : prim_minloc_raw)(
      ctx, at(t, 0), t->chosen.type, length(t, 0), &scope, result_of(t), t->chosen.index_type,
      t->chosen.base, 1);
}

enum { MASK = TAKES_FLAG_SIZE, LOCATED = MASK | TAKES_TYPE | TAKES_INDEX_TYPE | TAKES_BASE };

static const call_entry calls[] = {
    {"prim_reduce_over", prepare_fold, fold, MASK | TAKES_FOLD, 0},
    {"prim_reduce_over", prepare_fold, fold, MASK | TAKES_FOLD, ALONG},
    {"prim_inclusive_scan_over", prepare_masked_scan, scan, MASK | TAKES_FOLD, 0},
    {"prim_exclusive_scan_over", prepare_masked_scan, scan, MASK | TAKES_FOLD, EXCLUSIVE},
    {"prim_accumulate_over", prepare_accumulate, accumulate, MASK | TAKES_FLOATING_TYPE, EXACT},
    {"prim_dot", prepare_dot, dot, 0, UNMASKED},
    {"prim_dot", prepare_dot, dot, 0, UNMASKED | EXACT},
    {"prim_dot_over", prepare_dot, dot, MASK, ALONG},
    {"prim_norm2_over", prepare_norm, norm, MASK | TAKES_FLOATING_TYPE, EXACT},
    {"prim_summarize_over", prepare_summary, summarize, MASK | TAKES_TYPE, 0},
    {"prim_count_over", prepare_count, count, MASK | TAKES_INDEX_TYPE, 0},
    {"prim_any_over", prepare_count, count, MASK, ANY},
    {"prim_all_over", prepare_count, count, MASK, ALL | ALONG},
    {"prim_minloc", prepare_location, locate, LOCATED, 0},
    {"prim_maxloc", prepare_location, locate, LOCATED, GREATEST | ALONG}};
ADD_CALLS(calls)
