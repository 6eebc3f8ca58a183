#ifndef PRIM_LIB_HOST_PERMUTE_H
#define PRIM_LIB_HOST_PERMUTE_H

#include "lib/backend/permute.h"

/* The indices are good. A move that is in place goes by way of `aside`. */
void prim_gather_each(prim_context *ctx, const prim_move *moves, size_t n_moves,
                      prim_indices indices, size_t n, void *aside);

#endif
