/* A binary search for each value, by one thread. The first steps of all of them hit the cache. */
#include "jobs/search.h"

#include <prim/arch/arch.h>

enum { THREADS = 256 };

typedef char find_bounds_storage;
typedef prim_search find_bounds_args;

PRIM_INLINE size_t bound_of(const prim_search *search, size_t size, size_t i) {
  return prim_bound_within(search, size, 0, search->job.n, prim_sought_at(search, size, i));
}

PRIM_INLINE void find_bounds(find_bounds_storage *storage, prim_search search, size_t team) {
  size_t i = team * THREADS + prim_thread();
  if (i >= search.job.n_values)
    return;
  size_t bound = search.size == 4   ? bound_of(&search, 4, i)
                 : search.size == 8 ? bound_of(&search, 8, i)
                                    : bound_of(&search, search.size, i);
  prim_set_index(search.job.indices, i, bound);
}

#define PRIM_KERNEL find_bounds
#include <prim/arch/kernel.h>

prim_status prim_gpu_bound(prim_context *ctx, const prim_bound_job *job) {
  return find_bounds_launch(ctx, PRIM_DIVIDE_UP(job->n_values, THREADS), THREADS,
                            prim_search_for(job));
}
