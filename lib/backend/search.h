#ifndef PRIM_BACKEND_SEARCH_H
#define PRIM_BACKEND_SEARCH_H

#include <prim/detail/team/key_order.h>

#include "indices.h"

/* n may be 0. With no `values`, they are the integers from indices.base on, which gives a lower
 * bound the meaning of bin offsets. */
typedef struct {
  const void *sorted_keys, *values;
  size_t n, n_values;
  prim_type type;
  prim_direction direction;
  bool is_upper;
  prim_indices indices;
} prim_bound_job;
extern const prim_back_end prim_host_bound, prim_gpu_bound;

/* A job with what follows from its type worked out. In the functions below, `size` is its own, as
 * a constant. */
typedef struct {
  prim_bound_job job;
  prim_key_order order;
  size_t size;
  uint64_t largest_key;
} prim_search;

static inline prim_search prim_search_for(const prim_bound_job *job) {
  return (prim_search){*job, prim_order_of(job->type, job->direction), prim_size_of(job->type),
                       prim_largest_integer(job->type)};
}

/* Keys count if their rank is below this one, or equals it where that is included. */
typedef struct {
  uint64_t rank;
  bool is_included;
} prim_sought;

PRIM_INLINE prim_sought prim_sought_at(const prim_search *search, size_t size, size_t i) {
  const prim_bound_job *job = &search->job;
  if (job->values)
    return (prim_sought){prim_rank(prim_bits_at(job->values, size, i), size, search->order),
                         job->is_upper};
  uint64_t bin = i + job->indices.base;
  return (prim_sought){PRIM_LESSER(bin, search->largest_key) ^ search->order.flip,
                       bin > search->largest_key};
}

PRIM_INLINE bool prim_key_counts(const prim_search *search, size_t size, size_t i,
                                 prim_sought sought) {
  uint64_t rank = prim_rank(prim_bits_at(search->job.sorted_keys, size, i), size, search->order);
  return sought.is_included ? rank <= sought.rank : rank < sought.rank;
}

/* Finds the first key from `start` to `end` that does not count, or `end`. The number of steps
 * depends on the length alone, so there is no branch to mispredict or diverge at. */
PRIM_INLINE size_t prim_bound_within(const prim_search *search, size_t size, size_t start,
                                     size_t end, prim_sought sought) {
  for (size_t choices = end - start + 1; choices > 1; choices -= choices / 2)
    start += prim_key_counts(search, size, start + choices / 2 - 1, sought) ? choices / 2 : 0;
  return start;
}

#endif
