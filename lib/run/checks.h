/* Checks of a call's types and choices. Operands are given by their places in its description. */
#ifndef PRIM_LIB_RUN_CHECKS_H
#define PRIM_LIB_RUN_CHECKS_H

#include <prim/api/run.h>

#include "lib/backend/types.h"

enum {
  PRIM_MOST_OPERANDS = 8,
  PRIM_MOST_ARRAYS = 256,
  PRIM_MOST_VIEWS = 2 * PRIM_MOST_ARRAYS + PRIM_MOST_OPERANDS
};

prim_status prim_check_pointer(prim_context *ctx, const char *name, const void *pointer);

/* That the view holds such things. If they have a type, it sets their size. */
prim_status prim_check_contents(prim_context *ctx, const char *name, prim_contents contents,
                                prim_view *view);

prim_status prim_check_direction(prim_context *ctx, prim_call *call);

/* That the operator applies to the input's type, and gives the output's. */
prim_status prim_check_fold(prim_context *ctx, const prim_call *call, prim_op op, size_t in,
                            size_t out);

/* That the indices are wide enough for `largest`, counted from their base. */
prim_status prim_check_counts_to(prim_context *ctx, const prim_call *call, size_t indices,
                                 size_t largest);

/* The same, for the position of each of another operand's items. */
prim_status prim_check_points_into(prim_context *ctx, const prim_call *call, size_t indices,
                                   size_t items);

#endif
