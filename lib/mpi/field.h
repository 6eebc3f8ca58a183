/* What the reductions of api/field.h share across ranks. Each rank finds partial results, which are
 * merged before they are rounded. */
#ifndef PRIM_LIB_MPI_FIELD_H
#define PRIM_LIB_MPI_FIELD_H

#include "lib/calls/field.h"
#include "records.h"

enum { IN, OUT };

/* A course's `plan` and `prepare`. The job starts with records, each of one result's partials. The
 * first sets all but their `open` and `finish`, and the second fetches them if there is a scalar
 * result. */
void prim_plan_partials(collective *call, void *job, prim_plan *plan);
prim_status prim_find_partials(collective *call, void *job);

static inline bool prim_has_one_result(const prim_call *local) {
  return local->description->operands[OUT].role == PRIM_IS_SCALAR;
}

#endif
