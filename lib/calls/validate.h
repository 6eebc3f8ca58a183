/* Checks of arrays that a job will trust. They use no scratch, and a bad item halts the context. */
#ifndef PRIM_LIB_CALLS_VALIDATE_H
#define PRIM_LIB_CALLS_VALIDATE_H

#include <prim/api/run.h>

#include "lib/backend/validate.h"

/* Ends a call that has nothing else to do. */
prim_status prim_only_check(prim_context *ctx, prim_call *call, const char *name,
                            prim_validate_job check);

/* Goes before a job that on a GPU makes the check itself. */
prim_status prim_check_unless_on_gpu(prim_context *ctx, const char *name, prim_validate_job check);

#endif
