/* A binary search for each value, by one thread. The first steps of all of them hit the cache. */
#include "lib/backend/search.h"

#include <prim/arch/arch.h>

enum { THREADS = 256 };

typedef char find_bounds_storage;
typedef prim_search find_bounds_args;

/* `size` and `is_floating` are the search's own, as constants. The steps are most of the time, so
 * they get one kind of comparison. */
PRIM_INLINE size_t bound_of(prim_search search, size_t size, bool is_floating, size_t i) {
  search.order.is_floating = is_floating;
  prim_sought sought = prim_sought_at(&search, size, i);
  if (!sought.is_included && sought.rank == 0)
    return 0;
  uint64_t last = sought.rank - !sought.is_included;
  return prim_bound_within(&search, size, 0, search.job.n,
                           (prim_sought){size == 4 ? (uint32_t)last : last, true});
}

PRIM_INLINE size_t wide_bound_of(prim_search search, size_t size, size_t i) {
  return search.order.is_floating ? bound_of(search, size, true, i)
                                  : bound_of(search, size, false, i);
}

PRIM_INLINE void find_bounds(find_bounds_storage *storage, prim_search search, size_t team) {
  size_t i = team * THREADS + prim_thread();
  if (i >= search.job.n_values)
    return;
  size_t bound = search.size == 4   ? wide_bound_of(search, 4, i)
                 : search.size == 8 ? wide_bound_of(search, 8, i)
                                    : bound_of(search, search.size == 1 ? 1 : 2, false, i);
  prim_set_index(search.job.indices, i, bound);
}

#define PRIM_KERNEL find_bounds
#include <prim/arch/kernel.h>

static prim_status enqueue_search(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_bound_job *job = work;
  return find_bounds_launch(ctx, PRIM_DIVIDE_UP(job->n_values, THREADS), THREADS,
                            prim_search_for(job));
}

const prim_back_end prim_gpu_bound = {.enqueue = enqueue_search};
