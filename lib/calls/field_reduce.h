/* From the views of a reduction to its job. */
#ifndef PRIM_LIB_CALLS_FIELD_REDUCE_H
#define PRIM_LIB_CALLS_FIELD_REDUCE_H

#include "field.h"
#include "lib/backend/field_reduce.h"

void prim_make_reduce_job(const prim_field_views *views, prim_goal goal, prim_op op, prim_view out,
                          prim_field_reduce_job *job);

/* For a call of one of the reductions in api/field.h. */
void prim_reduce_job_of(const prim_call *call, prim_field_reduce_job *job);

const prim_back_end *prim_back_end_for(const prim_context *ctx, const prim_field_reduce_job *job);

/* How the reductions without a scope take a section. */
prim_status prim_reduce_section(prim_context *ctx, prim_view in, prim_goal goal, prim_op op,
                                prim_view out);

/* How prim_reduce takes an array with no gaps. */
prim_status prim_reduce_array(prim_context *ctx, prim_view in, prim_op op, prim_view result);

#endif
