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

#endif
