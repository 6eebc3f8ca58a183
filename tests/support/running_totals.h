/* Inputs and references for reduce and scan. */
#ifndef PRIM_TESTS_RUNNING_TOTALS_H
#define PRIM_TESTS_RUNNING_TOTALS_H

#include "numbers.h"

typedef struct {
  prim_op op;
  prim_type in, out;
} fold_case;

/* Every operator with every real type that it takes, widening sums included. */
enum { N_FOLD_CASES = 8 * 7 + 2 * 4 + 7 };
fold_case fold_case_at(size_t i);

/* Items whose total is the same in any order of evaluation, and keeps changing to the end. */
void *telling_inputs(fold_case fold, size_t n);

void set_identity(fold_case fold, void *identity);

/* n + 1 totals: `start`, then with each item joined in turn. The caller frees them. */
void *running_totals(fold_case fold, const void *start, const void *items, size_t n);

/* Gives every NaN the same bits. */
void *unify_nans(void *items, prim_type type, size_t n);

/* Of many magnitudes, so that a sum's bits depend on its order. */
void *rounding_inputs(prim_type type, size_t n);

#endif
