/* What the entry points of all sorts in place share. */
#ifndef PRIM_LIB_CALLS_SORTING_H
#define PRIM_LIB_CALLS_SORTING_H

#include "checks.h"
#include "jobs/sort.h"

/* Checks a job that still holds the caller's pointers, and writes its keys' and values' operands.
 */
static inline prim_status prim_describe_sort(prim_context *ctx, const prim_sort_job *job,
                                             prim_operand arrays[2]) {
  PRIM_TRY(prim_check_real_type(ctx, "keys", job->key_type));
  PRIM_TRY(prim_check_direction(ctx, job->direction));
  arrays[0] = prim_numbers("keys", job->keys, job->n, job->key_type, PRIM_UPDATE);
  arrays[1] = prim_items("values", job->values, job->n, job->value_size, PRIM_UPDATE);
  return PRIM_OK;
}

/* Begins a call whose only arrays are the job's, and gives the job their addresses. */
static inline prim_status prim_begin_sort(prim_context **ctx, const char *name, prim_sort_job *job,
                                          bool has_values, prim_operand arrays[2]) {
  PRIM_TRY(prim_call_begin(ctx, name));
  PRIM_TRY(prim_describe_sort(*ctx, job, arrays));
  PRIM_TRY(prim_call_bind(*ctx, arrays, has_values ? 2 : 1));
  job->keys = arrays[0].address;
  job->values = arrays[1].address;
  return PRIM_OK;
}

#endif
