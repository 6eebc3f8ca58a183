#include <prim/detail/team/key_order.h>

#include "lib/backend/reduce.h"

/* A candidate is an item's rank above its index, so the least is the first of the best. */
typedef uint64_t narrow_candidate;
__extension__ typedef unsigned __int128 wide_candidate;
enum { INDEX_BITS = 32 };

/* The items that one launch takes. The emulator must reach a second. */
#ifdef PRIM_ARCH_HEADER
#define SLICE ((size_t)20000)
#else
#define SLICE ((size_t)1 << INDEX_BITS)
#endif

/* A note of the best of the slices so far. */
typedef struct {
  uint64_t rank;
  size_t index;
} extreme_so_far;

typedef struct {
  size_t first; /* of the slice */
  extreme_so_far *best;
  prim_indices index; /* its data is NULL before the last slice */
} extreme_outlet;

PRIM_INLINE void keep_best(extreme_outlet outlet, wide_candidate found) {
  extreme_so_far best = {(uint64_t)(found >> INDEX_BITS), outlet.first + (uint32_t)found};
  if (outlet.first > 0 && outlet.best->rank <= best.rank)
    best = *outlet.best;
  if (outlet.index.data)
    prim_set_index(outlet.index, 0, best.index);
  else
    *outlet.best = best;
}

#define WORD_TEMPLATE "offload/extreme-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

static prim_status enqueue_search(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_extreme_job *job = work;
  prim_key_order order =
      prim_order_of(job->type, job->op == PRIM_MAX ? PRIM_DESCENDING : PRIM_ASCENDING);
  switch (prim_size_of(job->type)) {
  case 1: return find_extreme_8(ctx, job, order);
  case 2: return find_extreme_16(ctx, job, order);
  case 4: return find_extreme_32(ctx, job, order);
  default: return find_extreme_64(ctx, job, order);
  }
}

const prim_back_end prim_gpu_find_extreme = {.enqueue = enqueue_search};
