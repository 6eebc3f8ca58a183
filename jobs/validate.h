#ifndef PRIM_JOBS_VALIDATE_H
#define PRIM_JOBS_VALIDATE_H

#include "indices.h"

/* Finds the first index that is not below `limit` or, where they must ascend, is below the one
 * before it. The entry points run this before any job that trusts indices or offsets. */
typedef struct {
  prim_indices indices;
  size_t n;
  uint64_t limit;
  bool must_ascend;
  size_t *first_bad; /* on the host; n if there is none */
} prim_validate_job;
PRIM_BACK_ENDS(validate, prim_validate_job);

PRIM_INLINE bool prim_is_bad_index(const prim_validate_job *job, size_t i) {
  uint64_t index = prim_index_at(job->indices, i);
  uint64_t least = job->must_ascend ? prim_index_at(job->indices, i - (i > 0)) : 0;
  return (index >= job->limit) | (index < least);
}

#endif
