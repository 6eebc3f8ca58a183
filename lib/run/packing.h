/* Running a call on packed copies of the sections that it cannot take as they are. */
#ifndef PRIM_LIB_RUN_PACKING_H
#define PRIM_LIB_RUN_PACKING_H

#include "operands.h"

static inline bool prim_must_be_packed(const prim_call *call, size_t view) {
  return call->views[view].shape && !prim_operand_of(call, view)->takes_sections;
}

/* In place of the description's `run`. The copies are in scratch. */
prim_status prim_run_packed(prim_context *ctx, prim_call *call);

#endif
