/* Reduce by key and run-length encoding: a head is a key that differs from the one before it. */
#include "lib/backend/keyed.h"

#include <prim/detail/team/key_order.h>

#define RUN_THREADS 192 /* whose keys and values fill team memory */
#include "runs.h"

typedef struct {
  prim_column keys;
  uint64_t flip;
  bool is_floating;
  size_t n;
  prim_folding folding;
  char *run_keys; /* or NULL */
  prim_indices n_runs;
  prim_relay relay;
} keyed_plan;

PRIM_INLINE void prefetch_ahead(keyed_plan plan, size_t tile, size_t tile_size) {
  size_t ahead = tile + PRIM_SLIDE_PREFETCH_TILES;
  if (ahead + 1 >= plan.relay.tiles)
    return;
  prefetch_column(plan.keys, ahead * tile_size, tile_size);
  prefetch_column(plan.folding.in, ahead * tile_size, tile_size);
}

#define WORD_TEMPLATE "offload/runs/keyed-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "offload/each_word-inl.h"

prim_status prim_gpu_reduce_by_key(prim_context *ctx, const prim_reduce_by_key_job *job) {
  prim_key_order order = prim_order_of(job->key_type, PRIM_ASCENDING);
  keyed_plan plan = {.keys = prim_column_of(job->keys, job->key_type, 0),
                     .flip = order.flip,
                     .is_floating = order.is_floating,
                     .n = job->n,
                     .n_runs = job->n_runs};
  for (size_t part = prim_parts_of(job->fold.in_type); part-- > 0;) {
    plan.folding = prim_folding_of(job->fold, job->values, job->run_values, part);
    plan.run_keys = part == 0 ? job->run_keys : NULL; /* in place, the keys must last till then */
    PRIM_TRY((plan.keys.size == 8 || plan.folding.out.size == 8 ? run_64 : run_32)(ctx, plan));
  }
  return PRIM_OK;
}
