/* Inputs and references for the calls that fold an array piece by piece. */
#ifndef PRIM_TESTS_PIECEWISE_H
#define PRIM_TESTS_PIECEWISE_H

#include "running_totals.h"

/* Numbers of `parts` components each, so 2 for complex ones. */
typedef struct {
  fold_case fold;
  size_t parts;
} piecewise_case;

/* Every real fold, and then the complex sums. */
enum { N_PIECEWISE_CASES = N_FOLD_CASES + 3 };
piecewise_case piecewise_case_at(size_t i);

prim_type type_with_parts(prim_type type, size_t parts);

typedef enum { PIECE_TOTAL, PIECE_INCLUSIVE, PIECE_EXCLUSIVE } piece_result;

/* Folds the items from `first` to `end`, and puts the total, or the scan, in `out` from `at` on. */
void fold_piece(piecewise_case what, piece_result result, const void *items, size_t first,
                size_t end, void *out, size_t at);

/* Takes NaNs as alike, and the two zeros too, since the reference starts a sum with +0.0. */
void check_folded(const void *got, const void *expected, prim_type type, size_t n);

/* Every size that these calls' stretches and tiles may have, less one, exactly, and plus one. */
enum { N_PIECEWISE_EDGES = 3 * 7 };
size_t piecewise_edge(size_t i);

#endif
