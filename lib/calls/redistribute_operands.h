/* The call is in lib/mpi. The generator of the Fortran modules reads these too, without MPI. */
#ifndef PRIM_LIB_CALLS_REDISTRIBUTE_OPERANDS_H
#define PRIM_LIB_CALLS_REDISTRIBUTE_OPERANDS_H

#include <prim/api/run.h>

static const prim_operand prim_redistribute_operands[] = {
    {"ranks", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"n_out", PRIM_HOLDS_COUNT, PRIM_WRITE, .role = PRIM_IS_SCALAR},
    {"in", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_LIST},
    {"out", PRIM_HOLDS_ITEMS, PRIM_WRITE, .role = PRIM_IS_LIST, .is_counted = true}};

#endif
