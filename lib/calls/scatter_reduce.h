#ifndef PRIM_LIB_CALLS_SCATTER_REDUCE_H
#define PRIM_LIB_CALLS_SCATTER_REDUCE_H

#include <prim/api/run.h>

#include "lib/backend/scatter_reduce.h"

/* It has no keys yet. `width` counts numbers of the views' types. */
prim_scattering prim_scattering_of(prim_view values, size_t width, prim_op op, prim_view out);

#endif
