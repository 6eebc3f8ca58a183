#include "lib/backend/search.h"

#include "kernels.h"
#include "threads.h"

/* A search costs about as much as going through this many bytes. */
enum { BYTES_A_SEARCH = 64 };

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

typedef struct {
  prim_search search;
  const prim_kernels *kernels;
} searcher;

static void search_one_by_one(void *work, size_t chunk) {
  prim_search search = ((const searcher *)work)->search;
  size_t start = chunk * PRIM_CHUNK, end = PRIM_LESSER(start + PRIM_CHUNK, search.job.n_values);
  switch (search.size) {
  case 4: search_range(search, 4, start, end); break;
  case 8: search_range(search, 8, start, end); break;
  default: search_range(search, search.size, start, end);
  }
}

static void search_in_lockstep(void *work, size_t chunk) {
  const searcher *all = work;
  prim_bound_job job = all->search.job;
  size_t size = all->search.size, start = chunk * PRIM_CHUNK;
  size_t n = PRIM_LESSER(job.n_values - start, PRIM_CHUNK);
  prim_coding coding = prim_rank_coding(job.type, job.direction);
  prim_chunk bounds;
  all->kernels->search(&coding, job.sorted_keys, job.n, (const char *)job.values + start * size, n,
                       job.is_upper, &bounds);
  for (size_t i = 0; i < n; i++)
    prim_set_index(job.indices, start + i, prim_bits_at(&bounds, size, i));
}

static prim_status find_bounds(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_bound_job *job = work;
  searcher all = {prim_search_for(job), prim_kernels_for(ctx, prim_size_of(job->type))};
  bool fits_words = all.search.size == 8 || (all.search.size == 4 && job->n <= INT32_MAX);
  prim_run_on(ctx, prim_threads_for(ctx, job->n_values * BYTES_A_SEARCH),
              PRIM_DIVIDE_UP(job->n_values, PRIM_CHUNK),
              job->values && fits_words ? search_in_lockstep : search_one_by_one, &all);
  return PRIM_OK;
}

const prim_back_end prim_host_bound = {.enqueue = find_bounds};
