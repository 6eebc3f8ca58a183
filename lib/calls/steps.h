/* For a call that is made of other calls, as those of the MPI library are. libprim exports these
 * for that library alone. */
#ifndef PRIM_LIB_CALLS_STEPS_H
#define PRIM_LIB_CALLS_STEPS_H

#include <prim/api/run.h>

#include "lib/backend/compact.h"
#include "lib/backend/merge.h"
#include "lib/backend/scan.h"
#include "lib/backend/sort.h"

/* Each wants room for that call as a step. */
PRIM_API void prim_steps_want_scan(const prim_context *ctx, prim_plan *plan,
                                   const prim_scan_job *job);
PRIM_API void prim_steps_want_sort(const prim_context *ctx, prim_plan *plan,
                                   const prim_sort_job *job);
PRIM_API void prim_steps_want_shorter_sorts(const prim_context *ctx, prim_plan *plan,
                                            const prim_sort_job *job);
PRIM_API void prim_steps_want_merge(const prim_context *ctx, prim_plan *plan,
                                    const prim_merge_job *job);
PRIM_API void prim_steps_want_list(const prim_context *ctx, prim_plan *plan,
                                   const prim_flagged_job *job);

/* For a call of one of the reductions in api/field.h. */
PRIM_API prim_shape prim_steps_shape_of_field(const prim_call *call);

/* Host memory that kernels can reach, and that copies need not stage. */
PRIM_API prim_status prim_steps_pin(prim_context *ctx, size_t bytes, char **memory);

/* From one place on the device to another. */
PRIM_API prim_status prim_steps_copy(prim_context *ctx, const void *from, size_t bytes, void *to);

/* An index list of the flags that are, or are not, one value. Its job is ready for the device. */
PRIM_API prim_status prim_steps_list(prim_context *ctx, const prim_flagged_job *job);

/* Gives `carry` what a scan of floating sums would, and writes no array. From -0.0, that is the
 * very number which the scan adds to any other carry. */
PRIM_API prim_status prim_steps_sum_as_scan(prim_context *ctx, prim_view in, prim_view carry);

#endif
