/* Trials of the exact sums. */
#include <math.h>

#include "../exact_terms.h"
#include "preparing.h"

enum { ACCUMULATES = 4, MASKED = 8, COMPLEX = 16 };

/* A stretched trial gets whole numbers, whose short sum needs no rounding. */
static term_pool pool_for(const trial *t) {
  bool is_single = t->chosen.can_stretch || random_below(2);
  term_pool pool = random_pool(is_single ? PRIM_FLOAT : PRIM_DOUBLE);
  for (size_t i = 0; t->chosen.can_stretch && i < POOL_SIZE; i++)
    pool.values[i] = (double)i - 10;
  return pool;
}

/* Spreads the terms out over the items whose mask is set. The others become NaNs. */
static void add_up_masked(trial *t, const term_pool *pool, void *items, decimal_sum *sum) {
  size_t n = t->chosen.n, n_set = 0;
  bool *is_set = add_flags(t, "mask");
  for (size_t i = 0; i < n; i++)
    n_set += is_set[i];
  draw_terms(pool, n_set, 1, items, sum);
  for (size_t i = n; i-- > 0;)
    set_number(items, pool->type, i, is_set[i] ? number_at(items, pool->type, --n_set) : NAN);
  free(is_set);
}

static void add_accumulator(trial *t, const char *name, const decimal_sum *sum) {
  argument *added = add_items(t, name, allocate(1, sizeof(prim_accumulator)), 1,
                              sizeof(prim_accumulator), WRITTEN | SCALAR | SCALES | ACCUMULATOR);
  added->type = PRIM_DOUBLE;
  added->alignment = _Alignof(prim_accumulator);
  *(double *)added->after = round_decimal(sum, PRIM_DOUBLE);
}

static void prepare_exact_sum(trial *t) {
  term_pool pool = pool_for(t);
  size_t n = t->chosen.n, size = size_of(pool.type);
  size_t parts = has_form(t, ACCUMULATES) ? 1u + has_form(t, COMPLEX) : t->chosen.fold.parts;
  t->chosen.fold = (piecewise_case){{PRIM_EXACT_SUM, pool.type, pool.type}, parts};
  t->chosen.type = type_with_parts(pool.type, parts);
  decimal_sum *sums = allocate(parts, sizeof *sums);
  char *items = allocate(n * parts + 1, size);
  if (has_form(t, MASKED))
    add_up_masked(t, &pool, items, sums);
  for (size_t part = 0; !has_form(t, MASKED) && part < parts; part++)
    draw_terms(&pool, n * parts - (n ? part : 0), parts, items + part * size, &sums[part]);
  add_folded(t, "in", items, n, pool.type, STRETCHES);

  if (has_form(t, ACCUMULATES)) {
    for (size_t part = 0; part < parts; part++)
      add_accumulator(t, parts == 1 ? "sum" : part ? "imaginary_sum" : "real_sum", &sums[part]);
  } else {
    argument *result = add_folded(t, "result", NULL, 1, pool.type, WRITTEN | SCALAR | SCALES);
    for (size_t part = 0; part < parts; part++)
      set_number(result->after, pool.type, part, round_decimal(&sums[part], pool.type));
  }
  free(sums);
}

static prim_status sum_exactly(prim_context *ctx, const trial *t) {
  prim_type type = t->chosen.type;
  size_t n = length(t, 0);
  if (has_form(t, MASKED))
    return prim_accumulate_masked_raw(ctx, at(t, 1), type, at(t, 0), t->chosen.flag_size, n,
                                      at(t, 2));
  if (has_form(t, COMPLEX))
    return prim_accumulate_complex_raw(ctx, at(t, 0), type, n, at(t, 1), at(t, 2));
  if (has_form(t, ACCUMULATES))
    return prim_accumulate_raw(ctx, at(t, 0), type, n, at(t, 1));
  return prim_reduce_raw(ctx, at(t, 0), type, n, PRIM_EXACT_SUM, at(t, 1), type);
}

static const call_entry calls[] = {
    {"prim_reduce", prepare_exact_sum, sum_exactly, TAKES_FLOATING_TYPE, 0},
    {"prim_accumulate", prepare_exact_sum, sum_exactly, TAKES_FLOATING_TYPE, ACCUMULATES},
    {"prim_accumulate_masked", prepare_exact_sum, sum_exactly,
     TAKES_FLOATING_TYPE | TAKES_FLAG_SIZE, ACCUMULATES | MASKED},
    {"prim_accumulate_complex", prepare_exact_sum, sum_exactly, TAKES_FLOATING_TYPE,
     ACCUMULATES | COMPLEX}};
ADD_CALLS(calls)
