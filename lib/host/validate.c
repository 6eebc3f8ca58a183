#include "jobs/validate.h"

#include <prim/host/blocks.h>

#include "threads.h"

prim_status prim_host_validate(prim_context *ctx, const prim_validate_job *job) {
  size_t first_bad = job->n, n_blocks = prim_blocks_in(job->n);
#pragma omp parallel for reduction(min : first_bad)                                                \
    num_threads(prim_host_threads(ctx)) if (n_blocks > 1)
  for (size_t block = 0; block < n_blocks; block++)
    for (size_t i = prim_block_start(block), end = prim_block_end(block, job->n); i < end; i++)
      if (prim_is_bad_index(job, i)) {
        first_bad = PRIM_LESSER(first_bad, i);
        break;
      }
  *job->first_bad = first_bad;
  return PRIM_OK;
}
