#include "jobs/search.h"

#include <prim/host/blocks.h>

/* For a bound that lies at `start` or soon after: doubles the step until it has passed it. */
static inline size_t gallop(const prim_search *search, size_t size, size_t start,
                            prim_sought sought) {
  size_t n = search->job.n, step = 4;
  for (; step <= n - start && prim_key_counts(search, size, start + step - 1, sought); step *= 2)
    start += step;
  return prim_bound_within(search, size, start, PRIM_LESSER(start + step - 1, n), sought);
}

static inline __attribute__((always_inline)) void search_range(prim_search search, size_t size,
                                                               size_t start, size_t end) {
  for (size_t i = start, bound = 0; i < end; i++) {
    prim_sought sought = prim_sought_at(&search, size, i);
    bound = search.job.values ? prim_bound_within(&search, size, 0, search.job.n, sought)
                              : gallop(&search, size, bound, sought);
    prim_set_index(search.job.indices, i, bound);
  }
}

static void search_block(void *work, size_t block) {
  const prim_search *search = work;
  size_t start = prim_block_start(block), end = prim_block_end(block, search->job.n_values);
  switch (search->size) {
  case 4: search_range(*search, 4, start, end); break;
  case 8: search_range(*search, 8, start, end); break;
  default: search_range(*search, search->size, start, end);
  }
}

prim_status prim_host_bound(prim_context *ctx, const prim_bound_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  prim_search search = prim_search_for(job);
  prim_run_tasks(ctx, prim_blocks_in(job->n_values), search_block, &search);
  return PRIM_OK;
}
