/* The folds of a field's items. The commonest go straight from its rows, and the rest through a
 * reader. */
#ifndef PRIM_LIB_HOST_FIELD_FOLD_H
#define PRIM_LIB_HOST_FIELD_FOLD_H

#include "lib/backend/field_reduce.h"
#include "pieces.h"

/* The total of the next n items, as a term. It moves on. */
uint64_t prim_fold_items(const prim_reduction *reduction, prim_reader *reader, prim_cursor *cursor,
                         size_t n);

/* Whether it is faster to fold a group of lines at once, and the total of each in such a piece. */
bool prim_folds_abreast(const prim_field *field, const prim_reduction *reduction);
void prim_fold_abreast(const prim_field *field, const prim_reduction *reduction,
                       prim_reader *reader, const prim_piece *piece, prim_bits_64 *totals);

#endif
