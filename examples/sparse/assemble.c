#include "assemble.h"

prim_status assemble(prim_context *ctx, triplets entries, const uint64_t *row_places, csr *matrix) {
  uint64_t *places = entries.places;
  matrix->values = entries.values;
  matrix->columns = (uint32_t *)places;

  /* The sort is stable and the order of addition is fixed, so every run gives the same bits. The
   * values' type is known only at run time, which is what the _raw calls are for. */
  prim_type type = entries.is_complex ? PRIM_COMPLEX_DOUBLE : PRIM_DOUBLE;
  prim_status status = prim_sort_pairs_raw(ctx, places, PRIM_UINT64, entries.values,
                                           value_size_of(entries), entries.n, PRIM_ASCENDING);
  if (status == PRIM_OK)
    status = prim_reduce_by_key_raw(ctx, places, PRIM_UINT64, entries.values, type, entries.n,
                                    PRIM_SUM, places, matrix->values, type, &matrix->n);
  if (status == PRIM_OK)
    status = prim_lower_bound(ctx, places, matrix->n, row_places, entries.n_rows + 1,
                              PRIM_ASCENDING, matrix->row_start);
  /* A place is two 32-bit words, and the first is the column: keep one word of every two. */
  if (status == PRIM_OK)
    status = prim_unpad(ctx, matrix->columns, matrix->n, 1, 2);
  return status;
}
