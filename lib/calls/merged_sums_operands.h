/* The call is in lib/mpi. The generator of the Fortran modules reads these too, without MPI. */
#ifndef PRIM_LIB_CALLS_MERGED_SUMS_OPERANDS_H
#define PRIM_LIB_CALLS_MERGED_SUMS_OPERANDS_H

#include <prim/api/run.h>

static const prim_operand prim_merged_sums_operands[] = {
    {"sums", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, PRIM_IS_ARRAY, .alignment = 8}};

#endif
