#include "piecewise.h"

#include <stdlib.h>

#include "arrays.h"

piecewise_case piecewise_case_at(size_t i) {
  if (i < N_FOLD_CASES)
    return (piecewise_case){fold_case_at(i), 1};
  i -= N_FOLD_CASES;
  return (piecewise_case){
      {PRIM_SUM, i < 2 ? PRIM_FLOAT : PRIM_DOUBLE, i < 1 ? PRIM_FLOAT : PRIM_DOUBLE}, 2};
}

prim_type type_with_parts(prim_type type, size_t parts) {
  return parts == 1 ? type : type == PRIM_FLOAT ? PRIM_COMPLEX_FLOAT : PRIM_COMPLEX_DOUBLE;
}

void fold_piece(piecewise_case what, piece_result result, const void *items, size_t first,
                size_t end, void *out, size_t at) {
  fold_case fold = what.fold;
  size_t n = end - first, skipped = result == PIECE_TOTAL ? n : result == PIECE_INCLUSIVE;
  void *piece = allocate(n, size_of(fold.in)), *identity = allocate(1, size_of(fold.out));
  set_identity(fold, identity);
  for (size_t part = 0; part < what.parts; part++) {
    for (size_t i = 0; i < n; i++)
      set_number(piece, fold.in, i, number_at(items, fold.in, (first + i) * what.parts + part));
    void *totals = running_totals(fold, identity, piece, n);
    for (size_t i = 0; i < (result == PIECE_TOTAL ? 1 : n); i++)
      set_number(out, fold.out, (at + i) * what.parts + part,
                 number_at(totals, fold.out, skipped + i));
    free(totals);
  }
  free(piece), free(identity);
}

void check_folded(const void *got, const void *expected, prim_type type, size_t n) {
  for (size_t i = 0; i < n; i++) {
    long double found = number_at(got, type, i), wanted = number_at(expected, type, i);
    if (compare_numbers(found, wanted, PRIM_ASCENDING) != 0)
      FAIL("result %zu of %zu is %.21Lg, not %.21Lg", i, n, found, wanted);
  }
}

size_t piecewise_edge(size_t i) {
  static const size_t edges[N_PIECEWISE_EDGES / 3] = {448, 896, 1792, 2688, 3584, 5376, 7168};
  return edges[i / 3] + i % 3 - 1;
}
